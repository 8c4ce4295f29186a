"""Which servers belong to this process."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Integer, literal, true
from sqlmodel import col


@dataclass(frozen=True)
class Shards:
    count: int = 1
    ids: tuple[int, ...] = (0,)

    def of(self, guild_id: int) -> int:
        return (guild_id >> 22) % self.count

    def own(self, guild_id: Any) -> ColumnElement[bool]:
        """The SQL condition that a column names one of this process's servers."""
        if len(self.ids) == self.count:
            return true()
        return (col(guild_id).bitwise_rshift(literal(22, Integer)) % self.count).in_(self.ids)
