"""All that a page needs of whatever it is playing. `hub.py` provides it for a table."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any, Protocol

from bot.engine.scene import Scene
from bot.engine.touch import AnySurface


@dataclass(frozen=True)
class PuzzleEnding:
    """In place of a game's places: a puzzle has no winner."""

    title: str
    score: str
    more: str
    made_par: bool


@dataclass(frozen=True)
class Snapshot:
    """What one seat may know at one moment. It is handed to another process."""

    game: str
    title: str
    surface: AnySurface
    scene: Scene[Any, Any]
    """Its `unseen_turns` are those that the page has still to show."""
    told: Sequence[Sequence[str]]
    """The lines for each of the scene's turns."""
    move: int
    seat: int
    decision: int
    draft: str | None
    prompt: str
    home: str
    """The address of the way back."""
    seconds_left: float | None = None
    verdict: str | None = None
    """Set once it is over."""
    brief: str = ""
    """It stays up: a puzzle's task, or what the others are asking for."""
    puzzle: PuzzleEnding | None = None


class PageSession(Protocol):
    """One person's place at one game. Any method may raise `LinkClosed`, and those that change something `Refusal`."""

    @property
    def person(self) -> int: ...

    def attended(self, on_change: Callable[[], object]) -> AbstractContextManager[object]:
        """Held while the page is open and in sight."""

    async def look(self, seen: int | None) -> Snapshot:
        """`seen` is the last move that the page has shown."""

    async def play(self, action: object, decision: int | None, key: int) -> None:
        """Once for each key. With no `decision`, it is an action that is allowed at any time."""

    async def save(self, draft: str, decision: int, key: int) -> None: ...

    async def practise(self) -> str:
        """After a puzzle, the ticket for a fresh try."""
