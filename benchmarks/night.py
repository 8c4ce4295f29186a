"""Nights of five rounds with nine modelled people, on a real database and a clock of its own, with no Discord.

Six take their usual time over a decision, two take twice that, and one goes without a word, just after their
first move since the first round.
They choose as easy computers do.
"""

import asyncio
from collections import Counter, defaultdict
from datetime import datetime, timedelta
from math import log
from pathlib import Path
from random import Random
from statistics import fmean, median
from tempfile import TemporaryDirectory

from benchmarks.standin.faceless import GAMES, BareFace, choose_at_random, no_thread
from bot.engine.codec import codec_for
from bot.engine.game import Level
from bot.engine.matches import Format
from bot.engine.race import Race, Stage
from bot.store.places import Place
from bot.store.rows import Ending, SeatRow
from bot.tables.table import Person, Table
from bot.tournaments.commands import Plan
from bot.tournaments.entries import Asker
from bot.tournaments.service import Tournaments
from bot.tournaments.tournament import Tournament

PLACE = Place(guild_id=1, channel_id=2)
PEOPLE = [Person(number, f"Player {number}", f"player{number}") for number in range(1, 10)]
SLOW, LEAVER = PEOPLE[:2], PEOPLE[-1]
DECISION, FLICK, READING_THE_GUIDE, READY, GRAB = 10, 15, 20, 4, 2  # seconds, at the median
SPREAD = 0.4  # of their logarithms
TICK = 1  # second


class Night:
    def __init__(self, host: BareFace, chance: Random) -> None:
        self.host, self.chance = host, chance
        self.tournaments = Tournaments(host.db, host.tables, no_thread)
        host.tables.computers.choose = choose_at_random  # type: ignore[method-assign]
        self.acts_at: dict[object, datetime] = {}
        self.seated, self.still_in = Counter[int](), Counter[int]()
        self.rounds = Counter[str]()
        self.waited_for = self.noticed = 0
        self.has_gone = False

    async def begin(self) -> Tournament:
        commands, game = self.tournaments.commands, next(iter(GAMES.values()))
        organiser = Asker(PEOPLE[0], PLACE.guild_id)
        plan = Plan(game.name, codec_for(game).options.load("{}", game.format), Format.NIGHT, games=[*GAMES])
        night = await commands.create(organiser, plan, PLACE, next(self.host.keys))
        for person in PEOPLE:
            await commands.join(Asker(person, PLACE.guild_id), night.id)
        return await commands.start(organiser, night.id)

    async def run(self) -> dict[str, float]:
        host = self.host
        tournament = await self.begin()
        while tournament.running:
            self.rounds[tournament.this_round[0].game] += TICK
            for row in tournament.being_played:
                await self.tend(await host.repository.load(row.table_id or 0), tournament.round)
            entrants = {entrant.user_id: entrant for entrant in tournament.entrants}
            for person in PEOPLE:
                is_out = person is not LEAVER and tournament.may_come_back(entrants[person.id])
                if is_out and self.is_time(person, ("back", person.id), DECISION):
                    await self.tournaments.commands.join(Asker(person, tournament.guild_id), tournament.id)
            self.noticed += TICK * (self.has_gone and not entrants[LEAVER.id].withdrawn)
            await host.wait(TICK)
            tournament = await self.tournaments.repository.load(tournament.id)
        tables = [await host.repository.load(row.table_id) for row in tournament.row.sittings if row.table_id]
        seconds = self.rounds.total()
        return {
            "minutes": seconds / 60,
            "median_share_at_a_game": median(self.seated[each.id] for each in PEOPLE) / seconds,
            "median_share_not_knocked_out": median(self.still_in[each.id] for each in PEOPLE) / seconds,
            "leaver_noticed_after_s": self.noticed,
            "leaver_waited_for_s": self.waited_for,
            "share_of_games_ended_by_the_bell": fmean(table.row.ending is Ending.BELL for table in tables),
            "others_dropped": sum(s.left is not None and s.user_id != LEAVER.id for t in tables for s in t.seats),
            **{f"minutes_{game}": length / 60 for game, length in sorted(self.rounds.items())},
        }

    async def tend(self, table: Table, round: int) -> None:
        """At most one press, since the table is then out of date."""
        for seat in table.people if table.playing else ():
            self.seated[seat.user_id or 0] += TICK
            self.still_in[seat.user_id or 0] += TICK * (seat.number not in table.game.knocked_out(table.state))
            self.has_gone |= seat.user_id == LEAVER.id and round > 0 and bool(seat.last_move)
        self.waited_for += TICK * (self.has_gone and table.waits_on(LEAVER.id))
        for seat in table.seats:
            is_here = seat.user_id and seat.left is None and not (self.has_gone and seat.user_id == LEAVER.id)
            if is_here and await self.act(table, seat):
                return

    def is_time(self, person: Person, key: object, usual: float) -> bool:
        """Whether they have now had their time over what the key stands for."""
        takes = self.chance.lognormvariate(log(usual * (2 if person in SLOW else 1)), SPREAD)
        is_due = self.host.now >= self.acts_at.setdefault(key, self.host.now + timedelta(seconds=takes))
        return is_due and bool(self.acts_at.pop(key))

    async def act(self, table: Table, seat: SeatRow) -> bool:
        person = next(each for each in PEOPLE if each.id == seat.user_id)
        if seat.invited:
            about, usual = "break", READING_THE_GUIDE
        elif table.waits_on(person.id):
            about = f"move {table.seat_to_play(person.id).decision}"
            usual = READY if table.game.race else FLICK if table.game.has_aim_aid else DECISION
            if self.is_time(person, (table.id, person.id, about, "look"), READY):
                self.host.tables.presence.looked(table, person.id)
        elif table.playing and isinstance(table.game, Race) and table.game.progress(table.state).stage is Stage.CALLING:
            about, usual = f"call {table.row.moves}", GRAB
        else:
            return False
        if not self.is_time(person, (table.id, person.id, about), usual):
            return False
        if seat.invited:
            await self.host.tables.lobbies.join(self.host.request(person, table))
        elif not (isinstance(table.game, Race) and table.game.why_not_call(table.state, seat.number)):
            await self.host.play(person, table, Level.EASY)
        return True


async def _one(file: Path, seed: int) -> dict[str, float]:
    async with BareFace(f"sqlite+aiosqlite:///{file}") as running:
        return await Night(running, Random(seed)).run()


def measure(nights: int = 6) -> dict[str, float]:
    figures = defaultdict[str, list[float]](list)
    with TemporaryDirectory() as folder:
        for seed in range(nights):
            for name, value in asyncio.run(_one(Path(folder) / f"{seed}.db", seed)).items():
                figures[name].append(value)
    return {
        "nights": nights,
        **{name: fmean(values) for name, values in figures.items()},
        "longest_minutes": max(figures["minutes"]),
        "lowest_median_share_at_a_game": min(figures["median_share_at_a_game"]),
        "leaver_noticed_latest_s": max(figures["leaver_noticed_after_s"]),
    }
