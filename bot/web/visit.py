"""One open page: its messages in, and the game's changes out."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import WSCloseCode, WSMsgType, web
from cachetools import LRUCache

from bot.engine.game import Refusal
from bot.engine.language import N_, tr
from bot.runtime.worker import Worker
from bot.store.failures import is_outage, report
from bot.web import limits, messages, replies
from bot.web.limits import Busy, Rate
from bot.web.messages import Command, Hello, Message, Ping, Practise, Question
from bot.web.replies import Hand
from bot.web.session import PageSession
from bot.web.tickets import LinkClosed

BUSY = N_("I'm busy, so the page will try again in a moment.")
BROKEN = N_("Something went wrong, so the page will try again. The buttons in Discord still work.")
ELSEWHERE = N_("You have opened the game in other windows, so this one has stopped.")


@dataclass
class Share:
    """One person's part of the limits, across their pages and reconnections."""

    messages: Rate = field(default_factory=lambda: Rate(*limits.MESSAGES_A_PERSON))
    trips: Rate = field(default_factory=lambda: Rate(*limits.TRIPS_A_PERSON))
    visits: list["Visit"] = field(default_factory=list)


class SharedLimits:
    """What all pages share."""

    def __init__(self, worker: Worker) -> None:
        self.worker = worker
        self.messages = Rate(*limits.MESSAGES)
        self.trips = Rate(*limits.TRIPS)
        self.pages = 0
        self.turned_away = 0
        self._shares = LRUCache[int, Share](10 * limits.PAGES)

    def share_of(self, person: int) -> Share:
        return self._shares.setdefault(person, Share())


class Visit:
    """Messages are handled one at a time, in the order of their coming."""

    def __init__(
        self, socket: web.WebSocketResponse, shared: SharedLimits, admit: Callable[[str], PageSession]
    ) -> None:
        self._socket = socket
        self._shared = shared
        self._admit = admit
        self._inbox = asyncio.Queue[str | bytes](limits.MESSAGES_A_PERSON[1])
        self._pings = Rate(*limits.PROTOCOL_PINGS)
        self._changed = asyncio.Event()
        self._turn = asyncio.Lock()
        self._seen: int | None = None
        self._over = False
        self._session: PageSession
        self._share: Share
        self._hand: Hand

    async def serve(self) -> None:
        try:
            await self._serve()
        except Exception as error:
            await self._end(error)

    async def _serve(self) -> None:
        hello = messages.read(await self._receive(limits.QUIET_SECONDS))
        if not isinstance(hello, Hello):
            raise LinkClosed(N_("A page must begin with its ticket."))
        self._session, self._seen = self._admit(hello.ticket), hello.seen
        self._share = self._shared.share_of(self._session.person)
        self._spend_a_trip()
        if self._shared.pages >= limits.PAGES:
            raise Busy
        self._shared.pages += 1
        self._share.visits.append(self)
        try:
            with self._session.attended(self._changed.set):
                await self._refresh()
                for oldest in self._share.visits[: -limits.PAGES_A_PERSON]:
                    await oldest._end(LinkClosed(ELSEWHERE))
                await self._converse()
        finally:
            self._shared.pages -= 1
            self._share.visits.remove(self)

    async def _converse(self) -> None:
        tasks = [asyncio.create_task(work) for work in (self._listen(), self._answer_all(), self._follow())]
        try:
            await next(iter(asyncio.as_completed(tasks)))
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _receive(self, patience: float) -> str | bytes:
        """The protocol's own pings are answered, but may be a proxy's, so they do not show that the page is there."""
        async with asyncio.timeout(patience):
            while (received := await self._socket.receive()).type in (WSMsgType.PING, WSMsgType.PONG):
                if not self._pings.allows():
                    raise Busy
                if received.type is WSMsgType.PING:
                    await self._socket.pong(received.data)
        if received.type in (WSMsgType.TEXT, WSMsgType.BINARY):
            data: str | bytes = received.data
            return data
        raise ConnectionError

    async def _listen(self) -> None:
        """Messages are counted as they come, or a flood would be slowed to the worker's pace and never refused."""
        while True:
            text = await self._receive(limits.SILENT_SECONDS)
            if self._inbox.full() or not (self._share.messages.allows() and self._shared.messages.allows()):
                raise Busy
            self._inbox.put_nowait(text)

    async def _answer_all(self) -> None:
        while True:
            try:
                await self._answer(messages.read(await self._inbox.get()))
            except Refusal as refusal:
                await self._send(replies.message("refused", text=str(refusal)))

    async def _follow(self) -> None:
        while True:
            await self._changed.wait()
            async with self._turn:
                if self._changed.is_set():
                    await self._refresh()

    async def _answer(self, sent: Message) -> None:
        if isinstance(sent, Ping | Hello):
            await self._send(replies.message("pong"))
        elif isinstance(sent, Practise):
            self._spend_a_trip()
            await self._send(replies.message("ticket", text=await self._session.practise()))
        elif self._over:
            raise Refusal("The game is over.", code="game_over")
        elif isinstance(sent, Question):
            await self._send(await self._shared.worker.run(replies.aid, self._hand, sent))
        else:
            self._spend_a_trip()
            async with self._turn:
                await self._carry_out(sent)

    async def _carry_out(self, command: Command) -> None:
        hand, refused = self._hand, None
        try:
            effect = await self._shared.worker.run(replies.effect, hand, command)
            if effect.action is None:
                await self._session.save(effect.draft, command.decision, command.key)
            else:
                await self._session.play(effect.action, command.decision if hand.waited_on else None, command.key)
        except Refusal as refusal:
            refused = str(refusal)
        except Exception as error:
            if isinstance(error, LinkClosed) or is_outage(error):  # after an outage, the page sends it again
                raise
            report("A move on the page", error)
            refused = tr("Something went wrong with that move. The buttons in Discord may still play it.")
        await self._send(replies.message("done", key=command.key, refused=refused))
        await self._refresh()

    async def _refresh(self) -> None:
        self._changed.clear()
        snapshot = await self._session.look(self._seen)
        self._seen, self._hand, self._over = snapshot.move, Hand.of(snapshot), snapshot.verdict is not None
        await self._send(await self._shared.worker.run(replies.board, snapshot))
        if not self._over:
            await self._send(await self._shared.worker.run(replies.task, self._hand))

    def _spend_a_trip(self) -> None:
        if not (self._share.trips.allows() and self._shared.trips.allows()):
            raise Busy

    async def _send(self, text: str) -> None:
        """A page that stops reading is given up."""
        async with asyncio.timeout(limits.QUIET_SECONDS):
            await self._socket.send_str(text)

    async def _end(self, error: Exception) -> None:
        """After `shut` the page stays closed, and after `later` it comes back."""
        last = None
        if isinstance(error, LinkClosed | Refusal):
            last = replies.message("shut", text=str(error))
        elif isinstance(error, Busy):
            self._shared.turned_away += 1
            last = replies.message("later", text=tr(BUSY))
        elif not isinstance(error, ConnectionError | TimeoutError):
            report("Serving a page", error)
            last = replies.message("later", text=tr(BROKEN))
        with suppress(ConnectionError, TimeoutError):
            if last:
                await self._send(last)
            await self._socket.close(code=WSCloseCode.GOING_AWAY, drain=False)
