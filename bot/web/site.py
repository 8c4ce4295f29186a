"""The page's web server, and the links to it."""

import asyncio
import contextvars
import logging
import os
from collections import defaultdict
from contextlib import AsyncExitStack

from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler
from yarl import URL

from bot.engine import language
from bot.engine.language import tr
from bot.runtime.scheduler import Sleep
from bot.runtime.worker import Worker
from bot.tables.table import Table
from bot.web import limits
from bot.web.connections import Connections, Counted
from bot.web.files import Files
from bot.web.hub import PageHub, TableSession
from bot.web.tickets import PASS, Signer, Ticket
from bot.web.visit import SharedLimits, Visit

log = logging.getLogger(__name__)

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self' {socket}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)
"""The socket's origin is spelt out, since Safari before 16 does not count it as 'self'."""
HEADERS = {
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Server": "Snowflick",
}
A_YEAR = 365 * 86400


class CannotListen(Exception):
    pass


def _is_our_fault(record: logging.LogRecord) -> bool:
    """aiohttp logs a traceback, with the client's address, for each malformed request or dropped connection."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError | ConnectionError))


log.addFilter(_is_our_fault)


class Site:
    def __init__(self, url: str, address: tuple[str, int], hub: PageHub, worker: Worker, sleep: Sleep) -> None:
        self.url = URL(url.rstrip("/") + "/")
        self.hub = hub
        self.shared = SharedLimits(worker)
        surfaces = {game: renderer.touch for game, renderer in hub.renderers.items() if renderer.touch}
        self.files = Files(surfaces, self.shared.worker)
        self._address = address
        self._sleep = sleep
        self._connections = Connections()
        self._requests = defaultdict[str | None, limits.Rate](lambda: limits.Rate(*limits.REQUESTS_A_LANE))
        self._requests[None] = limits.Rate(*limits.REQUESTS)
        socket = self.url.origin().with_scheme("wss" if self.url.scheme == "https" else "ws")
        self._headers = HEADERS | {"Content-Security-Policy": POLICY.format(socket=socket)}
        self._signer: Signer
        self._running: asyncio.Task[None] | None = None

    def link(self, table: Table, user_id: int) -> str:
        """A browser keeps a URL's fragment to itself, so the ticket reaches no proxy's log.

        The page speaks the language that its link was made in.
        """
        page = self.url / self._signer.pass_for(user_id) / ""
        if language.current() != language.ENGLISH:
            page = page.with_query(language=language.current())
        return f"{page}#{self._signer.sign(Ticket.of(table, user_id))}"

    async def start(self) -> None:
        """The server has a context of its own, or a simulated Discord would wait for every open page to close."""
        self._signer = await Signer.load(self.hub.tables.db)
        self.hub.start()
        stack = AsyncExitStack()
        await contextvars.Context().run(asyncio.create_task, self._listen(stack))
        self._running = asyncio.create_task(self._until_cancelled(stack))
        await asyncio.sleep(0)

    async def stop(self) -> None:
        if self._running:
            self._running.cancel()
            await asyncio.wait([self._running])

    async def _until_cancelled(self, stack: AsyncExitStack) -> None:
        """A simulated restart closes no bot, but it cancels the bot's tasks."""
        async with stack:
            while True:
                await self._sleep(A_YEAR)

    async def _listen(self, stack: AsyncExitStack) -> None:
        runner = web.AppRunner(
            self._application(),
            access_log=None,
            logger=log,
            shutdown_timeout=0.1,
            keepalive_timeout=limits.QUIET_SECONDS,
            lingering_time=0,
            auto_decompress=False,
        )
        await runner.setup()
        server = runner.server
        assert server is not None

        def protocol() -> asyncio.Protocol:
            return Counted(server(), self._connections)

        try:
            listener = await asyncio.get_running_loop().create_server(protocol, *self._address)
        except OSError as error:
            cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "The host's name is unknown"
            raise CannotListen("Cannot listen on {}:{}: {}.".format(*self._address, cause)) from None
        stack.push_async_callback(runner.cleanup)
        stack.callback(self._connections.hang_up)
        stack.callback(listener.close)

    def _application(self) -> web.Application:
        """It answers under the public address's path and at the root, so a proxy may strip the path or not."""
        app = web.Application(middlewares=[_in_its_language, self._limit], client_max_size=limits.MESSAGE_BYTES)
        app.on_response_prepare.append(self._secure)
        bases = dict.fromkeys((self.url.path, "/"))
        for root in (*(f"{base}{{pass:{PASS}}}/" for base in bases), *bases):
            app.router.add_get(root, self.files.own)
            app.router.add_get(root + "socket", self._socket)
            app.router.add_get(root + "art/{game}/{name}.png", self.files.sprite)
            app.router.add_get(root + "{name}", self.files.own)
        return app

    @web.middleware
    async def _limit(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        lane = self._signer.lane_of(request.match_info.get("pass", ""))
        self._connections.asked(request.transport, lane)
        if self._requests[lane].allows():
            return await handler(request)
        self.shared.turned_away += 1
        response = web.Response(status=429, text=tr("Too many requests. Try again soon."), headers={"Retry-After": "2"})
        response.force_close()
        return response

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(max_msg_size=limits.MESSAGE_BYTES, compress=False, autoping=False, timeout=1)
        await socket.prepare(request)

        def admit(shown: str) -> TableSession:
            ticket = self._signer.read(shown)
            self._connections.showed_a_ticket(request.transport)
            return TableSession(self.hub, ticket, self._signer.sign)

        await Visit(socket, self.shared, admit).serve()
        return socket

    async def _secure(self, request: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(self._headers)


@web.middleware
async def _in_its_language(request: web.Request, handler: Handler) -> web.StreamResponse:
    with language.speaking(request.query.get("language", language.ENGLISH)):
        return await handler(request)
