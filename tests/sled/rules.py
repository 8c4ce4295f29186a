"""Sled, a whole game in three small files, as docs/adding-a-game.md describes: push one or two, and reach five."""

from dataclasses import dataclass

from bot.engine.game import Game, Outcome, Refusal, Step, ranking

FINISH = 5


@dataclass(frozen=True)
class Options:
    head_start: int = 0


@dataclass(frozen=True)
class State:
    at: int
    turn: int


@dataclass(frozen=True)
class Push:
    by: int


@dataclass(frozen=True)
class Pushed:
    seat: int
    by: int


class Sled(Game[Options, State, Push, Pushed, State]):
    name, title, seat_counts = "sled", "Sled", range(2, 3)

    def start(self, options, seats, first, chance):
        return Step(State(options.head_start, first or 0))

    def starter(self, state):
        return state.turn

    def waiting_on(self, state):
        return (state.turn,) if state.at < FINISH else ()

    def apply(self, state, seat, action, chance):
        if seat != state.turn or action.by not in (1, 2):
            raise Refusal("Push by one or two, on your own turn.")
        return Step(State(state.at + action.by, 1 - seat), (Pushed(seat, action.by),))

    def view(self, state, seat):
        return state

    def default_action(self, view):
        return Push(1)

    def outcome(self, state):
        return Outcome(ranking([seat != state.turn for seat in (0, 1)]), "finish") if state.at >= FINISH else None

    def choose(self, view, level, chance):
        return Push((FINISH - view.at) % 3 or 1)


GAME = Sled()
