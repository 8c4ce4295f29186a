"""Puzzles: a position that one person plays alone, by the game's own rules, against a par."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

State = TypeVar("State")
Action = TypeVar("Action")
View = TypeVar("View")
Event = TypeVar("Event")

HARDEST = 6
MOST_MOVES = 4


@dataclass(frozen=True)
class Puzzle(Generic[State, Action]):
    options: Any
    state: State
    """Of two seats. Only seat 0 is ever waited on, and the game is over within `MOST_MOVES`."""
    par: int
    """In `points`."""
    solution: Sequence[Action]


class Puzzles(ABC, Generic[State, Action]):
    """What a game puts in `Game.puzzles` to take its turn as the daily puzzle."""

    other_seat: ClassVar[str]
    """The name to show for the seat that nobody plays, marked with `N_`."""

    @abstractmethod
    def attempt(self, difficulty: int, seed: str, chance: Random) -> Puzzle[State, Action] | None:
        """Lay out a position with `chance`, and search it. None if it has no solution, and another should be tried.

        `difficulty` runs from 0 to `HARDEST`. Move n will be played with `chance_for(seed, n)`.
        """

    @abstractmethod
    def points(self, state: State) -> int:
        """The score so far. More is better."""

    @abstractmethod
    def suggestion(self, state: State) -> Action:
        """What the panel opens on. Playing only these must not reach par."""

    def action_of(self, events: Sequence[Any]) -> Action | None:
        """The move of a stored solution that had these events. With it, a puzzle that no longer holds is made again."""
        return None


class PuzzleWords(ABC, Generic[View, Event]):
    """What a game with puzzles puts in `Renderer.puzzle_words`."""

    @abstractmethod
    def task(self, start: View) -> str:
        """All that a newcomer needs to know before the first move, in a sentence or two."""

    @abstractmethod
    def score(self, view: View, points: int) -> str:
        """Such as "5 points". `view` may be of any moment in the puzzle."""

    @abstractmethod
    def mark(self, events: Sequence[Event]) -> str:
        """A few emoji for a move, which must not give its aim away."""
