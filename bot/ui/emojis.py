"""A game's own pictures as application emojis, for text and buttons.

Discord cannot redraw an emoji, so each name ends in a hash of its picture, and a changed picture is a new emoji.
"""

import logging
import re
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta

import discord
from discord.utils import utcnow

from bot.engine.scene import AnyRenderer
from bot.runtime.scheduler import Scheduler
from bot.ui import api
from bot.ui.emoji_pictures import Upload, uploads_of
from bot.ui.messages.painter import Painter

log = logging.getLogger(__name__)

FIRST_RETRY, LONGEST_RETRY = 10.0, 3600.0  # seconds
TRUSTED_FOR = timedelta(minutes=1)
"""While emojis are in use they are listed this often: Discord refuses a button whose emoji somebody has deleted."""
OUTDATED_KEPT = timedelta(days=7)
"""From the newest upload. Until then, posted messages and processes not yet upgraded may be using the old ones."""


async def missing_emojis(client: discord.Client, renderers: Mapping[str, AnyRenderer]) -> list[str]:
    """The names that the application lacks, given each game's renderer. The client need only be logged in."""
    present = {emoji.name for emoji in await api.in_time(client.fetch_application_emojis())}
    wanted = (upload.name for game, renderer in renderers.items() for upload in uploads_of(game, renderer).values())
    return [name for name in wanted if name not in present]


class GameEmojis:
    """Keeps one game's emojis on Discord, in the background. Only the process that `uploads` changes them."""

    def __init__(
        self,
        client: discord.Client,
        game: str,
        renderer: AnyRenderer,
        painter: Painter,
        scheduler: Scheduler,
        uploads: bool,
    ) -> None:
        self._client = client
        self._game = game
        self._renderer = renderer
        self._painter = painter
        self._scheduler = scheduler
        self._uploads = uploads
        self._wanted: dict[str, Upload] = {}
        self._found: dict[str, str] = {}
        self._checking = False
        self._checked_at: datetime | None = None
        self._retry_in = FIRST_RETRY
        self._reason = ""

    def current(self) -> Mapping[str, str]:
        """What to write for each name. It is all drawn or all Unicode, so that a message never mixes the two."""
        if self._checked_at is None or abs(utcnow() - self._checked_at) > TRUSTED_FOR:
            self._start_check()
        return self._found or self._renderer.emojis

    async def on_ready(self) -> None:
        self._start_check()

    def _start_check(self) -> None:
        if self._renderer.emojis and not self._checking:
            self._checking = True
            self._scheduler.start(self._check())

    async def _check(self) -> None:
        try:
            self._wanted = self._wanted or await self._painter.draw(uploads_of, self._game, self._renderer)
            await self._bring_up_to_date()
            reason = "the process with shard 0 has not uploaded them yet"
        except api.DISCORD_ERRORS as error:
            reason = f"a request to Discord failed: {error!r}"
        finally:
            self._checking = False
            self._checked_at = utcnow()
        if self._found:
            if self._reason:
                log.info("%s now uses its own emojis", self._game)
            self._reason = ""
            self._retry_in = FIRST_RETRY
            return
        if reason != self._reason and not self._scheduler.closing:
            log.warning("%s uses Unicode emoji in place of its own, because %s", self._game, reason)
        self._reason = reason
        self._scheduler.call_later(self, self._retry_in, self.on_ready)
        self._retry_in = min(2 * self._retry_in, LONGEST_RETRY)

    async def _bring_up_to_date(self) -> None:
        listed = await api.in_time(self._client.fetch_application_emojis())
        ours = {emoji.name: emoji for emoji in listed if re.fullmatch(rf"\w+_{self._game}_[0-9a-f]{{6}}", emoji.name)}
        if missing := [upload for upload in self._wanted.values() if upload.name not in ours]:
            self._found = {}
            for upload in missing:
                if not self._uploads or self._scheduler.closing:
                    return
                uploading = self._client.create_application_emoji(name=upload.name, image=upload.png)
                ours[upload.name] = await api.in_time(uploading)
                self._retry_in = FIRST_RETRY  # Discord may take only so many at a time
            log.info("Uploaded %d emojis for %s", len(missing), self._game)
        self._found = {name: str(ours[upload.name]) for name, upload in self._wanted.items()}
        if self._uploads:
            await self._delete_outdated([*ours.values()])

    async def _delete_outdated(self, ours: Sequence[discord.Emoji]) -> None:
        if utcnow() - max(emoji.created_at for emoji in ours) < OUTDATED_KEPT:
            return
        wanted = {upload.name for upload in self._wanted.values()}
        for emoji in ours:
            if emoji.name not in wanted:
                with api.best_effort("Deleting an outdated emoji"):
                    await api.in_time(emoji.delete())
