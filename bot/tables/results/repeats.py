"""Only the first few games of a day between the same people are rated. It is settled when a game starts."""

from datetime import timedelta
from itertools import combinations

from sqlmodel import Session, col, select

from bot.store.rows import MoveRow, SeatRow, Status, TableRow, Unrated
from bot.tables.table import Table

RATED_A_DAY = 3
DAY = timedelta(hours=24)


def limit(session: Session, table: Table) -> None:
    """A step of every change. It keeps a lobby's word true as people come and go."""
    row = table.row
    is_starting = any(move.number == 0 for move in table.new_moves)
    if table.policy.is_rated and row.unrated is not Unrated.FRIENDLY and (row.status is Status.LOBBY or is_starting):
        unrated = Unrated.REPEATED if _two_have_had_their_games(session, table) else None
        if unrated is not row.unrated:
            row.unrated = unrated
            table.changed()


def _two_have_had_their_games(session: Session, table: Table) -> bool:
    """Games in play count, and so do those against a former player, who may be the same person come back."""
    people = [seat.user_id for seat in table.seats if seat.user_id]
    if len(people) < 2:
        return False
    query = (
        select(TableRow)
        .join(MoveRow)
        .where(
            col(TableRow.id).in_(select(SeatRow.table_id).where(col(SeatRow.user_id).in_(people))),
            TableRow.id != table.id,
            TableRow.guild_id == table.guild_id,
            TableRow.game == table.row.game,
            MoveRow.number == 0,
            MoveRow.at > table.now - DAY,
        )
    )
    earlier = (Table(row, table.game, table.now) for row in session.exec(query).unique())
    companies = [
        {seat.user_id for seat in each.seats}
        for each in earlier
        if each.is_rated and (each.playing or any(seat.rank for seat in each.seats))
    ]
    return any(
        sum(len(company & {first, second, None}) >= 2 for company in companies) >= RATED_A_DAY
        for first, second in combinations(people, 2)
    )
