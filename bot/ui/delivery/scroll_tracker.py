"""Notices when chatter has pushed a live table out of sight. It counts messages and keeps none."""

from dataclasses import dataclass

from cachetools import LRUCache

OUT_OF_SIGHT_AFTER = 8  # messages
CHANNELS = 5000
TABLES_A_CHANNEL = 20


@dataclass
class _Position:
    message_id: int
    move: int = -1
    below: int = 0
    may_repost: bool = False


class ScrollTracker:
    def __init__(self) -> None:
        self._channels = LRUCache[int, LRUCache[int, _Position]](CHANNELS)

    def track(self, channel_id: int, table_id: int, message_id: int, move: int, is_urgent: bool) -> None:
        """A table that is not urgent stays buried until it next changes, as its player may have gone on to another."""
        tables = self._channels.setdefault(channel_id, LRUCache(TABLES_A_CHANNEL))
        position = tables.setdefault(table_id, _Position(message_id))
        if position.message_id != message_id:
            position.message_id = message_id
            position.below = 0
        if position.move != move:
            position.move = move
            position.may_repost = is_urgent

    def forget(self, channel_id: int, table_id: int) -> None:
        if tables := self._channels.get(channel_id):
            tables.pop(table_id, None)

    def is_out_of_sight(self, channel_id: int, table_id: int) -> bool:
        position = self._in(channel_id).get(table_id)
        return position is not None and position.below >= OUT_OF_SIGHT_AFTER

    def count(self, channel_id: int, message_id: int) -> list[int]:
        """Count a new message, and return the tables to repost. Each goes once a move, not to fight a conversation."""
        to_repost = []
        for table_id, position in self._in(channel_id).items():
            if message_id > position.message_id:
                position.below += 1
            if position.below >= OUT_OF_SIGHT_AFTER and position.may_repost:
                position.may_repost = False
                to_repost.append(table_id)
        return to_repost

    def _in(self, channel_id: int) -> dict[int, _Position]:
        return dict(self._channels.get(channel_id) or {})
