"""What players and managers are told about ratings, and can do about them."""

from tests.cogs.snowp_player import miss
from tests.wording import said

FRIENDLY = "This is a friendly game, so it will not be rated."


async def beat(world, winner, loser, **options):
    await world.start("meltdown", [winner, loser], **options)
    await world.lose(loser)


async def test_resigning_at_once_says_that_it_aborts_and_does(world):
    await world.start("meltdown", [world.ann, world.bob])
    await world.press(world.bob, "Menu")
    await world.tap(world.bob, "Resign")
    assert "will be aborted" in world.panel(world.bob).text
    await world.tap(world.bob, "Yes, resign")
    assert "aborted and unrated" in world.table().text
    await world.press(world.bob, "Rematch")
    await world.press(world.ann, "Join")
    assert (await world.stored(2)).playing
    assert (await world.slash(world.ann, "leaderboard", game="meltdown")).refusal == "no_ratings"


async def test_a_friendly_game_says_so_and_so_does_its_rematch(world):
    await world.slash(world.ann, "meltdown play", rated=False)
    assert said(FRIENDLY) in world.table().text
    await world.press(world.bob, "Join")
    await world.press(world.ann, "Start")
    await world.lose(world.bob)
    await world.press(world.bob, "Rematch")
    assert said(FRIENDLY) in world.table().text
    assert (await world.slash(world.ann, "leaderboard", game="meltdown")).refusal == "no_ratings"


async def test_the_lobby_says_when_a_game_will_not_be_rated_and_the_leaderboard_what_is_provisional(world):
    for _ in range(3):
        await beat(world, world.ann, world.bob)
    await world.slash(world.ann, "meltdown play")
    await world.press(world.bob, "Join")
    assert "will not be rated" in world.table().text
    await world.press(world.bob, "Leave")
    assert said("will not be rated") not in world.table().text
    await world.slash(world.cat, "leaderboard", game="meltdown")
    panel = world.panel(world.cat)
    assert panel.alts[0].startswith("Provisional ratings in Snowman Meltdown: Ann") and "5 games" in panel.text


async def test_no_take_back_is_offered_once_someone_has_resigned(world):
    await world.start("snowp", [world.ann, world.bob, world.cat], pace="async", rounds=1)
    await world.resign(world.cat)
    while not (waited := await world.waited_on()):
        await world.wait(30)
    await miss(world, waited[0])
    await world.wait(30)
    await world.press(waited[0], "Menu")
    assert "undo" not in world.panel(waited[0]).verbs


async def test_a_manager_confirms_before_anyone_is_kept_off_or_reset(world):
    async def listed():
        answer = await world.slash(world.ann, "leaderboard", game="meltdown")
        return [name for name in ("Ann", "Bob") if not answer.refusal and name in world.panel(world.ann).alts[0]]

    async def ask(label):
        await world.choose(world.owner, "person", world.ann)
        await world.tap(world.owner, label)

    await beat(world, world.ann, world.bob)
    await world.slash(world.owner, "settings")
    await world.tap(world.owner, "Ratings and leaderboards")
    await ask("Keep off the leaderboards")
    assert await listed() == ["Ann", "Bob"]
    await world.tap(world.owner, "Yes, keep them off")
    assert await listed() == ["Bob"] and "keeps you off" in world.panel(world.ann).text
    assert (await world.export(world.ann))["leaderboards_kept_off"]
    await ask("Put back on the leaderboards")
    await ask("Reset their ratings")
    assert await listed() == ["Ann", "Bob"]
    await world.tap(world.owner, "Yes, reset them", "Reset everyone's ratings")
    assert await listed() == ["Bob"]
    await world.tap(world.owner, "Yes, reset them")
    assert await listed() == []
