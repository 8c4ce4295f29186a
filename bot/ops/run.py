"""`snowflick run`: starting, stopping, and saying plainly what is wrong when the bot cannot run."""

import asyncio
import signal
from contextlib import AsyncExitStack, suppress

from bot.app import assemble
from bot.ops.connection import connect, point_at
from bot.ops.logs import set_up_logging
from bot.ops.problems import CannotStart, missing_extra, read_settings, token_of
from bot.ops.storage import open_database
from bot.ops.tuning import WIRING, tune
from bot.settings import Settings
from bot.ui.client import Snowflick
from bot.web.site import CannotListen


async def serve() -> None:
    settings = read_settings()
    token = token_of(settings)
    set_up_logging(settings.log_level)
    point_at(settings)
    try:
        bot = assemble(settings, asyncio.sleep, WIRING)
    except ModuleNotFoundError as error:
        raise missing_extra("PostgreSQL", "postgres", error) from None
    tune(bot)
    running = asyncio.create_task(_run(bot, settings, token))
    for stop in (signal.SIGINT, signal.SIGTERM):
        with suppress(RuntimeError):  # off the main thread, or on Windows, where Ctrl+C cancels this task instead
            asyncio.get_running_loop().add_signal_handler(stop, lambda: running.cancelling() or running.cancel())
    with suppress(asyncio.CancelledError):
        await running


async def _run(bot: Snowflick, settings: Settings, token: str) -> None:
    """Until it is cancelled or cannot go on. The claim on the shards is the last thing to be given up."""
    async with AsyncExitStack() as stack, bot:
        watching = await open_database(bot.db, bot.own_shards, settings, stack)
        if settings.metrics_port:
            await _serve_metrics(bot, settings.metrics_host, settings.metrics_port, stack)
        connection = asyncio.create_task(connect(bot, token))
        try:
            for ended in asyncio.as_completed([connection, *watching]):
                await ended
                if connection.done():
                    return connection.result()
        except CannotListen as error:
            raise CannotStart(f"{error}\nCheck WEB_PORT and WEB_HOST.") from None
        finally:
            if bot.tables.uptime.connected_shards.ids and not connection.done():
                await bot.close()  # while presses still arrive, so that none is left unanswered
            connection.cancel()  # discord.py may be asleep between two tries, for a quarter of an hour
            await asyncio.gather(connection, return_exceptions=True)


async def _serve_metrics(bot: Snowflick, host: str, port: int, stack: AsyncExitStack) -> None:
    try:
        from bot.ops.metrics import serving

        await stack.enter_async_context(serving(bot, host, port))
    except ModuleNotFoundError as error:
        raise missing_extra("METRICS_PORT", "metrics", error) from None
    except OSError as error:
        raise CannotStart(
            f"Cannot listen on {host}:{port}: {error.strerror}\nCheck METRICS_PORT and METRICS_HOST."
        ) from None
