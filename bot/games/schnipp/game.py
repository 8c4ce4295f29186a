"""Schnipp Es! behind the shared protocol."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from bot.engine.game import LADDER, Game, Level, Outcome, Record, Refusal, Step
from bot.engine.language import N_
from bot.games.schnipp import budget, computer, lineups, rules
from bot.games.schnipp.analyst import SchnippAnalyst
from bot.games.schnipp.events import Event
from bot.games.schnipp.model import (
    PLACING,
    Action,
    EndMove,
    Flick,
    HandOver,
    LetStand,
    Options,
    Phase,
    Place,
    SendOff,
    State,
    Throw,
    View,
)
from bot.games.schnipp.puzzles import SchnippPuzzles

_WHAT_IS_ASKED = {
    Phase.SET_UP: N_("Set up your pawns first, with the buttons on the table."),
    Phase.RESTART: N_("Play is restarting. Place your pawns first, with the buttons on the table."),
    Phase.REPLY: N_("The other side restarts. Move one pawn or none, with the buttons on the table."),
    Phase.THROW: N_("Throw the referee first, with the button on the table."),
    Phase.FLICK: N_("It's time to flick a pawn."),
    Phase.SEND_OFF: N_("First choose which pawn is sent off, with the button on the table."),
    Phase.RETURN: N_("Put your pawn back on the board first, with the buttons on the table."),
}


class Schnipp(Game[Options, State, Action, Event, View]):
    name = "schnipp"
    title = "Schnipp Es!"
    seat_counts = range(2, 5)
    levels = LADDER
    analyst = SchnippAnalyst()
    has_aim_aid = True
    hint_level = Level.EXPERT
    has_take_backs = True
    puzzles = SchnippPuzzles()
    at_the_bell = N_("At the bell, the side with more goals wins.")
    records = (
        Record(N_("Goals"), "goals", "sum"),
        Record(N_("Most goals in a game"), "goals", "max"),
        Record(N_("Cards shown"), "cards", "sum"),
    )

    def sides(self, options: Options, seats: int) -> tuple[int, ...]:
        return tuple(seat % 2 for seat in range(seats))

    def start(self, options: Options, seats: int, first: int | None, chance: Random) -> rules.Played:
        return rules.open_the_match(options, seats, first, chance)

    def starter(self, state: State) -> int:
        return state.position.opener

    def waiting_on(self, state: State) -> tuple[int, ...]:
        position = state.position
        if position.phase is Phase.FLICK:
            return budget.flickers(position)
        return tuple(seat for seat in range(len(position.goals)) if seat % 2 in position.deciding)

    def apply(self, state: State, seat: int, action: Action, chance: Random) -> rules.Played:
        position, side, waited_on = state.position, seat % 2, seat in self.waiting_on(state)
        if position.phase is Phase.OVER:
            raise Refusal("The game is over.", code="game_over")
        # Any action restarts its seat's clock, so on one's own turn this could be used to stall for ever.
        if isinstance(action, LetStand) and (not waited_on or position.phase is Phase.REPLY):
            return rules.let_stand(state, side, action.on, chance)
        if not waited_on:
            raise Refusal("It's not your turn.", code="not_your_turn")
        match position.phase, action:
            case phase, Place() as placement if phase in PLACING:
                return rules.place(state, side, placement, chance)
            case Phase.THROW, Throw(aim):
                return rules.throw_the_referee(position, seat, aim, chance)
            case Phase.FLICK, Flick(pawn, aim, to):
                return rules.flick(position, seat, pawn, aim, chance, to)
            case Phase.FLICK, HandOver():
                return rules.hand_over(position, seat)
            case (Phase.FLICK, EndMove(forced)) | (Phase.THROW, EndMove(True as forced)):
                return rules.stop_early(position, seat, forced, chance)
            case Phase.SEND_OFF, SendOff(pawn):
                return rules.send_off(position, side, pawn, chance)
        raise Refusal(_WHAT_IS_ASKED[position.phase], code="wrong_phase")

    def view(self, state: State, seat: int | None) -> View:
        return View(state.position, seat)

    def default_action(self, view: View) -> Action:
        assert view.seat is not None
        position, side = view.position, view.seat % 2
        if position.phase in PLACING:
            return lineups.suggestion(position, side)
        return SendOff(lineups.least_missed(position, side)) if position.phase is Phase.SEND_OFF else EndMove(True)

    def warm_up(self, state: State, chance: Random) -> State:
        while state.position.phase in PLACING:
            seat = self.waiting_on(state)[0]
            state = self.apply(state, seat, self.default_action(self.view(state, seat)), chance).state
        return state

    def outcome(self, state: State) -> Outcome | None:
        return rules.outcome(state.position) if state.position.phase is Phase.OVER else None

    def choose(self, view: View, level: Level, chance: Random) -> Action:
        return computer.choose(view, level, chance)

    def short_form(self, options: Options) -> Options:
        return replace(options, goals=1)

    def party_sizes(self) -> Sequence[int]:
        return 2, 4

    def turns_are_even(self, state: State, starter: int) -> bool:
        position = state.position
        return position.mover == position.opener and not position.flicks

    def as_it_stands(self, state: State, seat: int) -> tuple[int, ...]:
        return (state.position.score[seat % 2],)

    def shows_a_secret(self, before: State, step: Step[State, Event]) -> bool:
        return bool(before.sealed) and not step.state.sealed

    def feats(self, state: State, seat: int) -> Mapping[str, Sequence[float]]:
        return {"goals": [state.position.goals[seat]], "cards": [state.position.yellows[seat]]}
