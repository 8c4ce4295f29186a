"""The daily puzzle: puzzles, attempts, each server's entrants and morning post, and reminders."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "puzzles",
        *_puzzle(),
        sa.Column("is_main", sa.Boolean(), nullable=False),
        sa.Column("seed", sa.String(), nullable=False),
        sa.Column("format", sa.Integer(), nullable=False),
        sa.Column("options", sa.String(), nullable=False),
        sa.Column("plies", sa.JSON(), nullable=False),
        sa.Column("par", sa.Integer(), nullable=False),
    )
    op.create_table(
        "attempts",
        _key("user_id"),
        *_puzzle(),
        sa.Column("table_id", sa.Integer(), sa.ForeignKey("tables.id", ondelete="CASCADE"), nullable=False, index=True),
        sa.Column("excused", sa.Integer(), nullable=False),
        sa.Column("points", sa.Integer()),
        sa.Column("over_par", sa.Integer()),
        sa.Column("finished_at", sa.DateTime()),
    )
    op.create_table(
        "entries",
        _key("guild_id"),
        *_puzzle(),
        _key("user_id", index=True),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("username", sa.String(), nullable=False),
        sa.Column("shared", sa.Boolean(), nullable=False),
    )
    op.create_table(
        "daily_reminders",
        _key("user_id"),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("asked_on", sa.Date(), nullable=False),
        sa.Column("settled_day", sa.Date(), nullable=False),
    )
    for table, column in (
        ("tables", sa.Column("puzzle_day", sa.Date())),
        ("tables", sa.Column("opened_in", sa.BigInteger())),
        ("servers", sa.Column("timezone", sa.String(), nullable=False, server_default="UTC")),
        ("servers", sa.Column("held_day", sa.Date())),
        ("servers", sa.Column("held_until", sa.DateTime())),
        ("servers", sa.Column("morning_channel_id", sa.BigInteger())),
        ("servers", sa.Column("morning_hour", sa.Integer(), nullable=False, server_default="8")),
        ("servers", sa.Column("morning_delay", sa.Float(), nullable=False, server_default="0")),
        ("servers", sa.Column("posted_day", sa.Date())),
        ("servers", sa.Column("skipped_day", sa.Date())),
        ("servers", sa.Column("posting_since", sa.DateTime())),
    ):
        op.add_column(table, column)


def _key(name: str, index: bool = False) -> sa.Column[int]:
    return sa.Column(name, sa.BigInteger(), primary_key=True, autoincrement=False, index=index)


def _puzzle() -> list[sa.Column[Any]]:
    return [sa.Column("day", sa.Date(), primary_key=True), sa.Column("game", sa.String(), primary_key=True)]
