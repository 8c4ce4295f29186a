"""Seeded chance. It depends on the move number alone, so a refused or repeated action rerolls nothing."""

import secrets
from random import Random


def new_seed() -> str:
    return secrets.token_hex(16)


def chance_for(seed: str, move: int) -> Random:
    """The dice, shuffles and wobble of one move."""
    return Random(f"{seed}:{move}")


def computer_chance(seed: str, move: int, seat: int) -> Random:
    """A computer's own randomness, which says nothing about the move's dice."""
    return Random(f"{seed}:{move}:whim:{seat}")  # any other word would change every seeded game
