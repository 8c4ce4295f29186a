"""What a game's own code needs to say which choice its panel opens on."""

from collections.abc import Sequence
from random import Random
from types import SimpleNamespace
from typing import Any

from bot.engine.aim import Aim

LEARNT = 0.7
"""How often someone who has learnt presses the best of the five buttons."""


def untouched(view: Any, seat: int | None, study: Any = None) -> Any:
    """A seat's `Decision`, with nothing chosen yet."""
    return SimpleNamespace(view=view, seat=seat, waited_on=True, saved=None, study=study)


def as_learnt(buttons: Sequence[Aim], best: Aim, chance: Random) -> Aim:
    """Usually the best button, and otherwise one beside it."""
    place = buttons.index(best)
    beside = [buttons[other] for other in (place - 1, place + 1) if 0 <= other < len(buttons)]
    return chance.choice(beside) if beside and chance.random() >= LEARNT else best
