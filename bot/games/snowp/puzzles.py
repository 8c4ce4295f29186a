"""Snowp's puzzle: catch the best set in three flicks. From Wednesday on, par needs two bells in one ring."""

import math
from collections.abc import Iterator, Sequence
from itertools import product
from random import Random
from typing import Any

from bot.engine.aim import Aim
from bot.engine.chance import chance_for
from bot.engine.language import N_
from bot.engine.physics import Point
from bot.engine.proving import with_room
from bot.engine.puzzles import Puzzle, Puzzles
from bot.games.snowp import field, scoring, shots
from bot.games.snowp.model import Action, Bell, Colour, Flick, Options, Position, State

FLICKS = 3
PAIRS = (0, 0, 1, 1, 2, 2, 2)
"""By difficulty: how many of the flicks must catch two bells."""
OTHER_BELLS = (4, 7, 6, 8, 7, 9, 12)
PAIR_GAP = (22, 19, 19, 22, 19, 22, 24)  # mm between centres; a wider pair leaves less room in the ring
APART = 36.0  # mm between any other two bells
TURNS, PUSHES = (0, -1, 1, -2, 2), (0, -1, 1, -2)
"""Fine nudges from an entry of the menu."""

START = field.launcher(0, 2)


class SnowpPuzzles(Puzzles[State, Action]):
    other_seat = N_("Par")

    def attempt(self, difficulty: int, seed: str, chance: Random) -> Puzzle[State, Action] | None:
        colour = chance.choice(list(Colour))
        bells = _scatter(difficulty, colour, chance)
        aims = _solve(bells, colour, seed, 1)
        if aims is None:
            return None
        par = scoring.set_points(FLICKS + PAIRS[difficulty])
        options = Options(rounds=1)
        position = Position(
            options, (0, 1), bells, ((), ()), (False, False), turn=0, rounds_scored=((0, par),), flicks_left=FLICKS
        )
        return Puzzle(options, State(position), par, [*map(Flick, aims)])

    def points(self, state: State) -> int:
        return scoring.sled_points(state.position.sleds[0], None)

    def suggestion(self, state: State) -> Action:
        bells = state.position.bells
        return Flick(shots.aim_for(bells[shots.study(state.position).suggested], bells, START))

    def action_of(self, events: Sequence[Any]) -> Action:
        return Flick(events[0].asked)


def _scatter(difficulty: int, colour: Colour, chance: Random) -> tuple[Bell, ...]:
    """The set to be caught, some of it in pairs, among no more than three of any other colour."""
    others = [each for each in Colour if each is not colour] * (2 if difficulty < 2 else 3)
    bells: list[Bell] = []

    def free(spots: Sequence[Point]) -> bool:
        is_inside = all(math.hypot(*spot) < field.ICE_RADIUS * 0.8 for spot in spots)
        return is_inside and all(math.dist(spot, bell.at) >= APART for spot in spots for bell in bells)

    wanted = [(colour, n < PAIRS[difficulty]) for n in range(FLICKS)]
    for shade, is_pair in wanted + [(each, False) for each in chance.sample(others, OTHER_BELLS[difficulty])]:
        tries = (_spots(PAIR_GAP[difficulty] if is_pair else 0, chance) for _ in range(200))
        bells += [Bell(shade, spot) for spot in next(filter(free, tries), [])]
    return tuple(sorted(bells, key=lambda bell: bell.at))


def _spots(gap: float, chance: Random) -> list[Point]:
    x, y = (chance.uniform(-field.ICE_RADIUS, field.ICE_RADIUS) for _ in range(2))
    way = chance.uniform(0, math.tau)
    return [(round(x + by * math.cos(way), 1), round(y + by * math.sin(way), 1)) for by in sorted({0.0, gap})]


def _solve(bells: Sequence[Bell], colour: Colour, seed: str, move: int) -> list[Aim] | None:
    """Aims that catch every bell of the colour, and nothing else."""
    left = sum(bell.colour is colour for bell in bells)
    flicks = FLICKS + 1 - move
    if not flicks:
        return None if left else []
    for aim, shot in _catches(bells, colour, left - 2 * (flicks - 1), seed, move):
        if (rest := _solve(field.return_to_centre(shot.left), colour, seed, move + 1)) is not None:
            return [aim, *rest]
    return None


def _catches(
    bells: Sequence[Bell], colour: Colour, at_least: int, seed: str, move: int
) -> Iterator[tuple[Aim, field.Shot]]:
    """For each bell of the colour, the first aim near the menu's that is sure to catch it with its pair."""
    own = [bell for bell in bells if bell.colour is colour]
    for target in own:
        together = sum(math.dist(target.at, bell.at) < APART for bell in own)
        plain = shots.aim_for(target, bells, START)
        for turn, push in product(TURNS, PUSHES) if together >= at_least else ():
            aim = plain.nudged(turn * shots.NUDGE_DEGREES[1], push * shots.NUDGE_POWER[1])
            shot = field.shoot(bells, START, aim.wobbled(chance_for(seed, move)))
            results = (field.shoot(bells, START, flown) for flown in with_room(aim, seed, move)[1:])
            caught = [colour] * together
            if _colours(shot) == caught and all(_colours(each) == caught for each in results):
                yield aim, shot
                break


def _colours(shot: field.Shot) -> list[Colour]:
    return [bell.colour for bell in shot.caught]
