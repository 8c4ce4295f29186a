"""Ratings and server settings."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "ratings",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("game", sa.String(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("mu", sa.Float(), nullable=False),
        sa.Column("sigma", sa.Float(), nullable=False),
        sa.Column("games", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("guild_id", "game", "user_id"),
    )
    op.create_index(op.f("ix_ratings_user_id"), "ratings", ["user_id"], unique=False)
    op.create_table(
        "servers",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("channels", sa.JSON(), nullable=False),
        sa.Column("games_off", sa.JSON(), nullable=False),
        sa.Column("pace", sa.String(24), nullable=False),
        sa.Column("turn_seconds", sa.Integer(), nullable=True),
        sa.Column("threads", sa.Boolean(), nullable=False),
        sa.Column("removed_at", sa.DateTime(), nullable=True),
        sa.PrimaryKeyConstraint("guild_id"),
    )
    op.create_index(op.f("ix_servers_removed_at"), "servers", ["removed_at"], unique=False)
    op.add_column("seats", sa.Column("rating_before", sa.Integer(), nullable=True))
    op.add_column("seats", sa.Column("rating_after", sa.Integer(), nullable=True))
    op.add_column("tables", sa.Column("deletions", sa.Integer(), nullable=False, server_default="0"))
    op.execute(
        "INSERT INTO servers (guild_id, channels, games_off, pace, turn_seconds, threads) "
        "SELECT guild_id, '[]', '[]', 'live', 86400, false FROM tables GROUP BY guild_id"
    )
