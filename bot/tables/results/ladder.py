"""Each person's climb through a game's computer players. It is the same in every server."""

from sqlmodel import Session, select

from bot.engine.game import AnyGame, Level
from bot.engine.rivals import level_above, level_below, strength
from bot.store.database import Database, put_if_new
from bot.store.rows import LadderRow, SeatRow, Status
from bot.tables import aim_aid
from bot.tables.table import Table

LOSSES_TO_STEP_DOWN = 3


def rival_of(table: Table) -> SeatRow | None:
    """The strongest computer that started the game. A stand-in is not one."""
    computers = (seat for seat in table.seats if seat.level and seat.left is None)
    return max(computers, key=lambda seat: strength(seat.level), default=None)


def climber(table: Table) -> SeatRow | None:
    """The person at a table that counts for the ladder: they started alone, with no partner, against computers."""
    people = [seat for seat in table.seats if seat.level is None or seat.left is not None]
    if not table.policy.climbs_ladder or len(people) != 1 or table.sides.count(table.sides[people[0].number]) > 1:
        return None
    return people[0]


def is_aided(table: Table) -> bool:
    return table.row.hinted or bool(table.row.undone) or is_barred_by_the_aim_aid(table)


def is_at_stake(table: Table) -> bool:
    """Whether a win, as the game stands, would count."""
    return climber(table) is not None and rival_of(table) is not None and not is_aided(table)


def is_barred_by_the_aim_aid(table: Table) -> bool:
    """Only easy may be beaten with it. This can be asked of a lobby."""
    rival, people = rival_of(table), sum(seat.level is None or seat.left is not None for seat in table.seats)
    is_a_climb = table.policy.climbs_ladder and people == 1
    return bool(is_a_climb and rival and rival.level is not Level.EASY and aim_aid.is_on(table))


def climb(session: Session, table: Table) -> None:
    """A step of the transaction that ends a table. It notes on the table which level to offer next, if any."""
    if table.row.status is not Status.FINISHED:
        return
    person, rival, outcome = climber(table), rival_of(table), table.outcome
    if not (person and person.user_id and rival and rival.level and outcome):
        return
    game = table.row.game
    put_if_new(session, LadderRow, user_id=person.user_id, game=game)
    row = session.get_one(LadderRow, (person.user_id, game), with_for_update=True)
    if person.number not in outcome.winners:
        row.losses = row.losses + 1 if row.lost_to is rival.level else 1
        row.lost_to = rival.level
        if row.losses >= LOSSES_TO_STEP_DOWN:
            table.row.next_level = level_below(table.game.levels, rival.level)
        return
    row.losses = 0
    if not (outcome.drawn or is_aided(table)):
        row.beaten = max(row.beaten, rival.level, key=strength)
        table.row.next_level = level_above(table.game.levels, row.beaten)


async def beaten_by(db: Database, user_id: int) -> dict[str, Level | None]:
    """By game, the highest level that the person has beaten unaided."""
    query = select(LadderRow).where(LadderRow.user_id == user_id)
    return await db.read(lambda session: {row.game: row.beaten for row in session.exec(query)})


async def next_rung(db: Database, user_id: int, game: AnyGame) -> Level:
    """Someone who has beaten them all stays on the top one."""
    return level_above(game.levels, (await beaten_by(db, user_id)).get(game.name)) or game.levels[-1]
