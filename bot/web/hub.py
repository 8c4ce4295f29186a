"""A ticket's place at a table, through the same commands as the buttons use."""

import asyncio
from collections.abc import Callable, Coroutine, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from contextvars import Context, copy_context
from dataclasses import dataclass, replace
from hashlib import blake2s
from typing import Any, Protocol, TypeVar

from sqlmodel import Session

from bot.engine import language
from bot.engine.game import Refusal
from bot.engine.language import N_, tr
from bot.engine.phrases import who_won
from bot.engine.scene import AnyRenderer, Scene
from bot.store import queries
from bot.store.rows import Ending, SeatRow
from bot.tables.changes import reach
from bot.tables.commands.turns import RECENT
from bot.tables.history import Excerpt
from bot.tables.repository import NoSuchTable, Repeated
from bot.tables.requests import Request
from bot.tables.service import Tables
from bot.tables.table import Person, Table
from bot.web.session import PuzzleEnding, Snapshot
from bot.web.tickets import LinkClosed, Ticket

Result = TypeVar("Result")
Narrator = Callable[[AnyRenderer, Excerpt, Sequence[str]], Sequence[Sequence[str]]]

MOST_REPLAYED = 8  # moves, for a page that has been away
AT_ONCE = 2
"""Trips to the database for all pages together, so that a press never queues behind many."""


class Puzzles(Protocol):
    """What the page needs of the daily, for tables that are tries at it."""

    async def brief(self, table: Table) -> str: ...

    async def ending(self, table: Table, user_id: int) -> PuzzleEnding: ...

    async def practise(self, table: Table, person: Person) -> Table: ...


class PageHub:
    """Gives tickets their sessions, and is the repository's listener for them."""

    def __init__(
        self,
        tables: Tables,
        renderers: Mapping[str, AnyRenderer],
        narrator: Narrator,
        home: Callable[[Table], str],
        puzzles: Puzzles,
    ) -> None:
        self.puzzles = puzzles
        self.tables = tables
        self.renderers = renderers
        self.shards = tables.shards
        self.narrator = narrator
        self.home = home
        self.watchers: dict[int, list[Callable[[], object]]] = {}
        self._context = Context()
        self._scheduler = tables.scheduler
        self._trips = asyncio.Semaphore(AT_ONCE)
        tables.repository.listeners.insert(0, self)  # ahead of any that waits on a network

    def start(self) -> None:
        """Note the context that the bot was started in, where a simulated Discord keeps its clock."""
        self._context = copy_context()

    def record(self, session: Session, table: Table) -> None:
        """Nothing is owed to a page, which asks for what it has missed."""

    async def show(self, table_id: int) -> None:
        for on_change in self.watchers.get(table_id, ()):
            on_change()

    async def run(self, work: Callable[[], Coroutine[Any, Any, Result]]) -> Result:
        """As the bot's own work, which is finished even if the page goes or the bot is stopping."""
        spoken = language.current()

        async def finish() -> Result | Exception:
            language.speak(spoken)
            self._scheduler.finish_before_closing()
            try:
                return await work()
            except Exception as error:  # or a simulation would take a refusal for a crash
                return error

        async with self._trips:
            result = await asyncio.shield(self._context.copy().run(asyncio.create_task, finish()))
        if isinstance(result, Exception):
            raise result
        return result


@dataclass(frozen=True)
class TableSession:
    hub: PageHub
    ticket: Ticket
    sign: Callable[[Ticket], str]

    @property
    def person(self) -> int:
        return self.ticket.user_id

    @contextmanager
    def attended(self, on_change: Callable[[], object]) -> Iterator[None]:
        table_id, watchers = self.ticket.table_id, self.hub.watchers
        watchers.setdefault(table_id, []).append(on_change)
        try:
            with self.hub.tables.presence.watching(table_id, self.person):
                yield
        finally:
            watchers[table_id].remove(on_change)
            if not watchers[table_id]:
                del watchers[table_id]

    async def look(self, seen: int | None) -> Snapshot:
        def read(session: Session, table: Table) -> tuple[Table, SeatRow, str | None]:
            own = self._own_seat(table)
            seat = table.seat_to_play(self.person) if table.playing else own
            return table, seat, queries.draft(session, table.id, self.person, seat.number, seat.decision)

        async def look() -> Snapshot:
            table, seat, draft = await self._read(read)
            unseen = 0 if seen is None else min(max(0, table.row.moves - seen), MOST_REPLAYED)
            excerpt = await self.hub.tables.history.excerpt(table, seat.number, max(RECENT, unseen), unseen)
            snapshot = self._snapshot(table, seat, draft, excerpt)
            if table.is_puzzle and table.outcome:
                ending = await self.hub.puzzles.ending(table, self.person)
                return replace(snapshot, verdict=ending.score, puzzle=ending)
            if table.playing:
                brief = await self.hub.puzzles.brief(table) if table.is_puzzle else _offers(table, self.person)
                return replace(snapshot, brief=brief)
            return snapshot

        return await self.hub.run(look)

    async def play(self, action: object, decision: int | None, key: int) -> None:
        async def play() -> None:
            with suppress(Repeated):
                await self.hub.tables.turns.move(await self._request(key), action, decision, decision is None)

        await self.hub.run(play)

    async def save(self, draft: str, decision: int, key: int) -> None:
        async def save() -> None:
            turns, request = self.hub.tables.turns, await self._request(key)
            with suppress(Repeated):
                await turns.save_draft(request, await turns.look(request, decision), draft)

        await self.hub.run(save)

    async def practise(self) -> str:
        async def practise() -> str:
            table = await self._read(lambda _, table: table)
            own = self._own_seat(table)
            if not (table.is_puzzle and table.outcome):
                raise Refusal("Only a finished puzzle can be practised.", code="no_practice")
            fresh = await self.hub.puzzles.practise(table, Person(self.person, own.name, own.username))
            return self.sign(Ticket.of(fresh, self.person))

        return await self.hub.run(practise)

    async def _read(self, work: Callable[[Session, Table], Result]) -> Result:
        try:
            return await self.hub.tables.repository.read(self.ticket.table_id, work)
        except NoSuchTable:
            raise LinkClosed(N_("This link's table is no longer there.")) from None

    async def _request(self, key: int) -> Request:
        table = await self._read(lambda _, table: table)
        own = self._own_seat(table)
        key = stored_key(table.id, key)
        return Request(Person(self.person, own.name, own.username), table.row.guild_id, table.id, key, table.row.game)

    def _own_seat(self, table: Table) -> SeatRow:
        shards, own = self.hub.shards, table.own_seat(self.person)
        if table.row.opening_key != self.ticket.opening_key or table.row.state is None:
            raise LinkClosed(N_("This link's table is no longer there."))
        if table.now.timestamp() > self.ticket.expires:
            raise LinkClosed(N_("This link has expired."))
        if own is None or own.absent:
            raise LinkClosed(N_("You have left this table, so its link no longer works."))
        if table.has_message and shards.of(table.row.guild_id) not in shards.ids:
            raise LinkClosed(N_("This table has moved to another address."))
        return own

    def _snapshot(self, table: Table, seat: SeatRow, draft: str | None, excerpt: Excerpt) -> Snapshot:
        renderer, scene = self.hub.renderers[table.row.game], excerpt.scene
        assert renderer.touch is not None
        prompt = renderer.prompt(scene.view, table.names) if table.playing else ""
        try:
            reach.require_unpaused(table)
        except Refusal as paused:
            prompt, scene = str(paused), Scene(scene.view, scene.players, (), scene.turns, scene.unseen)
        return Snapshot(
            table.row.game,
            table.game.title,
            renderer.touch,
            scene,
            self.hub.narrator(renderer, excerpt, table.names),
            table.row.moves,
            seat.number,
            seat.decision,
            draft,
            prompt,
            self.hub.home(table),
            (seat.deadline - table.now).total_seconds() if table.playing and seat.waiting and seat.deadline else None,
            None if table.playing else _verdict(table, renderer, scene),
        )


def _offers(table: Table, user_id: int) -> str:
    """Those that wait for the person's answer, which they give at the table."""
    own, names, asker = table.require_seat(user_id), table.names, table.row.take_back_for
    if asker is not None and not own.allows_take_back:
        return tr("{name} asks to take back a move. You can answer in Discord.", name=names[asker])
    if not own.wants_to_end and (other := next((seat for seat in table.people if seat.wants_to_end), None)):
        return tr("{name} offers to end this game unscored. You can agree in Discord.", name=names[other.number])
    return ""


def _verdict(table: Table, renderer: AnyRenderer, scene: Scene[Any, Any]) -> str:
    if (outcome := table.outcome) is None:
        is_walkover = table.row.ending is Ending.WALKOVER
        return tr("This match ended in a walkover.") if is_walkover else tr("This game was ended without a result.")
    if table.row.ending is Ending.PLAYED_OUT and all(seat.left is None for seat in table.seats):
        return renderer.verdict(scene.view, outcome, table.names)
    return who_won(outcome, table.names)


def stored_key(table_id: int, key: int) -> int:
    """A page chooses its own keys. They are made the table's alone, and negative, as no interaction's id is."""
    return -int.from_bytes(blake2s(f"{table_id} {key}".encode(), digest_size=7).digest())
