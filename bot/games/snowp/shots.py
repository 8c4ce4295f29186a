"""The plain shot at each bell: an aim that allows for the bells on the way, and whether it can be relied on."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from bot.engine.aim import WOBBLE_DEGREES, WOBBLE_SHARE, Aim, Launcher
from bot.engine.physics import Point
from bot.games.snowp import field
from bot.games.snowp.model import Bell, Colour

# `python -m benchmarks snowp_menu` measures what these do.
FOLLOW_THROUGH = 16.0  # mm past the bell, so that a weak flick still hops it; the ring then drags it along
HOP_LOSS = 0.075  # of the ring's speed, for a bell that it meets head-on and passes over
CORRIDOR = 38.0  # mm to each side of the line; bells farther out are left out of the trials
TRIAL_WOBBLES = ((-1.4, -1.3), (1.4, -1.3), (0.0, 1.7))  # sway and force, in standard deviations
NUDGE_DEGREES, NUDGE_POWER = (5, 2), (6, 2)
"""Coarse and fine. The menu gets close, and a step finer than the wobble is wasted."""


@dataclass(frozen=True)
class PlainShot:
    aim: Aim
    long_shot: bool


def plain_shots(bells: Sequence[Bell], start: Launcher) -> tuple[PlainShot, ...]:
    """One for each bell, in their order. This runs the physics, so it is too slow for the event loop."""
    aims = ((bell, aim_for(bell, bells, start)) for bell in bells)
    return tuple(PlainShot(aim, long_shot=not _survives_wobbles(bell, bells, start, aim)) for bell, aim in aims)


def aim_for(target: Bell, bells: Sequence[Bell], start: Launcher) -> Aim:
    """Work back from the bell to the circle, adding the speed that each hop will take. This runs no physics."""
    straight = start.aim_at(target.at)
    hops = []
    for bell, along, aside in _beside_the_line(bells, start, straight, field.TOUCH):
        if bell is not target:
            squareness = 1 - (aside / field.TOUCH) ** 2
            hops.append((along - field.TOUCH * math.sqrt(squareness), squareness))
    reached, slide_left = math.dist(start.origin, target.at) - field.TOUCH, field.TOUCH + FOLLOW_THROUGH
    for meeting, squareness in sorted(hops, reverse=True):
        if meeting < reached:
            slide_left = (slide_left + reached - meeting) / (1 - HOP_LOSS * squareness) ** 2
            reached = meeting
    return Aim(straight.angle, 100 * (reached + slide_left) / start.reach).nudged()


def catches(index: int, bells: Sequence[Bell], start: Launcher, flown: Aim) -> bool:
    """Whether a flick ends with that very bell inside the ring."""
    ring, *rest = field.shoot(bells, start, flown).slide.rest
    return math.dist(ring, rest[index]) < field.RING_RADIUS


def _survives_wobbles(target: Bell, bells: Sequence[Bell], start: Launcher, aim: Aim) -> bool:
    farthest = start.distance(aim) + field.TOUCH
    near = tuple(bell.at for bell, along, _ in _beside_the_line(bells, start, aim, CORRIDOR) if along < farthest)
    return target.at in near and _passes_trials(near.index(target.at), near, start, aim)


@lru_cache(maxsize=2048)
def _passes_trials(index: int, spots: tuple[Point, ...], start: Launcher, aim: Aim) -> bool:
    """Cached, since most bells lie where they did a turn ago, and every round starts from the same spots."""
    bells = [Bell(Colour.GRAY, spot) for spot in spots]  # colour makes no difference to a slide
    trials = (
        Aim(aim.angle + sway * WOBBLE_DEGREES, aim.power * (1 + force * WOBBLE_SHARE)) for sway, force in TRIAL_WOBBLES
    )
    return all(catches(index, bells, start, flown) for flown in trials)


def _beside_the_line(
    bells: Sequence[Bell], start: Launcher, aim: Aim, within: float
) -> list[tuple[Bell, float, float]]:
    """The bells `within` so many mm of a shot's line, with how far along it and how far aside each lies."""
    (x, y), (from_x, from_y) = start.heading(aim), start.origin
    found = []
    for bell in bells:
        dx, dy = bell.at[0] - from_x, bell.at[1] - from_y
        if (aside := abs(dy * x - dx * y)) < within:
            found.append((bell, dx * x + dy * y, aside))
    return found
