"""Whoever is affected hears of it once, and whoever caused it does not."""

from tests.cogs import elf_player
from tests.cogs.snowp_player import miss, two_players
from tests.cogs.test_results import bob_is_out
from tests.cogs.test_tournaments import bulletin, create
from tests.games.elf.positions import table
from tests.world import HOUR


async def test_a_tournaments_removal_and_cancellation_are_each_told_once(world):
    await create(world, world.players[:3], game="elf", name="Cup")
    await world.slash(world.owner, "games")
    assert "Cup" in world.panel(world.owner).text
    await world.press(world.ann, "Rules", bulletin(world))
    assert world.panel(world.ann).labels == ["Got it"]
    await world.press(world.owner, "Manage", bulletin(world))
    await world.choose(world.owner, "remove", str(world.cat.id))
    await world.tap(world.owner, "Yes, remove them")
    await world.wait(5)
    assert world.pings() == [world.cat.id] and "removed from the tournament **Cup**" in world.notices()
    mark = world.mark()
    await world.press(world.owner, "Manage", bulletin(world))
    await world.tap(world.owner, "Cancel for everyone", "Yes, cancel it")
    await world.restart()
    await world.wait(HOUR)
    assert world.pings(mark) == [world.ann.id, world.bob.id] and world.notices().count("organiser cancelled") == 1


async def test_a_tournaments_players_and_organiser_hear_who_won(world):
    await create(world, world.players[:3], game="elf", name="Cup", pace="async")
    await world.press(world.owner, "Start", bulletin(world))
    for number in (1, 2):
        await world.wait(20)
        thread = world.channel.threads[-1]
        assert "Elf: Snowball Showdown (tournament)" in world.notices(thread)
        await world.get_under_way(number)
        loser = (world.cat, world.bob)[number - 1]
        await world.resign(loser, thread)
    await world.wait(HOUR)
    (news,) = (seen for seen in world.public() if "🏆" in seen.message.content)
    assert "Ann is the champion!" in news.text
    assert {user.id for user in news.message.mentions} == {each.id for each in (*world.players[:3], world.owner)}


async def test_a_request_names_who_asks_and_how_much_it_undoes(world):
    mover, other = await two_players(world, pace="async")
    await miss(world, mover)
    await miss(world, other)
    await world.press(mover, "Menu")
    await world.tap(mover, "Ask to take back my move")
    assert f"{mover.user.global_name} asks to take back a move" in world.notices()
    assert "That undoes 1 later move too." in world.table().text


async def test_elfs_menu_says_why_it_has_no_take_back(world, monkeypatch):
    elf_player.stack_the_deck(monkeypatch, table("r2 b1", "g1"))
    await world.start("elf", [world.ann, world.bob])
    await elf_player.take_turn(world, world.ann)
    await world.press(world.ann, "Menu")
    assert "since something hidden has been seen" in world.panel(world.ann).text


async def test_replay_finds_a_game_by_a_player_or_its_name(world):
    await two_players(world)
    await world.lose(world.bob)
    for typed in ("Ann", "snowp", "bob snowp"):
        assert await world.slash(world.cat, "replay", table=typed) == ""
        assert "Table 1 · Step 0" in world.panel(world.cat).text
    assert (await world.slash(world.cat, "replay", table="Zed")).refusal == "not_found"


async def test_a_take_back_does_not_wait_for_someone_who_is_out(world, monkeypatch):
    bob_is_out(monkeypatch, 3)
    await world.start("meltdown", world.players[:3], pace="async", rated=False)
    await world.get_under_way()
    await world.press(world.ann, "Menu")
    await world.tap(world.ann, "Ask to take back my move")
    assert "It is up to Cat." in world.table().text
    assert (await world.press(world.bob, "No take-back")).refusal == "is_out"
    await world.press(world.cat, "Allow it")
    assert (await world.stored()).row.undone


async def test_a_partner_who_stands_in_has_one_clock_line(world):
    await world.start("schnipp", world.players[:4], pace="async")
    await world.wait(HOUR)
    await world.resign(world.ann)
    assert "Cat plays for Ann" in world.table().text and world.table().text.count("Time runs out for Cat") == 1
