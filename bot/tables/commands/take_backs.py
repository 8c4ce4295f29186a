"""Asking to take back a move, and answering."""

from functools import partial

from bot.store import queries
from bot.store.rows import Approach, MoveRow
from bot.tables.changes import play, take_backs
from bot.tables.repository import Edit, TableRepository, session_of
from bot.tables.requests import Request
from bot.tables.table import GameState, Table


class TakeBacks:
    """`drawn_at` is the move at which the person was shown the control that they use."""

    def __init__(self, repository: TableRepository) -> None:
        self._repository = repository

    async def ask(self, request: Request, drawn_at: int) -> Table:
        return await self._update(request, partial(take_backs.ask, user_id=request.person.id, drawn_at=drawn_at))

    async def answer(self, request: Request, drawn_at: int, allow: bool) -> Table:
        def edit(table: Table) -> None:
            asked_by = table.row.take_back_for
            take_backs.answer(table, request.person.id, drawn_at, allow)
            session, asker, asking = session_of(table), table.seats[asked_by or 0], self._repository.asking
            if allow:
                asking.yes(session, Approach.REQUEST, [asker], request.person.id)
            else:
                asking.no(session, table, Approach.REQUEST, asker, table.require_seat(request.person.id))

        return await self._update(request, edit)

    async def _update(self, request: Request, edit: Edit) -> Table:
        def work(table: Table) -> None:
            session = session_of(table)
            edit(table)
            if asker := take_backs.agreed(table):
                before = session.get_one(MoveRow, (table.id, asker.last_move - 1))
                chosen = queries.chosen_moves(session, table.id, before.number)
                state = GameState(table.codec.state.load(before.state, before.format))
                play.take_back(table, asker, state, chosen)

        return await self._repository.update_once(request, work)
