"""Ratings by openskill, for each server and game."""

from collections.abc import Collection
from itertools import cycle, islice
from typing import Any

from openskill.models import PlackettLuce
from sqlmodel import Session, col, select

from bot.store.database import put_if_new
from bot.store.rows import RatingRow, SeatRow, Status
from bot.tables.table import Table

MODEL = PlackettLuce()
NEWCOMER, SPREAD = 1000, 20


def shown(mu: float, sigma: float) -> int:
    """The skill that the model is nearly sure of, on a scale that starts at 1000."""
    return round(NEWCOMER + SPREAD * (mu - 3 * sigma))


def of_people(session: Session, guild_id: int, game: str, user_ids: Collection[int]) -> dict[int | None, int]:
    """For those who have one."""
    return {user_id: shown(row.mu, row.sigma) for user_id, row in _stored(session, guild_id, game, user_ids).items()}


def _stored(session: Session, guild_id: int, game: str, user_ids: Collection[int]) -> dict[int | None, RatingRow]:
    theirs = RatingRow.guild_id == guild_id, RatingRow.game == game, col(RatingRow.user_id).in_(user_ids)
    return {row.user_id: row for row in session.exec(select(RatingRow).where(*theirs))}


def rate(session: Session, table: Table) -> None:
    """A step of the transaction that ends a table."""
    if table.row.status is not Status.FINISHED or not table.is_rated:
        return
    guild_id = table.guild_id
    game = table.row.game
    sides = table.sides
    user_ids = sorted(seat.user_id for seat in table.seats if seat.user_id)
    newcomer: dict[str, Any] = {"guild_id": guild_id, "game": game, "mu": MODEL.mu, "sigma": MODEL.sigma, "games": 0}
    for user_id in user_ids:  # another game of theirs may be ending at this moment
        put_if_new(session, RatingRow, user_id=user_id, **newcomer)
    known = _stored(session, guild_id, game, user_ids)
    rows = [known.get(seat.user_id) or RatingRow(user_id=0, **newcomer) for seat in table.seats]
    # A leaver ranks apart from their partner, and so is a team of their own.
    teams: dict[tuple[int, int], list[SeatRow]] = {}
    for seat in table.seats:
        teams.setdefault((seat.rank or 1, sides[seat.number]), []).append(seat)
    # Openskill adds up a team's skills, but here a side of two has no more turns than a side of one.
    # So a smaller team is filled up with its own players.
    size = max(map(len, teams.values()))
    filled = [[rows[seat.number] for seat in islice(cycle(team), size)] for team in teams.values()]
    before = [[MODEL.rating(row.mu, row.sigma) for row in team] for team in filled]
    for team, ratings in zip(teams.values(), MODEL.rate(before, [rank for rank, _ in teams]), strict=True):
        for seat, rating in zip(team, ratings, strict=False):
            if seat.user_id:
                row = rows[seat.number]
                seat.rating_before = shown(row.mu, row.sigma)
                seat.rating_after = shown(rating.mu, rating.sigma)
                row.mu = rating.mu
                row.sigma = rating.sigma
                row.games += 1
