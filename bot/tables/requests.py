"""The plain values that commands take.

A request's `key` is any 64-bit number that a repeat of it would carry too, such as the id of a Discord interaction.
"""

from dataclasses import dataclass

from bot.engine.game import Level
from bot.store.places import Place
from bot.store.rows import Pace
from bot.tables.table import Person

HOUR = 3600
TURN_LIMITS = {"12 hours": 12 * HOUR, "1 day": 24 * HOUR, "3 days": 72 * HOUR, "1 week": 168 * HOUR, "no limit": None}


@dataclass(frozen=True)
class Request:
    """Who is asking, and about which table. Tables of another server, or of another game, do not exist for it."""

    person: Person
    guild_id: int | None
    """None for a request that comes from no server."""
    table_id: int
    key: int
    game: str | None = None


@dataclass(frozen=True)
class LobbyRequest:
    """A table to open. What is left as None is taken from the server's settings."""

    game: str
    options: object
    host: Person
    place: Place
    key: int
    guests: tuple[Person, ...] = ()
    computers: int = 0
    level: Level = Level.NORMAL
    pace: Pace | None = None
    turn_limit: str | None = None
    """One of `TURN_LIMITS`. Giving it makes the table async, whatever `pace` says."""
    invited_only: bool = False
    rated: bool = True
    first: int | None = None
    """The seat that starts, in a DM. There the game begins at once."""
