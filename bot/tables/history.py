"""A table's stored moves, as one seat or a spectator may see them."""

from dataclasses import dataclass, replace
from typing import Any

from bot.engine.playout import Ply
from bot.engine.scene import Scene
from bot.engine.story import scene_of
from bot.store import queries
from bot.store.database import Database
from bot.store.rows import Cause
from bot.tables.table import Table


@dataclass(frozen=True)
class Chapter:
    """A scene, and why each of its turns came about."""

    scene: Scene[Any, Any]
    causes: tuple[Cause, ...]


async def chapter(
    db: Database, table: Table, viewer: int | None, length: int, unseen: int = 0, last: int | None = None
) -> Chapter:
    """The `length` moves up to `last`, which is the latest unless given."""
    last = table.row.moves if last is None else last
    moves, codec = await queries.moves(db, table.id, last - length, last), table.codec
    plies = [
        Ply(m.number, m.seat, None, codec.events.load(m.events, m.format), codec.state.load(m.state, m.format))
        for m in moves
    ]
    scene = scene_of(table.game, plies, table.players, viewer, unseen)
    if last == table.row.moves and not table.playing:
        scene = replace(scene, waiting=(), outcome=table.outcome)
    return Chapter(scene, tuple(move.cause for move in moves[len(moves) - len(scene.turns) :]))
