"""The statements that every press runs.

SQLAlchemy takes ten times as long to run a small statement as SQLite does. So on SQLite it only writes the SQL of
these, once, and they go straight to the driver. On PostgreSQL they are run in the usual way.
"""

import sqlite3
from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy.dialects import sqlite
from sqlmodel import Session

DRIVER = "sqlite connection"
"""The key in `Session.info` of the connection that the session is bound to."""

Values = dict[str, Any]

_SQLITE = sqlite.dialect()


class Record:
    """Stands in for a row class, with its columns as plain attributes. It belongs to no session."""

    def __init__(self, values: Iterable[tuple[str, Any]]) -> None:
        vars(self).update(values)


class _Compiled:
    """For one set of parameter names, on which the columns of an insert or an update depend."""

    def __init__(self, statement: Any, names: tuple[str, ...]) -> None:
        compiled = statement.compile(dialect=_SQLITE, column_keys=list(names))
        self.is_plain = not (compiled.insert_prefetch or compiled.post_compile_params)
        """It needs neither a column's default nor a list spelt out, which are left to SQLAlchemy."""
        self._sql = str(compiled)
        binds = [(name, compiled.binds[name]) for name in compiled.positiontup]
        self._constants = {name: bind.value for name, bind in binds if not bind.required}
        self._parameters = [(name, bind.type.dialect_impl(_SQLITE).bind_processor(_SQLITE)) for name, bind in binds]

    def execute(self, driver: sqlite3.Connection, given: Values) -> sqlite3.Cursor:
        values = self._constants | given
        return driver.execute(
            self._sql, [convert(values[name]) if convert else values[name] for name, convert in self._parameters]
        )


class Prepared:
    """A statement whose `bindparam`s, and the columns that it writes, are given as keywords."""

    def __init__(self, statement: Any) -> None:
        self._statement = statement
        self._compiled: dict[tuple[str, ...], _Compiled] = {}
        columns = [*statement.selected_columns] if statement.is_select else []
        self._names = [column.name for column in columns]
        readers = (column.type.dialect_impl(_SQLITE).result_processor(_SQLITE, None) for column in columns)
        self._readers = [(index, convert) for index, convert in enumerate(readers) if convert]

    def run(self, session: Session, /, **values: object) -> int:
        """Returns how many rows it changed."""
        changed: int = self._execute(session, values).rowcount
        return changed

    def insert(self, session: Session, /, **values: object) -> int:
        """Returns the key that the database gave the row."""
        result = self._execute(session, values)
        key = result.lastrowid if isinstance(result, sqlite3.Cursor) else result.inserted_primary_key[0]
        assert key is not None
        return key

    def rows(self, session: Session, /, **values: object) -> Sequence[Sequence[Any]]:
        result = self._execute(session, values)
        rows: list[Sequence[Any]] = result.fetchall()
        return [*map(self._read, rows)] if self._readers and isinstance(result, sqlite3.Cursor) else rows

    def scalars(self, session: Session, /, **values: object) -> list[Any]:
        return [row[0] for row in self.rows(session, **values)]

    def records(self, session: Session, /, **values: object) -> list[Any]:
        return [Record(zip(self._names, row, strict=True)) for row in self.rows(session, **values)]

    def _execute(self, session: Session, values: Values) -> Any:
        if driver := session.info.get(DRIVER):
            names = tuple(values)
            if names not in self._compiled:
                self._compiled[names] = _Compiled(self._statement, names)
            if self._compiled[names].is_plain:
                return self._compiled[names].execute(driver, values)
        return session.connection().execute(self._statement, values)

    def _read(self, stored: Sequence[Any]) -> list[Any]:
        row = [*stored]
        for index, convert in self._readers:
            if row[index] is not None:
                row[index] = convert(row[index])
        return row
