"""The other ways to play: against a computer, in a DM, by finger, with take-backs, the daily, and in events."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import ClassVar

import aiohttp

from benchmarks.standin.crowd import Party, new_person, owner_of
from benchmarks.standin.world import Interaction, Json, Message, walk
from bot.tournaments.news import TIDY_AFTER

AIMS_A_FLICK = 12
BETWEEN_AIMS = 0.05  # seconds


def link_on(panel: Message) -> str:
    """Empty if it has none."""
    return next((str(part["url"]) for part in walk(panel.body.get("components", [])) if "url" in part), "")


class Solo(Party):
    """One person against a computer."""

    async def sit_down(self) -> None:
        self.options |= {"computers": 1, "level": "normal"}
        await self._open()
        await self._press_in_lobby(self.people[0], "start", lambda: self.board.control("menu"))


class InDM(Party):
    """One person against a computer, in their DM. The game starts at once."""

    async def sit_down(self) -> None:
        if self.room.guild:
            self.room = self.discord.new_dm()
        play = partial(self.discord.slash, self.room, self.people[0], f"{self.game} play", **self.options)
        await self._insist(play, lambda: self.discord.board(self.room) and self.board.table > self.table)
        self.table = self.board.table


@dataclass
class ByHand(Party):
    """They open the touch page for each flick, and leave all else to the buttons."""

    links: dict[tuple[int, int], str] = field(default_factory=dict)
    keys: dict[int, bool] = field(default_factory=dict)
    """Of the flicks that were sent, and whether the page was told that each was done."""
    aid_seconds: list[float] = field(default_factory=list)
    last_flick: Json | None = None

    async def take_turn(self) -> bool:
        if not (waited := self.waited_on()):
            return False
        if link := await self._link(waited[0]):
            with suppress(aiohttp.ClientError, OSError, TypeError):  # the last is a socket that has closed
                async with asyncio.timeout(self.patience):
                    if (flicked := await self._flick(link)) is not None:
                        return flicked
        return await super().take_turn()

    async def _link(self, person: int) -> str | None:
        if (self.table, person) not in self.links and (button := self.board.control("open")):
            made = (await self.press(person, self.board, button)).interaction
            if await self.discord.until(lambda: made.answers, self.patience) and (link := link_on(made.answers[0])):
                self.links[self.table, person] = link
        return self.links.get((self.table, person))

    async def _flick(self, link: str) -> bool | None:
        """None if the page asks for something else."""
        page, ticket = link.split("#")
        folder, mark, query = page.partition("?")
        async with aiohttp.ClientSession() as session, session.ws_connect(f"{folder}socket{mark}{query}") as socket:

            async def exchange(sent: Json, *wanted: str) -> Json:
                await socket.send_json(sent)
                while (answer := await socket.receive_json())["type"] not in (*wanted, "refused", "later", "shut"):
                    pass
                return dict(answer)

            task = await exchange({"type": "hello", "ticket": ticket}, "task")
            if self.last_flick and self.last_flick.pop("link", None) == link:  # as a page does that had no answer
                await exchange(self.last_flick, "done")
                return False
            if not task.get("shooters"):
                return None
            shooter = task["shooters"][0]
            aimed = self.chance.choice(shooter["targets"] or [shooter])["aim"]
            aim = {"decision": task["decision"], "piece": shooter["piece"], **aimed}
            for pull in range(1, AIMS_A_FLICK + 1):
                began = time.monotonic()
                await exchange(aim | {"type": "aim", "power": max(1, aimed["power"] * pull / AIMS_A_FLICK)}, "aid")
                self.aid_seconds.append(time.monotonic() - began)
                await asyncio.sleep(BETWEEN_AIMS)
            key = Random().randrange(1, 2**53)
            flick = aim | {"type": "flick", "key": key}
            self.keys[key], self.last_flick = False, flick | {"link": link}
            answer = await exchange(flick, "done")
            self.keys[key], self.last_flick = answer["type"] == "done" and not answer["refused"], None
            return self.keys[key]


class Regretful(Party):
    """Whoever has just moved often asks to take it back, and the other allows it."""

    async def take_turn(self) -> bool:
        if allow := self.board.control("allow"):
            others = "SELECT user_id FROM seats JOIN tables ON tables.id = table_id AND number != take_back_for"
            for (person,) in self.ask(f"{others} WHERE table_id = ?", self.table):
                await self._wait_for_an_answer((await self.press(person, self.board, allow)).interaction)
            return False
        waited = self.waited_on()
        moved = await super().take_turn()
        if moved and self.chance.random() < 0.3 and (menu := self.board.control("menu")):
            made = (await self.press(waited[0], self.board, menu)).interaction
            if await self.discord.until(lambda: made.answers, self.patience) and (
                undo := made.answers[0].control("undo")
            ):
                await self._wait_for_an_answer((await self.press(waited[0], made.answers[0], undo)).interaction)
        return moved


class Puzzler(Party):
    """Somebody new at the daily puzzle, who has a private table and takes it up again with the command."""

    @property
    def finished(self) -> bool:
        return bool(self.ask("SELECT 1 FROM attempts WHERE user_id = ? AND points NOT NULL", self.people[0]))

    async def sit_down(self) -> None:
        self.people = new_person(), 0
        await self._panel(60)  # the day's first player waits for the puzzle to be made

    async def _panel(self, patience: float) -> Message | None:
        made = await self.discord.slash(self.room, self.people[0], "daily")
        await self.discord.until(lambda: made.answers, patience)
        for (table,) in self.ask("SELECT table_id FROM attempts WHERE user_id = ?", self.people[0]):
            self.table = table
        return made.answers[0] if made.answers else None

    async def take_turn(self) -> bool:
        panel = None if self.finished else await self._panel(self.patience)
        return bool(panel and panel.table and await self._work_through(self.people[0], panel, panel.controls, 1))


class Match(Party):
    """Its table is in a thread or, if a crash came before that was made, among others in the tournament's channel."""

    @property
    def shown(self) -> list[Message]:
        ((channel,),) = self.ask("SELECT channel_id FROM tables WHERE id = ?", self.table)
        self.room = self.discord.rooms[channel]
        return [message for message in self.discord.tables_in(self.room) if message.table == self.table]

    @property
    def board(self) -> Message:
        return self.shown[-1]

    @property
    def finished(self) -> bool:
        return not (self.board.control("menu") or self.board.control("join")) if self.shown else self.is_tidied_away

    @property
    def is_tidied_away(self) -> bool:
        """Whether the bot has let go of its message, as it does in a tournament's own channel a while after the end."""
        since = "(julianday('now') - julianday(tournaments.ended_at)) * 86400"
        tidied = (
            "SELECT 1 FROM tables JOIN tournaments ON tournaments.id = tournament_id "
            "JOIN deliveries ON table_id = tables.id WHERE tables.id = ? AND message_id IS NULL "
            f"AND tables.channel_id = tournaments.channel_id AND {since} >= ?"
        )
        return bool(self.ask(tidied, self.table, TIDY_AFTER.total_seconds()))

    async def take_turn(self) -> bool:
        return bool(self.shown) and await super().take_turn()


class Sitting(Match):
    """One table of a night's round, with up to six people."""

    def _seated(self, which: str) -> dict[int, int]:
        """The people who have not left it, by seat."""
        people = 'SELECT number, user_id FROM seats WHERE table_id = ? AND user_id AND "left" IS NULL'
        return {row[0]: row[1] for row in self.ask(f"{people} AND {which}", self.table)}

    def waited_on(self) -> list[int]:
        """A partner plays for someone who has left."""
        for_whom = "SELECT stand_in FROM seats AS gone WHERE gone.table_id = seats.table_id AND gone.waiting"
        return [*self._seated(f"(waiting OR number IN ({for_whom}))").values()]

    async def take_turn(self) -> bool:
        if not self.shown or self.finished:
            return False
        if not self.board.control("menu"):
            await self._check_in()
            return False
        return await super().take_turn()

    async def _check_in(self) -> None:
        board, here = self.board, self.board.control("join")
        assert here is not None
        for person in self._seated("invited").values():
            await self.press(person, board, here)
        await self.discord.until(lambda: self.shown and self.board.control("menu"), self.patience)

    def _next_call(self) -> tuple[int, Json]:
        """Somebody who has a match makes it, if anybody has."""
        racing = {*map(owner_of, self.board.controls)}
        calls = [(person, self.right_call(seat)) for seat, person in self._seated("TRUE").items() if seat in racing]
        calls = calls or [super()._next_call()]  # only computers are left in, so this is a spectator's
        return self.chance.choice([each for each in calls if owner_of(each[1]) is not None] or calls)

    async def give_up(self) -> None:
        for person in (self.waited_on() or [*self._seated("TRUE").values()])[:1]:
            await self.resign(person)


@dataclass
class Knockout(Party):
    """A slow tournament. Its turn is one in each match that is being played."""

    TABLES: ClassVar[type[Match]] = Match

    size: int = 4
    tournament: int = 0
    matches: dict[int, Party] = field(default_factory=dict)

    @property
    def tables(self) -> list[Party]:
        for table, game in self.ask("SELECT id, game FROM tables WHERE tournament_id = ?", self.tournament):
            if table not in self.matches:
                same = self.discord, self.database, self.room, str(game), self.pace, self.chance, self.patience
                self.matches[table] = self.TABLES(
                    *same, presses=self.presses, table=table, reader=self.reader, between_calls=self.between_calls
                )
        return [*self.matches.values()]

    @property
    def finished(self) -> bool:
        return bool(self.ask("SELECT 1 FROM tournaments WHERE id = ? AND ended_at NOT NULL", self.tournament))

    async def _create(self) -> Interaction:
        return await self.discord.slash(self.room, self.people[0], "tournament create", game=self.game, pace="async")

    async def sit_down(self) -> None:
        self.room = self.discord.new_room(self.discord.gateway.guilds.index(self.room.guild))
        await self._insist(self._create, partial(self.discord.board, self.room))
        ((self.tournament,),) = self.ask("SELECT id FROM tournaments WHERE channel_id = ?", self.room.channel)
        for person in (new_person() for _ in range(self.size)):
            await self._press_in_lobby(
                person, "join", partial(self.ask, "SELECT 1 FROM entrants WHERE user_id = ?", person)
            )
        await self.discord.until(lambda: self.board.control("start"))
        begun = partial(self.ask, "SELECT 1 FROM tables WHERE tournament_id = ?", self.tournament)
        await self._press_in_lobby(self.people[0], "start", begun)

    async def take_turn(self) -> bool:
        return any(await asyncio.gather(*(match.take_turn() for match in self.tables if match.waited_on())))


@dataclass
class Night(Knockout):
    """A game night, with its tables in threads. Its `options` are the command's."""

    TABLES = Sitting

    most_moves: int | None = None
    """At a table, after which its people resign one by one."""

    @property
    def bulletins(self) -> list[Message]:
        return [message for message in self.discord.tables_in(self.room) if not message.table]

    @property
    def in_play(self) -> list[Party]:
        still_open = self.ask("SELECT id FROM tables WHERE tournament_id = ? AND ended_at IS NULL", self.tournament)
        return [table for table in self.tables if (table.table,) in still_open]

    async def _create(self) -> Interaction:
        await self.discord.allow_threads(self.room)
        return await self.discord.slash(self.room, self.people[0], "night", **self.options)

    async def take_turn(self) -> bool:
        await self._come_back()
        return any(await asyncio.gather(*map(self._go_on, self.in_play)))

    async def _come_back(self) -> None:
        """Those who were taken to have gone, because a turn ran out."""
        lapsed = "SELECT user_id FROM entrants WHERE tournament_id = ? AND departure = 'lapsed'"
        for (person,) in self.ask(lapsed, self.tournament):
            for bulletin in self.bulletins[-1:]:
                if join := bulletin.control("join"):
                    made = (await self.press(person, bulletin, join)).interaction
                    await self.discord.until(lambda made=made: made.answers, self.patience)  # type: ignore[misc]

    async def _go_on(self, table: Party) -> bool:
        assert isinstance(table, Sitting)
        is_long = self.ask("SELECT 1 FROM tables WHERE id = ? AND moves >= ?", table.table, self.most_moves)
        if is_long and table.shown:
            await table.give_up()
            return False
        return await table.take_turn()
