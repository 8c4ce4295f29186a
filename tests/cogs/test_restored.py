"""After a restore, the channel still holds the boards and buttons of a future that the database has lost."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.ops.backup import back_up
from tests.cogs.snowp_player import miss, play_on, two_players
from tests.slow import slow_after_the_first
from tests.wording import said
from tests.world import MINUTE


def dump(database_url, copy):
    """A backup that carries no mark, as one from `pg_dump` does not."""
    with closing(sqlite3.connect(database_url.removeprefix("sqlite:///"))) as connection:
        connection.execute("VACUUM INTO ?", (str(copy),))
    return copy


async def restore(world, copy):
    await world.stop()
    for file in copy.parent.glob("snowflick.db*"):
        file.unlink()
    shutil.copy(copy, copy.parent / "snowflick.db")
    await world.restart()


@pytest.mark.parametrize("pace", ["live", "async"])
async def test_a_backups_boards_are_posted_again_unasked_and_once(world, database_url, tmp_path, pace):
    mover, _ = await two_players(world, pace=pace)
    copy = back_up(database_url, tmp_path / "copy.db")
    await miss(world, mover)
    await restore(world, copy)
    await world.wait(15)
    board = world.table()
    assert f"{mover.user.global_name}'s turn" in board.text and said("missed") not in board.text
    await world.restart()
    await world.wait(15)
    assert world.table().id == board.id


@pytest.mark.parametrize("pace", slow_after_the_first(["live", "async"]))
async def test_a_press_on_a_board_from_the_lost_future_replaces_it(world, database_url, tmp_path, pace):
    mover, other = await two_players(world, pace=pace)
    copy = dump(database_url, tmp_path / "copy.db")
    await miss(world, mover)
    await restore(world, copy)
    await world.press(other, "Aim")
    await world.wait(15)
    (board,) = world.boards()
    assert said("missed") not in board.text
    await play_on(world)


async def test_a_panel_from_the_lost_future_plays_nothing(world, database_url, tmp_path):
    mover, other = await two_players(world, pace="async")
    copy = back_up(database_url, tmp_path / "copy.db")
    await miss(world, mover)
    await miss(world, other)
    await world.press(mover, "Aim")
    await restore(world, copy)
    assert (await world.tap(mover, "Flick")).refusal == "lost_move"
    assert (await world.stored()).row.moves == 0


async def test_an_old_control_does_not_act_on_the_table_that_takes_its_number(world, database_url, tmp_path):
    copy = back_up(database_url, tmp_path / "copy.db")
    await world.start("elf", [world.cat, world.dan])
    lost = world.table()
    await world.press(world.cat, "Menu")
    await world.tap(world.cat, "Resign")
    question = world.panel(world.cat)
    await restore(world, copy)
    await world.wait(MINUTE)
    assert await world.start("meltdown", [world.cat, world.ann], dismiss=False) == lost.number
    assert (await world.press(world.cat, "Yes, resign", question)).refusal == "LostTable"
    assert (await world.press(world.cat, "Menu", lost)).refusal == "LostTable"
    assert (await world.stored()).playing and len(world.boards()) == 1


async def test_a_lost_tournaments_button_does_not_act_on_the_one_that_takes_its_number(world, database_url, tmp_path):
    copy = back_up(database_url, tmp_path / "copy.db")
    await world.slash(world.ann, "tournament create", game="elf")
    lost = world.table()
    await restore(world, copy)
    await world.wait(MINUTE)
    await world.slash(world.bob, "tournament create", game="snowp")
    assert (await world.press(world.cat, "Join", lost)).refusal == "NoSuchTournament"
