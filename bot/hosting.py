"""`snowflick run`: connecting to Discord, and saying plainly what is wrong when that fails."""

import asyncio
import logging
import signal
from contextlib import AsyncExitStack, suppress

import aiohttp
import discord
from pydantic import ValidationError
from yarl import URL

from bot.app import create_bot
from bot.settings import Settings
from bot.store.failures import reason
from bot.store.schema import NewerDatabase
from bot.tuning import tune
from bot.ui.client import Snowflick

log = logging.getLogger(__name__)

_HOW_TO_GET_A_TOKEN = """\
  1. Open https://discord.com/developers/applications and choose your application, or create one.
  2. Under Bot, press Reset Token and copy the token.
  3. Put DISCORD_TOKEN=<the token> in a file named .env in this folder (see .env.example).
To try the games without a token, run `make demo` or `snowflick demo`."""
SHARDING_REQUIRED = 4011


class CannotStart(Exception):
    """The text says what to do."""


def read_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        problems = (
            "".join(f"{name}: ".upper() for name in map(str, each["loc"][:1]))
            + each["msg"].removeprefix("Value error, ")
            for each in error.errors()
        )
        raise CannotStart("\n  ".join(["Fix these settings, in .env or the environment:", *problems])) from None
    except UnicodeDecodeError:
        raise CannotStart(".env is not saved as UTF-8. Save it again with that encoding.") from None


async def serve() -> None:
    settings = read_settings()
    if settings.discord_token is None:
        raise CannotStart(f"DISCORD_TOKEN is not set.\n{_HOW_TO_GET_A_TOKEN}")
    _set_up_logging(settings.log_level)
    _point_at(settings)
    try:
        bot = create_bot(settings)
    except ModuleNotFoundError as error:
        raise CannotStart(f'PostgreSQL needs {error.name}. Run: pip install ".[postgres]"') from None
    tune(bot)
    async with bot, AsyncExitStack() as stack:
        await _open_database(bot)
        if settings.metrics_port:
            await _serve_metrics(bot, settings.metrics_host, settings.metrics_port, stack)
        await _connect(bot, settings.discord_token.get_secret_value())


async def _open_database(bot: Snowflick) -> None:
    where = bot.db.location
    try:
        await bot.db.migrate()
    except NewerDatabase:
        raise CannotStart(
            f"The database at {where} was written by a newer Snowflick, and has not been touched.\n"
            "Upgrade Snowflick, or point DATABASE_URL at a backup from this release."
        ) from None
    except Exception as error:  # drivers raise errors of their own while connecting
        raise CannotStart(f"Cannot open the database at {where}: {reason(error)}\nCheck DATABASE_URL.") from None


async def _serve_metrics(bot: Snowflick, host: str, port: int, stack: AsyncExitStack) -> None:
    try:
        from bot.metrics import serving

        await stack.enter_async_context(serving(bot, host, port))
    except ModuleNotFoundError as error:
        raise CannotStart(f'METRICS_PORT needs {error.name}. Run: pip install ".[metrics]"') from None
    except OSError as error:
        raise CannotStart(
            f"Cannot listen on {host}:{port}: {error.strerror}\nCheck METRICS_PORT and METRICS_HOST."
        ) from None


async def _connect(bot: Snowflick, token: str) -> None:
    stopping: list[asyncio.Task[None]] = []
    for stop in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # Windows, where Ctrl+C cancels this task instead
            asyncio.get_running_loop().add_signal_handler(
                stop, lambda: stopping.append(asyncio.create_task(bot.close()))
            )
    try:
        await bot.login(token)
        print(f"Logged in as {bot.user}. Invite the bot to a server with:\n  {bot.invite_url}", flush=True)
        await bot.connect()
    except discord.LoginFailure:
        raise CannotStart(f"Discord rejected DISCORD_TOKEN. Get a new one:\n{_HOW_TO_GET_A_TOKEN}") from None
    except discord.ConnectionClosed as error:
        advice = "Set SHARD_COUNT." if error.code == SHARDING_REQUIRED else "Check SHARD_COUNT and SHARD_IDS."
        raise CannotStart(f"Discord closed the connection with code {error.code}. {advice}") from None
    except (aiohttp.ClientError, OSError, discord.HTTPException, discord.GatewayNotFound) as error:
        raise CannotStart(
            f"Cannot reach Discord: {error}\nCheck the network, and DISCORD_API_URL if you set it."
        ) from None
    await asyncio.gather(*stopping)


def _point_at(settings: Settings) -> None:
    if settings.discord_api_url:
        url = URL(str(settings.discord_api_url))
        discord.http.Route.BASE = str(url.with_path("/api/v10") if url.path == "/" else url).rstrip("/")
    if settings.discord_gateway_url:
        discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = URL(str(settings.discord_gateway_url))


def _set_up_logging(level: str) -> None:
    logging.basicConfig(level=level, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    # Below these levels the libraries log whole payloads, with tokens and hidden hands in them.
    for library, floor in (("discord", "INFO"), ("aiosqlite", "INFO"), ("PIL", "INFO"), ("alembic", "WARNING")):
        logging.getLogger(library).setLevel(max(getattr(logging, floor), getattr(logging, level)))
