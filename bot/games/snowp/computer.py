"""Snowp's computer player. It tries shots with wobbles of its own, and never knows the real one."""

import math
from collections import Counter
from dataclasses import dataclass
from itertools import combinations
from random import Random

from bot.engine.aim import Aim
from bot.engine.game import Level
from bot.engine.search import best_shot, misjudgement
from bot.games.snowp import field, rules, scoring, shots
from bot.games.snowp.model import Action, Bell, Carry, Colour, Flick, Pass, Phase, Position, Sled, TakeBonus, View
from bot.games.snowp.prospects import lead, tally


@dataclass(frozen=True)
class Glance:
    """How a level plays by eye, trying no shot beforehand."""

    bells: int
    """How many it notices. It goes for the one of them that adds the most points."""
    error: float
    """How badly it judges how far to flick, as a standard deviation in mm."""


@dataclass(frozen=True)
class Effort:
    heats: tuple[tuple[int, int], ...]
    depth: int
    error: float = 0.0
    """As a glance's, on the aim that it has found."""


GLANCES = {Level.EASY: Glance(bells=1, error=40.0), Level.CASUAL: Glance(bells=3, error=27.0)}
EFFORTS = {
    Level.NORMAL: Effort(heats=((18, 1), (4, 2)), depth=0, error=19.0),
    Level.HARD: Effort(heats=((48, 1), (10, 4)), depth=1, error=11.5),
    Level.EXPERT: Effort(heats=((140, 1), (36, 3), (10, 8), (4, 14)), depth=3),
}
ASIDE = 0.3  # of an error along the line
MOST_CONTACTS = 6000  # in one search; a ring that ploughs through a heap of bells is slow to solve
CARRY_WORTH = 0.4  # points, for each bell on the sled while there is a round to come


def choose(view: View, level: Level, chance: Random) -> Action:
    position = view.position
    assert view.seat is not None
    side = position.sides[view.seat]
    careless = level in (Level.RANDOM, Level.EASY)
    if position.phase is Phase.CARRY:
        choices = scoring.carry_choices(position, side)
        return Carry(chance.choice(choices) if careless else best_carry(position, side))
    if position.phase is Phase.BONUS:
        bells = rules.bonus_bells(position)
        depth = EFFORTS[level].depth if level in EFFORTS else 0
        return TakeBonus(chance.choice(bells) if careless else best_bonus(position, depth))
    if level is Level.RANDOM:
        if position.phase is Phase.GLOVE and chance.random() < 0.5:
            return Pass()
        return Flick(Aim.random(chance))
    if level in GLANCES:
        return Flick(_by_eye(position, GLANCES[level], chance))
    effort = EFFORTS[level]
    return Flick(_misjudged(position, search(position, effort, chance), effort.error, chance))


def best_carry(position: Position, side: int) -> Sled:
    """Pairs, of colours with enough on the new ice to build on."""
    ice = Counter(bell.colour for bell in position.bells)

    def promise(kept: Sled) -> float:
        return sum(
            scoring.set_points(count + (ice[colour] + 1) // 2) - scoring.set_points((ice[colour] + 1) // 2)
            for colour, count in Counter(kept).items()
        )

    return max(scoring.carry_choices(position, side), key=promise)


def best_bonus(position: Position, depth: int) -> int:
    """The best colour, and of that colour the bell that the next player could reach most easily."""
    seats, side = len(position.sides), position.sides[position.turn]
    next_circle = field.circle((position.turn + 1) % seats, seats)

    def worth(index: int) -> tuple[float, float]:
        bell = position.bells[index]
        left = [other for other in position.bells if other is not bell]
        return lead(tally(position, side, left, [bell]), False, depth), -math.dist(bell.at, next_circle)

    return max(rules.bonus_bells(position), key=worth)


def _by_eye(position: Position, glance: Glance, chance: Random) -> Aim:
    start = field.launcher(position.turn, len(position.sides))
    sled = position.sleds[position.sides[position.turn]]
    noticed = chance.sample(position.bells, min(glance.bells, len(position.bells)))
    target = max(noticed, key=lambda bell: scoring.gain(sled, bell.colour))
    return _misjudged(position, shots.aim_for(target, position.bells, start), glance.error, chance)


def _misjudged(position: Position, aim: Aim, error: float, chance: Random) -> Aim:
    """Mostly in its power, as a person's is."""
    reach = field.REACH * aim.power / 100
    sway = math.degrees(misjudgement(error * ASIDE, chance) / reach)
    return aim.nudged(sway, 100 * misjudgement(error, chance) / field.REACH)


def search(position: Position, effort: Effort, chance: Random) -> Aim:
    start = field.launcher(position.turn, len(position.sides))
    side = position.sides[position.turn]
    carry_worth = CARRY_WORTH if position.round < position.options.rounds else 0.05

    contacts = 0

    def worth(aim: Aim, hand: Random) -> float:
        nonlocal contacts
        shot = field.shoot(position.bells, start, aim.wobbled(hand))
        contacts += len(shot.slide.contacts)
        cleared = bool({bell.colour for bell in shot.caught} - {bell.colour for bell in shot.left})
        counts = tally(position, side, shot.left, shot.caught)
        return lead(counts, cleared, effort.depth) + carry_worth * len(shot.caught)

    spots = [bell.at for bell in position.bells]
    pairs = [(a, b) for a, b in combinations(spots, 2) if math.dist(a, b) < 2.2 * field.RING_RADIUS]
    between = [((ax + bx) / 2, (ay + by) / 2) for (ax, ay), (bx, by) in pairs]
    chance.shuffle(between)
    targets = [*position.bells, *(Bell(Colour.GRAY, spot) for spot in between)]
    plain = [shots.aim_for(target, position.bells, start) for target in targets]
    varied = [
        chance.choice(plain).nudged(chance.gauss(0, 2.5), chance.uniform(-4, 6))
        for _ in range(effort.heats[0][0] - len(plain))
    ]
    return best_shot(plain + varied, worth, effort.heats, chance, tired=lambda: contacts > MOST_CONTACTS)
