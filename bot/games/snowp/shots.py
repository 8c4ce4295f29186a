"""The plain shot at each bell: an aim that allows for the bells on the way, and whether it can be relied on."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from zlib import crc32

from bot.engine.aim import Aim, Launcher
from bot.engine.physics import Point
from bot.games.snowp import field, scoring
from bot.games.snowp.model import Bell, Colour, Position

# `python -m benchmarks snowp_menu` measures what these do.
FOLLOW_THROUGH = 23.0  # mm past the bell: midway between pushing it away and hopping off it again
HOP_LOSS = 0.055  # of the ring's speed, for a bell that it meets head-on and passes over
CORRIDOR = 38.0  # mm to each side of the line; bells farther out are left out of the trials
TRIAL_WOBBLES = ((-1.4, -1.3), (1.4, -1.3), (0.0, 1.7))  # sway and force, in standard deviations
NUDGE_DEGREES, NUDGE_POWER = (5, 2), (6, 2)
"""Coarse and fine. The menu gets close, and a step finer than the wobble is wasted."""
MARKS, MARK_STEP = 5, 6
"""Without the aid: how many strengths are offered, and the power from one to the next."""


@dataclass(frozen=True)
class PlainShot:
    aim: Aim
    long_shot: bool


@dataclass(frozen=True)
class Study:
    suggested: int
    """Of the bells that are not long shots, the nearest that adds the most points. A puzzle offers the nearest."""
    solved: tuple[PlainShot, ...]
    """Empty without the aid."""


def plain_shots(bells: Sequence[Bell], start: Launcher) -> tuple[PlainShot, ...]:
    """One for each bell, in their order. This runs the physics, so it is too slow for the event loop."""
    aims = ((bell, aim_for(bell, bells, start)) for bell in bells)
    return tuple(PlainShot(aim, long_shot=not _survives_wobbles(bell, bells, start, aim)) for bell, aim in aims)


def study(position: Position) -> Study:
    """This runs the physics, though without the aid only until it has found the suggestion."""
    bells, start = position.bells, field.launcher(position.turn, len(position.sides))
    sled = position.sleds[position.sides[position.turn]]

    def merit(index: int) -> tuple[int, float]:
        gain = 0 if position.flicks_left else scoring.gain(sled, bells[index].colour)
        return gain, -round(math.dist(start.origin, bells[index].at), 3)

    ranked = sorted(range(len(bells)), key=merit, reverse=True)
    sure = (n for n in ranked if _survives_wobbles(bells[n], bells, start, aim_for(bells[n], bells, start)))
    return Study(next(sure, ranked[0]), plain_shots(bells, start) if position.options.aim_aid else ())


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


@lru_cache(maxsize=512)  # a panel asks for every bell's, at each press
def lined_up(target: Bell, bells: tuple[Bell, ...], start: Launcher) -> Aim:
    """The middle one of the marks that are offered for a bell. The best may be any of them.

    Their powers are multiples of the step, so that the numbers give nothing away. They keep to the board if they can.
    """
    solved = aim_for(target, bells, start)
    best = min(round(solved.power / MARK_STEP), 100 // MARK_STEP)
    on_board = [n for n in range(100 // MARK_STEP + 1) if field.on_board(start.stop(Aim(solved.angle, n * MARK_STEP)))]
    lowest = range(max(1, best - MARKS + 1), min(best, max(best, *on_board) - MARKS + 1) + 1) or range(1, 2)
    lot = crc32(repr([(str(bell.colour), bell.at) for bell in (target, *bells)]).encode())
    return Aim(solved.angle, float((lowest[lot % len(lowest)] + MARKS // 2) * MARK_STEP))


def marks(middle: Aim) -> list[Aim]:
    powers = (round(middle.power + (n - MARKS // 2) * MARK_STEP, 4) for n in range(MARKS))
    return [Aim(middle.angle, power) for power in powers if 1 <= power <= 100]


def on_the_way(target: Bell, bells: Sequence[Bell], start: Launcher) -> int:
    """How many bells the ring will meet before it."""
    near = _beside_the_line(bells, start, start.aim_at(target.at), field.TOUCH)
    return sum(bell is not target and 0 < along < math.dist(start.origin, target.at) for bell, along, _ in near)


def meant(chosen: int | None, bells: Sequence[Bell], start: Launcher, aim: Aim) -> int | None:
    """The bell that a flick was for: the one `chosen` if the line still passes it, or else the likeliest."""
    near = {bell for bell, along, _ in _beside_the_line(bells, start, aim, field.RING_RADIUS) if along > 0}
    lined = [index for index, bell in enumerate(bells) if bell in near]
    if chosen in lined:
        return chosen
    return min(lined, key=lambda index: abs(aim_for(bells[index], bells, start).power - aim.power), default=None)


def best_power(index: int, bells: Sequence[Bell], start: Launcher, angle: float) -> float | None:
    """The middle of those with which a steady hand catches a bell along a line. This runs the physics."""
    guess = round(aim_for(bells[index], bells, start).power)
    tried = range(max(1, guess - 10), min(100, guess + 14) + 1, 2)
    good = [power for power in tried if catches(index, bells, start, Aim(angle, power))]
    return good[len(good) // 2] if good else None


def catches(index: int, bells: Sequence[Bell], start: Launcher, flown: Aim) -> bool:
    """Whether a flick ends with that very bell inside the ring."""
    return index in field.shoot(bells, start, flown).taken


def _survives_wobbles(target: Bell, bells: Sequence[Bell], start: Launcher, aim: Aim) -> bool:
    farthest = start.distance(aim) + field.TOUCH
    near = tuple(bell.at for bell, along, _ in _beside_the_line(bells, start, aim, CORRIDOR) if along < farthest)
    return target.at in near and _passes_trials(near.index(target.at), near, start, aim)


@lru_cache(maxsize=2048)
def _passes_trials(index: int, spots: tuple[Point, ...], start: Launcher, aim: Aim) -> bool:
    """Cached, since most bells lie where they did a turn ago, and every round starts from the same spots."""
    bells = [Bell(Colour.GRAY, spot) for spot in spots]  # colour makes no difference to a slide
    return all(catches(index, bells, start, aim.astray(*wobble)) for wobble in TRIAL_WOBBLES)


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
