"""People who open the reviews of finished games."""

from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path

from benchmarks.standin import past
from benchmarks.standin.offline import tables_of
from benchmarks.standin.server import StandIn
from benchmarks.standin.world import Interaction, Message, Room
from bot.store.database import Database
from bot.store.places import Place
from bot.ui.delivery.deliveries import Deliveries

HEADING = "### 🔍"
"""Of the review itself, which follows a progress bar."""


@dataclass(frozen=True)
class Reviewer:
    """Somebody who played the game whose result is the latest board in a room."""

    discord: StandIn
    room: Room
    person: int

    @property
    def result(self) -> Message | None:
        """Once it is posted, if it offers a review."""
        board = self.discord.board(self.room)
        return board if board and any(each["custom_id"].startswith("review:") for each in board.controls) else None

    async def ask(self) -> Interaction:
        result = self.result
        assert result is not None
        (button,) = (each for each in result.controls if each["custom_id"].startswith("review:"))
        return await self.discord.press(self.person, result, button)


def is_open(asked: Interaction) -> bool:
    return any(answer.text.startswith(HEADING) for answer in asked.answers)


class _ToBePosted(Deliveries):
    """A listener that stores what there is to show, and leaves the showing to the bot."""

    async def show(self, table_id: int) -> bool:
        return False


async def of_new_games(discord: StandIn, file: Path, games: int) -> list[Reviewer]:
    """Stores whole games, of each kind in turn, whose results the bot posts when it starts. Each has two reviewers."""
    rooms = [discord.new_room() for _ in range(games)]
    async with Database(f"sqlite+aiosqlite:///{file}") as db:
        await db.migrate()
        tables = tables_of(db)
        tables.repository.listeners.append(_ToBePosted(db, tables.repository, tables.timers))
        kinds = cycle(game for game in tables.repository.games.values() if game.analyst)
        for seed, (room, game) in enumerate(zip(rooms, islice(kinds, games), strict=True)):
            await past.play_a_game(tables, game, Place(room.guild, room.channel), seed)
    return [Reviewer(discord, room, person.id) for person in (past.REGULAR, past.RIVAL) for room in rooms]
