"""What a page is sent, and what its messages come to. All of it calls a game's surface, so it runs in the worker."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from io import BytesIO
from typing import Any
from zlib import crc32

from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

from bot.engine.game import Refusal
from bot.engine.language import N_, cache_by_language
from bot.engine.scene import Turn
from bot.engine.touch import AnySurface, Choice, Task, rounded
from bot.web.messages import Aiming, Choose, Command, Drop, Question
from bot.web.session import Snapshot

MOVED_ON = N_("The game has moved on, so nothing was played.")
SMALL_PRINT = "-# "


@dataclass(frozen=True)
class Hand:
    """A surface's `Decision`, which is all that an aim needs sent to the worker."""

    surface: AnySurface
    view: Any
    seat: int
    waited_on: bool
    draft: str | None
    decision: int

    @classmethod
    def of(cls, snapshot: Snapshot) -> "Hand":
        scene = snapshot.scene
        return cls(
            snapshot.surface,
            scene.view,
            snapshot.seat,
            snapshot.seat in scene.waiting,
            snapshot.draft,
            snapshot.decision,
        )

    @property
    def saved(self) -> Any:
        with suppress(ValidationError):  # an earlier release's draft is not worth a migration
            return _drafts(self.surface.draft_type).validate_json(self.draft) if self.draft else None
        return None

    @property
    def study(self) -> Any:
        work = self.surface.study(self.view) if self.waited_on else None
        return work and _remembered(work.func, work.args)


@dataclass(frozen=True)
class Effect:
    """An action to play, or if there is none a draft to save."""

    action: Any = None
    draft: str = ""


@cache_by_language(256)
def _remembered(work: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
    return work(*arguments)


@cache
def _drafts(draft_type: Any) -> TypeAdapter[Any]:
    return TypeAdapter(draft_type)


def message(type: str, **fields: Any) -> str:
    return to_json({"type": type, **fields}).decode()


def board(snapshot: Snapshot) -> str:
    """The moves that the page has not shown, and how things stand after them."""
    surface, scene = snapshot.surface, snapshot.scene
    unseen = zip(scene.unseen_turns, snapshot.told[len(snapshot.told) - scene.unseen :], strict=True)
    moves = [
        {
            "seat": turn.seat,
            "before": surface.stage(turn.before),
            "replay": surface.replay(turn.before, turn.events, turn.after),
            "after": surface.stage(turn.after),
            "told": _with_debrief(snapshot, turn, told),
        }
        for turn, told in unseen
    ]
    return message(
        "board",
        game=snapshot.game,
        title=snapshot.title,
        scale=surface.scale,
        sprites=[name for name in surface.sprites() if not name.startswith("ground-")],
        names=scene.names,
        seat=snapshot.seat,
        waiting=scene.waiting,
        move=snapshot.move,
        moves=moves,
        stage=surface.stage(scene.view),
        told=_with_debrief(snapshot, scene.last_turn_of(snapshot.seat), snapshot.told[-1] if snapshot.told else ()),
        prompt=snapshot.prompt,
        seconds_left=snapshot.seconds_left,
        verdict=snapshot.verdict,
        ranks=scene.outcome and scene.outcome.ranks,
        home=snapshot.home,
        brief=snapshot.brief,
        puzzle=snapshot.puzzle,
    )


def _with_debrief(snapshot: Snapshot, turn: Turn[Any, Any] | None, lines: Sequence[str]) -> str:
    """Without the small print. The debrief is of that turn, if it was the viewer's."""
    debrief = snapshot.surface.debrief(turn.before, turn.events) if turn and turn.seat == snapshot.seat else ""
    return " ".join(line for line in (*lines, *debrief.splitlines()) if not line.startswith(SMALL_PRINT))


def task(hand: Hand) -> str:
    """It follows the board, whose animation need not wait for the study."""
    asked = hand.surface.task(hand)
    shooters = [
        {"piece": each.piece, "bearing": each.start.bearing, "aim": each.aim, "targets": each.targets}
        for each in asked.shooters
    ]
    choices = [
        {"id": _id(each), "label": each.label, "look": each.look, "sprite": each.sprite, "piece": each.piece}
        for each in asked.choices
    ]
    return message("task", **vars(asked) | {"decision": hand.decision, "shooters": shooters, "choices": choices})


def _id(choice: Choice) -> int:
    """A choice that has changed since it was shown has another id, so a button plays what it showed or nothing."""
    return crc32(to_json([choice.label, choice.action, choice.draft]))


def aid(hand: Hand, question: Question) -> str:
    _require_offered(hand, question)
    if isinstance(question, Aiming):
        shown = hand.surface.aid(hand, question.piece, question.aim)
    else:
        _, shown = hand.surface.drag(hand, question.piece, question.spot)
    marks = [vars(mark) | {"points": [*map(rounded, mark.points)]} for mark in shown.marks]
    return message("aid", marks=marks, note=shown.note, warning=shown.warning)


def effect(hand: Hand, command: Command) -> Effect:
    """A page never sends an action, so it can play only what its task offers."""
    asked = _require_offered(hand, command)
    if isinstance(command, Choose):
        chosen = next((choice for choice in asked.choices if _id(choice) == command.choice), None)
        if chosen is None:
            raise Refusal("Your choice had changed since that was shown, so nothing was played.", code="changed")
        action, draft = chosen.action, chosen.draft
    elif isinstance(command, Drop):
        action, draft = None, hand.surface.drag(hand, command.piece, command.spot)[0]
    else:
        action, draft = hand.surface.flick(hand.view, command.piece, command.aim), None
    return Effect(action) if draft is None else Effect(None, _drafts(hand.surface.draft_type).dump_json(draft).decode())


def _require_offered(hand: Hand, sent: Question | Command) -> Task:
    if sent.decision != hand.decision:
        raise Refusal(MOVED_ON, code="stale")
    asked = hand.surface.task(hand)
    if not isinstance(sent, Choose):
        pieces = [shooter.piece for shooter in asked.shooters] if sent.type in ("aim", "flick") else asked.draggable
        if sent.piece not in pieces:
            raise Refusal("That piece is not yours to move just now.", code="not_your_piece")
    return asked


def sprite(surface: AnySurface, name: str) -> bytes:
    file = BytesIO()
    surface.sprites()[name]().save(file, "PNG", compress_level=4)
    return file.getvalue()
