from bot.ops.backup import back_up
from bot.ops.restore import restore


async def put_back(world, database_url, copy):
    await world.stop()
    restore(database_url, copy)
    await world.restart()


async def test_a_restored_tournament_is_posted_again(world, database_url, tmp_path):
    await world.slash(world.owner, "tournament create", game="elf", pace="async")
    for player in world.players[:4]:
        await world.press(player, "Join")
    await world.wait(10)
    copy = back_up(database_url, tmp_path / "copy.db")
    await world.press(world.owner, "Start")
    await world.wait(15)
    await put_back(world, database_url, copy)
    await world.wait(60)
    assert ["Join" in seen.labels for seen in world.boards()] == [True]


async def test_a_lost_tables_button_does_not_resign_the_match_that_took_its_number(world, database_url, tmp_path):
    casual = world.guild.create_text_channel("casual")
    await world.slash(world.owner, "tournament create", game="meltdown", pace="async")
    for player in world.ann, world.bob, world.cat:
        await world.press(player, "Join")
    await world.wait(10)
    copy = back_up(database_url, tmp_path / "copy.db")
    await world.start("elf", [world.cat, world.dan], casual, pace="async")
    await world.press(world.cat, "Menu", channel=casual)
    await world.tap(world.cat, "Resign", channel=casual)
    question = world.panel(world.cat, casual)
    await put_back(world, database_url, copy)
    await world.wait(15)
    await world.press(world.owner, "Start")
    await world.wait(15)
    await world.press(world.cat, "Yes, resign", question, casual)
    match = await world.stored(1)
    assert match.row.game == "meltdown" and match.playing
