"""Plays each game from lobby to result, and prints the ranks and ratings. `test_commands.py` runs it as a script."""

import asyncio
import json
import sys

from bot.games.schnipp.model import Options as SchnippOptions
from bot.games.snowp.model import Options as SnowpOptions
from bot.tables.changes import lobby
from tests.tables.faceless import ANN, BOB, GAMES, Faceless

SHORT = {"snowp": SnowpOptions(rounds=1), "schnipp": SchnippOptions(goals=1)}


async def main(database_url):
    lobby.new_seed = lambda: "faceless"
    results = {}
    async with Faceless(database_url) as host:
        for game in GAMES:
            table = await host.start(game, [ANN, BOB], options=SHORT.get(game))
            while table.playing:
                await host.play(BOB if table.waits_on(BOB.id) else ANN, table)
                await host.wait(1)
                table = await host.latest(table)
            results[game] = [table.row.ending, [(seat.rank, seat.rating_after) for seat in table.seats]]
    print(json.dumps({"results": results, "modules": sorted({name.split(".")[0] for name in sys.modules})}))


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
