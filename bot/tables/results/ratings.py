"""Ratings by openskill, for each server and game."""

from collections.abc import Collection, Mapping, Sequence
from itertools import cycle, islice
from typing import Any, NamedTuple

from openskill.models import PlackettLuce
from sqlalchemy import func
from sqlalchemy.orm import aliased
from sqlmodel import Session, col, select

from bot.store.database import put_if_new
from bot.store.rows import Ending, RatingRow, SeatRow, Status, TableRow
from bot.tables.table import Table

MODEL = PlackettLuce()
NEWCOMER, SPREAD = 1000, 20
CAUTION = 3  # standard deviations
GAMES_TO_ESTABLISH, OPPONENTS_TO_ESTABLISH = 5, 2


class Skill(NamedTuple):
    mu: float = MODEL.mu
    sigma: float = MODEL.sigma


def shown(mu: float, sigma: float) -> int:
    """The skill that the model is nearly sure of, on a scale that starts at 1000."""
    return round(NEWCOMER + SPREAD * (mu - CAUTION * sigma))


def after_a_game(skills: Sequence[Skill], sides: Sequence[int], ranks: Sequence[int]) -> list[Skill]:
    """Each seat is rated as if its whole side had its own rank, against the best rank of each other side.

    So someone who resigns has lost whatever their partner goes on to do, and partners are never each other's opponents.
    """
    teams = {side: [seat for seat, each in enumerate(sides) if each == side] for side in sorted(set(sides))}
    # Openskill adds up a team's skills, but here a side of two has no more turns than a side of one.
    # So a smaller team is filled up with its own players.
    size = max(map(len, teams.values()))

    def rated(seat: int) -> Skill:
        before = [[MODEL.rating(*skills[each]) for each in islice(cycle(team), size)] for team in teams.values()]
        order = [ranks[seat] if seat in team else min(ranks[each] for each in team) for team in teams.values()]
        after = dict(zip(teams, MODEL.rate(before, [*order]), strict=True))
        new = after[sides[seat]][teams[sides[seat]].index(seat)]
        # Every game changes how sure the model is, which alone could show a loss as a gain, or a win as a fall.
        unchanged = skills[seat].mu + CAUTION * (new.sigma - skills[seat].sigma)
        if min(order) < ranks[seat] == max(order):
            return Skill(min(new.mu, unchanged), new.sigma)
        if min(order) == ranks[seat] < max(order):
            return Skill(max(new.mu, unchanged), new.sigma)
        return Skill(new.mu, new.sigma)

    return [*map(rated, range(len(skills)))]


def of_people(session: Session, guild_id: int, game: str, user_ids: Collection[int]) -> dict[int | None, int]:
    """For those who have one."""
    return {user_id: shown(row.mu, row.sigma) for user_id, row in _stored(session, guild_id, game, user_ids).items()}


def _stored(session: Session, guild_id: int, game: str, user_ids: Collection[int]) -> Mapping[int | None, RatingRow]:
    theirs = RatingRow.guild_id == guild_id, RatingRow.game == game, col(RatingRow.user_id).in_(user_ids)
    return {row.user_id: row for row in session.exec(select(RatingRow).where(*theirs))}


def rate(session: Session, table: Table) -> None:
    """A step of the transaction that ends a table. One that is cut short is rated only for those who had lost."""
    seats = [seat for seat in table.seats if seat.rank and not seat.left_early]
    if not table.is_rated or len({table.sides[seat.number] for seat in seats}) < 2:
        return
    guild_id, game = table.guild_id, table.row.game
    is_cut_short = table.row.status is Status.CLOSED or table.row.ending is Ending.BELL
    rated = [seat for seat in table.losers if seat.rank != 1] if is_cut_short else seats
    user_ids = sorted(seat.user_id for seat in rated if seat.user_id)
    newcomer: dict[str, Any] = {"guild_id": guild_id, "game": game, "mu": MODEL.mu, "sigma": MODEL.sigma, "games": 0}
    for user_id in user_ids:  # another game of theirs may be ending at this moment
        put_if_new(session, RatingRow, user_id=user_id, **newcomer)
    known = _stored(session, guild_id, game, [seat.user_id for seat in seats if seat.user_id])
    before = [Skill(row.mu, row.sigma) if (row := known.get(seat.user_id)) else Skill() for seat in seats]
    after = after_a_game(before, [table.sides[seat.number] for seat in seats], [seat.rank or 1 for seat in seats])
    for seat, old, new in zip(seats, before, after, strict=True):
        if seat.user_id in user_ids:
            seat.rating_before, seat.rating_after = shown(*old), shown(*new)
            row = known[seat.user_id]
            row.mu, row.sigma = new
            row.games += 1
            if row.games >= GAMES_TO_ESTABLISH and not row.established:
                row.established = _opponents(session, row, table.id) >= OPPONENTS_TO_ESTABLISH


def _opponents(session: Session, rating: RatingRow, table_id: int) -> int:
    """How many people have finished ahead of or behind its person, in its games and the one being rated."""
    own, other = aliased(SeatRow), aliased(SeatRow)
    query = select(func.count(func.distinct(other.user_id))).where(
        own.user_id == rating.user_id,
        col(own.rating_after).is_not(None) | (col(own.table_id) == table_id),
        TableRow.id == own.table_id,
        TableRow.guild_id == rating.guild_id,
        TableRow.game == rating.game,
        other.table_id == own.table_id,
        other.rank != own.rank,
        col(other.left_early).is_(False),
    )
    return session.exec(query).one()
