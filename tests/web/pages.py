"""Getting a link as a player does, and talking to the page's socket without a browser."""

from contextlib import asynccontextmanager
from itertools import count

import aiohttp

_keys = count(1)


async def link_of(world, player):
    table = world.table()
    assert await world.press(player, next(b["custom_id"] for b in table.buttons if ":open:" in b["custom_id"])) == ""
    return next(button["url"] for button in world.panel(player).buttons if "url" in button)


class Line:
    def __init__(self, socket):
        self.socket = socket

    async def next(self, *types):
        """The next message of one of these types. A board on the way is remembered."""
        while True:
            message = await self.socket.receive_json(timeout=30)
            setattr(self, message["type"], message)
            if message["type"] in (*types, "shut", "later"):
                return message

    async def ask(self, type, **fields):
        await self.socket.send_json({"type": type, "decision": self.task["decision"], **fields})
        return await self.next("aid", "refused")

    async def do(self, type, **fields):
        """Returns the refusal, if any."""
        await self.socket.send_json({"type": type, "decision": self.task["decision"], "key": next(_keys), **fields})
        done = await self.next("done")
        if done["type"] == "done" and (await self.next("board"))["verdict"] is None:
            await self.next("task")
        return done.get("refused") or done.get("text")

    async def ask_for_practice(self):
        await self.socket.send_json({"type": "practise"})
        return await self.next("ticket", "refused")

    async def choose(self, label):
        return await self.do("choose", choice=next(c["id"] for c in self.task["choices"] if c["label"] == label))


@asynccontextmanager
async def opened(link, seen=None):
    address, ticket = link.split("#")
    async with aiohttp.ClientSession() as session, session.ws_connect(address + "socket") as socket:
        await socket.send_json({"type": "hello", "ticket": ticket, "seen": seen})
        line = Line(socket)
        line.first = await line.next("task")
        yield line
