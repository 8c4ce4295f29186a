"""The ladder of computer players, take-backs, and whether a game's highlight has been shared."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "ladders",
        sa.Column("user_id", sa.BigInteger(), primary_key=True, autoincrement=False),
        sa.Column("game", sa.String(), primary_key=True),
        sa.Column("beaten", sa.String(24)),
        sa.Column("lost_to", sa.String(24)),
        sa.Column("losses", sa.Integer(), nullable=False),
    )
    for table, column in (
        ("tables", sa.Column("undone", sa.JSON(), nullable=False, server_default="[]")),
        ("tables", sa.Column("settled_move", sa.Integer(), nullable=False, server_default="0")),
        ("tables", sa.Column("take_back_for", sa.Integer())),
        ("tables", sa.Column("hinted", sa.Boolean(), nullable=False, server_default=sa.false())),
        ("tables", sa.Column("next_level", sa.String(24))),
        ("tables", sa.Column("shared", sa.Boolean(), nullable=False, server_default=sa.false())),
        ("seats", sa.Column("take_back_asked", sa.Integer())),
        ("seats", sa.Column("allows_take_back", sa.Boolean(), nullable=False, server_default=sa.false())),
    ):
        op.add_column(table, column)
    # Nothing says which of the earlier moves showed a secret.
    op.execute("UPDATE tables SET settled_move = moves WHERE status = 'playing'")
