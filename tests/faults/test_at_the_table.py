"""Known faults, each written with its right result. When one is mended, its test moves in with its kind."""

import shutil

import pytest

from bot.store.backup import back_up
from tests.cogs.snowp_player import miss, two_players
from tests.world import HOUR, MINUTE

pytestmark = pytest.mark.xfail(strict=True, raises=AssertionError, reason="a known fault")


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
