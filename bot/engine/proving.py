"""What the flick games' puzzles ask of the wobble, and of a solution's aims."""

from itertools import count

from bot.engine.aim import WOBBLE_DEGREES, WOBBLE_SHARE, Aim
from bot.engine.chance import chance_for
from bot.engine.puzzles import MOST_MOVES

MILD = 0.8  # standard deviations of wobble
ROOM_DEGREES, ROOM_POWER = 0.5, 1.0
"""How far off each aim of a solution may be, and still do the same."""


def mild_seed(text: str) -> str:
    """A seed under which no flick wobbles far, so that a par never rests on knowing the wobble."""

    def is_mild(flown: Aim) -> bool:
        return abs(flown.angle) <= MILD * WOBBLE_DEGREES and abs(flown.power / 50 - 1) <= MILD * WOBBLE_SHARE

    seeds = (f"{text}:{number}" for number in count())
    moves = range(1, MOST_MOVES + 1)
    return next(seed for seed in seeds if all(is_mild(Aim(0, 50).wobbled(chance_for(seed, n))) for n in moves))


def with_room(aim: Aim, seed: str, move: int) -> list[Aim]:
    """How an aim will fly, then how it would with a steady hand, and how it would if it were a little off."""
    errors = (0, 0), (ROOM_DEGREES, 0), (-ROOM_DEGREES, 0), (0, ROOM_POWER), (0, -ROOM_POWER)
    flown, *astray = (aim.nudged(*error).wobbled(chance_for(seed, move)) for error in errors)
    return [flown, aim, *astray]
