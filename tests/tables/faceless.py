"""Tables with no Discord, and short ways to a game in play. Importing this must not import `discord`."""

from benchmarks.standin.faceless import GAMES, START, BareFace
from bot.engine.codec import codec_for
from bot.store.places import Place
from bot.tables.requests import LobbyRequest
from bot.tables.table import Person
from tests.tables.moves import under_way

__all__ = ["GAMES", "START"]

PLACE = Place(guild_id=2**62 + 5, channel_id=7)
PEOPLE = [Person(2**62 + n, name, name.lower()) for n, name in enumerate(("Ann", "Bob", "Cat", "Dan", "Eve", "Fox"))]
ANN, BOB, CAT, DAN = PEOPLE[:4]


class Faceless(BareFace):
    def wake_those_due(self):
        """For a test in which `wait` would never return, as something is hanging."""
        for sleeper, at in self._sleepers.items():
            if at <= self.now and not sleeper.done():
                sleeper.set_result(None)

    def lobby_request(self, game, host, options=None, place=PLACE, **wishes):
        options = options or codec_for(GAMES[game]).options.load("{}", GAMES[game].format)
        return LobbyRequest(game, options, host, place, next(self.keys), **wishes)

    async def start(self, game, people, first=None, **wishes):
        host, *others = people
        table = await self.tables.lobbies.open(self.lobby_request(game, host, **wishes))
        for person in others:
            await self.tables.lobbies.join(self.request(person, table))
        await self.tables.lobbies.start(self.request(host, table), first)
        return await self.latest(table)

    async def under_way(self, game, people, **wishes):
        """Started, and played until a resignation would be a loss."""
        return await self.repository.update((await self.start(game, people, **wishes)).id, under_way)

    async def latest(self, table):
        await self.wait()
        return await self.repository.load(table.id)
