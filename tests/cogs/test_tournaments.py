"""Tournaments as people meet them in Discord."""

import json
from bisect import bisect_left

import discord
import pytest

from bot.store.rows import Ending
from tests.cogs.snowp_player import flick_by_command
from tests.wording import said
from tests.world import DAY, HOUR, MINUTE


def bulletin(world):
    return next(
        seen for seen in reversed(world.boards()) if "🏆" in seen.text.splitlines()[0] and "Table " not in seen.text
    )


def thread_of(world, *names):
    return next(thread for thread in reversed(world.channel.threads) if all(name in thread.name for name in names))


async def create(world, players, game="snowp", **options):
    assert "Your tournament is open" in await world.slash(world.owner, "tournament create", game=game, **options)
    for player in players:
        assert "You are in" in await world.press(player, "Join", bulletin(world))


async def begin(world, players, **options):
    await create(world, players, **options)
    await world.press(world.owner, "Start", bulletin(world))
    await world.wait(15)


async def concede(world, loser, channel):
    await world.lose(loser, channel)
    await world.wait(15)


@pytest.mark.slow
async def test_a_live_knockout_is_played_in_threads_and_ends_on_a_podium(world):
    await begin(world, world.players[:3], name="Friday *night*", pace="live")
    thread = thread_of(world, "Bob", "Cat")
    assert thread.name == "Bob against Cat · Semi-finals · Friday *night*"
    assert sorted(world.pings()) == sorted([world.bob.id, world.cat.id])
    assert r"Friday \*night\*" in bulletin(world).text and "Bob meets Cat" in bulletin(world).alts[0]
    assert "not ready yet" in await world.press(world.ann, "My match", bulletin(world))
    assert f"/{thread.id}/" in await world.press(world.bob, "My match", bulletin(world))
    assert (await world.press(world.dan, "I'm here", channel=thread)).refusal == "not_in_match"
    await world.slash(world.bob, "games")
    assert "Your tournament match is ready" in world.panel(world.bob).text

    await world.press(world.bob, "I'm here", channel=thread)
    await world.restart()
    await world.wait(11 * MINUTE)
    assert "Bob wins by walkover" in world.table(thread).text
    assert "Bob beat Cat by walkover" in bulletin(world).text

    final = thread_of(world, "Ann", "Bob", "Final")
    for player in world.ann, world.bob:
        await world.press(player, "I'm here", channel=final)
    for _ in range(2):
        await world.wait(10)
        await flick_by_command(world, (await world.waited_on(2))[0], final)
    await concede(world, world.ann, final)
    assert "Bob is the champion!" in bulletin(world).text and said("Third place") not in bulletin(world).text
    assert "Tournament" in world.table(final).labels and "rematch" not in world.table(final).verbs
    await world.slash(world.bob, "stats")
    assert "1 tournament title" in world.panel(world.bob).text

    finished = bulletin(world)
    await world.press(world.dan, "Run it again", finished)
    assert (await world.press(world.ann, "Run it again", finished)).refusal == "already_open"
    assert f"<@{world.dan.id}> presses" in bulletin(world).text


async def test_the_first_to_come_cannot_hide_the_match_from_their_opponent(world):
    await begin(world, world.players[:3], pace="live")
    thread, hideout = thread_of(world, "Bob"), world.guild.create_text_channel("hideout")
    await world.press(world.bob, "I'm here", channel=thread)
    await world.slash(world.bob, "games", hideout)
    assert "its own channel" in await world.choose(world.bob, "bring", "1", channel=hideout)
    assert "I'm here" in world.table(thread).labels and world.public(hideout) == []


async def test_a_race_says_how_long_its_match_waits(world):
    await begin(world, world.players[:3], game="snipsnap")
    world.channel = thread_of(world, "Bob")
    for player in world.bob, world.cat:
        await world.press(player, "I'm here")
    await world.wait(world.seconds_left() - 5)
    assert "Ready" in world.table().labels
    await world.wait(10)
    assert "Bob and Cat both ran out of time" in world.table().text


@pytest.mark.parametrize(("quiet_hours", "wait"), [("22-7", 6 * HOUR), ("9-17", 0)])
async def test_the_organiser_hears_of_a_missed_start_and_games_lists_it_for_its_players(world, quiet_hours, wait):
    await world.slash(world.owner, "notifications", timezone="UTC", quiet_hours=quiet_hours)
    await create(world, world.players[:2], start="in 1 hour")
    await world.slash(world.ann, "games")
    assert "Snowp knockout" in world.panel(world.ann).text
    await world.wait(61 * MINUTE)
    assert (world.owner.id in world.pings()) != bool(wait)
    await world.wait(wait)
    assert world.pings().count(world.owner.id) == 1 and "It needs 1 more player" in world.notices()


@pytest.mark.slow
async def test_a_league_states_its_points_and_shows_every_round(world):
    await begin(world, world.players[:3], game="meltdown", format="league", turn_limit="1 day")
    assert "A win is 2 points and a draw is 1" in bulletin(world).text
    await concede(world, world.ann, thread_of(world, "Ann", "Bob"))
    assert "1st: Bob, 2 points." in bulletin(world).text
    await world.press(world.ann, "All results", bulletin(world))
    rounds = []
    for option in world.panel(world.ann).menu("page")["options"]:
        await world.choose(world.ann, "page", option["value"])
        rounds.append(world.panel(world.ann).text)
    assert [text.count(" meets ") for text in rounds].count(1) == 2 and "Bob beat Ann." in "".join(rounds)


async def test_the_organiser_fills_places_with_computers_and_only_they_can_start(world):
    await create(world, [world.ann], game="meltdown")
    assert (await world.press(world.ann, "Start", bulletin(world))).refusal == "not_organiser"
    assert "2 more players" in await world.press(world.owner, "Start", bulletin(world))
    await world.press(world.owner, "Manage", bulletin(world))
    await world.tap(world.owner, "Fill up to 4 players", "Start")
    await world.wait(15)
    assert "on the toss of a coin" in bulletin(world).text
    await world.press(world.ann, "Menu", bulletin(world))
    await world.tap(world.ann, "Withdraw", "Yes, withdraw")
    await world.wait(15)
    assert "has no champion" in bulletin(world).text


async def test_a_manager_says_who_may_create_one_and_can_remove_and_cancel(world):
    await world.slash(world.ann, "tournament create", game="elf")
    await world.slash(world.bob, "notifications", by="nothing")
    assert "Your pings are off" in await world.press(world.bob, "Join", bulletin(world))
    await world.press(world.owner, "Manage", bulletin(world))
    await world.choose(world.owner, "remove", str(world.bob.id))
    await world.tap(world.owner, "Yes, remove them")
    assert (await world.press(world.bob, "Join", bulletin(world))).refusal == "removed"
    await world.slash(world.bob, "lobbies")
    assert "join" not in world.panel(world.bob).verbs
    await world.press(world.owner, "Manage", bulletin(world))
    await world.tap(world.owner, "Cancel for everyone", "Yes, cancel it")
    await world.wait(5)
    assert "A server manager cancelled" in bulletin(world).text
    await world.settings_page("Games and channels")
    await world.tap(world.owner, "Who creates tournaments: anyone")
    assert (await world.press(world.ann, "Run it again", bulletin(world))).refusal == "managers_only"


async def test_a_match_whose_thread_is_deleted_or_cannot_be_made_is_played_in_the_channel(world):
    await begin(world, world.players[:3], pace="async")
    with world.env.time_context():
        await world.bot.get_channel(thread_of(world, "Bob").id).delete()
    await world.wait(MINUTE)
    assert "Table 1 · Tournament match" in world.table().text
    world.env.inject_error("POST", "/channels/*/threads", status=400, code=160006)
    await concede(world, world.bob, None)
    assert "Table 2" in world.table().text and world.channel.threads == []


async def test_one_that_loses_its_channel_is_carried_on_in_another(world):
    await begin(world, world.players[:3], pace="async")
    other = world.guild.create_text_channel("other")
    with world.env.time_context():
        await world.bot.get_channel(world.channel.id).delete()
    world.channel = other
    await world.wait(DAY)
    await world.slash(world.bob, "tournament list")
    assert f"/{other.id}/" in await world.choose(world.bob, "bump", "1")
    await world.wait(MINUTE)
    assert "Being played" in bulletin(world).text and "Table 1" in world.table().text
    assert (await world.stored()).row.moves == 0


@pytest.mark.slow
async def test_someone_who_leaves_the_server_loses_by_walkover(world):
    await begin(world, world.players[:3], turn_limit="1 week")
    world.guild.remove_member(world.bob)
    for _ in range(7):
        await world.wait(DAY)
        if world.cat in await world.waited_on():
            await flick_by_command(world, world.cat, thread_of(world, "Bob"))
    assert (await world.stored()).row.ending is Ending.WALKOVER
    assert "Ann against Cat" in bulletin(world).text


async def test_a_deleted_message_comes_back_and_a_deleted_person_leaves_no_name(world):
    await begin(world, world.players[:3], pace="async")
    await world.wait(5 * MINUTE)
    with world.env.time_context():
        await world.bot.get_channel(world.channel.id).get_partial_message(bulletin(world).id).delete()
    await world.slash(world.bob, "privacy")
    await world.tap(world.bob, "Delete my data", "Yes, delete it all")
    await world.wait(MINUTE)
    assert "Bob" not in json.dumps(bulletin(world).components) and "Ann against Cat" in bulletin(world).text


@pytest.mark.slow
async def test_sixty_four_start_within_discords_limits(world):
    await create(world, [], game="meltdown", pace="live")
    lobby = bulletin(world)
    for number in range(64):
        await world.press(world.member(f"*_{number}" * 8, f"player{number}"), "Join", lobby)
    assert (await world.press(world.ann, "Join", bulletin(world))).refusal == "tournament_full"
    await world.wait(5)
    await world.press(world.owner, "Start", bulletin(world))
    writes = []
    for second in range(100):
        mark = world.mark()
        await world.wait(1)
        here = f"/channels/{world.channel.id}/"
        writes += [second for request in world.env.http_requests[mark:] if request.path.startswith(here)]
    assert len(world.channel.threads) == 32 and len(set(world.pings())) == 64
    assert max(bisect_left(writes, second + 5) - index for index, second in enumerate(writes)) <= 5
    assert len(bulletin(world).menu("page")["options"]) == 9


async def test_lobbies_lists_what_you_can_see_and_join(world):
    await world.slash(world.ann, "lobbies")
    assert world.panel(world.ann).labels == ["Open a table"]
    hidden = discord.PermissionOverwrite(view_channel=False)
    secret = world.guild.create_text_channel("secret", overwrites={world.ann: hidden})
    await world.slash(world.bob, "elf play", secret)
    await world.slash(world.bob, "schnipp play", invited_only=True)
    await world.slash(world.cat, "meltdown play")
    await create(world, [])
    await world.slash(world.ann, "lobbies")
    offered = world.panel(world.ann)
    assert offered.labels.count("Join") == 2 and "Snowp knockout" in offered.text and "Meltdown" in offered.text
    await world.press(world.ann, offered.buttons[1]["custom_id"], offered)
    assert (await world.stored(3)).own_seat(world.ann.id)
    await world.press(world.cat, "Options", next(seen for seen in world.boards() if "Table 3" in seen.text))
    await world.choose(world.cat, "remove", str(world.ann.id))
    await world.slash(world.ann, "lobbies")
    assert "Meltdown" not in world.panel(world.ann).text


async def test_a_call_pings_listeners_once_a_lobby_and_three_times_a_day_outside_quiet_hours(world):
    hour = world.env.now().hour
    for listener, game in (world.bob, "snowp"), (world.cat, "snowp"), (world.dan, "elf"):
        await world.slash(listener, "notifications")
        await world.tap(listener, "Calls for players")
        await world.choose(listener, "calls", game)
    await world.slash(world.cat, "notifications", quiet_hours=f"{hour:02}:00-{(hour + 14) % 24:02}:00")
    for _ in range(3):
        await world.slash(world.ann, "snowp play")
        mark = world.mark()
        assert "pinged 1 person" in await world.option(world.ann, "Call for players")
        assert world.pings(mark) == [world.bob.id]
        await world.cancel(world.ann)
        assert world.public() == []
    await world.slash(world.ann, "snowp play")
    assert (await world.option(world.ann, "Call for players")).refusal == "nobody_free"


async def test_an_organiser_cannot_cancel_their_way_out_of_a_loss(world):
    await world.slash(world.cat, "tournament create", game="snowp", pace="async")
    for player in (world.ann, world.bob, world.cat):
        await world.press(player, "Join")
    await world.press(world.cat, "Start")
    await world.wait(15)
    await world.get_under_way()
    await world.press(world.cat, "Menu")
    assert (await world.tap(world.cat, "Cancel for everyone")).refusal == "own_tournament"
    assert (await world.stored()).playing


async def test_a_lobby_has_five_controls(world):
    await world.slash(world.ann, "tournament create", game="elf")
    assert bulletin(world).labels == ["Join", "Leave", "Rules", "Start", "Manage"] and not bulletin(world).menus
