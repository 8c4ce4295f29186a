"""Logging in, and staying on the gateway."""

import asyncio
import logging

import discord
from discord.backoff import ExponentialBackoff
from yarl import URL

from bot.ops import logins
from bot.ops.problems import discord_problem
from bot.settings import Settings
from bot.ui import api
from bot.ui.client import Snowflick

log = logging.getLogger(__name__)

CONNECTION_ERRORS = (*api.DISCORD_ERRORS, discord.LoginFailure, discord.ConnectionClosed, discord.GatewayNotFound)
LONGEST_PAUSE = 60.0  # seconds


def point_at(settings: Settings) -> None:
    if settings.discord_api_url:
        url = URL(str(settings.discord_api_url))
        discord.http.Route.BASE = str(url.with_path("/api/v10") if url.path == "/" else url).rstrip("/")
    if settings.discord_gateway_url:
        discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = URL(str(settings.discord_gateway_url))


async def connect(bot: Snowflick, token: str) -> None:
    try:
        await bot.login(token)
        print(f"Logged in as {bot.user}. Invite the bot to a server with:\n  {bot.invite_url}", flush=True)
        await logins.wait_for_turn(bot, bot.db, bot.own_shards)
        await _stay_connected(bot)
    except CONNECTION_ERRORS as error:
        raise discord_problem(error) from None


async def _stay_connected(bot: Snowflick) -> None:
    """discord.py reconnects by itself, but if its first try failed, it trips over the session that it never had."""
    backoff = ExponentialBackoff()
    while True:
        try:
            return await bot.connect()
        except AttributeError as error:
            if bot.ws is not None or error.obj is not None:
                raise
        log.warning(
            "Discord's gateway has not answered yet, and the bot will keep trying. If this goes on, check "
            "https://discordstatus.com, the network, and DISCORD_GATEWAY_URL if you set it."
        )
        await asyncio.sleep(min(backoff.delay(), LONGEST_PAUSE))
