"""Nothing that happens to a message, a channel or the bot loses a game."""

import logging
import sqlite3

import discord
import pytest

from bot.games.snowp.model import TakeBonus
from bot.store.rows import Cause
from bot.tables import history
from tests.cogs.snowp_player import miss, play_on, two_players
from tests.slow import slow_after_the_first
from tests.wording import said
from tests.world import DAY, HOUR, MINUTE, World

SEND, EDIT = ("POST", "/channels/*/messages"), ("PATCH", "/channels/*/messages/*")


def mend(world):
    world.env.backend.faults.clear()


def nonces(world, since):
    return [
        r.json["nonce"] for r in world.env.http_requests[since:] if r.method == "POST" and r.path.endswith("/messages")
    ]


async def test_a_deleted_table_message_is_posted_again(world):
    await two_players(world)
    before = world.table()
    await world.owner.delete(before.message)
    assert world.table().text == before.text and world.table().id != before.id
    await play_on(world)


@pytest.mark.parametrize(
    ("status", "code"),
    slow_after_the_first([(404, 10008), (400, 30046), (400, 50083)]),
    ids=["deleted unseen", "too many edits", "archived"],
)
async def test_a_message_that_cannot_be_edited_is_replaced(world, status, code):
    mover, _ = await two_players(world)
    before = world.table()
    world.env.inject_error(*EDIT, status=status, code=code)
    await miss(world, mover)
    (table,) = world.public()
    assert table.id != before.id and "missed" in table.text
    await play_on(world)


async def open_thread(world):
    with world.env.time_context():
        made = await world.bot.get_channel(world.channel.id).create_thread(
            name="snowp", type=discord.ChannelType.public_thread
        )
    await world.env.settle()
    return made, world.channel.threads[0]


async def test_an_archived_thread_is_woken_by_the_reminder(world):
    made, thread = await open_thread(world)
    mover, _ = await two_players(world, thread, pace="async")
    await made.edit(archived=True)
    await world.wait(12 * HOUR)
    assert f"<@{mover.id}>" in world.notices(thread)
    await play_on(world, channel=thread)


async def test_a_locked_thread_stops_the_clocks_until_it_is_unlocked(world):
    made, thread = await open_thread(world)
    mover, _ = await two_players(world, thread, pace="async")
    world.env.inject_error("*", "/channels/*/messages*", status=403, code=160005, times=None)
    await made.edit(locked=True)
    await world.wait(3 * DAY)
    mend(world)
    await made.edit(locked=False)
    await world.env.settle()
    assert f"<@{mover.id}> It is your turn" in world.notices(thread)
    await play_on(world, channel=thread)


@pytest.mark.parametrize(
    ("status", "code"),
    slow_after_the_first([(403, 50013), (403, 50001), (404, 10003)]),
    ids=["forbidden", "no access", "gone"],
)
async def test_a_barred_channel_pauses_the_table_backs_off_and_resumes_by_itself(world, status, code):
    mover, other = await two_players(world, pace="async")
    world.env.inject_error("*", "/channels/*/messages*", status=status, code=code, times=None)
    mark = world.mark()
    await miss(world, mover)
    await world.wait(3 * DAY)
    assert 10 < len(nonces(world, mark)) < 25 * (2 if code == 50013 else 1)  # which is also tried in words
    assert (await world.press(other, "Aim")).refusal == "TablePaused"
    await world.slash(other, "games")
    assert "Paused" in world.panel(other).text
    mend(world)
    await world.wait(6 * HOUR)
    assert f"<@{other.id}> It is your turn" in world.notices()
    assert Cause.TIMEOUT not in await world.causes()
    await play_on(world)


async def test_a_table_whose_channel_is_deleted_can_be_resumed_in_another(world):
    mover, other = await two_players(world, pace="async")
    elsewhere = world.guild.create_text_channel("elsewhere")
    world.env.backend.delete_channel(world.channel.id)
    await world.wait(5 * DAY)
    world.channel = elsewhere
    await world.slash(other, "games")
    await world.choose(other, "bring", "1")
    assert f"<@{mover.id}> It is your turn" in world.notices()
    assert (await world.stored()).row.moves == 0
    await play_on(world)


@pytest.mark.slow
async def test_while_the_bot_is_out_of_the_server_nobody_runs_out_of_time(world):
    mover, _ = await two_players(world, pace="async")
    guild = world.bot.get_guild(world.guild.id)
    world.env.inject_error("*", "/channels/*/messages*", status=403, code=50001, times=None)
    await world.dispatch("guild_remove", guild)
    await world.wait(10 * DAY)
    mend(world)
    await world.dispatch("guild_join", guild)
    assert f"<@{mover.id}> It is your turn" in world.notices()
    (welcome,) = (seen for seen in world.boards() if "Aim" not in seen.labels)
    world.env.backend.delete_message(world.channel.id, welcome.id)  # it may be above the board or below it
    await play_on(world)


async def test_a_player_who_has_left_the_server_is_absent_even_with_no_limit(world):
    mover, other = await two_players(world, turn_limit="no limit")
    world.guild.remove_member(other)
    mark = world.mark()
    await miss(world, mover)
    await world.wait(DAY)
    assert "ran out of time" in world.table().text
    await miss(world, mover)
    await world.wait(DAY)
    assert "counts as resigning" in world.table().text and not (await world.stored()).open
    assert other.id not in world.pings(mark)


async def test_after_failed_sends_and_a_restart_the_ping_is_delivered_once_with_the_same_nonce(world):
    mover, other = await two_players(world, pace="async")
    world.env.inject_error(*SEND, status=503, times=2)
    mark = world.mark()
    await miss(world, mover)
    await world.wait(6)
    assert said("missed") not in world.table().text
    await world.restart(down_for=MINUTE)
    await world.wait(HOUR)
    _, ping = world.public()
    assert f"<@{other.id}> It is your turn" in ping.text
    assert len(nonces(world, mark)) == 4 and len(set(nonces(world, mark))) == 2
    await miss(world, other)
    assert len(set(nonces(world, mark))) == 4
    await play_on(world)


async def test_a_failed_edit_is_repaired(world):
    mover, _ = await two_players(world)
    world.env.inject_error(*EDIT, status=500)
    await miss(world, mover)
    assert said("missed") not in world.table().text
    await world.wait(5)
    assert "missed" in world.table().text
    await play_on(world)


async def test_an_old_message_that_would_not_go_is_deleted_later(world):
    mover, _ = await two_players(world, pace="async")
    world.env.inject_error("DELETE", "/channels/*/messages/*", status=500)
    await miss(world, mover)
    assert len(world.boards()) == 2
    await world.wait(15)
    assert len(world.boards()) == 1


async def test_a_panel_that_cannot_be_edited_in_is_sent_anew_and_still_privately(world):
    mover, _ = await two_players(world)
    await world.press(mover, "Aim")
    before = world.panel(mover)
    world.env.inject_error("PATCH", "/webhooks/*", status=400, code=50035)
    await world.tap(mover, "+6")
    assert world.panel(mover).id != before.id and len(world.private(mover)) == 1
    assert len(world.public()) == 1


async def test_a_table_with_unreadable_state_gives_a_reference_and_harms_no_other(world, caplog):
    mover, _ = await two_players(world, pace="async")
    broken = world.table()
    await two_players(world, pace="async")
    with sqlite3.connect(world.bot.db.url.database) as connection:
        connection.execute("UPDATE tables SET state = '{}' WHERE id = 1")
        connection.execute("UPDATE moves SET state = '{}' WHERE table_id = 1")
    await world.restart()
    reference = (await world.press(mover, "Aim", broken)).split()[-1].strip(".")
    assert f"Reference {reference}" in caplog.text
    await world.wait(12 * HOUR + MINUTE)
    assert "still your turn" in world.notices() and "Table 2" in world.notices()
    assert {r.getMessage()[:9] for r in caplog.records if r.levelno >= logging.ERROR} == {"Reference", "The table"}
    caplog.clear()


async def test_a_table_that_is_deleted_again_and_again_pauses_and_backs_off(world):
    await two_players(world)
    for _ in range(3):
        await world.owner.delete(world.table().message)
    await world.wait(7 * MINUTE)
    assert world.public() == []
    await world.wait(2 * MINUTE)
    assert Cause.TIMEOUT not in await world.causes()
    await play_on(world)


async def test_a_computer_whose_choice_is_refused_plays_the_safe_move(world, caplog, monkeypatch):
    async def confused(*_):
        return TakeBonus(0)

    monkeypatch.setattr(world.bot.tables.computers, "choose", confused)
    await world.start("snowp", [world.ann], computers=1, pace="async")
    await miss(world, world.ann)
    assert "Flurry did not flick" in world.table().text and "plays the safe move" in caplog.text
    caplog.clear()


async def test_remembered_moves_are_bounded_and_tell_the_same_story_as_stored_ones(world, monkeypatch):
    monkeypatch.setattr(history, "CACHED_MOVES", 3)
    await world.restart()
    await world.start("snowp", world.players[:3], pace="async")
    for angle in range(170, 176):
        await miss(world, (await world.waited_on())[0], angle)
    table, cached = await world.stored(), world.bot.tables.history
    for length, last in ((2, 6), (6, 6), (3, 4), (1, 1)):
        fresh = await history.History(world.bot.db).excerpt(table, 0, length, last=last)
        assert await cached.excerpt(table, 0, length, last=last) == fresh and len(fresh.causes) >= length
        assert len(cached._cache) == 3


@pytest.mark.on_threads
async def test_a_replay_that_cannot_be_drawn_gives_way_to_a_still(world, monkeypatch, caplog):
    mover, _ = await two_players(world)
    monkeypatch.setattr("renderers.snowp.replay.animation", lambda *_: 1 / 0)
    await miss(world, mover)
    assert "missed" in world.table().text and world.table().picture().format == "PNG"
    assert "ZeroDivisionError" in caplog.text
    caplog.clear()


async def test_a_failed_command_is_logged_by_its_name(database_url, monkeypatch, caplog):
    monkeypatch.setattr("bot.tables.changes.lobby.new_seed", lambda: 1 / 0)
    async with World(database_url) as world:
        reference = (await world.slash(world.ann, "snowp play")).split()[-1].strip(".")
        assert len(world.env.errors) == 1
    assert f"Reference {reference}: /snowp play failed" in caplog.text
