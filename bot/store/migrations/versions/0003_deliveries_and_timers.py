"""A table's message and its timers move to rows of their own."""

from datetime import timedelta

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

DELIVERY_COLUMNS = {
    "message_id": "message_id",
    "message_channel_id": "message_channel_id",
    "litter_id": "stale_message_id",
    "litter_channel_id": "stale_channel_id",
    "litter_tries": "stale_tries",
    "posts": "posts",
    "shown_edition": "shown_revision",
    "repost_edition": "repost_revision",
    "hold_until": "retry_at",
    "failures": "failures",
    "deletions": "deletions",
}


def upgrade() -> None:
    _move_deliveries()
    _move_timers()
    _split_computer_at()
    _add_receipts()
    op.add_column("tables", sa.Column("reach", sa.String(24), nullable=False, server_default="reachable"))
    op.execute("UPDATE tables SET reach = CASE WHEN paused THEN 'paused' ELSE 'delayed' END WHERE failures > 0")
    op.drop_index("ix_tables_message_id", "tables")
    op.drop_index("ix_tables_wake_at", "tables")
    with op.batch_alter_table("tables", table_kwargs={"sqlite_autoincrement": True}) as tables:
        for column in (*DELIVERY_COLUMNS, "paused", "wake_at"):
            tables.drop_column(column)
    with op.batch_alter_table("seats") as seats:
        seats.drop_column("dm_failed")
    for table, old, new in (
        ("tables", "edition", "revision"),
        ("tables", "shown_move", "seen_move"),
        ("tables", "sitter", "last_actor"),
        ("tables", "opened_by", "opening_key"),
        ("moves", "interaction_id", "request_key"),
    ):
        op.execute(f"ALTER TABLE {table} RENAME COLUMN {old} TO {new}")
    racing = sa.text("stalled_at IS NOT NULL")
    op.create_index("ix_tables_racing", "tables", ["stalled_at"], sqlite_where=racing, postgresql_where=racing)


def _of_table() -> sa.Column[int]:
    return sa.Column("table_id", sa.Integer(), sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


def _move_deliveries() -> None:
    ids = "message_id", "message_channel_id", "stale_message_id", "stale_channel_id"
    counts = "stale_tries", "posts", "shown_revision", "repost_revision", "failures", "deletions"
    op.create_table(
        "deliveries",
        _of_table(),
        *(sa.Column(name, sa.BigInteger(), nullable=True) for name in ids),
        *(sa.Column(name, sa.Integer(), nullable=False) for name in counts),
        *(sa.Column(name, sa.DateTime(), nullable=True) for name in ("watched_until", "retry_at")),
    )
    op.create_index("ix_deliveries_message_id", "deliveries", ["message_id"])
    op.execute(
        f"INSERT INTO deliveries (table_id, {', '.join(DELIVERY_COLUMNS.values())}) "
        f"SELECT id, {', '.join(DELIVERY_COLUMNS)} FROM tables"
    )


def _move_timers() -> None:
    """The old alarm was the earlier of a table's two. One that fires early only sets itself again."""
    timers = op.create_table(
        "timers",
        sa.Column("kind", sa.String(), primary_key=True),
        sa.Column("subject", sa.BigInteger(), primary_key=True, autoincrement=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("due_at", sa.DateTime(), nullable=False),
    )
    op.create_index("ix_timers_due_at", "timers", ["due_at"])
    copy = "INSERT INTO timers SELECT '{}', id, guild_id, wake_at FROM tables WHERE wake_at IS NOT NULL"
    op.execute(copy.format("table"))
    op.execute(
        copy.format("delivery") + " AND (shown_edition < edition OR litter_id IS NOT NULL "
        "OR id IN (SELECT table_id FROM seats WHERE ping_at IS NOT NULL))"
    )
    removed = sa.text("SELECT guild_id, removed_at FROM servers WHERE removed_at IS NOT NULL")
    op.bulk_insert(
        timers,
        [
            {"kind": "erasure", "subject": guild_id, "guild_id": guild_id, "due_at": at + timedelta(days=30)}
            for guild_id, at in op.get_bind().execute(removed.columns(removed_at=sa.DateTime()))
        ],
    )


def _split_computer_at() -> None:
    for name in ("rethink_at", "ready_by", "stalled_at"):
        op.add_column("tables", sa.Column(name, sa.DateTime(), nullable=True))
    waits = "id IN (SELECT table_id FROM seats WHERE waiting)"
    op.execute(f"UPDATE tables SET ready_by = computer_at, computer_at = NULL WHERE game = 'snipsnap' AND {waits}")
    op.execute(f"UPDATE tables SET stalled_at = computer_at, computer_at = NULL WHERE NOT {waits}")
    # At live pace a computer is cued once the last move has been seen.
    op.execute("UPDATE tables SET computer_at = NULL WHERE pace = 'live' AND shown_edition < edition")


def _add_receipts() -> None:
    op.create_table("receipts", _of_table(), sa.Column("key", sa.BigInteger(), primary_key=True, autoincrement=False))
    op.execute(
        "INSERT INTO receipts SELECT table_id, interaction_id FROM moves "
        "WHERE interaction_id IS NOT NULL AND table_id IN (SELECT id FROM tables WHERE status = 'playing')"
    )
