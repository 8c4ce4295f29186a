"""A person's turn: seeing it, drafting it, asking for a hint, and making the move."""

from dataclasses import dataclass, replace
from typing import Any

from sqlmodel import Session

from bot.engine.game import Level, Refusal
from bot.engine.scene import Scene
from bot.store import queries
from bot.store.database import Database, put
from bot.store.rows import DraftRow, SeatRow, Status
from bot.tables import practice
from bot.tables.changes import play, reach
from bot.tables.history import History
from bot.tables.repository import TableRepository, require_game, take_receipt
from bot.tables.requests import Request
from bot.tables.table import Table
from bot.tables.timing.computers import ComputerPool

RECENT = 3  # moves in a turn's scene


@dataclass(frozen=True)
class Turn:
    """One seat's present decision."""

    table: Table
    seat: int
    decision: int
    scene: Scene[Any, Any]
    draft: str | None
    """What the person has put together for it so far, in a form that the faces choose."""


class Turns:
    """`drawn_at` is the move at which the person was shown what they act on. With None, it cannot be out of date.

    With `any_time`, their seat need not be waited on.
    """

    def __init__(self, db: Database, repository: TableRepository, history: History, computers: ComputerPool) -> None:
        self._db = db
        self._repository = repository
        self._history = history
        self._computers = computers

    async def look(self, request: Request, drawn_at: int | None = None, any_time: bool = False) -> Turn:
        def read(session: Session, table: Table) -> tuple[Table, SeatRow, str | None]:
            require_game(table, request)
            seat = _seat(table, request, drawn_at, any_time)
            return table, seat, queries.draft(session, table.id, request.person.id, seat.number, seat.decision)

        return await self._turn(*await self._repository.read(request.table_id, read, request.guild_id))

    async def turn_at(self, table: Table, user_id: int) -> Turn:
        """The person's turn at a table that `move` has just returned."""
        seat = table.seat_to_play(user_id)
        draft = await self._db.read(lambda s: queries.draft(s, table.id, user_id, seat.number, seat.decision))
        return await self._turn(table, seat, draft)

    async def _turn(self, table: Table, seat: SeatRow, draft: str | None) -> Turn:
        excerpt = await self._history.excerpt(table, seat.number, RECENT)
        return Turn(table, seat.number, seat.decision, excerpt.scene, draft)

    async def warm_up(self, request: Request, action: object = None) -> Turn:
        """The lobby's practice turn, after `action` if one is given."""

        def read(session: Session, table: Table) -> tuple[Table, str | None]:
            require_game(table, request)
            if table.row.status is not Status.LOBBY:
                raise Refusal("The warm-up is over. Use the buttons on the table.")
            return table, queries.draft(session, table.id, request.person.id, 0, practice.DECISION)

        table, draft = await self._repository.read(request.table_id, read, request.guild_id)
        return Turn(table, 0, practice.DECISION, practice.scene(table, request.person, action, request.key), draft)

    async def save_draft(self, request: Request, turn: Turn, draft: str) -> Turn:
        """A draft is outside the table's version, so saving one disturbs nobody else."""
        whose = {"table_id": turn.table.id, "user_id": request.person.id}

        def save(session: Session) -> None:
            take_receipt(session, request)
            put(session, DraftRow, **whose, seat=turn.seat, decision=turn.decision, data=draft)

        await self._db.write(save)
        return replace(turn, draft=draft)

    async def hint(self, request: Request, drawn_at: int | None = None) -> tuple[Turn, object]:
        """The turn, and the action that a normal computer would play in it."""
        turn = await self.look(request, drawn_at)
        if not turn.table.solo:
            raise Refusal("Hints are only for tables with one person.")
        return turn, await self._computers.choose(turn.table, turn.seat, Level.NORMAL)

    async def move(
        self, request: Request, action: object, drawn_at: int | None = None, any_time: bool = False
    ) -> Table:
        def act(table: Table) -> None:
            play.act(table, _seat(table, request, drawn_at, any_time), action, request.key)

        return await self._repository.carry_out(request, act)


def _seat(table: Table, request: Request, drawn_at: int | None, any_time: bool) -> SeatRow:
    reach.require_unpaused(table)
    if any_time:
        return table.seat_to_play(request.person.id)
    return play.require_decision(table, request.person.id, drawn_at)
