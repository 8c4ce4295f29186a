"""Game nights, Swiss tournaments and what goes round every event, as people meet them in Discord."""

import re
from bisect import bisect_left

import pytest
from discord import ChannelType

from bot.store.rows import Ending
from tests.cogs.test_tournaments import begin, bulletin, create, thread_of
from tests.wording import said
from tests.world import DAY, HOUR, MINUTE


async def open_a_night(world, players, games=None, **options):
    assert "Your night is open" in await world.slash(world.owner, "night", **options)
    for player in players:
        assert "You are in" in await world.press(player, "Join", bulletin(world))
    if games:
        await world.press(world.owner, "Manage", bulletin(world))
        await world.choose(world.owner, "games", *games)
    await world.wait(5)


async def start(world):
    await world.press(world.owner, "Start", bulletin(world))
    await world.wait(12)


async def sit_down(world, players, room):
    for player in players:
        await world.press(player, "I'm here", channel=room)


async def finish_now(world):
    await world.press(world.owner, "Menu", bulletin(world))
    await world.tap(world.owner, "Finish now", "Yes, finish it")
    await world.wait(10)


async def test_a_night_is_played_in_one_room_and_ends_on_a_podium(world):
    three = world.players[:3]
    await open_a_night(world, three, ["elf", "snowp"], rounds=2)
    lobby = bulletin(world).text
    assert "2 rounds. It will take about 15 minutes." in lobby and "gets 100 points" in lobby
    assert "Aim aid off" in lobby and "Meltdown" not in lobby
    await start(world)
    (room,) = world.channel.threads
    assert room.name == "Room 1 · Game night" and f"<#{room.id}>" in bulletin(world).text
    assert sorted(world.pings()) == sorted(player.id for player in three)
    assert world.table(room).alts == bulletin(world).alts != []
    assert f"/{room.id}/" in await world.press(world.ann, "My table", bulletin(world))
    assert "from the next round" in await world.press(world.dan, "Join", bulletin(world))
    await sit_down(world, three, room)
    assert "45 seconds a turn" in world.table(room).text and "The bell rings" in world.table(room).text

    await world.lose(world.bob, room)
    await world.resign(world.cat, room)
    await world.restart()
    await world.wait(12)
    assert "Round 2 of 2" in bulletin(world).text and "1st: Ann, 100 points." in bulletin(world).text
    assert "Join" not in bulletin(world).labels
    assert {(await world.stored(number)).row.game for number in (1, 2)} == {"elf", "snowp"}
    await sit_down(world, world.players[:4], room)
    await world.get_under_way(2)
    await finish_now(world)
    table = await world.stored(2)
    assert table.row.ending is Ending.BELL and "Time is up." in world.table(room).text
    assert "Unrated" in world.table(room).text and not any(seat.rating_after for seat in table.seats)
    assert "is the champion!" in bulletin(world).text and "Best of Elf" in bulletin(world).text
    champion = next(each for each in world.players if f"{each.name.title()} is the champion" in bulletin(world).text)
    await world.slash(champion, "stats")
    assert "Game night" in world.panel(champion).text
    await world.press(world.dan, "All results", bulletin(world))
    await world.choose(world.dan, "page", "1")
    assert "Ann **+100**" in world.panel(world.dan).text
    await world.press(world.dan, "Run it again", bulletin(world))
    assert "2 rounds." in bulletin(world).text and "Meltdown" not in bulletin(world).text


async def test_someone_who_has_gone_is_dropped_after_one_turn_and_can_come_back(world):
    await open_a_night(world, world.players[:2], ["meltdown"])
    await start(world)
    room = thread_of(world, "Room 1")
    here = world.players[(await world.stored()).seats[1].name == "Bob"]
    gone = world.bob if here is world.ann else world.ann
    await sit_down(world, [here], room)
    await world.wait(2 * MINUTE)
    assert "You seem to have gone" in world.notices() and f"<@{gone.id}>" in world.notices()
    assert "Round 2 of 3" in bulletin(world).text and "a computer" in bulletin(world).text
    assert (await world.press(gone, "My table", bulletin(world))).refusal == "sitting_out"
    assert "from the next round" in await world.press(gone, "Join", bulletin(world))
    await sit_down(world, [here], room)
    await world.resign(here, room)
    await world.wait(12)
    assert {seat.name for seat in (await world.stored(3)).seats} == {"Ann", "Bob"}


async def test_one_unanswered_turn_hands_a_seat_to_a_computer_until_its_player_is_back(world):
    await open_a_night(world, world.players[:3], ["meltdown"], rounds=1)
    await start(world)
    room = thread_of(world, "Room 1")
    await sit_down(world, world.players[:3], room)
    (slow,) = await world.waited_on()
    await world.press(slow, world.table(room).labels[0], channel=room)
    await world.wait(47)
    assert len((await world.stored()).people) == 3 and "ran out of time" in world.table(room).text
    (gone,) = await world.waited_on()
    await world.wait(65)
    assert (await world.stored()).own_seat(gone.id) is None and f"<@{gone.id}> You seem" in world.notices()
    assert (await world.press(world.dan, "I'm back", channel=room)).refusal == "last_round"
    assert "Welcome back" in await world.press(gone, "I'm back", channel=room)
    seat = (await world.stored()).own_seat(gone.id)
    assert seat.level is None and not seat.strikes


async def test_leaving_or_deleting_your_data_in_a_break_does_not_end_the_others_game(world):
    await open_a_night(world, world.players[:4], ["elf"])
    await start(world)
    room = thread_of(world, "Room 1")
    await world.press(world.cat, "Leave", bulletin(world))
    await world.tap(world.cat, "Yes, withdraw")
    assert (await world.export(world.dan))["tournaments_entered"]
    await world.tap(world.dan, "Delete my data", "Yes, delete it all")
    await world.wait(6)
    await sit_down(world, world.players[:2], room)
    table = await world.stored()
    assert table.playing and {seat.name for seat in table.people} == {"Ann", "Bob"}
    assert "Dan" not in bulletin(world).text + world.table(room).text


async def test_a_night_follows_the_servers_games_and_aid_and_is_offered_by_help(world):
    await world.slash(world.owner, "settings")
    await world.tap(world.owner, "Games and channels")
    await world.choose(world.owner, "games", "schnipp")
    await world.slash(world.owner, "settings")
    await world.tap(world.owner, "New tables", "Aim aid: only against easy")
    await world.slash(world.ann, "help")
    assert said("Post the puzzle here daily") not in world.panel(world.ann).labels
    await world.tap(world.ann, "Host a game night")
    assert "Aim aid on" in bulletin(world).text and "Snowp" not in bulletin(world).text
    for player in world.players[:3]:
        await world.press(player, "Join", bulletin(world))
    await start(world)
    await sit_down(world, world.players[:3], thread_of(world, "Room 1"))
    table = await world.stored()
    assert table.sides == (0, 1, 0, 1) and len(table.people) == 3
    assert table.options.goals == 1 and table.state.position.options.aim_aid


@pytest.mark.parametrize(("given", "is_on"), [({}, False), ({"aim_aid": True}, True)])
async def test_a_tournaments_aid_is_off_unless_it_is_chosen(world, given, is_on):
    assert (await world.slash(world.owner, "tournament create", game="elf", aim_aid=True)).refusal == "wrong_option"
    await begin(world, world.players[:3], pace="async", **given)
    assert ("Aim aid on" if is_on else "Aim aid off") in bulletin(world).text
    assert (await world.stored()).state.position.options.aim_aid is is_on


@pytest.mark.slow
async def test_a_slow_swiss_says_when_it_ends_and_gives_a_bye(world):
    for wrong in {"days": 3}, {"swiss_rounds": 3}, {"format": "swiss", "days": 3, "pace": "live"}:
        assert (await world.slash(world.owner, "tournament create", game="elf", **wrong)).refusal == "wrong_option"
    await create(world, world.players[:5], format="swiss", days=6)
    await world.wait(5)
    assert "3 rounds. It ends 6 days after it starts" in bulletin(world).text
    assert "12 hours for each turn" in bulletin(world).text
    await start(world)
    assert "Eve has a bye." in bulletin(world).text and "Ann, Cat" in bulletin(world).text
    assert "It ends by" in bulletin(world).text and (await world.stored()).options.rounds == 1


@pytest.mark.slow
async def test_a_league_is_finished_early_and_leaves_only_its_podium(world):
    await create(world, world.players[:4], game="meltdown", format="league", pace="async")
    await world.wait(5)
    assert "It will take about 15 days." in bulletin(world).text
    await start(world)
    world.env.inject_error("POST", "/channels/*/threads", status=400, code=160006)
    await world.wait(15)
    assert len(world.channel.threads) == 5 and len(world.boards()) == 2
    assert f"<#{world.channel.threads[0].id}>" in bulletin(world).text
    await world.lose(world.bob, thread_of(world, "Bob", "Cat"))
    await finish_now(world)
    assert "Cat is the champion!" in bulletin(world).text
    await world.restart(down_for=HOUR)
    await world.wait(DAY)
    assert [seen.id for seen in world.public()] == [bulletin(world).id]
    assert not world.bot.get_channel(world.channel.id).threads, "discord.py forgets those that are archived"
    assert not any(map(world.notices, world.channel.threads))


async def test_entrants_are_reminded_and_a_no_show_gets_a_last_call(world):
    await create(world, world.players[:3], pace="live", start="in 1 hour")
    await world.wait(46 * MINUTE)
    assert "starts in 15 minutes" in world.notices() and len(world.pings()) == 3
    await world.wait(15 * MINUTE)
    thread, mark = thread_of(world, "Bob"), world.mark()
    await sit_down(world, [world.bob], thread)
    await world.wait(7 * MINUTE)
    assert world.pings(mark) == [world.cat.id] and "Last call" in world.notices(thread)


async def test_a_weekly_night_opens_again_and_stops_when_nobody_comes(world):
    await open_a_night(world, world.players[:2], ["elf"], rounds=1, start="in 10 minutes", weekly=True)
    first = int(re.search(r"<t:(\d+):F>", bulletin(world).text)[1])
    await world.wait(10 * MINUTE + 5)
    room = thread_of(world, "Room 1")
    await sit_down(world, world.players[:2], room)
    await world.lose(world.bob, room)
    await world.wait(HOUR)
    (sign_up,) = (seen for seen in world.boards() if "Join" in seen.labels)
    assert f"<t:{first + 7 * DAY}:F>" in sign_up.text and "repeats every week" in sign_up.text
    assert "You are in" in await world.press(world.ann, "Join", sign_up)
    await world.wait(15 * DAY)
    assert len(world.boards()) == 2 and any("no longer repeats" in seen.text for seen in world.boards())
    assert world.notices() == ""


async def test_a_role_is_called_but_not_by_one_event_after_another(world):
    def calls():
        sent = (r.json for r in world.env.http_requests if r.method == "POST" and isinstance(r.json, dict))
        return [roles for body in sent if (roles := body.get("allowed_mentions", {}).get("roles"))]

    role = world.guild.create_role("Gamers", mentionable=True)
    await world.slash(world.owner, "settings")
    await world.tap(world.owner, "Games and channels")
    await world.choose(world.owner, "role", role)
    for _ in range(2):
        await world.slash(world.ann, "night", name="@everyone")
        await world.wait(10)
    assert [[*map(int, roles)] for roles in calls()] == [[role.id]]
    await world.slash(world.owner, "tournament create", game="elf")
    await world.wait(10)
    assert len(calls()) == 2 and "Showdown knockout** is open to join" in world.notices()


async def test_a_deleted_role_is_not_called_and_leaves_the_settings(world):
    role = world.guild.create_role("Gamers", mentionable=True)
    await world.settings_page("Games and channels")
    await world.choose(world.owner, "role", role)
    await world.slash(world.owner, "night")
    world.env.backend.delete_role(world.guild.id, role.id)
    await world.wait(10)
    assert world.notices() == ""
    await world.settings_page("Games and channels")
    assert not world.panel(world.owner).menu("role").get("default_values")


async def test_a_table_in_an_announcement_channel_asks_for_an_announcement_thread(world):
    news = world.guild.create_news_channel("news")
    await world.settings_page("New tables")
    await world.tap(world.owner, "A thread for each table: off")
    # SimCord cannot make such a thread, so the request is all that there is to see.
    world.env.inject_error("POST", "/channels/*/threads", status=403, code=50013, times=1)
    await world.slash(world.ann, "elf play", news)
    (made,) = (r.json for r in world.env.http_requests if r.path == f"/channels/{news.id}/threads")
    assert made["type"] == ChannelType.news_thread.value


async def test_an_organiser_who_leads_cannot_finish_early(world):
    await world.slash(world.ann, "night")
    for player in world.players[:2]:
        await world.press(player, "Join", bulletin(world))
    await world.press(world.ann, "Manage", bulletin(world))
    await world.choose(world.ann, "games", "elf")
    await start(world)
    await sit_down(world, world.players[:2], thread_of(world, "Room 1"))
    await world.lose(world.bob, thread_of(world, "Room 1"))
    await world.wait(10)
    await world.press(world.ann, "Menu", bulletin(world))
    answer = await world.tap(world.ann, "Finish now")
    assert answer.refusal == "own_tournament" and "only a server manager" in answer
    await finish_now(world)
    assert "Ann is the champion!" in bulletin(world).text


async def test_whoever_leaves_a_game_keeps_their_loss_and_is_not_sent_back_to_its_table(world):
    await open_a_night(world, world.players[:3], ["elf"])
    await start(world)
    room = thread_of(world, "Room 1")
    await sit_down(world, world.players[:3], room)
    await world.get_under_way()
    await world.press(world.ann, "Leave", bulletin(world))
    await world.tap(world.ann, "Yes, withdraw")
    await world.press(world.ann, "Join", bulletin(world))
    assert "not ready yet" in await world.press(world.ann, "My table", bulletin(world))
    await world.press(world.owner, "Menu", bulletin(world))
    await world.tap(world.owner, "Finish now")
    assert "already out keep their result" in world.panel(world.owner).text
    await world.tap(world.owner, "Yes, finish it")
    await world.wait(10)
    text = world.table(room).text
    assert re.findall(r"(\w+): rating", text) == ["Ann"] and "only for those who were already out" in text


async def test_a_weekly_night_that_nobody_sits_down_to_says_that_it_has_stopped(world):
    await open_a_night(world, world.players[:2], ["elf"], weekly=True)
    await start(world)
    await world.wait(5 * MINUTE)
    assert "no champion. It no longer repeats." in bulletin(world).text and len(world.boards()) == 1


async def test_the_name_that_an_organiser_gave_leaves_its_rooms_with_their_data(world):
    await open_a_night(world, world.players[:2], ["elf"], name="Olga's 40th")
    await start(world)
    assert thread_of(world, "Olga")
    await world.slash(world.owner, "privacy")
    await world.tap(world.owner, "Delete my data", "Yes, delete it all")
    await world.wait(10)
    (room,) = world.channel.threads
    assert "Olga" not in room.name + bulletin(world).text


@pytest.mark.slow
async def test_sixty_with_long_names_fit_every_message(world):
    await open_a_night(world, [], ["meltdown"])
    lobby = bulletin(world)
    for number in range(60):
        await world.press(world.member(f"*_{number}" * 8, f"player{number}"), "Join", lobby)
    assert (await world.press(world.ann, "Join", lobby)).refusal == "tournament_full"
    await world.slash(world.owner, "settings", language="de")
    await world.press(world.owner, "Start", lobby)
    writes = []
    for second in range(55):
        mark = world.mark()
        await world.wait(1)
        here = f"/channels/{world.channel.id}/"
        writes += [second for request in world.env.http_requests[mark:] if request.path.startswith(here)]
    assert len(world.channel.threads) == 15 and len(set(world.pings())) == 60
    assert max(bisect_left(writes, second + 5) - index for index, second in enumerate(writes)) <= 5
    await world.press(world.ann, "tournament:look:0:0:1", bulletin(world))
    for page in "12":
        await world.choose(world.ann, "page", page)
    assert world.panel(world.ann).text.count("\n- ") == 15
