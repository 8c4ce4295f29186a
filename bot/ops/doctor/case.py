"""What the checks share."""

import re
from collections.abc import Awaitable
from contextlib import AsyncExitStack, suppress
from pathlib import Path

import discord
from sqlalchemy import make_url
from yarl import URL

from bot.engine.scene import Picture
from bot.settings import Settings
from bot.store.failures import reason
from bot.ui import api
from bot.ui.client import Snowflick

REQUEST_SECONDS = 15.0
_ADDRESS = re.compile(r"\b\d{1,3}(?:\.\d{1,3}){3}\b|(?<![\w:])(?:[\da-f]{0,4}:){2,7}[\da-f]{1,4}\b")
LONGEST_QUOTE = 300  # characters; a proxy's error may be a whole web page


class Case:
    """Each attribute is set by the check named beside it. A check that uses one lists that check in its `needs`."""

    settings: Settings  # settings
    bot: Snowflick  # settings; it never logs in, since that would migrate the database and sync the commands
    client: discord.Client  # token
    application: discord.AppInfo  # token
    still: Picture  # pictures
    animation: Picture  # pictures
    channel: discord.TextChannel | discord.VoiceChannel | discord.Thread  # channel
    message: discord.Message  # upload

    def __init__(self, channel_id: int | None, stack: AsyncExitStack) -> None:
        self.channel_id = channel_id
        self.stack = stack
        """Unwound after the last check."""
        self.is_running = False
        """Whether a bot is running on the database."""
        self.posted: list[discord.Message] = []
        self.thread: discord.Thread | None = None

    async def ask(self, request: Awaitable[api.Answer]) -> api.Answer:
        return await api.in_time(request, REQUEST_SECONDS)

    def safe(self, foreign: BaseException | Path) -> str:
        """Words that are not ours, without secrets, addresses or the user's name. Quote nothing in any other way."""
        text = reason(foreign) if isinstance(foreign, BaseException) else str(foreign)
        for secret in sorted(self._secrets(), key=len, reverse=True):
            text = re.sub(rf"(?<![^\W_]){re.escape(secret)}(?![^\W_])", "***", text)
        with suppress(RuntimeError):  # a container's user may have no home
            if (home := Path.home()) != home.parent:
                text = text.replace(str(home), "~")
        return " ".join(_ADDRESS.sub("***", text).split())[:LONGEST_QUOTE]

    def _secrets(self) -> set[str]:
        if not hasattr(self, "settings"):
            return set()
        settings, database = self.settings, make_url(self.settings.database_url)
        found = [database.username, database.password, database.host]
        found += [value for key in ("user", "password", "host") for value in database.normalized_query.get(key, ())]
        found.append((settings.discord_token and settings.discord_token.get_secret_value()) or None)
        for proxy in filter(None, (settings.discord_api_url, settings.discord_gateway_url)):
            found += [proxy.username, proxy.password, proxy.host, proxy.query, (proxy.path or "").strip("/")]
        found.append(URL(settings.web_url or "").host)
        return set(filter(None, found))
