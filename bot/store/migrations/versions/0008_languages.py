"""The languages of servers and people. Seats that were named in English now have no name, and get one when shown."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("servers", sa.Column("language", sa.String()))
    op.add_column("servers", sa.Column("locale", sa.String(), nullable=False, server_default="en"))
    op.add_column("people", sa.Column("language", sa.String(), nullable=False, server_default="en"))
    op.execute("UPDATE seats SET name = '' WHERE user_id IS NULL AND name = 'Former player'")
