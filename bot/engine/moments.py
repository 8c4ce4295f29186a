"""The moments of a finished game that are worth seeing again."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from bot.engine.game import Event, Outcome

Kind = TypeVar("Kind")


@dataclass(frozen=True)
class Moment:
    move: int
    weight: float
    """The heaviest is the game's highlight. Of equals, it is the latest."""
    caption: str
    """One plain sentence, which makes sense to someone who did not see the game."""
    length: int = 1
    """How many moves its replay covers, ending with `move`."""
    seat: int | None = None
    """Whose credit it is. A winner's moment is the highlight, ahead of any heavier one."""


@dataclass(frozen=True)
class Story(Generic[Event]):
    """All that a spectator saw of a finished game, less anything that was taken back."""

    moves: Sequence[tuple[int, tuple[Event, ...]]]
    """The number and the events of each."""
    outcome: Outcome
    names: Sequence[str]

    def each(self, kind: type[Kind]) -> Iterator[tuple[int, Kind]]:
        """The events of a kind, in order, with the numbers of their moves."""
        return ((move, event) for move, events in self.moves for event in events if isinstance(event, kind))
