"""What `/notifications` says will happen is what happens, for every combination of its settings."""

from datetime import timedelta
from itertools import product

import pytest

from bot.engine.game import Level
from bot.store.places import Place
from bot.store.rows import Pace
from bot.tables.requests import LobbyRequest, Request
from bot.tables.table import Person
from tests.wording import said
from tests.world import DAY, HOUR

COMBINATIONS = [*product(("all", "last", "off"), ("off", "morning", "evening"), ("off", "10pm-9am"))]
DIGEST_HOURS = {"morning": 8, "evening": 18}


async def open_a_turn(world, player, rival, key):
    host, guest = (Person(each.id, each.user.name, each.user.name) for each in (rival, player))
    lobbies, place = world.bot.tables.lobbies, Place(world.guild.id, world.channel.id)
    options = world.bot.game_uis["meltdown"].options()
    request = LobbyRequest(
        "meltdown", options, host, place, key, level=Level.EASY, pace=Pace.ASYNC, turn_limit="3 days"
    )
    with world.env.time_context(), world.env._bot_scope():
        table = await lobbies.open(request, announce=False)
        await lobbies.join(Request(guest, world.guild.id, table.id, 1))
        await lobbies.start(Request(host, world.guild.id, table.id, 2), first=1)


@pytest.mark.on_threads
@pytest.mark.slow
@pytest.mark.parametrize("by", ["nothing", "mention", "dm"])
async def test_each_description_comes_true(world, by):
    await world.slash(world.ann, "notifications", by="nothing")
    players = {}
    for key, (reminders, digest, quiet) in enumerate(COMBINATIONS, 1):
        player = world.member(f"Player {key}", f"player{key}")
        await world.slash(player, "notifications", by=by, reminders=reminders, digest=digest, quiet_hours=quiet)
        players[player] = world.panel(player).text, DIGEST_HOURS.get(digest)
        await open_a_turn(world, player, world.ann, key)
    await world.wait(1)
    began = world.env.now()
    deadlines = {player: (await world.stored(n)).seats[1].deadline for n, player in enumerate(players, 1)}
    heard, mark = {player: [] for player in players}, 0
    while (now := world.env.now()) < began + timedelta(seconds=3 * DAY + 14 * HOUR):
        for request in world.env.http_requests[mark:]:
            for player in players if request.method == "POST" and request.path.endswith("/messages") else ():
                if f"<@{player.id}>" in str(request.json) and now < deadlines[player]:
                    heard[player].append((now, "mention" if str(world.channel.id) in request.path else "dm"))
        mark = world.mark()
        await world.wait(HOUR)

    for player, (text, digest_hour) in players.items():
        times, deadline = [time for time, _ in heard[player]], deadlines[player]
        promised = {"mention": "I mention you in the table", "dm": "I send you a DM"}
        assert {way for _, way in heard[player]} == {way for way, words in promised.items() if said(words) in text}, (
            text
        )
        is_warned = any(deadline - time <= timedelta(hours=7) for time in times)
        if said("shortly before") in text:
            assert is_warned, (text, times, deadline)
        if said("at half time") in text:
            assert any(timedelta(hours=20) <= deadline - time <= timedelta(hours=37) for time in times), text
        if said("only shortly before") in text:
            assert len(times) == 2, text
        if said("no reminders") in text:
            assert len(times) == 1, text
        if said("hold their pings") in text:
            assert all(9 <= time.hour < 23 for time in times) and times, (text, times)
        if said("no new clock runs out") in text:
            assert 9 <= deadline.hour < 22, text
        if said("one message a day") in text:
            hour = 9 if said("so it waits until") in text else digest_hour
            digests = times[:-1] if said("shortly before") in text else times
            assert digests and all(time.hour - hour in (0, 1) for time in digests), (text, times)
            assert len({time.date() for time in digests}) == len(digests), (text, times)
