"""Known faults, each written with its right result. When one is mended, its test moves in with its kind."""

import shutil
from datetime import timedelta

import discord
import pytest

from bot.store.backup import back_up
from tests.cogs import elf_player
from tests.cogs.snowp_player import miss, two_players
from tests.games.elf.positions import table
from tests.world import DAY, HOUR, MINUTE

pytestmark = pytest.mark.xfail(strict=True, raises=AssertionError, reason="a known fault")


async def one_miss_from_forfeiting(world):
    mover, other = await two_players(world, pace="async")
    await world.wait(DAY + 1)
    await miss(world, other)
    return mover


async def test_an_outage_does_not_eat_an_async_clock(world):
    mover = await one_miss_from_forfeiting(world)
    await world.wait(MINUTE)
    await world.restart(down_for=DAY - 5 * MINUTE)
    await world.wait(10 * MINUTE)
    assert await world.waited_on() == [mover]


async def test_presses_that_discord_fails_do_not_cost_the_turn(world):
    mover = await one_miss_from_forfeiting(world)
    await world.wait(22 * HOUR)
    world.env.inject_error("*", "*", status=500, times=None)
    for _ in range(5):
        await mover.click(world.table().message, label="Aim")
        await world.wait(25 * MINUTE)
    world.env.backend.faults.clear()
    await world.wait(HOUR)
    assert await world.waited_on() == [mover]


async def test_a_clock_that_steps_back_does_not_freeze_a_live_table(world, monkeypatch):
    await world.wait(2 * HOUR)
    mover, other = await two_players(world)
    await miss(world, mover)
    await world.wait(30)
    true_time = discord.utils.utcnow
    with monkeypatch.context() as patch:
        patch.setattr(discord.utils, "utcnow", lambda: true_time() - timedelta(hours=1))
        await miss(world, other, 170)
        await world.wait(MINUTE)
    assert "Aimed 170°" in world.table().text


async def test_whoever_asked_for_a_live_rematch_does_not_lose_it_by_its_late_start(world):
    asker, other = await two_players(world)
    await world.resign(other)
    await world.wait(10)
    await world.press(asker, "Rematch")
    await world.wait(DAY)
    await world.press(other, "Join")
    for _ in range(20):
        if other in await world.waited_on(2):
            await miss(world, other)
        await world.wait(MINUTE)
    assert (await world.stored(2)).open


async def test_with_no_limit_the_table_moves_on_within_two_days_of_its_player_leaving_the_server(world):
    mover, other = await two_players(world, turn_limit="no limit")
    world.guild.remove_member(mover)
    await world.wait(2 * DAY)
    assert await world.waited_on() == [other]


async def test_a_race_starts_when_the_only_player_who_is_not_ready_resigns(world):
    await world.start("snipsnap", [world.ann, world.bob, world.cat])
    for player in (world.ann, world.bob):
        await world.press(player, "Ready")
        await world.wait(2)
    await world.resign(world.cat)
    await world.wait(10)
    assert "Call your match" in world.table().text


async def test_a_player_who_is_down_does_not_win_when_the_rest_resign(world, monkeypatch):
    elf_player.stack_the_deck(monkeypatch, table("r2 b1", "", "g1", hits=(0, 3, 0), top="y1 b3"))
    await world.start("elf", [world.ann, world.bob, world.cat])
    for player in (world.ann, world.cat):
        await world.resign(player)
    assert (await world.stored()).seats[1].rank != 1


async def test_blank_and_identical_names_can_be_told_apart_in_a_menu(world):
    names = ["\u3164", "\u200b", "Sam", "Sam", "Sam"]
    world.players = [world.member(name, f"user{n}") for n, name in enumerate(names)]
    await world.start("elf", world.players)
    (thrower,) = await world.waited_on()
    await world.press(thrower, "My hand")
    labels = [o["label"].strip(" \u3164\u200b") for menu in world.panel(thrower).menus for o in menu["options"]]
    targets = [label for label in labels if label.startswith("At")]
    assert len(set(targets)) == 4 and "At" not in targets


async def test_a_result_that_could_not_be_posted_for_an_hour_is_posted_afterwards(world):
    _, other = await two_players(world, pace="async")
    world.env.inject_error("*", "/channels/*/messages*", status=500, times=None)
    await world.resign(other)
    await world.wait(HOUR)
    world.env.backend.faults.clear()
    await world.wait(2 * DAY)
    assert "wins" in world.table().text


async def test_a_gift_does_not_change_what_an_open_panel_throws(world, monkeypatch):
    elf_player.stack_the_deck(monkeypatch, table("r2 b1", "", "g1", hits=(0, 3, 0), top="y1 b3"))
    await world.start("elf", [world.ann, world.bob, world.cat])
    for player in (world.ann, world.cat):
        await elf_player.take_turn(world, player)
    await elf_player.open_hand(world, world.bob)
    panel = await elf_player.open_hand(world, world.cat)
    await world.tap(world.bob, "Give to Cat")
    await world.press(world.cat, next(label for label in panel.labels if label.startswith("Throw")), panel)
    await world.wait(10)
    assert "Cat threw blue" not in world.table().text.replace("*", "")


async def restore(world, copy, folder):
    await world.stop()
    for file in folder.glob("snowflick.db*"):
        file.unlink()
    shutil.copy(copy, folder / "snowflick.db")
    await world.restart()
    await world.wait(HOUR)


async def test_after_a_restore_a_board_from_the_lost_future_is_replaced(world, database_url, tmp_path):
    mover, other = await two_players(world, pace="async")
    copy = back_up(database_url, tmp_path / "copy.db")
    await miss(world, mover)
    board = world.table()
    await restore(world, copy, tmp_path)
    await world.press(other, "Aim", board)
    await world.wait(MINUTE)
    assert board.text not in [seen.text for seen in world.public()]


async def test_after_a_restore_an_old_button_does_not_act_on_another_table(world, database_url, tmp_path):
    copy = back_up(database_url, tmp_path / "copy.db")
    await world.start("elf", [world.cat, world.dan])
    lost = world.table()
    await restore(world, copy, tmp_path)
    await world.start("meltdown", [world.cat, world.ann])
    await world.press(world.cat, "Menu", lost)
    assert not any("Meltdown" in seen.text for seen in world.private(world.cat))
