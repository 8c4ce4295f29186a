"""The sizes of the aim panel's nudges. Tuned with `python -m benchmarks schnipp_menu`."""

import math

from bot.engine.aim import Aim
from bot.games.schnipp import plays
from bot.games.schnipp.model import Pawn, Position

TURNS = {12: (5, 1), 25: (8, 2), math.inf: (15, 3)}
"""Coarse and fine degrees, for a ball that spans less than this to either side. A near one takes a wide turn to cut."""
PUSHES = {20: (5, 1), 45: (12, 3), math.inf: (12, 5)}
"""Coarse and fine power, for an aim of less than this power. The wobble grows with it, and swamps a finer step."""


def steps(position: Position, pawn: Pawn, chosen: Aim) -> tuple[tuple[int, int], tuple[int, int]]:
    """In degrees, and in power."""
    width = plays.ball_width(position, pawn)
    return (
        next(turns for below, turns in TURNS.items() if width < below),
        next(pushes for below, pushes in PUSHES.items() if chosen.power < below),
    )
