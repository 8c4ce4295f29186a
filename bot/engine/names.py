"""Names that can be seen and told apart. They are worked out for showing, and never stored."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from bot.engine.language import tr

TELLING_LETTERS = 8
"""How much of a name is left where room is tightest. Names must differ within it."""
_BLANKS = re.compile("[\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159]")  # letters and symbols that draw nothing


def visible_name(name: str, username: str) -> str:
    """The name or, if there is nothing of it to see, the account's username."""
    return " ".join(_BLANKS.sub(" ", name).split()) if as_read(name) else username or tr("Player")


@lru_cache(maxsize=1024)
def as_read(name: str) -> str:
    """What a reader goes by: not case, spacing, styled letters or characters that take no room."""
    letters = unicodedata.normalize("NFKC", _BLANKS.sub("", name)).casefold()
    unseen = ("Cc", "Cf", "Mn", "Me")
    return "".join(c for c in letters if not c.isspace() and unicodedata.category(c) not in unseen)


def told_apart(names: Sequence[str]) -> list[str]:
    """Twins get their seat's number. It goes in front, so that it survives however a name is cut short."""
    shown = list(names)
    # A numbered name may be the twin of somebody who calls themselves that, so look again.
    while twins := {seat for pair in _twins(shown) for seat in pair if shown[seat] == names[seat]}:
        for seat in twins:
            shown[seat] = f"#{seat + 1} {names[seat]}"
    return shown


def _twins(names: Sequence[str]) -> list[tuple[int, int]]:
    read = [as_read(name) for name in names]
    cut = [as_read(name[:TELLING_LETTERS]) for name in names]
    return [(a, b) for a, b in combinations(range(len(names)), 2) if read[a] == read[b] or cut[a] == cut[b]]
