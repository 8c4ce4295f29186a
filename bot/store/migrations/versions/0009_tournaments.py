"""Tournaments, and calls for players."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

WORD = sa.String(24)


def upgrade() -> None:
    op.create_table(
        "tournaments",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("opening_key", sa.BigInteger(), nullable=False, unique=True),
        sa.Column("guild_id", sa.BigInteger(), nullable=False, index=True),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("organiser_id", sa.BigInteger()),
        *(sa.Column(name, sa.String(), nullable=False) for name in ("name", "game", "options", "seed")),
        *(sa.Column(name, WORD, nullable=False) for name in ("kind", "pace", "level", "status")),
        *_numbers("format", "turn_seconds", "computers", "revision"),
        sa.Column("removed", sa.JSON(), nullable=False),
        sa.Column("previous_id", sa.Integer()),
        sa.Column("ending", WORD),
        sa.Column("closes_at", sa.DateTime(), nullable=False),
        *(sa.Column(name, sa.DateTime()) for name in ("starts_at", "next_open_at", "stuck_since", "ended_at")),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "entrants",
        _tournament(),
        sa.Column("number", sa.Integer(), primary_key=True),
        sa.Column("user_id", sa.BigInteger(), index=True),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("username", sa.String(), nullable=False),
        sa.Column("level", WORD),
        sa.Column("seed", sa.Integer()),
        sa.Column("withdrawn", sa.Boolean(), nullable=False),
        *_numbers("walkovers"),
        sa.Column("place", sa.Integer()),
    )
    op.create_table(
        "matches",
        _tournament(),
        sa.Column("round", sa.Integer(), primary_key=True),
        sa.Column("slot", sa.Integer(), primary_key=True),
        *_numbers("first", "second"),
        sa.Column("table_id", sa.Integer()),
        sa.Column("is_open", sa.Boolean(), nullable=False),
        sa.Column("is_replay", sa.Boolean(), nullable=False),
        sa.Column("channel_id", sa.BigInteger()),
        sa.Column("winner", sa.Integer()),
        sa.Column("verdict", WORD),
        sa.Column("decided_at", sa.DateTime()),
    )
    op.create_table(
        "bulletins",
        _tournament(),
        sa.Column("message_id", sa.BigInteger(), index=True),
        sa.Column("channel_id", sa.BigInteger()),
        *_numbers("posts", "shown_revision", "repost_revision", "failures"),
        sa.Column("not_before", sa.DateTime()),
    )
    op.create_table(
        "listeners",
        sa.Column("guild_id", sa.BigInteger(), primary_key=True, autoincrement=False),
        sa.Column("game", sa.String(), primary_key=True),
        sa.Column("user_id", sa.BigInteger(), primary_key=True, autoincrement=False, index=True),
    )
    for table, column in (
        ("tables", sa.Column("tournament_id", sa.Integer())),
        ("tables", sa.Column("called", sa.Boolean(), nullable=False, server_default=sa.false())),
        ("servers", sa.Column("managers_organise", sa.Boolean(), nullable=False, server_default=sa.false())),
        ("people", sa.Column("calls_since", sa.DateTime())),
        ("people", sa.Column("calls_heard", sa.Integer(), nullable=False, server_default="0")),
    ):
        op.add_column(table, column)


def _tournament() -> sa.Column[int]:
    return sa.Column(
        "tournament_id", sa.Integer(), sa.ForeignKey("tournaments.id", ondelete="CASCADE"), primary_key=True
    )


def _numbers(*names: str) -> list[sa.Column[int]]:
    return [sa.Column(name, sa.Integer(), nullable=False) for name in names]
