"""A finished game's key moments and results, and their pictures."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import Any

from cachetools import LRUCache

from bot.engine import language
from bot.engine.language import tr
from bot.engine.moments import Moment
from bot.engine.scene import AnyRenderer, Picture, Scene
from bot.store.database import Database
from bot.tables.history import History
from bot.tables.results import moments
from bot.tables.table import Table
from bot.ui.messages.painter import Painter
from bot.ui.names import seat_names

REMEMBERED = 64
"""Games. Each step through a replay asks for its moments again."""


class Highlights:
    def __init__(self, db: Database, history: History, painter: Painter) -> None:
        self._db = db
        self._history = history
        self._painter = painter
        self._found = LRUCache[Hashable, list[Moment]](REMEMBERED)

    async def moments(self, renderer: AnyRenderer, table: Table, names: Sequence[str]) -> list[Moment]:
        """The best first."""
        key = table.id, language.current(), *names
        if key not in self._found:
            self._found[key] = await moments.best_first(self._db, table, renderer, names)
        return self._found[key]

    async def best(self, renderer: AnyRenderer, table: Table) -> Moment | None:
        return next(iter(await self.moments(renderer, table, seat_names(table))), None)

    async def picture(self, renderer: AnyRenderer, table: Table, moment: Moment) -> Picture:
        excerpt = await self._history.excerpt(table, None, moment.length, moment.length, last=moment.move)
        scene = replace(excerpt.scene, waiting=(), is_highlight=True)
        picture = await self._painter.draw(renderer.replay_or_board, scene)
        return replace(picture, alt=tr("A replay of move {move}, the game's highlight.", move=moment.move))

    async def results(self, renderer: AnyRenderer, table: Table, scene: Scene[Any, Any]) -> Picture:
        milestones = await moments.milestones(self._db, table, renderer)
        return await self._painter.draw(renderer.results, replace(scene, milestones=milestones))
