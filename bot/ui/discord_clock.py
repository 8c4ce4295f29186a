"""When things were shown, by the clock that stamps presses. The host's own may be minutes out."""

from collections import deque
from datetime import datetime, timedelta

import discord
from cachetools import LRUCache

from bot.ui import wire

SAMPLES = 16


class DiscordClock:
    """Discord may leave an edit of components unstamped. Its time is then worked out from when it was answered."""

    def __init__(self) -> None:
        self._leads = deque[timedelta](maxlen=SAMPLES)
        self._stamps = LRUCache[int, datetime](4096)

    def note(self, made_at: datetime) -> None:
        """An interaction has just arrived."""
        self._leads.append(made_at - discord.utils.utcnow())

    def now(self) -> datetime:
        return self._sent_at(discord.utils.utcnow())

    def shown_at(self, message: discord.Message) -> datetime:
        """Call it once for each showing, from the task that has just sent or edited the message."""
        stamp = message.edited_at or message.created_at
        is_new = self._stamps.get(message.id) != stamp
        self._stamps[message.id] = stamp
        return stamp if is_new else self._sent_at(wire.answered_at.get() or discord.utils.utcnow())

    def _sent_at(self, arrived_at: datetime) -> datetime:
        """Going by the quickest of the latest interactions, which allows for the way here as well as for the clocks."""
        return arrived_at + max(self._leads, default=timedelta())
