"""A call as the text that a button carries: a die's seat and place, or nothing for SNIP SNAP."""

import re

from bot.games.snipsnap.model import Spot

SNIP_SNAP = ""


def choice_of(die: Spot | None) -> str:
    return f"{die[0]}-{die[1]}" if die else SNIP_SNAP


def die_of(choice: str) -> Spot | None:
    match = re.fullmatch(r"([0-5])-([0-5])", choice)
    return (int(match[1]), int(match[2])) if match else None


def is_call(seat: int, choice: str) -> bool:
    """A seat's own die is not."""
    die = die_of(choice)
    return die[0] != seat if die else choice == SNIP_SNAP
