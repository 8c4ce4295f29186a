"""Tournaments on a real database, with no Discord."""

from datetime import timedelta

from benchmarks.standin.faceless import choose_at_random, no_thread
from bot.engine.codec import codec_for
from bot.engine.matches import Format
from bot.store.rows import Pace
from bot.tables.table import Person
from bot.tournaments.commands import Plan
from bot.tournaments.director import SPACING
from bot.tournaments.entries import Asker
from bot.tournaments.service import Tournaments
from tests.tables.faceless import GAMES, PLACE, Faceless

CROWD = [Person(2**62 + n, f"Player {n}", f"player{n}") for n in range(64)]
ORGANISER = Asker(Person(1, "Olga", "olga"), PLACE.guild_id)
MANAGER = Asker(Person(2, "Max", "max"), PLACE.guild_id, is_manager=True)


def asking(seed):
    return Asker(CROWD[seed], PLACE.guild_id)


class Organiser(Faceless):
    """It runs one tournament at a time. Nobody has a rating at first, so a player's seed is their place in `CROWD`."""

    async def boot(self, shards=None):
        await super().boot(shards)
        self.tournaments = Tournaments(self.db, self.tables, no_thread)
        self.commands = self.tournaments.commands
        self.tables.computers.choose = choose_at_random

    async def restart(self, down_for=0):
        await self.scheduler.close(0)
        self.now += timedelta(seconds=down_for)
        await self.boot()

    async def create(self, people, kind=Format.KNOCKOUT, pace=Pace.ASYNC, game="meltdown", **more):
        options = codec_for(GAMES[game]).options.load("{}", GAMES[game].format)
        games = [*GAMES] if kind is Format.NIGHT else []
        plan = Plan(game, options, kind, pace, **{"games": games} | more)
        self.id = (await self.commands.create(ORGANISER, plan, PLACE, next(self.keys))).id
        for seed in range(people):
            await self.commands.join(asking(seed), self.id)

    async def begin(self, people, computers=0, **plan):
        await self.create(people, **plan)
        await self.commands.set_computers(ORGANISER, self.id, computers)
        await self.commands.start(ORGANISER, self.id)
        return await self.settled()

    async def tournament(self):
        return await self.tournaments.repository.load(self.id)

    async def settled(self):
        """Once every match that can open has."""
        await self.wait()
        while (tournament := await self.tournament()).running and tournament.next_to_open:
            await self.wait(SPACING.total_seconds())
        return tournament

    async def match_of(self, *seeds):
        row = next(row for row in (await self.settled()).being_played if set(seeds) <= set(row.seeds))
        return await self.repository.load(row.table_id)

    async def both_move(self, table):
        while not all(seat.last_move for seat in table.people):
            await self.play(next(person for person in CROWD if table.waits_on(person.id)), table)
            table = await self.latest(table)
        return table

    async def beat(self, winner, loser):
        table = await self.both_move(await self.match_of(winner, loser))
        await self.tables.controls.resign(self.request(CROWD[loser], table))
        return await self.settled()

    async def draw(self, *seeds):
        table = await self.match_of(*seeds)
        for seed in seeds:
            await self.tables.controls.vote_to_end(self.request(CROWD[seed], table), True)
        return await self.settled()
