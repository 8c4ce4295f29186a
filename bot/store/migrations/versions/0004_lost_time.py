"""Outages are recorded so that lost time can be given back, and tables keep more of who left and who was told."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table("heartbeats", *_shard(), sa.Column("at", sa.DateTime(), nullable=False))
    op.create_table(
        "outages",
        *_shard(),
        sa.Column("start", sa.DateTime(), primary_key=True),
        sa.Column("end", sa.DateTime(), nullable=False, index=True),
    )
    op.create_table(
        "direct_messages",
        sa.Column("table_id", sa.Integer(), sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("user_id", sa.BigInteger(), primary_key=True, autoincrement=False, index=True),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("message_id", sa.BigInteger(), nullable=False),
        sa.Column("ping", sa.String(24), nullable=False),
    )
    op.create_table(
        "leavers",
        sa.Column("table_id", sa.Integer(), sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("user_id", sa.BigInteger(), primary_key=True, autoincrement=False, index=True),
        *(
            sa.Column(name, sa.Boolean(), nullable=False)
            for name in ("removed", "may_return", "was_called", "was_announced")
        ),
    )
    for table, column in (
        ("tables", sa.Column("invited_only", sa.Boolean(), nullable=False, server_default=sa.false())),
        ("tables", sa.Column("settled_at", sa.DateTime(), nullable=False, server_default="1970-01-01 00:00:00")),
        ("tables", sa.Column("kept_until", sa.DateTime())),
        ("seats", sa.Column("end_offered_at", sa.Integer())),
        ("seats", sa.Column("arrival", sa.Integer(), nullable=False, server_default="0")),
        ("seats", sa.Column("side", sa.Integer())),
        ("seats", sa.Column("side_chosen_at", sa.Integer(), nullable=False, server_default="0")),
        ("seats", sa.Column("outlasted", sa.Integer(), nullable=False, server_default="0")),
        ("seats", sa.Column("quiet_seconds", sa.Integer(), nullable=False, server_default="0")),
        ("seats", sa.Column("press_failed", sa.Boolean(), nullable=False, server_default=sa.false())),
        ("seats", sa.Column("present_at", sa.DateTime())),
        ("deliveries", sa.Column("linked_message_id", sa.BigInteger())),
        ("deliveries", sa.Column("roll_call_at", sa.DateTime())),
    ):
        op.add_column(table, column)
    op.execute("UPDATE tables SET settled_at = touched_at")
    op.execute("UPDATE tables SET invited_only = true WHERE status = 'lobby' AND rematch_of IS NOT NULL")
    op.execute(
        "UPDATE seats SET present_at = (SELECT touched_at FROM tables WHERE id = seats.table_id) "
        "WHERE table_id IN (SELECT id FROM tables WHERE status = 'playing')"
    )
    # Tables with no limit begin their roll calls.
    op.execute(
        "INSERT INTO timers SELECT 'delivery', id, guild_id, touched_at FROM tables "
        "WHERE status = 'playing' AND pace = 'async' AND turn_seconds IS NULL "
        "AND id NOT IN (SELECT subject FROM timers WHERE kind = 'delivery')"
    )


def _shard() -> list[sa.Column[int]]:
    return [sa.Column(name, sa.Integer(), primary_key=True, autoincrement=False) for name in ("shard_count", "shard")]
