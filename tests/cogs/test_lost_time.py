"""Time is charged only while a player could move."""

from datetime import timedelta

import discord
import pytest

from bot.store.rows import Cause
from tests.cogs.snowp_player import miss, two_players
from tests.cogs.test_results import bob_is_out
from tests.slow import slow_after_the_first
from tests.wording import said
from tests.world import DAY, HOUR, MINUTE


async def one_miss_from_forfeiting(world):
    mover, other = await two_players(world, pace="async")
    await world.wait(DAY + 1)
    await miss(world, other)
    return mover


async def seconds_until_a_timeout(world, step=HOUR):
    began, moves = world.env.now(), (await world.stored()).row.moves
    for _ in range(100):
        if (await world.stored()).row.moves > moves:
            return (world.env.now() - began).total_seconds()
        await world.wait(step)
    raise AssertionError("the clock never ran out")


@pytest.fixture
def step_the_clock(monkeypatch):
    true_time = discord.utils.utcnow
    return lambda seconds: monkeypatch.setattr(
        discord.utils, "utcnow", lambda: true_time() + timedelta(seconds=seconds)
    )


@pytest.mark.parametrize(("up_for", "down_for"), slow_after_the_first([(0, 23), (12, 5), (21, 2)]))
async def test_a_crash_anywhere_in_a_turn_is_given_back(world, up_for, down_for):
    await two_players(world, pace="async")
    await world.wait(up_for * HOUR)
    await world.restart(down_for=down_for * HOUR)
    assert await seconds_until_a_timeout(world) == (24 - up_for) * HOUR


@pytest.mark.slow
async def test_the_table_shows_the_new_deadline_before_the_old_one_comes(world):
    mover = await one_miss_from_forfeiting(world)
    await world.wait(MINUTE)
    await world.restart(down_for=DAY - 5 * MINUTE)
    await world.wait(3 * MINUTE)
    assert await world.waited_on() == [mover] and world.seconds_left() > 23 * HOUR


async def test_each_dropped_connection_is_given_back_once_and_survives_a_crash(world):
    await two_players(world, pace="async")
    for _ in range(2):
        await world.wait(3 * HOUR)
        await world.dispatch("disconnect")
        await world.wait(2 * HOUR)
        await world.dispatch("resumed")
    await world.restart()
    assert await seconds_until_a_timeout(world) == 18 * HOUR


@pytest.mark.slow
async def test_an_outage_during_an_absence_or_before_the_turn_adds_nothing(world):
    mover, other = await two_players(world, pace="async")
    await world.restart(down_for=5 * HOUR)
    await world.slash(other, "away", days=1)
    await miss(world, mover)
    await world.restart(down_for=10 * HOUR)
    assert await seconds_until_a_timeout(world) == 38 * HOUR


async def test_a_lobby_or_a_game_left_idle_does_not_close_while_the_bot_is_down(world):
    await world.slash(world.ann, "snowp play")
    await world.start("snowp", [world.bob], computers=1, level="easy")
    await world.restart(down_for=31 * DAY)
    await world.wait(29 * MINUTE)
    assert [(await world.stored(number)).open for number in (1, 2)] == [True, True]
    await world.wait(2 * MINUTE)
    assert [(await world.stored(number)).open for number in (1, 2)] == [False, True]


@pytest.mark.parametrize("failing", slow_after_the_first(["*", "/interactions/*", "/webhooks/*"]))
async def test_presses_that_discord_fails_do_not_cost_the_turn(world, failing):
    mover = await one_miss_from_forfeiting(world)
    await world.wait(22 * HOUR)
    world.env.inject_error("*", failing, status=500, times=None)
    for _ in range(5):
        await mover.click(world.table().message, label="Aim")
        await world.wait(25 * MINUTE)
    world.env.backend.faults.clear()
    await world.wait(HOUR)
    assert await world.waited_on() == [mover] and "It is your turn" in world.notices()
    await world.wait(DAY)
    assert "counts as resigning" in world.table().text


async def test_somebody_elses_failed_press_gains_the_player_nothing(world):
    _, other = await two_players(world, pace="async")
    world.env.inject_error("*", "/interactions/*", status=500)
    await other.click(world.table().message, label="Aim")
    assert await seconds_until_a_timeout(world) == DAY


async def test_a_clock_that_steps_back_does_not_freeze_a_live_table(world, step_the_clock):
    await world.wait(2 * HOUR)
    mover, other = await two_players(world)
    await miss(world, mover)
    await world.wait(30)
    step_the_clock(-HOUR)
    await miss(world, other, 170)
    assert world.table().text.count(" missed.") == 2
    assert await seconds_until_a_timeout(world, MINUTE) == 4 * MINUTE


async def test_nor_one_where_nobody_presses_anything(world, step_the_clock):
    await world.wait(2 * HOUR)
    await world.slash(world.ann, "help")
    await world.tap(world.ann, "Snowp", "Play a computer now")
    await miss(world, world.ann)
    step_the_clock(-HOUR)
    await world.wait(30)
    assert await world.waited_on() == [world.ann] and "Ann's turn" in world.table().text


@pytest.mark.parametrize(
    ("pace", "step", "turn"), slow_after_the_first([("live", HOUR, 4 * MINUTE), ("async", 11 * HOUR, DAY)])
)
async def test_a_clock_that_steps_forward_takes_no_time_from_a_turn(world, step_the_clock, pace, step, turn):
    await two_players(world, pace=pace)
    step_the_clock(step)
    assert turn <= await seconds_until_a_timeout(world, turn / 8) <= 1.5 * turn


async def test_a_request_that_hangs_is_given_up_and_its_wait_is_not_charged(world, monkeypatch):
    mover, _ = await two_players(world)
    request, hangs = world.bot.http.request, [DAY]

    async def hanging(route, **options):
        if hangs and route.method == "PATCH":
            await world.sleep(hangs.pop())
        return await request(route, **options)

    monkeypatch.setattr(world.bot.http, "request", hanging)
    await miss(world, mover)
    await world.wait(39)
    assert said("missed") not in world.table().text
    await world.wait(11)
    assert "missed" in world.table().text and world.seconds_left() >= 4 * MINUTE - 10


async def late_rematch(world, game):
    await world.start(game, [world.ann, world.bob])
    await world.lose(world.bob)
    await world.wait(10)
    await world.press(world.ann, "Rematch")
    await world.wait(DAY)
    mark = world.mark()
    await world.press(world.bob, "Join")
    assert world.pings(mark) == [world.ann.id]


async def test_a_live_rematch_that_starts_without_its_asker_goes_async_and_costs_them_nothing(world):
    await late_rematch(world, "snowp")
    for _ in range(20):
        if world.bob in await world.waited_on(2):
            await miss(world, world.bob)
        await world.wait(MINUTE)
    assert "Ann has not come back" in world.table().text and Cause.TIMEOUT not in await world.causes()
    assert await world.waited_on(2) == [world.ann] and not (await world.stored(2)).live


@pytest.mark.slow
async def test_it_stays_live_if_the_asker_comes_when_called(world):
    await late_rematch(world, "snowp")
    for _ in range(3):
        await miss(world, (await world.waited_on(2))[0])
        await world.wait(MINUTE)
    await world.wait(4 * MINUTE)
    assert "ran out of time" in world.table().text and (await world.stored(2)).live


async def test_a_late_race_waits_for_its_asker(world):
    await late_rematch(world, "snipsnap")
    await world.press(world.bob, "Ready")
    await world.wait(20 * MINUTE)
    assert "only when everyone is ready" in world.table().text
    await world.press(world.ann, "Ready")
    await world.wait(6)
    assert "Grab a match" in world.table().text


async def test_nobody_forfeits_a_live_game_for_having_given_up_on_a_long_outage(world):
    mover, other = await two_players(world)
    await world.restart(down_for=3 * HOUR)
    await miss(world, mover)
    await world.wait(20 * MINUTE)
    assert await world.waited_on() == [other] and Cause.TIMEOUT not in await world.causes()


async def test_coming_back_early_leaves_no_deadline_in_quiet_hours(world):
    mover, _ = await two_players(world, pace="async")  # at midnight UTC
    await world.slash(mover, "notifications", quiet_hours="1am-9am")
    await world.slash(mover, "away", days=3)
    await world.wait(4 * HOUR)
    await world.slash(mover, "away", days=0)
    assert world.seconds_left() == DAY + 6 * HOUR


@pytest.mark.slow
async def test_going_away_and_changing_quiet_hours_by_turns_cannot_stall_a_table(world):
    mover, other = await two_players(world, pace="async")
    for hour in range(0, 52, 4):
        await world.slash(mover, "notifications", quiet_hours=f"{(hour + 23) % 24:02}:00-{(hour + 22) % 24:02}:00")
        await world.slash(mover, "away", days=1)
        await world.wait(MINUTE)
        await world.slash(mover, "away", days=0)
        await world.wait(4 * HOUR - MINUTE)
    assert await world.waited_on() == [other]


@pytest.mark.parametrize("limit", ["no limit", "1 week"])
async def test_a_table_moves_on_within_two_days_of_its_player_leaving_the_server(world, limit):
    mover, other = await two_players(world, turn_limit=limit)
    await world.wait(2 * DAY + 1)
    world.guild.remove_member(mover)
    await world.wait(2 * DAY)
    assert await world.waited_on() == [other]


@pytest.mark.parametrize("steps", [(0, -HOUR), (400 * DAY, 0)], ids=["back", "forward and back"])
async def test_an_outage_that_the_clock_puts_in_the_future_is_not_given_back_again(world, step_the_clock, steps):
    await world.wait(2 * HOUR)
    mover, other = await two_players(world, pace="async")
    await world.restart(down_for=2 * MINUTE)
    for step, player in zip(steps, (mover, other), strict=True):
        step_the_clock(step)
        await miss(world, player)
        await world.wait(MINUTE)
    assert await seconds_until_a_timeout(world) == DAY


async def test_after_a_long_outage_a_race_calls_whoever_was_not_ready_and_waits(world):
    await world.start("snipsnap", [world.ann, world.bob])
    await world.press(world.ann, "Ready")
    await world.restart(down_for=50 * MINUTE)
    await world.wait(55 * MINUTE)
    assert world.pings() == [world.bob.id] and "only when everyone is ready" in world.table().text


async def test_a_paused_race_does_not_close_for_being_idle(world):
    await world.start("snipsnap", [world.ann, world.bob])
    world.env.inject_error("*", "/channels/*/messages*", status=403, code=50013, times=None)
    await world.press(world.ann, "Ready")
    await world.wait(5 * HOUR)
    assert (await world.stored()).playing


async def test_a_lobby_does_not_close_while_its_hosts_presses_fail(world):
    await world.slash(world.ann, "snowp play", computers=1)
    world.env.inject_error("*", "/interactions/*", status=500, times=3)
    for _ in range(3):
        await world.wait(20 * MINUTE)
        await world.ann.click(world.table().message, label="Start")
    assert await world.press(world.ann, "Start") == ""


async def test_someone_who_is_out_does_not_keep_a_deserted_table_live(world, monkeypatch):
    bob_is_out(monkeypatch, 3)
    await world.start("meltdown", world.players[:3])
    await world.wait(8 * MINUTE + 30)
    assert "Everyone went quiet" in world.table().text
