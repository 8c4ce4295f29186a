"""Game nights, Swiss tournaments, the bell, and what goes round every event."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

WORD = sa.String(24)


def upgrade() -> None:
    for table, flag in ("tables", "is_brisk"), ("tournaments", "aim_aid"):
        op.add_column(table, sa.Column(flag, sa.Boolean(), nullable=False, server_default=sa.false()))
    moments = {
        "tables": ("bell_at", "ends_by"),
        "tournaments": ("remind_at", "ends_at", "break_until", "first_start"),
        "servers": ("role_called_at",),
    }
    for table, names in moments.items():
        for name in names:
            op.add_column(table, sa.Column(name, sa.DateTime()))
    op.add_column("servers", sa.Column("event_role_id", sa.BigInteger()))
    op.add_column("tournaments", sa.Column("games", sa.JSON(), nullable=False, server_default="[]"))
    op.add_column("tournaments", sa.Column("rounds", sa.Integer()))
    op.add_column("tournaments", sa.Column("days", sa.Integer()))
    op.add_column("tournaments", sa.Column("weekly_zone", sa.String()))
    op.create_table(
        "sittings",
        _of_tournament(),
        sa.Column("round", sa.Integer(), primary_key=True),
        sa.Column("slot", sa.Integer(), primary_key=True),
        sa.Column("game", sa.String(), nullable=False),
        sa.Column("seeds", sa.JSON(), nullable=False),
        sa.Column("gone", sa.JSON(), nullable=False),
        sa.Column("table_id", sa.Integer()),
        sa.Column("is_open", sa.Boolean(), nullable=False),
        sa.Column("channel_id", sa.BigInteger()),
        sa.Column("points", sa.JSON(), nullable=False),
        sa.Column("verdict", WORD),
    )
    op.create_table(
        "leftovers",
        _of_tournament(),
        sa.Column("message_id", sa.BigInteger(), primary_key=True, autoincrement=False),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("kept_until", sa.DateTime(), nullable=False),
    )


def _of_tournament() -> sa.Column[int]:
    key = sa.ForeignKey("tournaments.id", ondelete="CASCADE")
    return sa.Column("tournament_id", sa.Integer(), key, primary_key=True)
