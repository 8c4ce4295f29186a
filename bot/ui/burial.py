"""Notices when chatter has pushed a live table out of sight. It counts messages and keeps none."""

from dataclasses import dataclass

BURIED_AFTER = 8  # messages
CHANNELS = 5000
TABLES_A_CHANNEL = 20


@dataclass
class _Watch:
    message_id: int
    move: int
    below: int = 0
    brought_down: bool = False


class Burial:
    def __init__(self) -> None:
        self._channels: dict[int, dict[int, _Watch]] = {}

    def watch(self, channel_id: int, table_id: int, message_id: int, move: int) -> None:
        tables = self._channels[channel_id] = self._channels.pop(channel_id, {})
        watch = tables[table_id] = tables.pop(table_id, _Watch(message_id, move))
        if watch.message_id != message_id:
            watch.message_id, watch.below = message_id, 0
        if watch.move != move:
            watch.move, watch.brought_down = move, False
        if len(tables) > TABLES_A_CHANNEL:
            del tables[next(iter(tables))]
        if len(self._channels) > CHANNELS:
            del self._channels[next(iter(self._channels))]

    def forget(self, channel_id: int, table_id: int) -> None:
        self._channels.get(channel_id, {}).pop(table_id, None)

    def is_buried(self, channel_id: int, table_id: int) -> bool:
        watch = self._channels.get(channel_id, {}).get(table_id)
        return watch is not None and watch.below >= BURIED_AFTER

    def count(self, channel_id: int, message_id: int) -> list[int]:
        """The tables to bring down now. Each comes down once a move, so as not to fight a conversation."""
        buried = []
        for table_id, watch in self._channels.get(channel_id, {}).items():
            watch.below += message_id > watch.message_id
            if watch.below >= BURIED_AFTER and not watch.brought_down:
                watch.brought_down = True
                buried.append(table_id)
        return buried
