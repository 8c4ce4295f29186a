"""A table's stored moves, as one seat or a spectator may see them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from cachetools import LRUCache

from bot.engine.playout import Ply
from bot.engine.scene import Scene
from bot.engine.story import scene_of
from bot.store import queries
from bot.store.database import Database
from bot.store.rows import Cause, MoveRow
from bot.tables.table import Table

CACHED_MOVES = 768


@dataclass(frozen=True)
class Excerpt:
    """A scene, and why each of its turns came about."""

    scene: Scene[Any, Any]
    causes: tuple[Cause, ...]
    stand_ins: tuple[frozenset[int], ...]
    """For each turn, the seats whose own players had resigned before it."""
    overruled: bool
    """Its last turn ends the game with winners who are not the table's, so it must be neither told nor drawn."""


class History:
    """Reads moves. A stored one never changes, so the latest are cached: each press of a turn wants the same few."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._cache = LRUCache[tuple[int, int], tuple[Ply, Cause]](CACHED_MOVES)

    async def excerpt(
        self, table: Table, viewer: int | None, length: int, unseen: int = 0, last: int | None = None
    ) -> Excerpt:
        """The `length` moves up to `last`, which is the latest unless given. The table is as loaded or committed.

        Moves that were taken back are passed over. `unseen` counts them, as a difference of move numbers does.
        """
        last = table.row.moves if last is None else last
        standing = [*islice(filter(table.stands, range(last, -1, -1)), length + 1)][::-1]
        unseen = sum(number > last - unseen for number in standing) if table.row.undone else unseen
        plies, causes = zip(*await self._moves(table, standing), strict=True)
        scene = scene_of(table.game, plies, table.players, viewer, unseen)
        at_the_end = last == table.row.moves and not table.playing
        if at_the_end:
            scene = replace(scene, waiting=(), outcome=table.outcome)
        numbers = standing[len(standing) - len(scene.turns) :]
        stand_ins = tuple(frozenset(s.number for s in table.seats if s.left and s.left < n) for n in numbers)
        return Excerpt(scene, causes[len(causes) - len(numbers) :], stand_ins, at_the_end and table.overruled)

    async def _moves(self, table: Table, numbers: Sequence[int]) -> list[tuple[Ply, Cause]]:
        found = {n: known for n in numbers if (known := self._cache.get((table.id, n)))}
        found |= {move.number: _read(table, move) for move in table.new_moves if move.number not in found}
        if missing := [number for number in numbers if number not in found]:
            stored = await queries.moves(self._db, table.id, missing[0], missing[-1])
            found |= {move.number: _read(table, move) for move in stored}
        self._cache.update({(table.id, number): known for number, known in found.items()})
        return [found[number] for number in numbers]


def _read(table: Table, move: MoveRow) -> tuple[Ply, Cause]:
    events = table.codec.events.load(move.events, move.format)
    state = table.codec.state.load(move.state, move.format)
    return Ply(move.number, move.seat, None, events, state), move.cause
