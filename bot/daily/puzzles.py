"""Each date's puzzle, which is made when it is first wanted and stays as it is once anybody has begun it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Any

from cachetools import LRUCache
from sqlalchemy import Exists, delete, exists
from sqlmodel import Session, col, select

from bot.daily import making
from bot.engine.codec import codec_for
from bot.engine.game import TABLE, AnyGame, Refusal
from bot.engine.language import N_, tr
from bot.engine.playout import Ply
from bot.engine.scene import Player, Scene
from bot.engine.story import scene_of
from bot.runtime.locks import KeyedLock
from bot.store.database import Database, put_if_new
from bot.store.rows import AttemptRow, PuzzleRow
from bot.tables.timing.computers import ComputerPool


class NoPuzzle(Refusal):
    def __init__(self) -> None:
        super().__init__(
            N_(
                "The games that have a daily puzzle are switched off here. A server manager can change that in "
                "`/settings`."
            )
        )


@dataclass(frozen=True)
class DailyPuzzle:
    row: PuzzleRow
    game: AnyGame

    @cached_property
    def plies(self) -> list[Ply]:
        """The start, and then the solution."""
        codec, format = codec_for(self.game), self.row.format
        return [
            Ply(move, 0 if move else TABLE, None, codec.events.load(events, format), codec.state.load(state, format))
            for move, (events, state) in enumerate(self.row.plies)
        ]

    @property
    def start(self) -> Any:
        """A spectator's view."""
        return self.game.view(self.plies[0].state, None)

    def scene(self, name: str, solved: bool = False) -> Scene[Any, Any]:
        assert self.game.puzzles is not None
        plies = self.plies if solved else self.plies[:1]
        players = [Player(name), Player(tr(self.game.puzzles.other_seat))]
        return scene_of(self.game, plies, players, None, len(plies) - 1)


class PuzzleShelf:
    def __init__(self, db: Database, games: Mapping[str, AnyGame], computers: ComputerPool) -> None:
        self._db = db
        self._games = {name: game for name, game in sorted(games.items()) if game.puzzles}
        self._computers = computers
        self._making = KeyedLock[date]()
        self._checked = LRUCache[tuple[date, str], bool](16)
        self._known = LRUCache[date, dict[str, DailyPuzzle]](8)

    def is_served(self, games_off: Collection[str]) -> bool:
        return any(name not in games_off for name in self._games)

    async def of_the_day(self, day: date, games_off: Collection[str] = ()) -> DailyPuzzle:
        """The games take turns. Where the day's is switched off, the next one stands in."""
        if not self.is_served(games_off):
            raise NoPuzzle
        names = [*self._games]
        by_turn = [names[(day.toordinal() + step) % len(names)] for step in range(len(names))]
        # What is stored settles whose day it is, even if a later release has more games.
        main = next((name for name, stored in (await self._stored(day)).items() if stored.row.is_main), by_turn[0])
        puzzle = await self.get(day, main, is_main=True)
        return await self.get(day, next(n for n in by_turn if n not in games_off)) if main in games_off else puzzle

    async def get(self, day: date, name: str, is_main: bool = False) -> DailyPuzzle:
        if (day, name) not in self._checked:
            async with self._making.hold(day):
                stored = (await self._stored(day)).get(name)
                if stored is None or ((day, name) not in self._checked and await self._is_outdated(stored)):
                    await self._make(day, self._games[name], stored.row.is_main if stored else is_main, stored)
                self._checked[day, name] = True
        return (await self._stored(day))[name]

    async def _is_outdated(self, puzzle: DailyPuzzle) -> bool:
        """A release may have retuned the game since it was made."""
        row = puzzle.row
        if await self._db.read(lambda session: session.exec(select(_is_begun(row.day, row.game))).one()):
            return False
        return not await self._computers.run(making.still_holds, puzzle.game, row.seed, row.par, puzzle.plies)

    async def _stored(self, day: date) -> dict[str, DailyPuzzle]:
        if not self._known.get(day):
            rows = await self._db.read(lambda s: s.exec(select(PuzzleRow).where(PuzzleRow.day == day)).all())
            self._known[day] = {
                row.game: DailyPuzzle(row, self._games[row.game]) for row in rows if row.game in self._games
            }
        return self._known[day]

    async def _make(self, day: date, game: AnyGame, is_main: bool, outdated: DailyPuzzle | None) -> None:
        puzzle, seed, steps = await self._computers.run(making.make, game, day)
        codec = codec_for(game)
        plies = [((), puzzle.state), *((step.events, step.state) for step in steps)]

        def store(session: Session) -> None:  # unless another process has been quicker
            if outdated:
                same = col(PuzzleRow.day) == day, col(PuzzleRow.game) == game.name
                session.exec(delete(PuzzleRow).where(*same, ~_is_begun(day, game.name)))
            put_if_new(
                session,
                PuzzleRow,
                day=day,
                game=game.name,
                is_main=is_main,
                seed=seed,
                format=game.format,
                options=codec.options.dump(puzzle.options),
                plies=[[codec.events.dump(events), codec.state.dump(state)] for events, state in plies],
                par=puzzle.par,
            )

        await self._db.write(store)
        self._known.pop(day, None)


def _is_begun(day: date, game: str) -> Exists:
    return exists().where(col(AttemptRow.day) == day, col(AttemptRow.game) == game)
