"""Any history of presses, waits and failures of Discord leaves the channel true to the database.

This is `tests/tables/test_histories.py` through the real face: people press whatever they can see, at tables, in a
tournament and in the daily. `python -m tests.test_delivery_histories COUNT SEED` runs more, and counts what they met.
"""

import asyncio
import logging
import sys
from collections import Counter
from logging.handlers import BufferingHandler
from random import Random
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import pytest
from sqlmodel import select

from bot.store.rows import PingRow, PostRow, Status, TableRow, TournamentRow
from bot.tables.changes import lobby, pings
from bot.ui.address import Address
from tests.daily.test_daily import set_morning
from tests.tables import promises
from tests.world import HOUR, MINUTE, World

FAILURES = [
    ("POST", "/channels/*/messages", 503, 0),
    ("POST", "/channels/*/messages", 403, 50013),
    ("*", "/channels/*/messages*", 502, 0),
    ("*", "/channels/*", 403, 50001),
    ("PATCH", "/channels/*/messages/*", 429, 30046),
    ("POST", "/users/@me/channels", 403, 50007),
]
RARE = {"cancel", "cancelled", "leave", "rules", "dismiss", "log", "describe", "lock", "step", "look"}
"""Verbs that would otherwise end most histories early, or fill them with reading."""


class History:
    def __init__(self, world, chance, met):
        self.world, self.chance, self.met = world, chance, met
        self.people = world.players[:4]

    @property
    def channels(self):
        return [self.world.channel, *self.world.channel.threads]

    async def begin(self):
        world, chance = self.world, self.chance
        await set_morning(world, 1)
        await world.slash(world.bob, "notifications", by="dm")
        await world.slash(world.cat, "notifications", timezone="UTC", quiet_hours="02:00-05:00")
        await world.slash(world.dan, "notifications")
        await world.tap(world.dan, "Calls for players")
        await world.choose(world.dan, "calls", *world.bot.game_uis)
        await world.start("elf", self.people[:3], pace=chance.choice(["live", "async"]))
        kind = {"format": chance.choice(["knockout", "league"]), "pace": chance.choice(["live", "async"])}
        await world.slash(world.ann, "tournament create", game="elf", start="in 1 hour", **kind)
        for player in self.people[: chance.choice([2, 3, 4])]:
            await world.press(player, "Join")

    async def press(self):
        world, player = self.world, self.chance.choice(self.people)
        seen = [each for channel in self.channels for each in (*world.boards(channel), *world.private(player, channel))]
        buttons = [(each, button["custom_id"]) for each in seen for button in each.buttons if "custom_id" in button]
        if buttons:
            weights = [0.1 if Address.parse(custom_id).verb in RARE else 1 for _, custom_id in buttons]
            ((message, custom_id),) = self.chance.choices(buttons, weights)
            assert (await player.click(message.message, custom_id=custom_id)).acknowledged

    async def command(self):
        host, guest = self.chance.sample(self.people, 2)
        game, pace = self.chance.choice(["elf", "meltdown", "snipsnap"]), self.chance.choice(["live", "async"])
        options = {"invite": guest, "pace": "live" if game == "snipsnap" else pace}
        await self.chance.choice(
            [lambda: self.world.slash(host, f"{game} play", **options), lambda: self.world.slash(host, "daily")]
        )()

    async def wait(self):
        await self.world.wait(self.chance.choice([2, 20, 5 * MINUTE, 20 * MINUTE, HOUR]))

    async def fail(self):
        method, path, status, code = self.chance.choice(FAILURES)
        self.world.env.inject_error(method, path, status=status, code=code, times=self.chance.choice([1, 3, 8]))

    async def restart(self):
        await self.world.restart(down_for=self.chance.choice([0, MINUTE, 2 * HOUR]))

    async def delete_a_board(self):
        if boards := [seen for channel in self.channels for seen in self.world.boards(channel) if "menu" in seen.verbs]:
            await self.world.owner.delete(self.chance.choice(boards).message)

    async def run(self, steps):
        await self.begin()
        weights = {
            self.press: 12,
            self.command: 2,
            self.wait: 4,
            self.fail: 2,
            self.restart: 0.3,
            self.delete_a_board: 0.5,
        }
        for step in self.chance.choices([*weights], [*weights.values()], k=steps):
            self.met[step.__name__] += 1
            await step()
        self.world.env.backend.faults.clear()
        await self.world.wait(7 * HOUR)  # the longest wait between tries
        await self.check()

    async def rows(self, kind):
        return await self.world.bot.db.read(lambda session: session.exec(select(kind)).unique().all())

    async def check(self):
        world, bot = self.world, self.world.bot
        public = {seen.id: seen for channel in self.channels for seen in world.public(channel)}
        with world.env.time_context():
            deliveries = [await bot.deliveries.load(row.id) for row in await self.rows(TableRow) if row.guild_id]
            bulletins = [await bot.bulletins.store.load(row.id) for row in await self.rows(TournamentRow)]
        for managed in (*deliveries, *bulletins):
            self.met[f"a {type(managed).__name__.lower()}: {managed.subject.row.status}"] += 1
            assert not managed.behind and not managed.row.stale_message_id
            if managed.subject.open:
                shown = managed.revision_of(public[managed.row.message_id].message)
                assert shown == managed.subject.row.revision
        host = SimpleNamespace(db=bot.db, tables=bot.tables, now=world.env.now(), failure=None)
        for table in (delivery.table for delivery in deliveries):
            assert not pings.due(table), "a ping is owed, and nothing comes of it"
            if table.open:
                await promises.someone_can_act_or_a_timer_will(host, table)
            elif table.row.status is Status.FINISHED:
                await promises.the_result_is_fair(host, table)
        standing = {row.message_id for row in await self.rows(PingRow)}
        assert all(delivery.still_holds(row) for delivery in deliveries for row in delivery.row.pings)
        notices = [seen for seen in public.values() if seen.text.startswith(("🔔", "📣")) and seen.id not in standing]
        assert len(notices) <= 2, "only the reminder of a start, and the news of a missed one, are not taken back"
        assert [post.kind for post in await self.rows(PostRow) if post.due_at <= host.now or post.failures] == []
        mornings = Counter(seen.text for seen in public.values() if seen.verbs == ["play"] and seen.media)
        assert set(mornings.values()) == {1}
        self.met["a ping"] += len(world.pings())
        self.met["an attempt at the daily"] += sum(row.puzzle_day is not None for row in await self.rows(TableRow))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
async def test_any_history_leaves_the_channel_true_to_the_database(world, seed):
    met = Counter()
    await History(world, Random(seed), met).run(40)
    assert met["fail"] and met["a ping"]


async def run_histories(count, first_seed):
    met, errors = Counter(), BufferingHandler(10**6)
    errors.setLevel(logging.ERROR)
    logging.getLogger().addHandler(errors)
    for seed in range(first_seed, first_seed + count):
        lobby.new_seed = lambda seed=seed: f"history-{seed}"
        with TemporaryDirectory() as folder:
            async with World(f"sqlite:///{folder}/history.db") as world:
                try:
                    await History(world, Random(seed), met).run(80)
                    world.check_requests()
                    assert not errors.buffer, errors.format(errors.buffer[0])
                except Exception as error:
                    error.add_note(f"The seed was {seed}.")
                    raise
        met["histories"] += 1
    return met


if __name__ == "__main__":
    for what, times in sorted(asyncio.run(run_histories(*map(int, sys.argv[1:]))).items()):
        print(f"{times:7} {what}")
