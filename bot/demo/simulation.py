"""The bot attached to SimCord, for the demo and the tests."""

import asyncio
import socket
from typing import Self

import discord
import simcord

from bot.app import Wiring, assemble
from bot.demo import locales
from bot.settings import Settings
from bot.ui.client import Snowflick

SETTLE_SECONDS = 120


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port: int = free.getsockname()[1]
        return port


class Simulation:
    """Game time passes only through `env.advance_time`."""

    def __init__(self, database_url: str, web_port: int | None = None, wiring: Wiring | None = None) -> None:
        """With a `web_port`, the touch page is served there, on loopback."""
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        # Built without reading the environment, so that a host's own settings are never touched.
        self.settings = Settings.model_construct(database_url=Settings.with_driver(database_url))
        if web_port:
            self.settings.web_url, self.settings.web_port = f"http://127.0.0.1:{web_port}/", web_port
        self.wiring = wiring or Wiring()
        self.bot = self.new_bot()
        self.env = simcord.Env(self.bot, settle_timeout=SETTLE_SECONDS)
        self.env.backend.bot_user.name = "Snowflick"
        self.locales = locales.of_people(self.env.backend)

    def new_bot(self) -> Snowflick:
        return assemble(self.settings, self.sleep, self.wiring)

    async def sleep(self, seconds: float) -> None:
        await self.env.external_wait(asyncio.sleep(seconds), reason="timer")

    async def dispatch(self, event: str, *arguments: object) -> None:
        """For gateway events that SimCord has no verb for."""
        with self.env._bot_scope():
            self.bot.dispatch(event, *arguments)
        await self.env.settle()

    async def __aenter__(self) -> Self:
        await self.env.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.env.shutdown()
        await self.bot.db.close()
