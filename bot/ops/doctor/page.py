"""The check of the touch page: its port, and the way to it from its public address."""

import secrets
from ipaddress import ip_address

import aiohttp
from aiohttp import web
from yarl import URL

from bot.ops.doctor.case import Case
from bot.ops.doctor.findings import Finding, Verdict, failed, ok, skipped, warning
from bot.ops.doctor.machine import port_is_free

SECONDS = 8
PROXY = "Have your proxy or tunnel pass WEB_URL, with its WebSockets, on to WEB_HOST and WEB_PORT."


async def reachable(case: Case) -> Finding:
    settings = case.settings
    if settings.web_url is None:
        return skipped("WEB_URL is not set, so there is no Flick by hand.")
    url = URL(settings.web_url.rstrip("/") + "/")
    port = port_is_free(case, settings.web_host, settings.web_port, "Check WEB_PORT and WEB_HOST.")
    if port.verdict is Verdict.FAILED:
        return port
    expected = '"shut"' if case.is_running else await _stand_in(case)
    try:
        answer = await _knock(url)
    except aiohttp.WSServerHandshakeError as error:
        return failed(f"WEB_URL answers a WebSocket with status {error.status}.", PROXY)
    except (aiohttp.ClientError, OSError) as error:
        return failed(f"WEB_URL cannot be reached from here: {case.safe(error)}", PROXY)
    if expected not in answer:
        return failed("WEB_URL leads to something other than this bot.", PROXY)
    if _is_loopback(url):
        return warning("The page answers, but only this machine can open WEB_URL.", "Give it a public address.")
    if url.scheme != "https":
        return warning("The page answers, but over HTTP others can read a player's link.", "Put HTTPS in front of it.")
    return ok("WEB_URL reaches the page, over HTTPS.")


async def _stand_in(case: Case) -> str:
    """Listens where the bot would, and returns the word that it answers with."""
    word = secrets.token_hex(8)

    async def answer(request: web.BaseRequest) -> web.WebSocketResponse:
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.receive(SECONDS)
        await socket.send_str(word)
        return socket

    runner = web.ServerRunner(web.Server(answer), shutdown_timeout=0.1)
    await runner.setup()
    case.stack.push_async_callback(runner.cleanup)
    await web.TCPSite(runner, case.settings.web_host, case.settings.web_port).start()
    return word


async def _knock(url: URL) -> str:
    """With no ticket, which the bot refuses in its own way."""
    async with (
        aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(SECONDS)) as session,
        session.ws_connect(url / "socket") as socket,
    ):
        await socket.send_json({"type": "hello", "ticket": ""})
        return str((await socket.receive(SECONDS)).data)


def _is_loopback(url: URL) -> bool:
    try:
        return ip_address(url.host or "").is_loopback
    except ValueError:
        return url.host == "localhost"
