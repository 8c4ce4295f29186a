"""A finished game's key moments, and their pictures."""

from collections.abc import Sequence

from bot.engine.moments import Moment
from bot.engine.scene import AnyRenderer, Picture
from bot.store.database import Database
from bot.tables.history import History
from bot.tables.results import moments
from bot.tables.table import Table
from bot.ui.messages.painter import Painter
from bot.ui.names import seat_names


class Highlights:
    def __init__(self, db: Database, history: History, painter: Painter) -> None:
        self._db = db
        self._history = history
        self._painter = painter

    async def moments(self, renderer: AnyRenderer, table: Table, names: Sequence[str]) -> list[Moment]:
        """The best first."""
        return await self._painter.remembered(await moments.search(self._db, table, renderer, names))

    async def best(self, renderer: AnyRenderer, table: Table) -> Moment | None:
        return next(iter(await self.moments(renderer, table, seat_names(table))), None)

    async def picture(self, renderer: AnyRenderer, table: Table, moment: Moment) -> Picture:
        excerpt = await self._history.excerpt(table, None, moment.length, moment.length, last=moment.move)
        return await self._painter.draw(renderer.replay_or_board, excerpt.scene)
