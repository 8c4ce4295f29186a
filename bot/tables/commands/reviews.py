"""Reviewing a finished game for one of its players, and trying one of its positions again."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from itertools import count
from random import Random
from typing import Any

from cachetools import LRUCache
from sqlalchemy import delete
from sqlmodel import Session, col

from bot.engine import review
from bot.engine.game import Refusal
from bot.engine.language import public_button
from bot.engine.review import Judgement, Review, Stored
from bot.store import queries
from bot.store.database import Database
from bot.store.places import Place
from bot.store.rows import Cause, MoveRow, SeatRow, Status, TableRow
from bot.tables.changes import puzzles, seating
from bot.tables.repository import TableRepository
from bot.tables.requests import Request
from bot.tables.table import Table
from bot.tables.timing.computers import ComputerPool

REMEMBERED = 64
Progress = Callable[[float], Awaitable[object]]
"""Is told what share of the work is done."""


class Reviews:
    """Nothing is stored of a review: it comes out the same whenever it is made."""

    def __init__(self, db: Database, repository: TableRepository, computers: ComputerPool) -> None:
        self._db = db
        self._repository = repository
        self._computers = computers
        self._made = LRUCache[tuple[str, int], Review](REMEMBERED)

    async def finished(self, request: Request) -> tuple[Table, SeatRow]:
        table = await self._repository.load(request.table_id, request)
        if table.row.status is not Status.FINISHED:
            raise Refusal("This game has no result yet.", code="unfinished")
        if (seat := seating.seat_of(table, request.person.id)) is None:
            raise Refusal(
                "A review is for those who played. **{button}** shows you the game.",
                button=public_button("Replay"),
                code="did_not_play",
            )
        return table, seat

    async def review(self, table: Table, seat: SeatRow, progress: Progress | None = None) -> Review:
        key = table.row.seed, seat.number
        if key not in self._made:
            moves = [_stored(move, seat) for move in await self._standing(table)]
            expected = min(review.MOST_DECISIONS, sum(m.seat == seat.number for m in moves)) + 2 * review.SECOND_LOOKS
            done = count()

            async def run(job: partial[Any]) -> Any:
                if progress:
                    await progress(next(done) / expected)
                return await self._computers.run_when_idle(job)

            self._made[key] = await review.review(table.game, seat.number, moves, run)
        return self._made[key]

    async def _standing(self, table: Table) -> Sequence[MoveRow]:
        return [
            move for move in await queries.moves(self._db, table.id, 0, table.row.moves) if table.stands(move.number)
        ]

    async def try_again(self, request: Request, move: int, place: Place) -> Table:
        """The position before a move, in place of any other that the person was trying."""
        old, seat = await self.finished(request)
        before = next((each for each in reversed(await self._standing(old)) if each.number < move), None)
        state = before and old.codec.state.load(before.state, before.format)
        if not (state and old.game.analyst and seat.number in old.game.waiting_on(state)):
            raise Refusal("That was not a decision of yours.", code="no_such_moment")
        table = puzzles.new_retry(old, seat.number, move, request.person, place, request.key)
        state = old.game.analyst.dealt_afresh(state, seat.number, Random(table.row.seed))
        earlier = puzzles.theirs_alone(request.person.id), col(TableRow.retry_of).is_not(None)

        def add(session: Session) -> None:
            session.exec(delete(TableRow).where(*earlier))
            self._repository.add(session, table, partial(puzzles.begin, state=state), announce=False)

        await self._db.write(add)
        return table

    async def first_move(self, retry: Table) -> Judgement | None:
        """If the person has just made the move that they came to try."""
        moves, seat = await queries.moves(self._db, retry.id, 0, 2), retry.host
        own = [move for move in moves if move.seat == seat.number and move.action]
        if len(own) != 1 or seat.last_move != own[0].number:
            return None
        before, move = (_stored(each, seat) for each in (moves[own[0].number - 1], own[0]))
        return await self._computers.run_when_idle(partial(review.judge, retry.game, seat.number, before, move, True))


def _stored(move: MoveRow, seat: SeatRow) -> Stored:
    """A stand-in's moves were not the player's choice."""
    is_chosen = move.cause is Cause.CHOSEN and (seat.left is None or move.number < seat.left)
    return Stored(move.number, move.seat, is_chosen, move.format, move.action, move.events, move.state)
