"""A side's chance of winning at Snowp, from the lead that the computers expect and the bells still to be caught."""

import math
from collections.abc import Sequence
from random import Random
from statistics import mean
from typing import Any

from bot.engine.aim import Aim
from bot.engine.analysis import Analyst, from_margin
from bot.engine.game import Level
from bot.games.snowp import computer, field, prospects
from bot.games.snowp.model import Action, Bell, Flick, Flicked, Phase, Position, State, TakeBonus, View

DEPTH = 2  # turns
A_ROUND, A_BELL = 45.0, 3.0
"""The variance of the points still to come, for each round and for each bell on the ice."""
QUICK = computer.Effort(heats=((22, 1), (4, 2)), depth=DEPTH)
TRIES = {False: 6, True: 40}  # wobbles, by whether it is thorough


class SnowpAnalyst(Analyst[State, Action, View]):
    def standing(self, view: View, seat: int) -> float:
        position, side = view.position, view.position.sides[seat]
        if position.sides[position.turn] != side or position.phase is Phase.CARRY:
            return _chance(position, side, position.bells, ())
        after_a_catch = max(_taking(position, side, bell) for bell in position.bells)
        rate = 1 if position.phase is Phase.BONUS else prospects.CATCH_RATE
        return rate * after_a_catch + (1 - rate) * _chance(position, side, position.bells, ())

    def is_judged(self, view: View, action: Action) -> bool:
        return isinstance(action, Flick | TakeBonus)

    def choice(self, view: View, seat: int, chance: Random, thorough: bool) -> Action:
        if thorough or view.position.phase is Phase.BONUS:
            return computer.choose(view, Level.EXPERT, chance)
        return Flick(computer.search(view.position, QUICK, chance))

    def chances(self, view: View, seat: int, actions: Sequence[Action], chance: Random, thorough: bool) -> list[float]:
        position, hands = view.position, [chance.getrandbits(32) for _ in range(TRIES[thorough])]

        def after(action: Action) -> float:
            if isinstance(action, TakeBonus):
                return _taking(position, position.sides[seat], position.bells[action.bell], may_bring_a_bonus=False)
            assert isinstance(action, Flick)
            return mean(_flown(position, action.aim.wobbled(Random(hand))) for hand in hands)

        return [*map(after, actions)]

    def as_it_fell(self, view: View, seat: int, events: Sequence[Any]) -> float | None:
        return next((_flown(view.position, e.flown) for e in events if isinstance(e, Flicked)), None)

    def still_holds(self, view: View, events: Sequence[Any]) -> bool:
        flicks = (event for event in events if isinstance(event, Flicked))
        return all(math.dist(_shoot(view.position, flick.flown).ring, flick.ring) < 0.1 for flick in flicks)


def _shoot(position: Position, aim: Aim) -> field.Shot:
    return field.shoot(position.bells, field.launcher(position.turn, len(position.sides)), aim)


def _flown(position: Position, aim: Aim) -> float:
    shot = _shoot(position, aim)
    return _chance(position, position.sides[position.turn], shot.left, shot.caught)


def _taking(position: Position, side: int, bell: Bell, may_bring_a_bonus: bool = True) -> float:
    return _chance(position, side, [each for each in position.bells if each is not bell], [bell], may_bring_a_bonus)


def _chance(
    position: Position, side: int, left: Sequence[Bell], caught: Sequence[Bell], may_bring_a_bonus: bool = True
) -> float:
    """With a rival to flick next."""
    colours, rounds_to_come = {bell.colour for bell in left}, position.options.rounds - position.round
    cleared = may_bring_a_bonus and bool({bell.colour for bell in caught} - colours)
    margin: float = position.totals[side] - position.totals[prospects.rival_of(position, side)]
    if position.phase is not Phase.CARRY:
        margin += prospects.lead(prospects.tally(position, side, left, caught), cleared, DEPTH)
    variance = A_ROUND * rounds_to_come + A_BELL * len(left) * (len(colours) > 1)
    return from_margin(margin, math.sqrt(variance + 0.1), max(1, len(position.sleds) - 1) if variance else 1)
