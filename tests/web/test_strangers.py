"""Everybody here has the same address, as behind a proxy."""

import asyncio
from contextlib import AsyncExitStack

import aiohttp
import pytest
from yarl import URL

from bot.web import limits
from tests.cogs.snowp_player import two_players
from tests.web.pages import link_of, opened


@pytest.fixture(autouse=True)
def small_limits(monkeypatch):
    monkeypatch.setattr(limits, "SOCKETS", 10)
    monkeypatch.setattr(limits, "REQUESTS", (0, 40))
    monkeypatch.setattr(limits, "REQUESTS_A_LANE", (0, 40))


async def hold(stack, port, sent):
    for _ in range(limits.SOCKETS + 2):
        _, writer = await asyncio.open_connection("127.0.0.1", port)
        stack.callback(writer.close)
        writer.write(sent)


async def test_connections_with_no_ticket_give_way_to_players(world, web_port):
    mover, _ = await two_players(world, pace="async")
    link = await link_of(world, mover)
    page, ticket = link.split("#")
    async with AsyncExitStack() as stack:
        playing = await stack.enter_async_context(opened(link))
        session = await stack.enter_async_context(aiohttp.ClientSession())
        slow = await session.ws_connect(page + "socket")  # its ticket is still on its way
        for sent in (b"", b"GET / HT", b"HEAD / HTTP/1.1\r\nHost: x\r\n\r\n"):
            await hold(stack, web_port, sent)
        silent = [await session.ws_connect(f"http://127.0.0.1:{web_port}/socket") for _ in range(limits.SOCKETS)]
        assert (await silent[0].receive()).type in (aiohttp.WSMsgType.CLOSED, aiohttp.WSMsgType.ERROR)
        async with opened(link) as late:
            assert late.first["type"] == "task"
        await slow.send_json({"type": "hello", "ticket": ticket})
        assert (await slow.receive_json())["type"] == "board"
        await playing.socket.send_json({"type": "ping"})
        assert (await playing.next("pong"))["type"] == "pong"


async def test_using_up_the_requests_shuts_out_no_player(world, web_port):
    mover, _ = await two_players(world, pace="async")
    link = await link_of(world, mover)
    page, root = link.split("#")[0], f"http://127.0.0.1:{web_port}/"
    forged = root + URL(page).parts[1][:3] + "0" * 16 + "/"
    async with aiohttp.ClientSession() as session:

        async def status(url):
            async with session.get(url) as response:
                return response.status

        assert [await status(forged) for _ in range(41)] == [200] * 40 + [429]
        assert await status(root) == 429
        assert [await status(page + name) for name in ("", "main.js", "font.ttf")] == [200] * 3
        async with opened(link) as line:
            assert line.first["type"] == "task"
        assert [await status(page) for _ in range(37)][-2:] == [200, 429]  # a pass has a limit too


async def test_the_socket_is_named_in_the_policy_and_answers_pings_within_reason(world, web_port):
    mover, _ = await two_players(world, pace="async")
    page = (await link_of(world, mover)).split("#")[0]
    async with aiohttp.ClientSession() as session:
        policy = (await session.get(page)).headers["Content-Security-Policy"]
        assert f"connect-src 'self' ws://127.0.0.1:{web_port};" in policy
        socket = await session.ws_connect(page + "socket", autoping=False)
        await socket.ping(b"there?")
        assert (await socket.receive())[:2] == (aiohttp.WSMsgType.PONG, b"there?")
        for _ in range(3 * limits.PROTOCOL_PINGS[1]):
            await socket.pong()
        assert (await socket.receive_json())["type"] == "later"
