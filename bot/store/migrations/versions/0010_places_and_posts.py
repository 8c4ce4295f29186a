"""A table's place and audience, one kind of managed message, stored posts, limits on invitations, and the aim aid."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

WORD = sa.String(24)


def upgrade() -> None:
    _places()
    _managed_messages()
    _posts()
    _approaches()
    _aim_aid()
    _private_play()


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


def _managed_messages() -> None:
    for old, new in (("channel_id", "message_channel_id"), ("not_before", "retry_at")):
        op.execute(f"ALTER TABLE bulletins RENAME COLUMN {old} TO {new}")
    for name in ("stale_message_id", "stale_channel_id"):
        op.add_column("bulletins", sa.Column(name, sa.BigInteger()))
    for name in ("stale_tries", "deletions"):
        op.add_column("bulletins", sa.Column(name, sa.Integer(), nullable=False, server_default="0"))
    for name in ("watched_until", "uploads_refused_at"):
        op.add_column("bulletins", sa.Column(name, sa.DateTime()))
    for table in ("deliveries", "bulletins"):
        op.add_column(table, sa.Column("first_message_id", sa.BigInteger()))
        op.execute(f"UPDATE {table} SET first_message_id = 0 WHERE posts > 0")


def _posts() -> None:
    op.create_table(
        "posts",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("kind", WORD, nullable=False),
        *(sa.Column(name, sa.Integer(), nullable=False) for name in ("subject", "failures")),
        sa.Column("guild_id", sa.BigInteger(), nullable=False, index=True),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        *(sa.Column(name, sa.BigInteger(), index=True) for name in ("user_id", "sender_id")),
        *(sa.Column(name, sa.DateTime(), nullable=False) for name in ("due_at", "expires_at")),
        sa.Column("tried_at", sa.DateTime()),
        sqlite_autoincrement=True,
    )
    op.execute("ALTER TABLE servers DROP COLUMN posting_since")


def _approaches() -> None:
    op.add_column("people", sa.Column("takes_invitations", sa.Boolean(), nullable=False, server_default=sa.true()))
    op.create_table(
        "blocks",
        *(
            sa.Column(name, sa.BigInteger(), primary_key=True, autoincrement=False)
            for name in ("user_id", "blocked_id")
        ),
    )
    op.create_table(
        "approaches",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("kind", WORD, nullable=False),
        sa.Column("table_id", sa.Integer(), sa.ForeignKey("tables.id", ondelete="CASCADE"), nullable=False, index=True),
        sa.Column("user_id", sa.BigInteger(), index=True),
        sa.Column("target_id", sa.BigInteger(), nullable=False, index=True),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.Column("declined", sa.Boolean(), nullable=False),
        sqlite_autoincrement=True,
    )


def _private_play() -> None:
    op.add_column("servers", sa.Column("solo_in_dms", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("tables", sa.Column("retry_of", sa.Integer(), nullable=True))
    op.add_column("tables", sa.Column("retry_move", sa.Integer(), nullable=True))


def _aim_aid() -> None:
    op.add_column("servers", sa.Column("aim_aid", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.create_table(
        "lessons",
        sa.Column("user_id", sa.BigInteger(), primary_key=True, autoincrement=False),
        sa.Column("game", sa.String(), primary_key=True),
    )
