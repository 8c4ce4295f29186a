"""`/health` and Prometheus's `/metrics`, on METRICS_PORT."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Histogram, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from bot.store import files, notes
from bot.ui.client import Snowflick
from bot.ui.messages.daily_posts import PUZZLE_PICTURE

HEALTH_SECONDS = 3


class _Vitals(Collector):
    def __init__(self, bot: Snowflick) -> None:
        self._bot = bot

    def collect(self) -> Iterator[Metric]:
        bot = self._bot
        pages = bot.site.shared if bot.site else None
        for name, meaning, count in (
            ("moves", "Moves committed", bot.tables.repository.moves_made),
            ("presses_turned_away", "Presses answered with 'busy'", bot.router.turned_away),
            ("acknowledgements_failed", "Presses that Discord showed as failed", bot.router.unacknowledged),
            ("replays_dropped", "Replays that gave way to a still", bot.painter.replays_dropped),
            (
                "puzzle_pictures",
                "Pictures of the daily drawn for morning posts",
                bot.painter.worker.made[PUZZLE_PICTURE],
            ),
            ("shows_failed", "Table messages that could not be sent", bot.presenter.failures),
            (
                "page_refusals",
                "Requests and pages turned away at a limit",
                pages.turned_away if pages else 0,
            ),
        ):
            yield CounterMetricFamily(f"snowflick_{name}", meaning, count)
        for name, meaning, level in (
            ("presses_in_flight", "Presses being handled", bot.router.admission.in_flight),
            ("presses_waiting", "Presses waiting for room", bot.router.admission.waiting),
            ("pictures_waiting", "Pictures being drawn or waiting to be", bot.painter.worker.backlog),
            ("pages_open", "Touch pages that are open and in sight", pages.pages if pages else 0),
            ("servers", "Servers of this process's shards", len(bot.guilds)),
            ("gateway_latency_seconds", "The last heartbeat's round trip", bot.latency),
        ):
            yield GaugeMetricFamily(f"snowflick_{name}", meaning, level)


class _Health:
    def __init__(self, bot: Snowflick) -> None:
        self._bot = bot
        self._writing: asyncio.Task[bool] | None = None

    async def problem(self) -> str | None:
        if not self._bot.tables.uptime.all_connected:
            return "not connected to Discord"
        if (file := files.sqlite_file(self._bot.db.url)) and files.free_bytes(file) < files.LEAST_ROOM:
            return "the disk is full"
        if self._writing is None or self._writing.done():  # one at a time, or a stuck database would gather a queue
            self._writing = asyncio.create_task(self._write())
        writing = self._writing
        await asyncio.wait([writing], timeout=HEALTH_SECONDS)
        if not writing.done():
            return "the database does not answer"
        return None if writing.result() else "the database cannot be written"

    async def _write(self) -> bool:
        """A full or read-only database still answers reads."""
        try:
            await notes.keep(self._bot.db, "health", str(time.time()))
        except Exception:  # drivers raise errors of their own while connecting
            return False
        return True


@asynccontextmanager
async def serving(bot: Snowflick, host: str, port: int) -> AsyncIterator[None]:
    registry = CollectorRegistry()
    ProcessCollector(registry=registry)
    registry.register(_Vitals(bot))
    waits = Histogram("snowflick_acknowledgement_seconds", "From Discord's timestamp to our answer", registry=registry)

    @bot.listen()
    async def on_acknowledged(seconds: float) -> None:
        waits.observe(seconds)

    check = _Health(bot)

    async def metrics(_: web.Request) -> web.Response:
        return web.Response(body=generate_latest(registry), headers={"Content-Type": CONTENT_TYPE_LATEST})

    async def health(_: web.Request) -> web.Response:
        problem = await check.problem()
        return web.Response(status=503 if problem else 200, text=f"{problem or 'ok'}\n")

    app = web.Application()
    app.add_routes([web.get("/metrics", metrics), web.get("/health", health)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        await web.TCPSite(runner, host, port).start()
        yield
    finally:
        await runner.cleanup()
