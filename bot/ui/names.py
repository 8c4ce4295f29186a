"""People's names in messages, where they must stay plain text."""

import re
import unicodedata
from functools import lru_cache

import discord

from bot.engine.language import tr
from bot.engine.names import as_read, visible_name
from bot.tables.table import Person, Table

_MARKUP = re.compile(r"([\\*_~`|<>#\-\[\]():])")
_REORDERING = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A), 0x200E, 0x200F, 0x061C])
_UNSTORABLE = dict.fromkeys([0, *range(0xD800, 0xE000)])  # PostgreSQL refuses NUL, and UTF-8 a lone surrogate
_BREAK, _ISOLATE, _END_ISOLATE = "\u200b", "\u2068", "\u2069"


def person_of(user: discord.User | discord.Member) -> Person:
    return person_named(user.id, user.display_name, user.name)


def person_named(user_id: int, name: str, username: str) -> Person:
    return Person(user_id, visible_name(name.translate(_REORDERING).translate(_UNSTORABLE), username), username)


def one_line(typed: str) -> str:
    """Any other name that somebody types, fit to be stored and shown."""
    text = typed.translate(_REORDERING).translate(_UNSTORABLE)
    return visible_name(text, "") if as_read(text) else ""


@lru_cache(maxsize=512)
def plain(text: str) -> str:
    """Neither markdown, a mention, an emoji code nor a link."""
    text = _MARKUP.sub(r"\\\1", text).replace("@", "@" + _BREAK).replace("/", _BREAK + "/")
    text = re.sub(r"^(\d+)\.", r"\1\\.", text)
    # Right-to-left letters would otherwise pull the rest of the sentence round.
    right_to_left = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text)
    return _ISOLATE + text + _END_ISOLATE if right_to_left else text


def seat_names(table: Table) -> list[str]:
    return [plain(name) for name in table.names]


def table_title(table: Table) -> str:
    return tr("{game} · Table {table}", game=table.game.title, table=table.id)
