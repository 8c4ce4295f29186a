"""Names that can be seen and told apart. They are worked out for showing, and never stored."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache

from bot.engine.language import tr
from bot.engine.scene import Player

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


def told_apart(people: Sequence[Player], cut: Callable[[str], str] = lambda name: name[:TELLING_LETTERS]) -> list[str]:
    """Names for a list of people, no two of which look alike once `cut` has shortened them as they will be shown.

    Twins get their usernames and, if that is not enough, their numbers. Those go in front, to survive the cut.
    """
    shown = [person.name for person in people]
    for label in (_with_username, _with_number):
        labelled: set[int] = set()
        # A labelled name may be the twin of somebody who calls themselves that, so look again.
        while twins := _twins(shown, cut) - labelled:
            labelled |= twins
            for index in twins:
                shown[index] = label(shown[index], people[index], index)
    return shown


def distinct(people: Sequence[Player]) -> list[Player]:
    """The people under names that can be seen and told apart, for a list in which they are not cut."""
    visible = [Player(visible_name(person.name, person.username), person.username) for person in people]
    return [Player(name, person.username) for name, person in zip(told_apart(visible, str), people, strict=True)]


def _with_username(name: str, person: Player, _index: int) -> str:
    has_it = name == person.username or name.startswith(f"{person.username} (")
    return name if has_it or not person.username else f"{person.username} ({name})"


def _with_number(name: str, _person: Player, index: int) -> str:
    return f"#{index + 1} {name}"


def _twins(names: Sequence[str], cut: Callable[[str], str]) -> set[int]:
    found = set()
    for looks in ([as_read(name) for name in names], [as_read(cut(name)) for name in names]):
        uses = Counter(looks)
        found |= {index for index, look in enumerate(looks) if uses[look] > 1}
    return found
