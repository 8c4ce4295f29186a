"""What keeps ratings, tournaments and the daily fair."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

WORD = sa.String(24)


def upgrade() -> None:
    _ratings()
    _tournaments()
    _daily()
    _add_flag("people", "chose_timezone", "timezone <> 'UTC'")


def _add_flag(table: str, name: str, true_where: str | None = None) -> None:
    op.add_column(table, sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false()))
    if true_where:
        op.execute(f"UPDATE {table} SET {name} = true WHERE {true_where}")


def _ratings() -> None:
    op.add_column("tables", sa.Column("unrated", WORD))
    _add_flag("seats", "left_early")
    opponents = """
        SELECT count(DISTINCT other.user_id) FROM seats own
        JOIN tables ON tables.id = own.table_id
        JOIN seats other ON other.table_id = own.table_id AND other.rank <> own.rank
        WHERE own.user_id = ratings.user_id AND own.rating_after IS NOT NULL
        AND tables.guild_id = ratings.guild_id AND tables.game = ratings.game
    """
    _add_flag("ratings", "established", f"games >= 5 AND ({opponents}) >= 2")
    op.create_table(
        "unlisted",
        sa.Column("guild_id", sa.BigInteger(), primary_key=True, autoincrement=False),
        sa.Column("user_id", sa.BigInteger(), primary_key=True, autoincrement=False, index=True),
    )


def _tournaments() -> None:
    played = """
        SELECT 1 FROM matches WHERE matches.tournament_id = entrants.tournament_id
        AND entrants.seed IN (matches.first, matches.second)
        AND (matches.is_replay OR matches.verdict IN ('played', 'drawn'))
    """
    _add_flag("entrants", "came", f"EXISTS ({played})")
    op.add_column("entrants", sa.Column("departure", WORD))
    removed = """
        SELECT 1 FROM tournaments WHERE tournaments.id = entrants.tournament_id
        AND CAST(removed AS TEXT) LIKE '%' || CAST(entrants.user_id AS TEXT) || '%'
    """
    op.execute(
        f"UPDATE entrants SET departure = CASE WHEN EXISTS ({removed}) THEN 'removed' ELSE 'lapsed' END WHERE withdrawn"
    )
    with op.batch_alter_table("entrants") as entrants:
        entrants.drop_column("withdrawn")


def _daily() -> None:
    op.add_column("entries", sa.Column("counts_until", sa.DateTime()))
    op.create_table(
        "spent_tries", sa.Column("day", sa.Date(), primary_key=True), sa.Column("mark", sa.String(), primary_key=True)
    )
