"""What a game offers to be played by hand on the page: a board of sprites, and what a finger may do there.

The page knows no game. It draws what a `Surface` describes, and sends back an aim, a drop or a choice.
Places and sizes are in the game's millimetres, with y down.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, ClassVar, Generic, Literal, Protocol, TypeVar

from bot.engine.aim import Aim, Launcher
from bot.engine.game import Event, Refusal, View
from bot.engine.language import tr
from bot.engine.motion import Motion
from bot.engine.physics import Point

Draft = TypeVar("Draft")
_View = TypeVar("_View", covariant=True)
_Draft = TypeVar("_Draft", covariant=True)

SAMPLES_A_SECOND = 120  # of the slide's own time


class Decision(Protocol[_View, _Draft]):
    """What a seat has to go on. A panel's `Desk` is one too, so both faces can share the code that reads it."""

    @property
    def view(self) -> _View: ...
    @property
    def seat(self) -> int: ...
    @property
    def waited_on(self) -> bool: ...
    @property
    def saved(self) -> _Draft | None: ...
    @property
    def study(self) -> Any: ...


@dataclass(frozen=True)
class Target:
    """A suggested aim."""

    label: str
    aim: Aim
    description: str | None = None
    emoji: str | None = None


@dataclass(frozen=True)
class Piece:
    id: str
    """A piece that keeps its id glides to its next place."""
    sprite: str
    at: Point
    name: str
    """For those who cannot see it."""
    tag: str = ""
    """A letter or a few dots beside it."""
    layer: int = 1
    lying: bool = False


@dataclass(frozen=True)
class Token:
    """Something that a side holds, shown on its card."""

    sprite: str
    name: str
    count: str = ""
    faint: bool = False


@dataclass(frozen=True)
class Card:
    """A side's part of the scoreboard."""

    seats: tuple[int, ...]
    score: int
    note: str = ""
    tokens: Sequence[Token] = ()


@dataclass(frozen=True)
class Ground:
    sprite: str
    centre: Point
    forward: float
    """The viewer's way of play, in radians. The page turns it upwards, or on a wide screen to the right."""
    size: tuple[float, float]
    """What must stay in sight, along that way and across it."""


@dataclass(frozen=True)
class Stage:
    ground: Ground
    pieces: Sequence[Piece]
    cards: Sequence[Card]
    progress: str
    """Such as the round."""


@dataclass(frozen=True)
class Slide:
    """Each moving piece's places at even steps of time."""

    seconds: float
    paths: Mapping[str, Sequence[Point]]
    knocks: Sequence[float]
    """When pieces meet, as shares of the whole time."""
    falls: Mapping[str, float] = field(default_factory=dict)
    """When pieces tumble, likewise."""
    rolling: Sequence[str] = ()

    @classmethod
    def of(cls, motion: Motion, ids: Sequence[str], slow_motion: float) -> "Slide":
        """`ids` has a piece for each of the motion's discs."""
        steps = max(1, round(motion.seconds * SAMPLES_A_SECOND))
        paths = {
            ids[track.disc]: [rounded(track.at(motion.seconds * step / steps)) for step in range(steps + 1)]
            for track in motion.tracks
        }
        struck = {track.legs[0][0] for track in motion.tracks} - {0}
        return cls(motion.seconds * slow_motion, paths, sorted(time / motion.seconds for time in struck))


@dataclass(frozen=True)
class Banner:
    text: str
    sprite: str | None = None
    mood: Literal["plain", "cheer", "whistle"] = "plain"
    stays: bool = False
    """With the move's lines, until the player dismisses it."""


@dataclass(frozen=True)
class Replay:
    """One move in motion, in the order of these fields, on the stage as it was before the move."""

    slide: Slide | None = None
    taken: Mapping[str, int] = field(default_factory=dict)
    """Pieces that fly to a card, by its index."""
    returned: Mapping[str, Point] = field(default_factory=dict)
    banners: Sequence[Banner] = ()


@dataclass(frozen=True)
class Shooter:
    """A piece that may be flicked."""

    piece: str
    start: Launcher
    aim: Aim = field(default_factory=lambda: Aim(0, 10))
    targets: Sequence[Target] = ()
    """With none, the pull is all that there is."""


@dataclass(frozen=True)
class Choice:
    """It plays its `action`, or if it has none saves its `draft`."""

    label: str
    action: Any = None
    draft: Any = None
    look: Literal["main", "plain", "menu", "on", "off"] = "plain"
    sprite: str | None = None
    piece: str | None = None
    """It is chosen by a tap on this piece, and has no button."""


@dataclass(frozen=True)
class Task:
    """What a seat may do now."""

    title: str = ""
    help: str = ""
    pieces: Sequence[Piece] | None = None
    """In place of the stage's, as for a placement that has not been made yet."""
    shooters: Sequence[Shooter] = ()
    """The first is picked to begin with."""
    verb: str = field(default_factory=lambda: tr("Flick"))
    draggable: Sequence[str] = ()
    choices: Sequence[Choice] = ()
    warning: str = ""


@dataclass(frozen=True)
class Mark:
    """A part of the aid. A ring has one point and a radius."""

    shape: Literal["line", "edge", "wobble", "fan", "arrow", "ring"]
    points: Sequence[Point]
    radius: float = 0


@dataclass(frozen=True)
class Aid:
    marks: Sequence[Mark]
    note: str = ""
    """What the marks show, in words."""
    warning: str = ""


class Surface(ABC, Generic[View, Event, Draft]):
    """A renderer's optional `touch`. It holds nothing, since it is called on a copy in another process."""

    draft_type: ClassVar[Any]
    """The cog's, so that what is begun in one face can be finished in the other."""
    scale: ClassVar[float]
    """The sprites' pixels to the millimetre."""

    @abstractmethod
    def sprites(self) -> Mapping[str, Callable[[], Any]]:
        """What draws each one, as an RGBA Pillow image centred on its piece.

        `seat-N` is that seat's badge. A page loads them all at once, but for those that start with `ground-`.
        """

    @abstractmethod
    def stage(self, view: View) -> Stage: ...

    @abstractmethod
    def replay(self, before: View, events: Sequence[Event], after: View) -> Replay: ...

    def study(self, view: View) -> partial[Any] | None:
        """As the cog's."""
        return None

    @abstractmethod
    def task(self, decision: Decision[View, Draft]) -> Task:
        """Also asked of a seat that is not waited on."""

    @abstractmethod
    def aid(self, decision: Decision[View, Draft], piece: str, aim: Aim) -> Aid:
        """For one of the task's shooters. It must show what the panel does, and no more."""

    @abstractmethod
    def flick(self, view: View, piece: str, aim: Aim) -> Any:
        """The action for one of the task's shooters."""

    def debrief(self, before: View, events: Sequence[Event]) -> str:
        """As the cog's, for a move of the viewer's own."""
        return ""

    def drag(self, decision: Decision[View, Draft], piece: str, to: Point) -> tuple[Draft, Aid]:
        """The draft if one of the task's draggable pieces were dropped there, and what to show while it is held."""
        raise Refusal("There is nothing to drag just now.", code="nothing_to_drag")


AnySurface = Surface[Any, Any, Any]


def rounded(spot: Point) -> Point:
    return round(spot[0], 1), round(spot[1], 1)
