"""The bot attached to SimCord, for the demo and the tests."""

import asyncio
from typing import Self

import discord
import simcord

from bot.app import create_bot
from bot.settings import Settings
from bot.ui.client import Snowflick

SETTLE_SECONDS = 120


class Simulation:
    """Game time passes only through `env.advance_time`."""

    def __init__(self, database_url: str) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        # Built without reading the environment, so that a host's own settings are never touched.
        self.settings = Settings.model_construct(database_url=Settings.with_driver(database_url))
        self.bot = self.new_bot()
        self.env = simcord.Env(self.bot, settle_timeout=SETTLE_SECONDS)
        self.env.backend.bot_user.name = "Snowflick"

    def new_bot(self) -> Snowflick:
        return create_bot(self.settings, sleep=self.sleep)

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
