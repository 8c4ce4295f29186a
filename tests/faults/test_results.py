import re
from datetime import UTC, datetime

import pytest

from bot.engine.matches import Format
from bot.store.rows import Ending
from tests.cogs.snowp_player import miss
from tests.faults.known import known_fault
from tests.tournaments.organiser import CROWD, Organiser
from tests.world import HOUR


def start_shown(world):
    stamp = re.search(r"<t:(\d+):F>", "".join(seen.text for seen in world.boards()))
    return stamp and datetime.fromtimestamp(int(stamp[1]), UTC)


@known_fault
async def test_a_league_that_withdraws_someone_does_not_resign_a_rated_game_for_them(tmp_path, seeded):
    async with Organiser(f"sqlite+aiosqlite:///{tmp_path}/s.db") as host:
        await host.begin(4, kind=Format.LEAGUE)
        tables = [await host.repository.load(row.table_id) for row in (await host.tournament()).being_played]
        played = await host.match_of(0, 1)
        for _ in range(12):  # everyone moves twice a day, but Player 0 only against Player 1
            for table in [await host.latest(each) for each in tables]:
                for person in CROWD[0 if table.id == played.id else 1 : 4]:
                    if (table := await host.latest(table)).waits_on(person.id):
                        await host.play(person, table)
            await host.wait(12 * HOUR)
        assert (await host.latest(played)).row.ending is Ending.WALKOVER


@known_fault
async def test_an_organiser_cannot_cancel_their_way_out_of_a_loss(world):
    await world.slash(world.cat, "tournament create", game="snowp", pace="async")
    for player in (world.ann, world.bob, world.cat):
        await world.press(player, "Join")
    await world.press(world.cat, "Start")
    await world.wait(15)
    (thread,) = world.channel.threads
    for _ in range(4):
        await miss(world, (await world.waited_on())[0], channel=thread)
        await world.wait(10)
    await world.press(world.cat, "Menu")
    for label in ("Cancel the tournament", "Yes, cancel it"):
        if label in world.panel(world.cat).labels:
            await world.tap(world.cat, label)
    await world.wait(60)
    match = await world.stored()
    assert match.playing or match.own_seat(world.bob.id).rating_after is not None


@known_fault
async def test_no_take_back_is_offered_once_someone_has_resigned(world):
    await world.start("snowp", [world.ann, world.bob, world.cat], pace="async", rounds=1)
    await world.resign(world.cat)
    while not (waited := await world.waited_on()):
        await world.wait(30)
    await miss(world, waited[0])
    await world.wait(30)
    await world.press(waited[0], "Menu")
    assert not any(button["custom_id"].startswith("table:undo:") for button in world.panel(waited[0]).buttons)


@known_fault
@pytest.mark.parametrize("typed", ["midnight", "tonight at midnight", "Mitternacht", "medianoche"])
async def test_midnight_is_the_next_one(world, typed):
    await world.wait(15 * HOUR)
    await world.slash(world.owner, "tournament create", game="elf", start=typed)
    assert start_shown(world) == datetime(2026, 1, 2, tzinfo=UTC)


@known_fault
async def test_a_chosen_utc_is_the_organisers_own_time_zone(world):
    await world.slash(world.owner, "settings")
    await world.tap(world.owner, "Daily puzzle and time zone", "Change time zone")
    await world.fill(world.owner, zone="New York")
    await world.slash(world.ann, "notifications", timezone="UTC")
    await world.slash(world.ann, "tournament create", game="elf", start="20:00")
    assert start_shown(world).hour == 20
