"""Finding a finished game's key moments in its stored events."""

from collections.abc import Sequence
from functools import partial

from bot.engine.game import Outcome
from bot.engine.moments import Moment
from bot.engine.scene import AnyRenderer
from bot.store import results
from bot.store.database import Database
from bot.tables.results.ranking_moments import StoredEvents, best_moments
from bot.tables.table import Table


async def search(db: Database, table: Table, renderer: AnyRenderer, names: Sequence[str]) -> partial[list[Moment]]:
    """The work of finding them, the best first. It reads every event, which is too slow for the event loop."""
    assert table.outcome is not None
    # What is played once someone has resigned is partly a stand-in's doing, but would be told under their name.
    last = min((seat.left for seat in table.seats if seat.left is not None), default=table.row.moves)
    stored = [StoredEvents(*row) for row in await results.events(db, table.id, last) if table.stands(row[0])]
    played_out = last == table.row.moves and all(seat.left is None for seat in table.seats)
    outcome = table.outcome if played_out else Outcome((), table.outcome.reason, table.sides)
    return partial(best_moments, table.game, renderer, stored, outcome, names)
