"""What a game's own code needs to say which choice its panel opens on."""

from types import SimpleNamespace
from typing import Any


def untouched(view: Any, seat: int | None, study: Any = None) -> Any:
    """A seat's `Decision`, with nothing chosen yet."""
    return SimpleNamespace(view=view, seat=seat, waited_on=True, saved=None, study=study)
