"""Pings are messages of their own, people choose their reminders, and a table can carry on without pictures."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    of_a_delivery = sa.ForeignKey("deliveries.table_id", ondelete="CASCADE")
    op.create_table(
        "pings",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("table_id", sa.Integer(), of_a_delivery, nullable=False, index=True),
        sa.Column("user_id", sa.BigInteger(), index=True),
        sa.Column("ping", sa.String(24), nullable=False),
        sa.Column("move", sa.Integer(), nullable=False),
        sa.Column("linked_message_id", sa.BigInteger()),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("message_id", sa.BigInteger(), nullable=False, index=True),
        sa.Column("private", sa.Boolean(), nullable=False),
        sa.Column("sent_at", sa.DateTime(), nullable=False),
        sa.Column("retry_at", sa.DateTime()),
    )
    op.execute(
        "INSERT INTO pings "
        "(table_id, user_id, ping, move, linked_message_id, channel_id, message_id, private, sent_at) "
        "SELECT t.id, m.user_id, m.ping, t.moves, d.linked_message_id, m.channel_id, m.message_id, true, t.touched_at "
        "FROM direct_messages m JOIN tables t ON t.id = m.table_id JOIN deliveries d ON d.table_id = t.id"
    )
    op.drop_table("direct_messages")
    with op.batch_alter_table("deliveries") as deliveries:
        deliveries.drop_column("linked_message_id")
        deliveries.add_column(sa.Column("uploads_refused_at", sa.DateTime()))
    op.add_column("people", sa.Column("reminders", sa.String(24), nullable=False, server_default="all"))
    op.add_column("people", sa.Column("digest_hour", sa.Integer()))
