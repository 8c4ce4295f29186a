"""The protocol between a game's rules and everything else.

States, actions, events and views are frozen dataclasses that hold seat numbers, never people. The members of
an action or event union each carry a `kind` literal, which is how they are told apart in storage.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random
from typing import Any, ClassVar, Generic, Literal, TypeVar

from bot.engine.analysis import Analyst
from bot.engine.language import N_, Later
from bot.engine.puzzles import Puzzles

Options = TypeVar("Options")
State = TypeVar("State")
Action = TypeVar("Action")
Event = TypeVar("Event")
View = TypeVar("View")
Item = TypeVar("Item")

TABLE = -1
"""Stands in for a seat when the table itself acts, as when a race's window of calls closes."""


class Refusal(Exception):
    """Something that cannot be done. The text tells the player why, and what to do instead.

    It is translated when it is made into a string, so rules need not know who will read it. The value `code` is also
    its id in the log and in tests, which outlasts any rewording.
    """

    def __init__(self, message: str | Later = "", /, *more: object, **values: object) -> None:
        super().__init__(message, *more)
        self.code = str(values.get("code") or type(self).__name__)
        self._words = message if isinstance(message, Later) else Later(str(message), values)

    def __str__(self) -> str:
        return str(self._words)


class Level(StrEnum):
    RANDOM = "random"
    EASY = "easy"
    CASUAL = "casual"
    NORMAL = "normal"
    HARD = "hard"
    EXPERT = "expert"


LADDER = (Level.EASY, Level.CASUAL, Level.NORMAL, Level.HARD, Level.EXPERT)


@dataclass(frozen=True)
class Step(Generic[State, Event]):
    state: State
    events: tuple[Event, ...] = ()


def after(*events: Event, then: Step[State, Event]) -> Step[State, Event]:
    return Step(then.state, (*events, *then.events))


def changed(each: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    """With one seat's or side's item replaced."""
    return (*each[:index], item, *each[index + 1 :])


@dataclass(frozen=True)
class Outcome:
    ranks: tuple[int, ...]
    """One per seat. 1 is best; partners and tied seats share a rank."""
    reason: str
    """A value of the game's own enumeration, which its renderer puts into words."""
    sides: tuple[int, ...] = field(default=(), compare=False)
    """Filled in by the table."""

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, rank in enumerate(self.ranks) if rank == 1)

    @property
    def drawn(self) -> bool:
        """Whether first place is shared by rivals, and not only by partners."""
        if not self.sides:
            return len(self.winners) == len(self.ranks)
        return len({self.sides[seat] for seat in self.winners}) > 1


def ranking(merits: Sequence[Any]) -> tuple[int, ...]:
    """Ranks for one comparable merit per seat, the greatest first and with no gap after a tie."""
    order = sorted(set(merits), reverse=True)
    return tuple(order.index(merit) + 1 for merit in merits)


@dataclass(frozen=True)
class Record:
    """A line of `/stats`, summing up one of a game's `feats` over all of a person's games."""

    label: str
    feat: str
    summary: Literal["max", "min", "sum", "median"]
    template: str = "{:g}"


class Game(ABC, Generic[Options, State, Action, Event, View]):
    """A game's rules. No method does I/O, reads a clock or uses any chance but the one it is given."""

    name: ClassVar[str]
    title: ClassVar[str]
    seat_counts: ClassVar[range]
    format: ClassVar[int] = 1
    """The version of what is stored. Raise it, and extend `upgrade`, when old data would no longer load."""
    race: ClassVar[bool] = False
    """A race is live only, with no turn clocks or computer turns. See `bot.engine.race` for how it is timed.

    It waits on nobody while it runs. Should it stall, the table plays a spectator's `default_action`.
    """
    records: ClassVar[tuple[Record, ...]] = ()
    levels: ClassVar[tuple[Level, ...]] = (Level.EASY, Level.NORMAL, Level.HARD)
    """Those of `LADDER` that `choose` knows, the weakest first. It is never given another, but for `RANDOM`."""
    hint_level: ClassVar[Level] = Level.NORMAL
    """The computer whose choice a hint gives."""
    puzzles: ClassVar[Puzzles[Any, Any] | None] = None
    """With these, and its renderer's `puzzle_words`, a game takes its turn as the daily puzzle."""
    analyst: ClassVar[Analyst[Any, Any, Any] | None] = None
    """With one, and its renderer's `commentary`, a finished game can be reviewed."""
    has_aim_aid: ClassVar[bool] = False
    """Its options then have a field `aim_aid`. With None there, the table decides before it calls `start`."""
    has_take_backs: ClassVar[bool] = False
    """Whether a move may be taken back. A game that sets this and has secrets must also write `shows_a_secret`."""
    at_the_bell: ClassVar[str] = N_("At the bell, all who are still in are level.")
    """Tells players what `as_it_stands` goes by."""

    @abstractmethod
    def start(self, options: Options, seats: int, first: int | None, chance: Random) -> Step[State, Event]:
        """Set up. `first` is the seat that must start, or None to choose as the rulebook does."""

    @abstractmethod
    def starter(self, state: State) -> int:
        """The seat that starts, given the state that `start` returned."""

    @abstractmethod
    def waiting_on(self, state: State) -> tuple[int, ...]:
        """The seats with a decision to make; empty once the game is over."""

    @abstractmethod
    def apply(self, state: State, seat: int, action: Action, chance: Random) -> Step[State, Event]:
        """Play an action, or raise `Refusal`."""

    @abstractmethod
    def view(self, state: State, seat: int | None) -> View:
        """What a seat, or with None a spectator, may know."""

    def witness(self, event: Event, seat: int | None) -> Event:
        """An event as a seat or a spectator may know it."""
        return event

    @abstractmethod
    def default_action(self, view: View) -> Action:
        """The safe action for a seat that has run out of time."""

    @abstractmethod
    def outcome(self, state: State) -> Outcome | None:
        """The result, or None while the game goes on."""

    @abstractmethod
    def choose(self, view: View, level: Level, chance: Random) -> Action:
        """A computer's action. `Level.RANDOM` plays any legal one. Thinking is limited by a count of work."""

    def sides(self, options: Options, seats: int) -> tuple[int, ...]:
        """Each seat's side, numbered from 0. Raises `Refusal` if the options do not suit this many seats."""
        return tuple(range(seats))

    def warm_up(self, state: State, chance: Random) -> State:
        """Play on from a set-up in which seat 0 starts, to the turn that the lobby offers as practice."""
        return state

    def knocked_out(self, state: State) -> Mapping[int, int]:
        """The seats that can no longer win, each with its order from 0: the higher, the better its place."""
        return {}

    def short_form(self, options: Options) -> Options:
        """The options for a round of ten minutes."""
        return options

    def party_sizes(self) -> Sequence[int]:
        """The sizes of table that suit a game night, the smallest first."""
        return self.seat_counts

    def turns_are_even(self, state: State, starter: int) -> bool:
        """Whether this is a fair moment to stop, once the bell has rung. `starter` is the seat that began the game."""
        return True

    def as_it_stands(self, state: State, seat: int) -> tuple[int, ...]:
        """A seat's merit in an unfinished game: the greater, the better. Partners must have the same."""
        return ()

    def is_aside(self, state: State, seat: int) -> bool:
        """Whether the seat's decision is a minor one, with a short clock and no strike for missing it."""
        return False

    def shows_a_secret(self, before: State, step: Step[State, Event]) -> bool:
        """Whether a move let anybody see what was hidden. Neither it nor any earlier move can then be taken back."""
        return False

    def feats(self, state: State, seat: int) -> Mapping[str, Sequence[float]]:
        """What a finished game adds to a person's `records`."""
        return {}

    def computers_move(self, state: State, levels: Sequence[Level], chance: Random) -> tuple[int, Action]:
        """The next seat and action when computers hold every seat."""
        seat = self.waiting_on(state)[0]
        return seat, self.choose(self.view(state, seat), levels[seat], chance)

    def upgrade(self, part: str, data: Any, format: int) -> Any:
        """Bring stored `options`, `state`, `action` or `events`, as parsed JSON, up by one format."""
        raise NotImplementedError(f"{self.name} cannot read format {format}")


AnyGame = Game[Any, Any, Any, Any, Any]
