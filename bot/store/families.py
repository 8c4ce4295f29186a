"""Reading and writing a row together with its list of child rows, such as a table and its seats.

Every press does this several times, and the ORM's loader and unit of work take far longer than the statements
themselves. So these rows are `Record`s: they are built from one query, and written by comparing with a copy.
"""

from collections.abc import Iterable, Sequence
from typing import Any, Generic, TypeVar

from sqlalchemy import bindparam, delete, insert, select, update
from sqlalchemy.orm import class_mapper
from sqlalchemy.orm.exc import StaleDataError
from sqlmodel import Session, SQLModel

from bot.store.prepared import Prepared, Record, Values
from bot.store.rows import DeliveryRow, TableRow

Row = TypeVar("Row", bound=SQLModel)


class _Kind:
    """One class of row, whose key is one column and comes first."""

    def __init__(self, rows: type[Any]) -> None:
        self.table = rows.__table__
        self.columns = [column.name for column in self.table.c]
        (key,) = self.table.primary_key
        self.key = key.name
        self.where = key == bindparam("its_key")
        self.delete = Prepared(delete(self.table).where(self.where))
        self._insert = Prepared(insert(self.table))
        self._is_versioned = "version" in self.columns
        unchanged = [self.table.c.version == bindparam("its_version")] if self._is_versioned else []
        self._update = Prepared(update(self.table).where(self.where, *unchanged))

    def build(self, values: Sequence[Any]) -> Any:
        return Record(zip(self.columns, values, strict=True))

    def add(self, session: Session, row: SQLModel) -> None:
        values = {column: getattr(row, column) for column in self.columns}
        if values[self.key] is None:
            del values[self.key]
            setattr(row, self.key, self._insert.insert(session, **values))
        else:
            self._insert.run(session, **values)

    def change(self, session: Session, row: SQLModel, before: Values) -> None:
        now = vars(row)
        if changed := {column: now[column] for column in self.columns if now[column] != before[column]}:
            changed["its_key"] = before[self.key]
            if self._is_versioned:
                changed["its_version"] = before["version"]
            if self._update.run(session, **changed) != 1:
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
        self._query = Prepared(select(joined).where(self.parent.where).order_by(self.child.table.c[order]))

    def read(self, session: Session, key: int) -> Row | None:
        found = self._query.rows(session, its_key=key)
        if not found:
            return None
        width = len(self.parent.columns)
        parent: Row = self.parent.build(found[0][:width])
        setattr(parent, self.children, [self._child(values[width:]) for values in found if values[width] is not None])
        return parent

    def _child(self, values: Sequence[Any]) -> Any:
        width = len(self.child.columns)
        child = self.child.build(values[:width])
        if self._beside:
            name, kind = self._beside
            setattr(child, name, None if values[width] is None else kind.build(values[width:]))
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
        family = self._family
        if self._parent is None:
            family.parent.add(session, self.row)
        else:
            family.parent.change(session, self.row, self._parent)
        for child in self._members():
            if before := self._children.pop(getattr(child, family.child.key), None):
                family.child.change(session, child, before)
            else:
                setattr(child, family.link, getattr(self.row, family.parent.key))
                family.child.add(session, child)
        for gone in self._children:
            family.child.delete.run(session, its_key=gone)


TABLES = Family(TableRow, "seats", order="number", beside="person")
DELIVERIES = Family(DeliveryRow, "pings", order="id")
