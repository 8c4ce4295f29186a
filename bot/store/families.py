"""Reading and writing a row together with its list of child rows, such as a table and its seats.

Every press does this several times, and the ORM's loader and unit of work take three times as long as the statements
themselves. So these rows belong to no session: they are built from one query, and written by comparing with a copy.
"""

from collections.abc import Iterable, Sequence
from typing import Any, Generic, TypeVar

from sqlalchemy import Connection, bindparam, delete, insert, select, update
from sqlalchemy.orm import class_mapper
from sqlalchemy.orm.attributes import set_committed_value
from sqlalchemy.orm.exc import StaleDataError
from sqlmodel import Session, SQLModel

from bot.store.rows import DeliveryRow, TableRow

Row = TypeVar("Row", bound=SQLModel)
Values = dict[str, Any]


class _Kind:
    """One class of row, whose key is one column and comes first. Its statements are built once."""

    def __init__(self, rows: type[Any]) -> None:
        self._mapper = class_mapper(rows)
        self.table = rows.__table__
        self.columns = [column.name for column in self.table.c]
        (key,) = self.table.primary_key
        self.key = key.name
        self.where = key == bindparam("its_key")
        self.insert = insert(self.table)
        self.delete = delete(self.table).where(self.where)
        self.is_versioned = "version" in self.columns
        unchanged = [self.table.c.version == bindparam("its_version")] if self.is_versioned else []
        self.update = update(self.table).where(self.where, *unchanged)

    def build(self, values: Sequence[Any]) -> Any:
        row = self._mapper.class_manager.new_instance()
        vars(row).update(zip(self.columns, values, strict=True))
        return row

    def add(self, connection: Connection, row: SQLModel) -> None:
        values = {column: getattr(row, column) for column in self.columns}
        if values[self.key] is None:
            del values[self.key]
        setattr(row, self.key, connection.execute(self.insert, values).inserted_primary_key[0])  # type: ignore[index]

    def change(self, connection: Connection, row: SQLModel, before: Values) -> None:
        now = vars(row)
        if changed := {column: now[column] for column in self.columns if now[column] != before[column]}:
            changed["its_key"] = before[self.key]
            if self.is_versioned:
                changed["its_version"] = before["version"]
            if connection.execute(self.update, changed).rowcount != 1:
                raise StaleDataError(f"A row of {self.table.name} has changed since it was read")


class Family(Generic[Row]):
    """`children` names the parent's list. `beside` names a row that is read with each child, and never written."""

    def __init__(self, parents: type[Row], children: str, order: str, beside: str | None = None) -> None:
        relation = class_mapper(parents).relationships[children]
        self.children = children
        self.parent = _Kind(parents)
        self.child = _Kind(relation.mapper.class_)
        (self.link,) = (column.name for column in relation.remote_side)
        joined = self.parent.table.outerjoin(self.child.table)
        self._beside = None
        if beside:
            other = relation.mapper.relationships[beside]
            self._beside = beside, _Kind(other.mapper.class_)
            ((ours, theirs),) = other.local_remote_pairs or ()
            joined = joined.outerjoin(other.target, ours == theirs)
        self._query = select(joined).where(self.parent.where).order_by(self.child.table.c[order])

    def read(self, session: Session, key: int) -> Row | None:
        found = session.connection().execute(self._query, {"its_key": key}).all()
        if not found:
            return None
        width = len(self.parent.columns)
        parent: Row = self.parent.build(found[0][:width])
        children = [self._child(values[width:]) for values in found if values[width] is not None]
        set_committed_value(parent, self.children, children)
        return parent

    def _child(self, values: Sequence[Any]) -> Any:
        width = len(self.child.columns)
        child = self.child.build(values[:width])
        if self._beside:
            name, kind = self._beside
            set_committed_value(child, name, None if values[width] is None else kind.build(values[width:]))
        return child


class Changes(Generic[Row]):
    """Remembers a family as it was read, so that only what has changed is written.

    The copy is shallow: to change a JSON value, replace it.
    """

    def __init__(self, family: Family[Row], row: Row, is_new: bool = False) -> None:
        self.row = row
        self._family = family
        self._parent = None if is_new else dict(vars(row))
        self._children = {getattr(child, family.child.key): dict(vars(child)) for child in self._members()}

    def _members(self) -> Iterable[SQLModel]:
        members: list[SQLModel] = getattr(self.row, self._family.children)
        return members

    def write(self, session: Session) -> None:
        """Once. Raises `StaleDataError` if the parent has a version, and somebody else has written it meanwhile."""
        connection = session.connection()
        family = self._family
        if self._parent is None:
            family.parent.add(connection, self.row)
        else:
            family.parent.change(connection, self.row, self._parent)
        for child in self._members():
            if before := self._children.pop(getattr(child, family.child.key), None):
                family.child.change(connection, child, before)
            else:
                setattr(child, family.link, getattr(self.row, family.parent.key))
                family.child.add(connection, child)
        for gone in self._children:
            connection.execute(family.child.delete, {"its_key": gone})


TABLES = Family(TableRow, "seats", order="number", beside="person")
DELIVERIES = Family(DeliveryRow, "pings", order="id")
