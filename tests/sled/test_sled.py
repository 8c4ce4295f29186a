from bot.catalog import Source, installed_games


async def test_a_sixth_game_gets_everything_without_touching_a_shared_file(world, monkeypatch):
    games = installed_games() | {"sled": Source("tests.sled.rules", "tests.sled.pictures", "tests.sled.cog")}
    monkeypatch.setattr("bot.app.installed_games", lambda: games)
    await world.restart()
    await world.slash(world.bob, "help")
    assert "Sled" in world.panel(world.bob).labels

    await world.start("sled", [world.ann], computers=1, head_start=1)
    await world.press(world.ann, "Push")
    await world.tap(world.ann, "2", "Hint", "Push by 1")
    await world.wait(5)
    assert "Flurry pushed by 1" in world.table().text
    await world.press(world.ann, "Push")
    await world.tap(world.ann, "2", "Push by 2")
    assert "Ann brings the sled home" in world.table().text

    await world.slash(world.ann, "stats", game="sled")
    assert "1 won" in world.panel(world.ann).alts[0]
    await world.slash(world.ann, "replay", table="1")
    await world.tap(world.ann, "Next")
    assert world.panel(world.ann).alts == ["The sled is at 2."]
