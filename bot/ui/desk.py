"""What a game's cog is given to draw a private panel, or to read a press on it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from bot.engine.game import View
from bot.engine.phrases import shortened
from bot.engine.scene import Scene
from bot.ui.address import Controls

Draft = TypeVar("Draft")
Method = TypeVar("Method", bound=Callable[..., Any])


@dataclass(frozen=True)
class Desk(Generic[View, Draft]):
    """One seat's side of the table. It holds nothing that the seat may not know."""

    scene: Scene[View, Any]
    seat: int
    names: Sequence[str]
    """Escaped for message text. Labels take `scene.names` as they are."""
    controls: Controls
    saved: Draft | None = None
    """What the player has put together for this decision so far."""
    values: Sequence[str] = ()
    """What was just chosen, typed or pressed."""
    study: Any = None
    """The result of the cog's `study` for this view, if it has one."""
    needs_lesson: bool = False
    """The person has yet to make the move that the cog's `lesson_verb` names, or is warming up."""

    @property
    def view(self) -> View:
        return self.scene.view

    def short_name(self, seat: int) -> str:
        """For a label, where up to three names must fit."""
        return shortened(self.scene.names[seat], 16)

    @property
    def waited_on(self) -> bool:
        return self.seat in self.scene.waiting


def step(verb: str) -> Callable[[Method], Method]:
    """Mark a cog's method that takes a `Desk` and returns a new draft, to be saved and shown."""

    def mark(method: Method) -> Method:
        method.step = verb  # type: ignore[attr-defined]
        return method

    return mark


def move(verb: str, *, any_time: bool = False) -> Callable[[Method], Method]:
    """Mark a cog's method that takes a `Desk` and returns the action to play.

    The seat must be waited on and the control up to date, unless the action is allowed at `any_time`.
    """

    def mark(method: Method) -> Method:
        method.move = verb, any_time  # type: ignore[attr-defined]
        return method

    return mark
