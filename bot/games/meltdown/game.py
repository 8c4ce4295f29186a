"""Snowman Meltdown behind the shared protocol. Everything lies open, so a view is a state."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from bot.engine.game import LADDER, Game, Level, Outcome, Record, Refusal, Step
from bot.engine.language import N_
from bot.games.meltdown import computer, rules
from bot.games.meltdown.analyst import MeltdownAnalyst
from bot.games.meltdown.model import Action, Answer, Event, MeltOwn, Move, Options, Phase, Shield, State

_WHAT_IS_ASKED = {
    Phase.MOVE: N_("It's time to move a snowman."),
    Phase.ANSWER: N_("You are being held up. Pay or refuse first."),
    Phase.FIELD: N_("Raise a force field, or end your turn without one."),
}


class Meltdown(Game[Options, State, Action, Event, State]):
    name = "meltdown"
    title = "Snowman Meltdown"
    seat_counts = range(2, 5)
    levels = LADDER
    analyst = MeltdownAnalyst()
    has_take_backs = True
    at_the_bell = N_("At the bell, the most balls left wins, and then the most rival balls melted.")
    records = (Record(N_("Rival balls melted"), "hits", "sum"), Record(N_("Most balls left in a win"), "left", "max"))

    def start(self, options: Options, seats: int, first: int | None, chance: Random) -> rules.Played:
        return Step(rules.set_up(seats, chance.randrange(seats) if first is None else first, chance))

    def starter(self, state: State) -> int:
        return state.turn

    def waiting_on(self, state: State) -> tuple[int, ...]:
        return () if state.phase is Phase.OVER else (rules.decider(state),)

    def apply(self, state: State, seat: int, action: Action, chance: Random) -> rules.Played:
        if seat not in self.waiting_on(state):
            raise Refusal("It's not your turn.", code="not_your_turn")
        match state.phase, action:
            case Phase.MOVE, Move() as move:
                return rules.move(state, move)
            case Phase.MOVE, MeltOwn() as melt:
                return rules.melt_own(state, melt)
            case Phase.ANSWER, Answer(pay):
                return rules.answer(state, pay)
            case Phase.FIELD, Shield(field):
                return rules.end_turn(Step(state), field)
        raise Refusal(_WHAT_IS_ASKED[state.phase], code="wrong_phase")

    def view(self, state: State, seat: int | None) -> State:
        return state if state.planned_field is None else replace(state, planned_field=None)

    def default_action(self, view: State) -> Action:
        if view.phase is Phase.MOVE:
            return MeltOwn(max(view.snowmen_of(view.turn), key=lambda snowman: snowman.size))
        return Answer(pay=False) if view.phase is Phase.ANSWER else Shield()

    def outcome(self, state: State) -> Outcome | None:
        return rules.outcome(state) if state.phase is Phase.OVER else None

    def knocked_out(self, state: State) -> Mapping[int, int]:
        return {seat: order for order, seat in enumerate(state.out)}

    def turns_are_even(self, state: State, starter: int) -> bool:
        seats = len(state.coins)
        first = next(seat % seats for seat in range(starter, starter + seats) if seat % seats not in state.out)
        return state.phase is Phase.MOVE and state.turn == first

    def as_it_stands(self, state: State, seat: int) -> tuple[int, ...]:
        return state.balls_of(seat), state.hits[seat]

    def choose(self, view: State, level: Level, chance: Random) -> Action:
        return computer.choose(view, level, chance)

    def feats(self, state: State, seat: int) -> Mapping[str, Sequence[float]]:
        won = state.phase is Phase.OVER and seat not in state.out
        return {"hits": [state.hits[seat]], "left": [state.balls_of(seat)] if won else []}
