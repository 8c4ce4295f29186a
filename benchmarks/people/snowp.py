"""Models of Snowp's players. None nudges an aim, and all choose bonus and carried bells as normal does."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random

from benchmarks.people.panel import as_learnt, untouched
from bot.engine.aim import Aim
from bot.engine.game import Level
from bot.games.snowp import GAME, field, shots
from bot.games.snowp.model import Action, Flick, Position, View
from renderers.snowp.draft import draft_of, study_of

Rule = Callable[[Position, int, Sequence[Aim], Random], Aim]
"""Picks a flick for a bell, given its marks."""


def takes_the_suggestion(view: View, chance: Random) -> Action:
    """With the aid: the aim that the panel opens on."""
    if not (study := study_of(view)):
        return GAME.choose(view, Level.NORMAL, chance)
    return Flick(draft_of(untouched(view, view.seat, study())).aim)


@dataclass(frozen=True)
class Unaided:
    """Goes for the bell that the panel opens on."""

    rule: Rule

    def __call__(self, view: View, chance: Random) -> Action:
        if not study_of(view):
            return GAME.choose(view, Level.NORMAL, chance)
        bell, marks = opening(view)
        return Flick(self.rule(view.position, bell, marks, chance), bell)


def opening(view: View) -> tuple[int, list[Aim]]:
    """The bell that the panel opens on without the aid, and its marks."""
    position, study = replace(view.position, options=replace(view.position.options, aim_aid=False)), study_of(view)
    assert study is not None
    draft = draft_of(untouched(View(position, view.seat), view.seat, study()))
    assert draft.bell is not None
    return draft.bell, shots.marks(draft.aim)


@dataclass(frozen=True)
class Button:
    number: int

    def __call__(self, position: Position, bell: int, marks: Sequence[Aim], chance: Random) -> Aim:
        return marks[self.number - 1]


@dataclass(frozen=True)
class Power:
    power: float

    def __call__(self, position: Position, bell: int, marks: Sequence[Aim], chance: Random) -> Aim:
        return Aim(marks[0].angle, self.power)


def nearest_mark(position: Position, bell: int, marks: Sequence[Aim], chance: Random) -> Aim:
    start = field.launcher(position.turn, len(position.sides))
    return min(marks, key=lambda aim: math.dist(start.stop(aim), position.bells[bell].at))


def learnt(position: Position, bell: int, marks: Sequence[Aim], chance: Random) -> Aim:
    solved = shots.aim_for(position.bells[bell], position.bells, field.launcher(position.turn, len(position.sides)))
    return as_learnt(marks, min(marks, key=lambda aim: abs(aim.power - solved.power)), chance)


THOUGHTLESS: dict[str, Rule] = {
    **{f"button_{number}": Button(number) for number in range(1, shots.MARKS + 1)},
    **{f"power_{power}": Power(power) for power in (36, 42, 48, 60)},
    "nearest_mark": nearest_mark,
}
