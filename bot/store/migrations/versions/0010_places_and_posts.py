"""A table's place and audience, one kind of managed message, and stored posts."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

WORD = sa.String(24)


def upgrade() -> None:
    _places()


def _places() -> None:
    with op.batch_alter_table("tables", table_kwargs={"sqlite_autoincrement": True}) as tables:
        tables.alter_column("guild_id", existing_type=sa.BigInteger(), nullable=True)
    with op.batch_alter_table("timers") as timers:
        timers.alter_column("guild_id", existing_type=sa.BigInteger(), nullable=True)
    op.add_column("tables", sa.Column("place", WORD, nullable=False, server_default="server"))
    op.execute("UPDATE tables SET place = 'none', guild_id = NULL WHERE guild_id = 0")
    op.execute("UPDATE timers SET guild_id = NULL WHERE guild_id = 0")
    for table in ("tables", "tournaments"):
        op.add_column(table, sa.Column("audience_id", sa.BigInteger(), nullable=False, server_default="0"))
    op.execute("UPDATE tournaments SET audience_id = channel_id")
    tournaments_channel = "SELECT channel_id FROM tournaments WHERE tournaments.id = tournament_id"
    op.execute(f"UPDATE tables SET audience_id = coalesce(({tournaments_channel}), channel_id)")
