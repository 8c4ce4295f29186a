from tests.cogs.snowp_player import play_to_the_end


async def test_one_press_after_asking_for_a_computer_the_game_is_on_and_can_be_played_out(world):
    await world.slash(world.ann, "snowp play", computers=1)
    await world.press(world.ann, "Start")
    assert "to flick" in world.table().text
    await play_to_the_end(world)
    (table,) = world.public()
    assert "Round 3 is over" in table.text and "🏆" in table.text
    assert table.alts[-1].startswith("Snowp results. 1st")
    assert world.pings() == []


async def test_a_whole_game_with_a_restart_after_every_move(world):
    await world.start("snowp", [world.ann, world.bob], rounds=1, double_action=True)
    await play_to_the_end(world, between=world.restart)
    assert len(world.public()) == 1
