"""Whether, and since when, people's requests can reach the bot."""

from datetime import datetime

from bot.store.rows import TimerRow
from bot.store.shards import Shards
from bot.store.timers import Clock


class Uptime:
    def __init__(self, shards: Shards, clock: Clock) -> None:
        self._shards = shards
        self._clock = clock
        self._up_since: dict[int, datetime] = {}

    @property
    def all_connected(self) -> bool:
        return len(self._up_since) == len(self._shards.ids)

    def connected(self, shard: int) -> None:
        self._up_since[shard] = self._clock()

    def disconnected(self, shard: int) -> None:
        self._up_since.pop(shard, None)

    def since(self, guild_id: int) -> datetime | None:
        return self._up_since.get(self._shards.of(guild_id))

    def missed(self, timer: TimerRow) -> bool:
        """Whether the timer fell due while its server was out of reach."""
        since = self.since(timer.guild_id)
        return since is None or timer.due_at < since
