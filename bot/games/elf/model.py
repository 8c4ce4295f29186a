"""Elf's state, actions and events."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from bot.games.elf.cards import Card, Cards, Colour, total

KNOCK_DOWN = 3  # hits


class Face(StrEnum):
    LEFT = "left"
    RIGHT = "right"
    DRAW_1 = "draw1"
    DRAW_2 = "draw2"


class Landing(StrEnum):
    HIT = "hit"
    RETURNED = "returned"
    COUNTERED = "countered"
    BLOCKED = "blocked"
    DODGED = "dodged"


class Reason(StrEnum):
    LAST_STANDING = "last_standing"


@dataclass(frozen=True)
class Options:
    """There is one way to play."""


@dataclass(frozen=True)
class Snowball:
    cards: Cards
    colour: Colour | None
    """None for a Buddy."""
    path: tuple[int, ...]
    """The Thrower, and then everyone it has flown at."""
    roll: Face | None = None
    """The latest roll of the die."""
    answers: Cards = ()
    """What Defenders have played."""
    landing: Landing | None = None

    @property
    def thrower(self) -> int:
        return self.path[0]

    @property
    def defender(self) -> int:
        return self.path[-1]

    @property
    def strength(self) -> int:
        return total(self.cards)

    @property
    def victim(self) -> int | None:
        if self.landing is Landing.COUNTERED:
            return self.thrower
        return self.defender if self.landing in (Landing.HIT, Landing.RETURNED) else None


@dataclass(frozen=True)
class Position:
    """All that lies open on the table."""

    hits: tuple[int, ...]
    thrower: int
    landed: tuple[int, ...]
    """The hits that each seat has scored on others."""
    counters: tuple[int, ...]
    """How many of those were counters."""
    snowball: Snowball | None = None
    """The latest throw, which stays after it lands so that the picture can show it."""
    played: Cards = ()
    """The discards that everyone has seen."""
    fallen: tuple[int, ...] = ()
    """In the order in which they were knocked down."""

    @property
    def standing(self) -> tuple[int, ...]:
        return tuple(seat for seat in range(len(self.hits)) if seat not in self.fallen)

    @property
    def over(self) -> bool:
        return len(self.standing) == 1

    @property
    def flying(self) -> Snowball | None:
        return self.snowball if self.snowball and self.snowball.landing is None else None

    @property
    def to_act(self) -> int:
        return self.flying.defender if self.flying else self.thrower

    def rivals(self, seat: int) -> tuple[int, ...]:
        """The others who are standing, clockwise: the first is on the seat's left, and the last on its right."""
        seats = len(self.hits)
        return tuple(other for step in range(1, seats) if (other := (seat + step) % seats) not in self.fallen)


@dataclass(frozen=True)
class Gift:
    giver: int
    to: int
    card: Card


@dataclass(frozen=True)
class State:
    position: Position
    hands: tuple[Cards, ...]
    """A knocked-down seat holds nothing, or the one card that it may give away."""
    pile: Cards
    buried: Cards = ()
    """The discards that went face down."""
    gifts: tuple[Gift, ...] = ()
    """Kept until the receiver next acts, so that they learn what came from whom."""


@dataclass(frozen=True)
class View:
    position: Position
    sizes: tuple[int, ...]
    pile: int
    discards: int
    seat: int | None
    hand: Cards
    gifts: tuple[Gift, ...]

    @property
    def givers(self) -> tuple[int, ...]:
        return () if self.position.over else tuple(seat for seat in self.position.fallen if self.sizes[seat])


@dataclass(frozen=True)
class Throw:
    cards: Cards
    target: int
    colour: Colour | None = None
    """Needed only for wilds on their own."""
    kind: Literal["throw"] = "throw"


@dataclass(frozen=True)
class Defend:
    """One Buddy to dodge, snowballs to block or counter, or no cards to take the hit."""

    cards: Cards = ()
    kind: Literal["defend"] = "defend"


@dataclass(frozen=True)
class Give:
    to: int | None
    """None discards the card."""
    kind: Literal["give"] = "give"


Action = Throw | Defend | Give


@dataclass(frozen=True)
class Began:
    seat: int
    kind: Literal["began"] = "began"


@dataclass(frozen=True)
class Threw:
    seat: int
    target: int
    cards: Cards
    colour: Colour | None
    kind: Literal["threw"] = "threw"


@dataclass(frozen=True)
class Dodged:
    seat: int
    side: Literal["left", "right"]
    with_buddy: bool
    to: int | None
    """None when only two are standing, and the dodge blocks."""
    kind: Literal["dodged"] = "dodged"


@dataclass(frozen=True)
class Drew:
    seat: int
    why: Face | Literal["empty", "gift"]
    count: int
    cards: Cards
    """Empty for everyone else."""
    kind: Literal["drew"] = "drew"


@dataclass(frozen=True)
class Answered:
    seat: int
    cards: Cards
    countered: bool
    kind: Literal["answered"] = "answered"


@dataclass(frozen=True)
class WasHit:
    seat: int
    how: Landing
    hits: int
    kind: Literal["hit"] = "hit"


@dataclass(frozen=True)
class Gave:
    seat: int
    to: int | None
    card: Card | None
    """None for all but the giver and the receiver."""
    kind: Literal["gave"] = "gave"


@dataclass(frozen=True)
class Reshuffled:
    kind: Literal["reshuffled"] = "reshuffled"


@dataclass(frozen=True)
class Skipped:
    seat: int
    kind: Literal["skipped"] = "skipped"


Event = Began | Threw | Dodged | Drew | Answered | WasHit | Gave | Reshuffled | Skipped
