"""Which servers belong to this process."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Integer, func, literal, true


@dataclass(frozen=True)
class Shards:
    count: int = 1
    ids: tuple[int, ...] = (0,)

    def of(self, guild_id: int | None) -> int:
        """What is in no server is shard 0's."""
        return ((guild_id or 0) >> 22) % self.count

    def own(self, guild_id: Any) -> ColumnElement[bool]:
        """The SQL condition that a column names one of this process's servers."""
        if len(self.ids) == self.count:
            return true()
        return (func.coalesce(guild_id, 0).bitwise_rshift(literal(22, Integer)) % self.count).in_(self.ids)
