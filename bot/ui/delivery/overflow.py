"""Editing tables through the tokens of presses, when there are too many edits for Discord's limit.

A bot may make 50 requests a second, but those made with an interaction's token do not count. A press on a table's
message brings a token that can edit that message for 15 minutes.
"""

import math
import time
from collections import deque

import discord
from cachetools import LRUCache

from bot.ui import api
from bot.ui.interactions.press import Press
from bot.ui.panel import Panel

KEPT = 256  # messages


class Overflow:
    def __init__(self) -> None:
        self.edits_a_second = math.inf
        """Through channels. That is the better way: it is how the bot learns that it has been shut out of one."""
        self._edits = deque[float]()
        self._presses = LRUCache[int, Press](KEPT)

    def keep(self, press: Press) -> None:
        if press.on_public_message and press.interaction.message and press.address.table:
            self._presses[press.interaction.message.id] = press

    async def edit(self, message_id: int, panel: Panel) -> discord.Message | None:
        """None if the edit is to go through the channel after all."""
        now = time.monotonic()
        while self._edits and self._edits[0] < now - 1:
            self._edits.popleft()
        press = self._presses.get(message_id)
        if len(self._edits) >= self.edits_a_second and press and press.seconds_left > 0:
            view, files = panel.build()
            with api.best_effort("Editing a table through a press"):
                editing = press.interaction.edit_original_response(view=view, attachments=files)
                return await api.in_time(editing, api.ANSWER_SECONDS)
            self._presses.pop(message_id, None)
        self._edits.append(now)
        return None
