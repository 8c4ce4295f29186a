"""Finding a finished game's key moments in its stored events."""

import asyncio
from collections.abc import Sequence

from bot.engine.game import Outcome
from bot.engine.moments import Moment, Story
from bot.engine.scene import AnyRenderer
from bot.store import results
from bot.store.database import Database
from bot.store.rows import Ending
from bot.tables.table import Table

MOST = 8


async def best_first(db: Database, table: Table, renderer: AnyRenderer, names: Sequence[str]) -> list[Moment]:
    assert table.outcome is not None
    # What is played once someone has resigned is partly a stand-in's doing, but would be told under their name.
    last = min((seat.left for seat in table.seats if seat.left is not None), default=table.row.moves)
    stored = [row for row in await results.events(db, table.id, last) if table.stands(row[0])]
    winners = table.outcome.winners
    played_out = table.row.ending is Ending.PLAYED_OUT and all(seat.left is None for seat in table.seats)
    outcome = table.outcome if played_out else Outcome((), table.outcome.reason, table.sides)

    def rank() -> list[Moment]:
        load, witness = table.codec.events.load, table.game.witness
        moves = [(move, tuple(witness(e, None) for e in load(events, format))) for move, events, format in stored]
        lightest_first = sorted(renderer.moments(Story(moves, outcome, names)), key=lambda m: (m.weight, m.move))
        one_a_move = {moment.move: moment for moment in lightest_first}
        heaviest_first = sorted(one_a_move.values(), key=lambda m: (m.weight, m.move), reverse=True)
        best = next((m for m in heaviest_first if m.seat in winners), None)
        return sorted(heaviest_first, key=lambda m: m is not best)[:MOST]

    return await asyncio.to_thread(rank)  # it reads every event, which is too slow for the event loop


async def milestones(db: Database, table: Table, renderer: AnyRenderer) -> tuple[object, ...]:
    """The events that the game's results picture lists."""
    stored = await results.events(db, table.id, table.row.moves) if renderer.milestones else []

    def find() -> tuple[object, ...]:
        load = table.codec.events.load
        events = (event for move, data, format in stored if table.stands(move) for event in load(data, format))
        return tuple(table.game.witness(event, None) for event in events if isinstance(event, renderer.milestones))

    return await asyncio.to_thread(find) if stored else ()
