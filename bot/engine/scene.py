"""What a renderer is given and what it gives back. A scene holds views, never a state."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from io import BytesIO
from typing import Any, ClassVar, Generic, Literal

from bot.engine.game import Event, Outcome, View
from bot.engine.language import cache_by_language, tr
from bot.engine.moments import Moment, Story
from bot.engine.phrases import shortened
from bot.engine.puzzles import PuzzleWords
from bot.engine.touch import AnySurface

COMPUTER_NAMES = ("Flurry", "Icicle", "Mitten", "Sleet", "Tinsel", "Drift")


@dataclass(frozen=True)
class Player:
    name: str
    username: str = ""
    """Drawn in place of a name that the fonts cannot draw."""
    resigned: bool = False


@dataclass(frozen=True)
class Turn(Generic[View, Event]):
    """One stored move, as the viewer may know it."""

    seat: int
    before: View
    events: tuple[Event, ...]
    after: View


@dataclass(frozen=True)
class Scene(Generic[View, Event]):
    view: View
    players: tuple[Player, ...]
    waiting: tuple[int, ...] = ()
    turns: tuple[Turn[View, Event], ...] = ()
    """The latest moves, oldest first."""
    unseen: int = 0
    """How many of the last `turns` a replay should cover."""
    outcome: Outcome | None = None
    milestones: tuple[Event, ...] = ()
    """For the results: the whole game's events of the kinds that the renderer names."""
    is_highlight: bool = False
    """It is shown after the game, on its own, so it must have no score that could pass for the final one."""

    @property
    def unseen_turns(self) -> tuple[Turn[View, Event], ...]:
        return self.turns[max(0, len(self.turns) - self.unseen) :]

    def last_turn_of(self, seat: int) -> Turn[View, Event] | None:
        return next((turn for turn in reversed(self.turns) if turn.seat == seat), None)

    @property
    def names(self) -> tuple[str, ...]:
        """Unescaped, for alt text."""
        return tuple(player.name for player in self.players)

    @property
    def short_names(self) -> list[str]:
        """For alt text that names each player more than once."""
        return [shortened(name, 12) for name in self.names]


@dataclass(frozen=True)
class Picture:
    data: bytes
    alt: str
    extension: Literal["png", "gif"] = "png"
    seconds: float = 0.0
    """How long an animation moves for."""


class Commentary(ABC, Generic[View, Event]):
    """What a game with an `analyst` puts in `Renderer.commentary`, for reviews and hints."""

    @abstractmethod
    def explain(self, view: View, seat: int, action: Any, names: Sequence[str]) -> str:
        """What an action is likely to do for the seat, good or bad, in the game's words."""

    @abstractmethod
    def compare(self, scene: Scene[View, Event], seat: int, played: Any, better: Any) -> Picture:
        """The position, with both actions marked. `better` is None for a move that had no better."""


@dataclass(frozen=True)
class Renderer(ABC, Generic[View, Event]):
    """A game's pictures and sentences. It holds nothing, since pictures are drawn by a copy in another process.

    The `names` passed in are already safe for wherever the sentence will go.
    """

    emojis: ClassVar[Mapping[str, str]] = {}
    """The names of the pictures that `draw_emoji` draws for use in text, each with the Unicode that can stand in."""
    milestones: ClassVar[tuple[type, ...]] = ()
    """The kinds of event that `results` needs from all of a game, such as its goals."""
    touch: ClassVar[AnySurface | None] = None
    """With one, the game can also be played by hand on the page."""

    puzzle_words: ClassVar[PuzzleWords[Any, Any] | None] = None
    """For a game that has `puzzles`."""

    commentary: ClassVar[Commentary[Any, Any] | None] = None

    @abstractmethod
    def board(self, scene: Scene[View, Event]) -> Picture: ...

    def replay(self, scene: Scene[View, Event]) -> Picture | None:
        """The unseen turns in motion, ending on the board; None if there is nothing to animate."""
        return None

    def replay_or_board(self, scene: Scene[View, Event]) -> Picture:
        return self.replay(scene) or self.board(scene)

    @abstractmethod
    def results(self, scene: Scene[View, Event]) -> Picture:
        """The podium for `scene.outcome`. After a resignation the view is of an unfinished game."""

    @abstractmethod
    def guide(self) -> Picture:
        """The game taught in one picture."""

    @abstractmethod
    def icon(self, size: int) -> Any:
        """A square RGBA Pillow image that stands for the game in the menu."""

    def draw_emoji(self, name: str, size: int) -> Any:
        """One of `emojis`, as a square RGBA Pillow image that is clear at 20 px on light and dark grounds."""
        raise NotImplementedError

    @cache_by_language(32)
    def thumbnail(self) -> Picture:
        file = BytesIO()
        self.icon(240).save(file, "PNG")
        return Picture(file.getvalue(), tr("The game's pieces"))

    def describe(self, scene: Scene[View, Event], seat: int | None, names: Sequence[str]) -> str:
        """All that a seat, or with None a spectator, needs in order to play well without seeing a picture.

        It may be long, with one fact or piece to a line, the most useful first. By default it is the board's alt text.
        """
        return self.board(replace(scene, players=tuple(map(Player, names)))).alt

    @abstractmethod
    def prompt(self, view: View, names: Sequence[str]) -> str:
        """Whose turn it is and what they must decide."""

    @abstractmethod
    def narrate(self, event: Event, names: Sequence[str]) -> str | None:
        """An event in plain words, or None if it is not worth a line.

        A second line that starts with `-# ` is small print, which the table shows for its latest move only.
        """

    def retell(self, turn: Turn[View, Event], names: Sequence[str]) -> str | None:
        """For a turn that carries on from the one before: a line that tells them together.

        The table shows it in place of the earlier turn's lines and this one's first.
        """
        return None

    def report(self, scene: Scene[View, Event], seat: int, names: Sequence[str]) -> str | None:
        """A race's review, from a scene that holds all of its turns."""
        return None

    def moments(self, story: Story[Event]) -> Iterable[Moment]:
        """What is worth seeing again in a finished game. The result shows the best, and `/replay` can jump to them."""
        return ()

    @abstractmethod
    def verdict(self, view: View, outcome: Outcome, names: Sequence[str]) -> str:
        """Who won and why, for a game that was played to its end."""


AnyRenderer = Renderer[Any, Any]
