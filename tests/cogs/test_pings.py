"""A ping makes sense on a lock screen, comes no more often than it must, and goes when it is out of date."""

import re
from functools import partial
from random import Random

import pytest

from bot.engine.game import Level
from bot.tables.changes import play
from tests.cogs.snowp_player import miss, two_players
from tests.exports import exported
from tests.slow import slow_after_the_first
from tests.wording import said
from tests.world import DAY, HOUR, MINUTE


async def tables_waiting_on_bob(world, count, channel=None, **options):
    """With Ann to move at each, and then Bob."""
    for _ in range(count):
        number = await world.start("snowp", [world.ann, world.bob], channel, pace="async", **options)
        if await world.waited_on(number) == [world.bob]:
            await flick_at(world, world.bob, number)
    await world.wait(10 * MINUTE)


async def flick_at(world, player, number):
    assert await world.slash(player, "snowp flick", angle="180", power="2", table=str(number)) == ""


async def test_a_ping_is_plain_says_the_game_the_news_and_the_task_and_goes_when_it_is_answered(world):
    mover, other = await two_players(world, pace="async")
    await miss(world, mover)
    link = f"https://discord.com/channels/{world.guild.id}/{world.channel.id}/{world.table().id}"
    assert world.notices() == (
        f"🔔 <@{other.id}> It is your turn in Snowp. {mover.user.global_name} missed. "
        f"{other.user.global_name}'s turn: stop the ring over some bells.\nTable 1: {link}"
    )
    assert "<@" not in world.table().text
    await world.restart()
    await miss(world, other)
    assert world.notices().count("🔔") == 1 and f"<@{mover.id}>" in world.notices()


async def test_the_news_of_an_end_is_one_message_for_all_but_its_cause_and_goes_after_three_days(world):
    await world.start("snowp", world.players[:3], pace="async")
    await world.lose(world.cat)
    await world.resign(world.bob)
    told = f"🔔 <@{world.ann.id}> <@{world.cat.id}> Your game of Snowp has ended. 🏳️ Bob resigned. Ann wins!"
    assert world.notices().startswith(told)
    await world.wait(3 * DAY + 1)
    assert world.notices() == "" and "wins" in world.table().text


async def test_a_ping_that_would_not_go_is_deleted_later_and_holds_up_nothing(world):
    mover, other = await two_players(world, pace="async")
    await miss(world, mover)
    world.env.inject_error("DELETE", f"/channels/*/messages/{world.public()[-1].id}", status=500)
    await miss(world, other)
    assert world.notices().count("🔔") == 2
    await world.wait(5 * MINUTE)
    assert world.notices().count("🔔") == 1


async def test_turns_that_come_together_share_one_ping_which_shrinks_as_they_are_played(world):
    await tables_waiting_on_bob(world, 3)
    mark = world.mark()
    for number in (1, 2, 3):
        await flick_at(world, world.ann, number)
        await world.wait(MINUTE)
    assert world.pings(mark) == [world.bob.id] and world.notices().count("Table ") == 3
    assert [user.id for user in world.public()[1].message.mentions] == [world.bob.id]
    await world.slash(world.ann, "notifications", by="nothing")
    await flick_at(world, world.bob, 1)
    assert "Table 1" not in world.notices() and "1 more table." in world.notices()
    await flick_at(world, world.bob, 3)
    await flick_at(world, world.bob, 2)
    assert world.notices() == ""


async def test_pings_held_by_quiet_hours_come_as_one_that_tells_nothing_of_another_channel(world):
    await tables_waiting_on_bob(world, 1)
    den = world.guild.create_text_channel("den")
    await tables_waiting_on_bob(world, 1, den)
    await world.slash(world.bob, "notifications", quiet_hours="22-7")
    await world.slash(world.ann, "notifications", by="nothing")
    mark = world.mark()
    for number in (1, 2):
        await flick_at(world, world.ann, number)
    await world.wait(7 * HOUR)
    assert world.pings(mark) == [world.bob.id]
    await flick_at(world, world.bob, 1 if world.notices() else 2)
    left = world.notices() + world.notices(den)
    assert "your turn" in left and "Ann" not in left


@pytest.mark.slow
@pytest.mark.parametrize("spread", [3 * HOUR, 23 * HOUR], ids=["prompt rivals", "rivals at all hours"])
async def test_someone_at_ten_tables_who_plays_once_a_day_gets_under_1_3_pings_a_turn(world, spread):
    await world.slash(world.ann, "notifications", by="nothing")
    await tables_waiting_on_bob(world, 10)
    mark, chance, days = world.mark(), Random(1), 1
    for _ in range(days):
        began = world.env.now()
        for number, moment in enumerate(sorted(chance.uniform(600, spread) for _ in range(10)), 1):
            await world.wait(moment - (world.env.now() - began).total_seconds())
            await flick_at(world, world.ann, number)
        await world.wait(DAY - (world.env.now() - began).total_seconds())
        for number in range(1, 11):
            await flick_at(world, world.bob, number)
    assert 0.6 < len(world.pings(mark)) / (10 * days) < 1.3
    assert world.notices() == "" and not any(said("ran out") in board.text for board in world.boards())


@pytest.mark.parametrize(("reminders", "hours"), [("all", [0, 12, 21]), ("last", [0, 21]), ("off", [0])])
async def test_a_player_chooses_their_reminders(world, reminders, hours):
    mover, other = await two_players(world, pace="async")
    await world.slash(other, "notifications", reminders=reminders)
    pinged, mark = [], world.mark()
    await miss(world, mover)
    for hour in range(23):
        pinged += [hour] * len(world.pings(mark))
        mark = world.mark()
        await world.wait(HOUR)
    assert pinged == hours and world.notices().count("🔔") == 1


async def test_a_digest_is_one_message_each_day_for_all_that_waits(world):
    await tables_waiting_on_bob(world, 3, turn_limit="1 week")
    await world.slash(world.bob, "notifications", digest="morning", timezone="UTC+2", by="dm")
    assert "one message a day, at 8 am" in world.panel(world.bob).text
    await world.slash(world.ann, "notifications", by="nothing")
    for number in (1, 2, 3):
        await flick_at(world, world.ann, number)
        await world.wait(HOUR)
    inbox = world.bob.user.dm_channel.history
    assert inbox() == []
    for day in range(3):
        await world.wait(DAY if day else 3 * HOUR)
        (digest,) = inbox()
        assert (digest.created_at.day, digest.created_at.hour) == (1 + day, 6) and digest.content.count("Table ") == 3


async def test_a_turn_that_would_run_out_before_the_digest_is_told_of_even_with_reminders_off(world):
    mover, other = await two_players(world, turn_limit="12 hours")
    await world.slash(other, "notifications", digest="evening", reminders="off")
    mark = world.mark()
    await miss(world, mover)
    await world.wait(11 * HOUR)
    assert world.pings(mark) == [other.id] and "nearly up" in world.notices()


async def test_a_live_player_is_pinged_once_they_have_pressed_nothing_for_45_seconds(world):
    mover, _ = await two_players(world)
    board = world.table()
    await world.wait(40)
    await world.press(mover, "Aim")
    await world.wait(44)
    assert world.pings() == []
    await world.wait(2)
    assert world.pings() == [mover.id]
    await world.wait(2 * MINUTE)
    assert world.pings() == [mover.id] and world.table().id == board.id
    await world.wait(10)
    assert world.pings() == [mover.id] * 2 and "nearly up" in world.notices()
    await miss(world, mover)
    assert world.notices() == ""


async def test_a_live_player_who_has_waited_long_for_their_turn_is_pinged_sooner(world):
    mover, other = await two_players(world)
    await world.wait(3 * MINUTE)
    mark = world.mark()
    await miss(world, mover)
    await world.wait(16)
    assert world.pings(mark) == [other.id]


async def test_deleting_ones_data_takes_ones_ping_away(world):
    await world.start("snowp", world.players[:3], pace="async")
    await miss(world, (await world.waited_on())[0])
    (pinged,) = await world.waited_on()
    assert f"<@{pinged.id}>" in world.notices()
    with world.env.time_context(), world.env._bot_scope():
        assert b'"ping": "turn"' in await exported(world.bot.tables, pinged.id)
        await world.bot.tables.personal_data.erase(pinged.id)
    await world.wait(MINUTE)
    assert f"<@{pinged.id}>" not in world.notices()


async def test_a_resigned_seats_turn_is_in_the_partners_digest_and_not_in_the_leavers(world):
    await world.start("snowp", world.players[:4], teams=True, turn_limit="1 week")
    (leaver,) = await world.waited_on()
    partner = world.players[(world.players.index(leaver) + 2) % 4]
    for player in (leaver, partner):
        await world.slash(player, "notifications", digest="morning", by="dm")
    await world.resign(leaver)
    for number, player in enumerate((leaver, partner), 2):
        await world.start("snowp", [player, world.players[4]], turn_limit="1 week")
        if await world.waited_on(number) != [player]:
            await flick_at(world, world.players[4], number)
        else:
            await flick_at(world, player, number)
            await flick_at(world, world.players[4], number)
    mark = world.mark()
    await world.wait(9 * HOUR)
    (leavers,), (partners,) = (player.user.dm_channel.history() for player in (leaver, partner))
    assert "Table 1" not in leavers.content and partners.content.count("Table ") == 2 and world.pings(mark) == []
    await flick_at(world, partner, 3)
    assert f"You are playing for {leaver.user.global_name}." in partner.user.dm_channel.history()[0].content


async def test_the_end_of_a_game_is_in_each_players_own_digest(world):
    await two_players(world, pace="async")
    await world.slash(world.ann, "notifications", digest="morning")
    await world.slash(world.bob, "notifications", digest="morning")
    await world.resign(world.ann)
    await two_players(world, pace="async")
    await world.resign(world.bob)
    mark = world.mark()
    await world.wait(9 * HOUR)
    assert sorted(world.pings(mark)) == [world.ann.id, world.bob.id]


async def test_a_digest_in_quiet_hours_comes_at_their_end_though_half_time_falls_between(world):
    mover, other = await two_players(world, pace="async")
    await world.slash(other, "notifications", digest="noon", quiet_hours="11-15")
    assert "it waits until 3 pm" in world.panel(other).text
    await world.wait(HOUR)
    mark = world.mark()
    await miss(world, mover)
    await world.wait(14 * HOUR + MINUTE)
    assert world.pings(mark) == [other.id] and "It is your turn" in world.notices()


@pytest.mark.parametrize("quiet_hours", ["off", "22-7"])
async def test_a_take_back_that_is_withdrawn_does_not_take_the_turns_ping_with_it(world, quiet_hours):
    mover, other = await two_players(world, pace="async")
    await world.slash(other, "notifications", quiet_hours=quiet_hours)
    await miss(world, mover)
    await world.press(mover, "Menu")
    await world.tap(mover, "Ask to take back my move")
    await world.press(mover, "No take-back")
    await world.wait(7 * HOUR)
    assert f"<@{other.id}> It is your turn" in world.notices() and said("take back") not in world.notices()


@pytest.mark.parametrize(
    ("game", "moves", "words"),
    slow_after_the_first(
        [
            ("meltdown", 3, r"your turn in Snowman Meltdown\. \w+ paid \w+ a coin\."),
            ("elf", 8, "There is something that you may do in Elf"),
        ]
    ),
)
async def test_a_ping_looks_past_a_silent_move_and_does_not_call_an_option_a_turn(world, game, moves, words):
    def move(table, seed):
        seat = next(seat for seat in table.seats if seat.waiting)
        view = table.game.view(table.state, seat.number)
        play.act(table, seat, table.game.choose(view, Level.EASY, Random(seed)), None)

    await world.start(game, world.players[:3], pace="async")
    for seed in range(moves):
        with world.env.time_context(), world.env._bot_scope():
            await world.bot.tables.repository.update(1, partial(move, seed=seed))
        await world.wait(10 * MINUTE)
    assert re.search(words, world.notices())


async def test_saving_settings_brings_no_ping_forward(world):
    mover, _ = await two_players(world)
    await world.slash(mover, "notifications", reminders="last")
    assert world.pings() == []
