"""Kinds of column that several tables use."""

from datetime import UTC, datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import BigInteger, DateTime, Dialect, Enum, TypeDecorator
from sqlmodel import Field, Relationship


class Utc(TypeDecorator[datetime]):
    """SQLite keeps no time zone, so both databases store UTC without one."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


def snowflake(**options: Any) -> Any:
    return Field(sa_type=BigInteger, **options)


def snowflake_key(**options: Any) -> Any:
    return snowflake(primary_key=True, sa_column_kwargs={"autoincrement": False}, **options)


def audience() -> Any:
    """The channel whose viewers may see what a row is about. A public thread's is its parent."""
    return snowflake(sa_column_kwargs={"server_default": "0"})


def moment(**options: Any) -> Any:
    return Field(sa_type=Utc, **options)


def word(words: type[StrEnum], **options: Any) -> Any:
    """Plain text in the database, so that a new word needs no migration."""
    values = [each.value for each in words]
    kind: Any = Enum(words, native_enum=False, length=24, values_callable=lambda _: values)
    return Field(sa_type=kind, **options)


def of_table(**options: Any) -> Any:
    return Field(foreign_key="tables.id", ondelete="CASCADE", **options)


def of_tournament() -> Any:
    return Field(foreign_key="tournaments.id", ondelete="CASCADE", primary_key=True)


def children(**options: str) -> Any:
    """Rows that are stored and deleted with their parent."""
    return Relationship(sa_relationship_kwargs={"cascade": "all, delete-orphan", "passive_deletes": True, **options})
