"""Simulated players, who play any of the games through the stand-in by reading its buttons."""

import asyncio
import sqlite3
import time
from collections.abc import Awaitable, Callable
from contextlib import closing, nullcontext
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import count
from pathlib import Path
from random import Random

from benchmarks.standin.server import StandIn
from benchmarks.standin.world import Interaction, Json, Message, Room
from bot.engine import language
from bot.games.snipsnap.choices import choice_of
from bot.ui.interactions.router import TOO_BUSY
from renderers.snipsnap.emojis import GONE, UNICODE

SUCCESS, DANGER = 3, 4  # button styles
STEPS_A_TURN = 8
MOST_TRIES = 100
CALLING = "Grab a match!"
OWNERS = {choice_of((seat, place)): seat for seat in range(6) for place in range(10)}
new_person = partial(next, count(1000))


@cache
def words_in(locale: str, message: str) -> str:
    return language.call_in(locale, language.tr, message)


def was_turned_away(made: Interaction) -> bool:
    return any(words_in(made.room.locale, TOO_BUSY) in answer.text for answer in made.answers[:1])


def _picture(die: Json) -> str:
    """Drawn or Unicode, and whoever's it is."""
    return str(die["emoji"]["name"]).partition("_")[0]


def owner_of(control: Json) -> int | None:
    """The seat whose die it is, if it is one."""
    return OWNERS.get(control["custom_id"].rpartition(":")[2]) if ":call:" in control["custom_id"] else None


@dataclass
class Press:
    interaction: Interaction
    moved: bool = False


@dataclass
class Party:
    """Two people in a channel of their own."""

    discord: StandIn
    database: Path
    room: Room
    game: str
    pace: str
    chance: Random
    patience: float = 60.0
    options: dict[str, int | str] = field(default_factory=dict)
    people: tuple[int, int] = field(default_factory=lambda: (new_person(), new_person()))
    presses: list[Press] = field(default_factory=list)
    table: int = 0
    reader: sqlite3.Connection | None = None
    """To share, where connecting for each question would take the bot's CPU."""
    next_call_at: float = 0.0
    between_calls: float = 0.0
    """In a race, the least seconds from one call to the next."""

    def ask(self, query: str, *values: object) -> list[tuple[int, ...]]:
        """People know whose turn it is from the message. Reading it from the database spares parsing five games."""
        with nullcontext(self.reader) if self.reader else closing(sqlite3.connect(self.database, timeout=10)) as reader:
            return reader.execute(query, values).fetchall()

    @property
    def tables(self) -> list["Party"]:
        """A party for each table that it has played at."""
        return [self]

    @property
    def board(self) -> Message:
        board = self.discord.board(self.room)
        assert board is not None
        return board

    @property
    def finished(self) -> bool:
        return self.board.control("rematch") is not None

    async def sit_down(self) -> None:
        await self._open()
        await self._press_in_lobby(self.people[1], "join", lambda: f"user{self.people[1]}" in self.board.text)
        await self._press_in_lobby(self.people[0], "start", lambda: self.board.control("menu"))

    async def _open(self) -> None:
        command = f"{self.game} play"
        play = partial(self.discord.slash, self.room, self.people[0], command, pace=self.pace, **self.options)
        await self._insist(play, lambda: self.discord.board(self.room) and self.board.control("start"))
        self.table = self.board.table

    async def _press_in_lobby(self, person: int, verb: str, is_done: Callable[[], object]) -> None:
        button = self.board.control(verb)
        assert button is not None
        await self._insist(partial(self.discord.press, person, self.board, button), is_done)

    async def _insist(self, ask: Callable[[], Awaitable[Interaction]], is_done: Callable[[], object]) -> None:
        """Ask again whenever the bot says that it is too busy."""
        for _ in range(MOST_TRIES):
            made = await ask()
            await self.discord.until(lambda made=made: is_done() or was_turned_away(made))  # type: ignore[misc]
            if not was_turned_away(made):
                return

    def waited_on(self) -> list[int]:
        people = "SELECT user_id FROM seats WHERE table_id = ? AND waiting AND user_id"
        return [person for (person,) in self.ask(people, self.table)]

    async def press(self, person: int, message: Message, control: Json) -> Press:
        values = [self.chance.choice(control["options"])["value"]] if "options" in control else None
        press = Press(await self.discord.press(person, message, control, values))
        self.presses.append(press)
        return press

    async def take_turn(self) -> bool:
        """Open the private panel, change something in it, and commit. Says whether that made a move."""
        if self.game == "snipsnap":
            return await self._race()
        if not (waited := self.waited_on()):
            return False
        controls = [c for c in self.board.controls if c["custom_id"].startswith(self.game)]
        return await self._work_through(waited[0], self.board, controls)

    async def _work_through(self, person: int, message: Message, controls: list[Json], first_step: int = 0) -> bool:
        for step in range(first_step, STEPS_A_TURN):
            if not controls:
                break
            commit = [c for c in controls if c.get("style") == SUCCESS] or [
                c for c in controls if c.get("style") == DANGER
            ]
            menus = [c for c in controls if "options" in c]
            choice = controls[:1] if step == 0 else menus[-1:] if step == 1 and menus else commit or controls
            press = await self.press(person, message, self.chance.choice(choice))
            made = press.interaction
            await self._wait_for_an_answer(made)
            press.moved = bool(self.ask("SELECT 1 FROM moves WHERE request_key = ?", made.id))
            if press.moved or not made.answers:
                return press.moved
            message = made.answers[-1]
            controls = message.controls
        return False

    async def _wait_for_an_answer(self, made: Interaction) -> None:
        """To a public button, the answer may be the table's own message."""
        public = made.pressed is not None and not made.pressed.private
        text = self.board.text if public else ""
        await self.discord.until(
            lambda: made.answers or made.dismissed or (public and self.board.text != text), self.patience
        )

    async def _race(self) -> bool:
        """Both get ready, or the first player calls correctly, which ends the roll."""
        if ready := self.board.control("ready"):
            for person in self.waited_on():
                await self.press(person, self.board, ready)
            await self.discord.until(lambda: not self.board.control("ready"), self.patience)
        calling = words_in(self.room.locale, CALLING)
        if calling not in self.board.text or time.monotonic() < self.next_call_at:
            return False
        self.next_call_at = time.monotonic() + self.between_calls
        person, call = self._next_call()
        press = await self.press(person, self.board, call)
        press.moved = await self.discord.until(lambda: calling not in self.board.text, self.patience)
        return bool(press.moved)

    def _next_call(self) -> tuple[int, Json]:
        """Who makes it, and on which button."""
        return self.people[0], self.right_call()

    def right_call(self, seat: int = 0) -> Json:
        """A die of another player's whose picture this seat has too, or else SNIP SNAP."""
        *dice, snip_snap = (control for control in self.board.controls if "emoji" in control)
        own = {_picture(die) for die in dice if owner_of(die) == seat} - {GONE, UNICODE[GONE]}
        return next((die for die in dice if owner_of(die) != seat and _picture(die) in own), snip_snap)

    async def resign(self, person: int) -> None:
        message = self.board
        for verb in ("menu", "resign", "resigned"):
            if not (control := message.control(verb)):
                return
            made = (await self.press(person, message, control)).interaction
            if not await self.discord.until(lambda made=made: made.answers, self.patience):  # type: ignore[misc]
                return
            message = made.answers[-1]

    async def play_until(self, stop: asyncio.Event, pause: float) -> None:
        while not stop.is_set() and not self.finished:
            await self.take_turn()
            await asyncio.sleep(pause * self.chance.uniform(0.5, 1.5))
