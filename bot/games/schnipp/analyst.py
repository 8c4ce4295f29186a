"""A side's chance of winning at Schnipp, from the score and from who the computers expect to score next."""

import math
from collections.abc import Sequence
from random import Random
from statistics import mean
from typing import Any

from bot.engine.aim import Aim
from bot.engine.analysis import Analyst, from_margin
from bot.games.schnipp import computer, prospects, rules, shots
from bot.games.schnipp.events import Flicked
from bot.games.schnipp.model import Action, EndMove, Flick, Phase, Position, State, View

EFFORTS = {
    False: computer.Effort(heats=((24, 1), (4, 3)), caution=1.0, error=0.0),
    True: computer.Effort(heats=((90, 1), (20, 2), (6, 6)), caution=1.0, error=0.0, refinements=((20, 2), (5, 8))),
}
TRIES = {False: 6, True: 40}  # wobbles, by whether it is thorough
GOALS_A_MOVE = 0.3  # by both sides, for each move that a side has left


class SchnippAnalyst(Analyst[State, Action, View]):
    def standing(self, view: View, seat: int) -> float:
        position = view.position
        chance = _chance(position, prospects.worth_as_it_stands(position) if position.phase is Phase.FLICK else 0)
        return chance if seat % 2 == position.mover else 1 - chance

    def is_judged(self, view: View, action: Action) -> bool:
        return view.position.phase is Phase.FLICK and isinstance(action, Flick | EndMove)

    def choice(self, view: View, seat: int, chance: Random, thorough: bool) -> Action:
        return computer.search(view.position, seat, EFFORTS[thorough], chance)

    def chances(self, view: View, seat: int, actions: Sequence[Action], chance: Random, thorough: bool) -> list[float]:
        position, hands = view.position, [chance.getrandbits(32) for _ in range(TRIES[thorough])]

        def after(action: Action) -> float:
            if isinstance(action, Flick):
                return mean(_flown(position, action.pawn, action.aim.wobbled(Random(hand))) for hand in hands)
            return _chance(position, prospects.worth_of_stopping(position))

        return [*map(after, actions)]

    def as_it_fell(self, view: View, seat: int, events: Sequence[Any]) -> float | None:
        return next((_flown(view.position, e.pawn, e.flown) for e in events if isinstance(e, Flicked)), None)


def _flown(position: Position, number: int, aim: Aim) -> float:
    pawn = position.pawn(position.mover, number)
    assert pawn is not None
    return _chance(position, prospects.worth(position, pawn, shots.shoot(position, pawn, aim)))


def _chance(position: Position, worth: float) -> float:
    """The mover's. `worth` is in goals, so 1 means that the next is theirs."""
    next_is_ours = (1 + max(-1.0, min(1.0, worth))) / 2
    return next_is_ours * _at_score(position, 1, 0) + (1 - next_is_ours) * _at_score(position, 0, 1)


def _at_score(position: Position, ours: int, theirs: int) -> float:
    """With so many more goals, and each later one as likely for either side."""
    options = position.options
    ours, theirs = position.score[position.mover] + ours, position.score[1 - position.mover] + theirs
    if options.halves:
        moves_left = rules.MOVES_A_HALF * (3 - position.half) - max(position.moves)
        return from_margin(ours - theirs, math.sqrt(0.2 + GOALS_A_MOVE * max(0, moves_left)))
    we_need, they_need = max(0, options.goals - ours), max(0, options.goals - theirs)
    goals = max(0, we_need + they_need - 1)
    return sum(math.comb(goals, won) for won in range(we_need, goals + 1)) / (1 << goals)
