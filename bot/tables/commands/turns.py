"""A person's turn: seeing it, drafting it, asking for a hint, and making the move."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from sqlmodel import Session

from bot.engine.game import Refusal
from bot.engine.language import N_
from bot.engine.rivals import known_level
from bot.engine.scene import Scene
from bot.store import queries
from bot.store.database import Database, put, put_if_new
from bot.store.rows import FORFEITS, Cause, DraftRow, LessonRow, SeatRow, Status
from bot.tables import practice
from bot.tables.changes import play, reach, seating
from bot.tables.history import Excerpt, History
from bot.tables.presence import Presence
from bot.tables.repository import TableRepository, take_receipt
from bot.tables.requests import Request
from bot.tables.table import Table
from bot.tables.timing.computers import ComputerPool

RECENT = 3  # moves in a turn's scene
LONGEST_DECISION = 40  # moves by others, within which a decision's end is looked for


class TimedOut(Refusal):
    """The decision was made for the person. `missed` is that move, as their seat may see it."""

    def __init__(self, table: Table, missed: Excerpt) -> None:
        super().__init__(N_("Your time for that ran out."))
        self.table = table
        self.missed = missed


class _NoDecision(Refusal):
    """Takes a refusal out of its transaction together with the table, whose history may give a better reason."""

    def __init__(self, table: Table, refusal: Refusal) -> None:
        super().__init__(str(refusal))
        self.table = table
        self.refusal = refusal


@dataclass(frozen=True)
class Turn:
    """One seat's present decision."""

    table: Table
    seat: int
    decision: int
    scene: Scene[Any, Any]
    draft: str | None
    """What the person has put together for it so far, in a form that the faces choose."""
    is_taught: bool = False
    """Whether they have had the game's lesson. A warm-up always gives it."""


class _Saved(NamedTuple):
    draft: str | None
    is_taught: bool


class Turns:
    """`drawn_at` is the move at which the person was shown what they act on. With None, it cannot be out of date.

    With `any_time`, their seat need not be waited on.
    """

    def __init__(
        self, db: Database, repository: TableRepository, history: History, computers: ComputerPool, presence: Presence
    ) -> None:
        self._presence = presence
        self._db = db
        self._repository = repository
        self._history = history
        self._computers = computers

    async def look(self, request: Request, drawn_at: int | None = None, any_time: bool = False) -> Turn:
        def read(session: Session, table: Table) -> tuple[Table, SeatRow, _Saved]:
            seat = _seat(table, request, drawn_at, any_time)
            return table, seat, _saved(session, table, seat, request.person.id)

        async with self._explaining_timeouts(request, drawn_at):
            table, seat, saved = await self._repository.read(request.table_id, read, request)
        self._presence.looked(table, request.person.id)
        return await self._turn(table, seat, saved)

    async def turn_at(self, table: Table, user_id: int) -> Turn:
        """The person's turn at a table that `move` has just returned."""
        seat = table.seat_to_play(user_id)
        return await self._turn(table, seat, await self._db.read(lambda session: _saved(session, table, seat, user_id)))

    async def as_at(self, turn: Turn, move: int) -> Turn:
        """The same turn as it looked at an earlier move of its decision."""
        if not turn.decision <= move < turn.table.row.moves:
            return turn
        return replace(turn, scene=(await self._history.excerpt(turn.table, turn.seat, RECENT, last=move)).scene)

    async def _turn(self, table: Table, seat: SeatRow, saved: _Saved) -> Turn:
        excerpt = await self._history.excerpt(table, seat.number, RECENT)
        return Turn(table, seat.number, seat.decision, excerpt.scene, saved.draft, saved.is_taught)

    async def warm_up(self, request: Request, action: object = None, decision: int = practice.DECISION) -> Turn:
        """The lobby's practice turn, after `action` if one is given."""

        def read(session: Session, table: Table) -> tuple[Table, str | None]:
            if table.row.status is not Status.LOBBY:
                raise Refusal("The warm-up is over. Use the buttons on the table.", code="warm_up_over")
            return table, queries.draft(session, table.id, request.person.id, 0, decision)

        table, draft = await self._repository.read(request.table_id, read, request)
        return Turn(table, 0, decision, practice.scene(table, request.person, decision, action, request.key), draft)

    async def note_taught(self, user_id: int, game: str) -> None:
        await self._db.write(lambda session: put_if_new(session, LessonRow, user_id=user_id, game=game))

    async def save_draft(self, request: Request, turn: Turn, draft: str) -> Turn:
        """A draft is outside the table's version, so saving one disturbs nobody else."""
        whose = {"table_id": turn.table.id, "user_id": request.person.id}

        def save(session: Session) -> None:
            take_receipt(session, request)
            put(session, DraftRow, **whose, seat=turn.seat, decision=turn.decision, data=draft)

        await self._db.write(save)
        return replace(turn, draft=draft)

    async def hint(self, request: Request, drawn_at: int | None = None) -> tuple[Turn, object]:
        """The turn, and the action that a computer of the game's `hint_level` would play in it."""
        turn = await self.look(request, drawn_at)
        if not turn.table.policy.allows_help:
            raise Refusal("This table has no hints.", code="no_hints")
        if not turn.table.solo:
            raise Refusal("Hints are only for tables with one person.", code="hints_solo_only")
        if not turn.table.row.hinted:
            await self._repository.update(turn.table.id, _note_hint)
        level = known_level(turn.table.game, turn.table.game.hint_level)
        return turn, await self._computers.choose(turn.table, turn.seat, level)

    async def move(
        self, request: Request, action: object, drawn_at: int | None = None, any_time: bool = False
    ) -> Table:
        def act(table: Table) -> None:
            play.act(table, _seat(table, request, drawn_at, any_time), action, request.key)

        async with self._explaining_timeouts(request, drawn_at):
            return await self._repository.update_once(request, act)

    @asynccontextmanager
    async def _explaining_timeouts(self, request: Request, drawn_at: int | None) -> AsyncIterator[None]:
        try:
            yield
        except _NoDecision as refused:
            missed = await self._missed(refused.table, request.person.id, drawn_at)
            raise (TimedOut(refused.table, missed) if missed else refused.refusal) from None

    async def _missed(self, table: Table, user_id: int, drawn_at: int | None) -> Excerpt | None:
        """The move that ended the person's decision, if the clock made it. With no `drawn_at`, their latest."""
        own = seating.seat_of(table, user_id)
        if own is None or table.row.state is None:
            return None
        if drawn_at is None:
            drawn_at = (own.left or (own.decision if table.playing else table.row.moves)) - 1
        if not 0 <= drawn_at < table.row.moves or any(drawn_at < record for _, record in table.row.undone):
            return None
        waiting = (await self._history.excerpt(table, own.number, 0, last=drawn_at)).scene.waiting
        if not any(seat == own.number or table.seats[seat].stand_in == own.number for seat in waiting):
            return None
        side = [seat for seat, side in enumerate(table.sides) if side == table.sides[own.number]]
        for number in range(drawn_at + 1, min(table.row.moves, drawn_at + LONGEST_DECISION) + 1):
            move = await self._history.excerpt(table, own.number, 1, last=number)
            turn, cause = move.scene.turns[-1], move.causes[-1]
            if (turn.seat in side and cause is Cause.TIMEOUT) or (number == own.left and cause in FORFEITS):
                return Excerpt(replace(move.scene, turns=(turn,)), (cause,), move.stand_ins[-1:], move.overruled)
            if (turn.seat in side and cause is Cause.CHOSEN) or number == own.left:
                break
        return None


def _saved(session: Session, table: Table, seat: SeatRow, user_id: int) -> _Saved:
    draft = queries.draft(session, table.id, user_id, seat.number, seat.decision)
    return _Saved(draft, queries.is_taught(session, user_id, table.game.name))


def _note_hint(table: Table) -> None:
    table.row.hinted = True


def _seat(table: Table, request: Request, drawn_at: int | None, any_time: bool) -> SeatRow:
    reach.require_unpaused(table)
    try:
        if any_time:
            return table.seat_to_play(request.person.id)
        return play.require_decision(table, request.person.id, drawn_at)
    except Refusal as refusal:
        raise _NoDecision(table, refusal) from None
