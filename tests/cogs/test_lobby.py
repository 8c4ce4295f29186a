import discord
import pytest

from bot.store import servers
from tests.wording import said
from tests.world import DAY, MINUTE


async def test_the_lobby_says_how_long_the_game_takes_and_what_it_needs(world):
    await world.slash(world.ann, "snowp play")
    lobby = world.table()
    assert lobby.labels == ["Join", "Leave", "How to play", "Options", "Start"] and lobby.menus == []
    assert "turns each" in lobby.text and "needs at least 2 players" in lobby.text


async def test_a_first_time_player_gets_a_private_introduction_and_only_then(world):
    await world.start("snowp", [world.ann, world.bob], dismiss=False)
    for player in (world.ann, world.bob):
        assert "Flick your ring" in world.panel(player).alts[0]
        await world.tap(player, "Got it")
    await world.start("snowp", [world.ann, world.bob], dismiss=False)
    assert world.private(world.ann) == world.private(world.bob) == []


async def test_every_press_that_cannot_be_honoured_says_why(world):
    ann, bob = world.ann, world.bob
    await world.slash(ann, "snowp play", teams=True)
    assert (await world.press(ann, "Start")).refusal == "too_few"
    assert (await world.press(ann, "Join")).refusal == "already_seated"
    assert (await world.press(bob, "Leave")).refusal == "not_seated"
    await world.press(bob, "Join")
    assert (await world.press(bob, "Start")).refusal == "NotHost"
    await world.options(bob)
    assert set(world.panel(bob).verbs) == {"team", "call", "dismiss"}
    assert (await world.press(ann, "Start")).refusal == "teams_need_even"
    for _ in range(4):
        await world.option(ann, "Add computer")
    assert (await world.press(world.cat, "Join")).refusal == "table_full"
    assert "2. Bob · team 2" in world.table().text


async def test_each_computer_has_its_own_level_and_can_be_removed(world):
    await world.slash(world.ann, "snowp play", computers=3, level="easy")
    await world.options(world.ann)
    await world.choose(world.ann, "level", "Muffler hard", index=1)
    await world.choose(world.ann, "level", "Mitten")
    chosen = [
        option["label"] for menu in world.panel(world.ann).menus for option in menu["options"] if option["default"]
    ]
    assert chosen == ["Sleet · hard", "Marzipan · easy"]
    assert "2. Sleet · computer, hard\n3. Marzipan · computer, easy" in world.table().text


async def test_when_the_host_leaves_the_next_person_hosts_and_the_last_closes_the_table(world):
    await world.slash(world.ann, "snowp play", computers=1)
    await world.press(world.bob, "Join")
    await world.press(world.ann, "Leave")
    assert "Bob · host" in world.table().text
    await world.press(world.bob, "Leave")
    assert world.public() == [] and not (await world.stored()).open


async def test_the_host_can_cancel(world):
    await world.slash(world.ann, "snowp play")
    await world.cancel(world.ann)
    assert world.public() == [] and not (await world.stored()).open


async def test_cancelling_on_others_is_asked_about_and_told_once_to_those_who_had_joined(world):
    await world.slash(world.ann, "snowp play", invite=world.cat)
    await world.press(world.bob, "Join")
    mark = world.mark()
    await world.options(world.ann)
    await world.tap(world.ann, "Cancel the table")
    assert "Cat and Bob" in world.panel(world.ann).text
    await world.tap(world.ann, "No, keep it open")
    assert (await world.stored()).open
    await world.tap(world.ann, "Cancel the table", "Yes, cancel it")
    await world.restart()
    await world.wait(DAY)
    assert world.pings(mark) == [world.bob.id] and "Ann has cancelled your table of Snowp" in world.notices()


async def test_the_hosts_options_follow_the_lobby_and_go_when_the_game_starts(world):
    await world.slash(world.ann, "snowp play")
    await world.options(world.ann)
    assert "Start" not in world.panel(world.ann).labels
    await world.press(world.bob, "Join")
    assert [option["label"] for option in world.panel(world.ann).menu("remove")["options"]] == ["Bob"]
    assert "Start" in world.panel(world.ann).labels
    await world.press(world.ann, "Start")
    assert world.private(world.ann) == []


async def test_the_newcomers_guide_lands_below_the_lobby(world):
    await world.slash(world.ann, "snowp play")
    (guide,) = world.private(world.ann)
    assert guide.id > world.table().id and guide.labels == ["Got it", "Warm up", "Full rules"]


async def test_lobbies_lists_an_invitation_and_a_game_that_is_switched_off_neither_shows_nor_starts(world):
    await world.slash(world.ann, "elf play", invite=world.bob, invited_only=True, computers=1)
    await world.slash(world.bob, "lobbies")
    assert "Join" in world.panel(world.bob).labels
    await servers.change(world.bot.db, world.guild.id, games_off=["elf"])
    await world.slash(world.bob, "lobbies")
    assert "Join" not in world.panel(world.bob).labels
    for player, label in (world.bob, "Join"), (world.ann, "Start"):
        assert (await world.press(player, label)).refusal == "game_off"


async def test_a_host_who_has_been_waiting_is_pinged_once_when_the_lobby_can_start(world):
    await world.slash(world.ann, "snowp play")
    await world.wait(5 * MINUTE)
    await world.press(world.bob, "Join")
    await world.press(world.cat, "Join")
    assert world.pings() == [world.ann.id]
    assert "ready to start" in world.notices()


@pytest.mark.parametrize(("pace", "lasts"), [("live", 30 * MINUTE), ("async", 7 * DAY)])
async def test_a_lobby_lasts_as_long_as_suits_its_pace(world, pace, lasts):
    await world.slash(world.ann, "snowp play", pace=pace)
    await world.wait(lasts - 1)
    assert "Join" in world.table().labels
    await world.wait(2)
    assert "closed" in world.table().text


async def test_a_channel_where_the_bot_cannot_post_gets_the_missing_permissions_and_no_table(world):
    denied = discord.PermissionOverwrite(send_messages=False, attach_files=False)
    channel = world.guild.create_text_channel("quiet", overwrites={world.guild.default_role: denied})
    assert "**Send Messages** and **Attach Files**" in await world.slash(world.ann, "snowp play", channel)
    world.env.inject_error("POST", "/channels/*/messages", status=403, code=200000)
    assert (await world.slash(world.ann, "snowp play")).refusal == "barred"
    assert (await world.slash(world.ann, "games")).refusal == "no_tables"


async def test_open_tables_are_limited_for_a_person_and_for_a_server(world, monkeypatch):
    monkeypatch.setattr("bot.tables.commands.lobbies.TABLES_PER_PERSON", 2)
    monkeypatch.setattr("bot.tables.commands.lobbies.TABLES_PER_SERVER", 3)
    for player in (world.ann, world.ann, world.bob):
        assert await world.slash(player, "snowp play") == ""
    assert (await world.slash(world.ann, "snowp play")).refusal == "too_many_tables"
    assert (await world.press(world.ann, "Join")).refusal == "too_many_tables"
    assert (await world.slash(world.cat, "snowp play")).refusal == "server_full"
    await world.cancel(world.bob)
    assert await world.slash(world.cat, "snowp play") == ""


async def test_names_stay_plain_text_and_ping_nobody(world):
    names = ["@everyone", "**x**", "🎄🎅", "محمد", "W" * 32, "[a](https://b.c) <@1>"]
    await world.start("snowp", [world.member(name, f"user{n}") for n, name in enumerate(names)])
    await world.slash(world.ann, "snowp play")
    for n, name in enumerate(names[:2] + names[-1:]):
        await world.press(world.member(name, f"again{n}"), "Join")
    text = world.table().text
    assert "@\u200beveryone" in text and r"\*\*x\*\*" in text
    assert "https://" not in text and "<@1>" not in text and "](" not in text
    assert world.public()[0].picture().width == 960
    assert world.pings() == []


async def test_help_leads_to_a_game_against_a_computer_in_two_presses(world):
    await world.slash(world.ann, "help")
    assert "games. Snowp: Flick a ring" in world.panel(world.ann).alts[0]
    assert world.panel(world.ann).alts[0].count(" For ") == 5
    await world.tap(world.ann, "Snowp", "Full rules", "Back", "Play a computer now")
    assert "Ann's turn" in world.table().text


async def test_help_always_lets_the_person_start(world):
    for number in range(1, 7):
        await world.slash(world.ann, "help")
        await world.tap(world.ann, "Elf: Snowball Showdown", "Play a computer now")
        assert (await world.stored(number)).row.starter == 0


async def test_a_lobby_with_only_computers_says_that_it_would_have_no_clock(world):
    await world.slash(world.ann, "snowp play", computers=1)
    assert said("No clock if nobody joins") in world.table().text
    await world.press(world.bob, "Join")
    assert said("No clock if nobody joins") not in world.table().text
