"""Snowp behind the shared protocol."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from bot.engine.game import LADDER, Game, Level, Outcome, Record, Refusal, Step
from bot.engine.language import N_
from bot.games.snowp import computer, rules, scoring
from bot.games.snowp.analyst import SnowpAnalyst
from bot.games.snowp.model import Action, Carry, Event, Flick, Options, Pass, Phase, State, TakeBonus, View
from bot.games.snowp.puzzles import SnowpPuzzles

_WHAT_IS_ASKED = {
    Phase.FLICK: N_("It's time to flick the ring."),
    Phase.GLOVE: N_("Flick again with your glove, or keep it for later."),
    Phase.BONUS: N_("Pick your bonus bell first."),
    Phase.CARRY: N_("Choose the bells to keep first."),
}


class Snowp(Game[Options, State, Action, Event, View]):
    name = "snowp"
    title = "Snowp"
    seat_counts = range(2, 7)
    levels = LADDER
    analyst = SnowpAnalyst()
    has_aim_aid = True
    hint_level = Level.EXPERT
    has_take_backs = True
    puzzles = SnowpPuzzles()
    at_the_bell = N_("When time is up, the bells caught so far are scored, with every colour counting.")
    records = (Record(N_("Best round"), "round", "max"), Record(N_("Usual round"), "round", "median"))

    def sides(self, options: Options, seats: int) -> tuple[int, ...]:
        return rules.sides(options, seats)

    def start(self, options: Options, seats: int, first: int | None, chance: Random) -> rules.Played:
        return rules.set_up(options, seats, chance.randrange(seats) if first is None else first, chance)

    def starter(self, state: State) -> int:
        return state.position.turn

    def waiting_on(self, state: State) -> tuple[int, ...]:
        position = state.position
        if position.phase is Phase.CARRY:
            choosing = rules.choosing_sides(position)
            return tuple(seat for seat, side in enumerate(position.sides) if side in choosing)
        return () if position.phase is Phase.OVER else (position.turn,)

    def apply(self, state: State, seat: int, action: Action, chance: Random) -> rules.Played:
        position = state.position
        if seat not in self.waiting_on(state):
            raise Refusal("It's not your turn.", code="not_your_turn")
        match position.phase, action:
            case Phase.FLICK | Phase.GLOVE, Flick(aim, bell):
                return rules.flick(position, aim, chance, bell)
            case Phase.FLICK | Phase.GLOVE, Pass():
                return rules.pass_up(position, chance)
            case Phase.BONUS, TakeBonus(bell):
                return rules.take_bonus(position, bell)
            case Phase.CARRY, Carry(bells):
                return rules.carry(state, position.sides[seat], bells)
        raise Refusal(_WHAT_IS_ASKED[position.phase], code="wrong_phase")

    def view(self, state: State, seat: int | None) -> View:
        return View(state.position, seat)

    def default_action(self, view: View) -> Action:
        if view.position.phase is Phase.BONUS:
            return TakeBonus(rules.bonus_bells(view.position)[0])
        return Carry(()) if view.position.phase is Phase.CARRY else Pass()

    def outcome(self, state: State) -> Outcome | None:
        return scoring.final_outcome(state.position) if state.position.phase is Phase.OVER else None

    def choose(self, view: View, level: Level, chance: Random) -> Action:
        return computer.choose(view, level, chance)

    def short_form(self, options: Options) -> Options:
        return replace(options, rounds=1)

    def turns_are_even(self, state: State, starter: int) -> bool:
        position = state.position
        return position.phase is Phase.CARRY or (position.phase is Phase.FLICK and position.turn == starter)

    def as_it_stands(self, state: State, seat: int) -> tuple[int, ...]:
        return scoring.as_it_stands(state.position, state.position.sides[seat])

    def shows_a_secret(self, before: State, step: Step[State, Event]) -> bool:
        return bool(before.sealed) and not step.state.sealed

    def feats(self, state: State, seat: int) -> Mapping[str, Sequence[float]]:
        position = state.position
        return {"round": [points[position.sides[seat]] for points in position.rounds_scored]}
