"""Finding a finished game's key moments in its stored events."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from bot.engine.codec import codec_for
from bot.engine.game import AnyGame, Outcome
from bot.engine.moments import Moment, Story
from bot.engine.scene import AnyRenderer
from bot.store import results
from bot.store.database import Database
from bot.tables.table import Table

MOST = 8


@dataclass(frozen=True)
class StoredEvents:
    move: int
    events: str
    format: int


async def search(db: Database, table: Table, renderer: AnyRenderer, names: Sequence[str]) -> partial[list[Moment]]:
    """The work of finding them, the best first. It reads every event, which is too slow for the event loop."""
    assert table.outcome is not None
    # What is played once someone has resigned is partly a stand-in's doing, but would be told under their name.
    last = min((seat.left for seat in table.seats if seat.left is not None), default=table.row.moves)
    stored = [StoredEvents(*row) for row in await results.events(db, table.id, last) if table.stands(row[0])]
    played_out = last == table.row.moves and all(seat.left is None for seat in table.seats)
    outcome = table.outcome if played_out else Outcome((), table.outcome.reason, table.sides)
    return partial(_find, table.game, renderer, stored, outcome, names)


def _find(
    game: AnyGame, renderer: AnyRenderer, stored: Sequence[StoredEvents], outcome: Outcome, names: Sequence[str]
) -> list[Moment]:
    load = codec_for(game).events.load
    moves = [(each.move, tuple(game.witness(e, None) for e in load(each.events, each.format))) for each in stored]
    lightest_first = sorted(renderer.moments(Story(moves, outcome, names)), key=lambda m: (m.weight, m.move))
    one_a_move = {moment.move: moment for moment in lightest_first}
    return sorted(one_a_move.values(), key=lambda m: (m.weight, m.move), reverse=True)[:MOST]
