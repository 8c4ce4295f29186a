"""What is sent once goes through the outbox, which does not lose it to a failure."""

import json

import discord
import pytest
from sqlmodel import select

from bot.ops.backup import back_up
from bot.ops.restore import restore
from bot.store.rows import PostRow
from tests.daily.test_daily import play, set_morning
from tests.wording import said
from tests.world import DAY, HOUR, MINUTE

SEND = "POST", "/channels/*/messages"


async def waiting(world):
    return await world.bot.db.read(lambda session: session.exec(select(PostRow.kind)).all())


async def miss_a_start(world, **wishes):
    await world.slash(world.ann, "notifications", **wishes)
    await world.slash(world.ann, "tournament create", game="elf", start="in 1 hour")
    await world.wait(HOUR - 1)


async def test_a_missed_start_comes_by_dm_to_someone_who_wants_dms(world):
    await miss_a_start(world, by="dm")
    await world.wait(MINUTE)
    assert len(world.ann.user.dm_channel.history()) == 1 and world.notices() == ""


@pytest.mark.parametrize("status", [503, 403])
async def test_a_missed_start_outlasts_a_failure_and_a_restart(world, status):
    await miss_a_start(world, by="mention")
    world.env.inject_error(*SEND, status=status, times=None)
    await world.wait(3)
    assert (world.notices(), await waiting(world)) == ("", ["missed_start"])
    world.env.backend.faults.clear()
    await world.restart()
    await world.wait(5 * MINUTE)
    assert world.notices().count(f"<@{world.ann.id}>") == 1 and await waiting(world) == []


async def test_a_notice_that_has_waited_is_dropped_if_it_is_no_longer_true(world):
    await miss_a_start(world, timezone="UTC", quiet_hours="22-7")
    await world.wait(HOUR)
    assert await waiting(world) == ["missed_start"]
    await world.press(world.ann, "Manage")
    await world.tap(world.ann, "Cancel for everyone", "Yes, cancel it")
    await world.wait(DAY)
    assert world.pings() == [] and await waiting(world) == []


async def test_a_notice_is_exported_and_erased_with_its_person(world):
    await miss_a_start(world, timezone="UTC", quiet_hours="22-7")
    await world.wait(HOUR)
    assert (await world.export(world.ann))["notices_waiting"][0]["kind"] == "missed_start"
    await world.tap(world.ann, "Delete my data", "Yes, delete it all")
    assert await waiting(world) == []


async def test_minutes_of_bad_gateways_only_delay_the_morning_post(world):
    await set_morning(world, 8)
    await world.wait(8 * HOUR - MINUTE)
    world.env.inject_error(*SEND, status=502, times=None)
    await world.wait(10 * MINUTE)
    world.env.backend.faults.clear()
    assert world.boards() == []
    await world.wait(HOUR)
    assert len(world.boards()) == 1


async def test_a_post_that_got_through_in_spite_of_an_error_is_not_sent_again(world, monkeypatch):
    await set_morning(world, 8)
    request = world.bot.http.request

    async def losing_the_answer(route, **options):
        answer = await request(route, **options)
        if route.method == "POST" and route.path.endswith("/messages"):
            echo = answer | {"nonce": json.loads(options["form"][0]["value"])["nonce"]}
            world.bot._connection.parse_message_create(echo)  # as Discord's gateway would; SimCord leaves the nonce out
            raise ConnectionResetError
        return answer

    monkeypatch.setattr(world.bot.http, "request", losing_the_answer)
    await world.wait(10 * HOUR)
    assert len(world.boards()) == 1 and await waiting(world) == []


async def test_the_morning_post_waits_for_its_permission_and_settings_says_so(world):
    await set_morning(world, 8)
    assert said("The next post comes") in world.panel(world.owner).text
    await world.set_permissions(world.channel, world.bot.user, send_messages=False)
    await world.wait(9 * HOUR)
    await world.slash(world.owner, "settings")
    await world.tap(world.owner, "Daily puzzle and time zone")
    assert world.boards() == [] and said("The next post comes") not in world.panel(world.owner).text
    await world.set_permissions(world.channel, world.bot.user, send_messages=True)
    await world.wait(2 * HOUR)
    assert len(world.boards()) == 1


async def test_a_morning_post_that_cannot_be_sent_follows_a_change_of_channel(world):
    other = world.guild.create_text_channel("other")
    await set_morning(world, 8)
    await world.set_permissions(world.channel, world.bot.user, send_messages=False)
    await world.wait(9 * HOUR)
    await world.slash(world.owner, "settings")
    await world.tap(world.owner, "Daily puzzle and time zone")
    await world.choose(world.owner, "morning", other)
    await world.wait(MINUTE)
    assert len(world.boards(other)) == 1


async def test_a_call_for_players_goes_in_each_persons_way_and_only_to_those_who_could_join(world):
    hidden = {world.dan: discord.PermissionOverwrite(view_channel=False)}
    channel, (eve, fox) = world.guild.create_text_channel("club", overwrites=hidden), world.players[4:]
    for player in world.players[1:]:
        await world.slash(player, "notifications", by="dm" if player is world.bob else "mention")
        await world.tap(player, "Calls for players")
        await world.choose(player, "calls", "elf")
    await world.slash(world.ann, "elf play", channel)
    await world.press(world.cat, "Join", channel=channel)
    await world.options(world.ann, channel=channel)
    await world.choose(world.ann, "remove", str(world.cat.id), channel=channel)
    await world.option(world.ann, "Call for players", channel=channel)
    await world.wait(1)
    (call,) = (seen for seen in world.public(channel) if "📣" in seen.text and not seen.components)
    assert {user.id for user in call.message.mentions} == {eve.id, fox.id}
    assert len(world.bob.user.dm_channel.history()) == 1
    await world.option(world.ann, "Add computer", channel=channel)
    await world.press(world.ann, "Start", channel=channel)
    assert world.bob.user.dm_channel.history() == [] and "📣" not in world.notices(channel)


async def test_a_call_whose_answer_was_lost_just_before_a_crash_is_not_sent_again(world):
    await world.slash(world.bob, "notifications")
    await world.tap(world.bob, "Calls for players")
    await world.choose(world.bob, "calls", "elf")
    await world.slash(world.ann, "elf play")
    world.env.inject_error("POST", "/channels/*/messages", status=502, times=None)
    await world.option(world.ann, "Call for players")
    await world.wait(1)
    world.env.backend.faults.clear()
    mark = world.mark()
    await world.restart(down_for=300)
    await world.wait(60)
    assert world.pings(mark) == []


@pytest.mark.slow
async def test_a_restore_does_not_repeat_the_days_morning_post_and_reminder(world, database_url, tmp_path):
    await play(world, world.ann)
    await world.tap(world.ann, "Remind me daily")
    await set_morning(world, 8)
    await world.wait(DAY + HOUR)
    copy = back_up(database_url, tmp_path / "copy.db")
    await world.wait(19 * HOUR)

    def sent():
        return len(world.public()), len(world.ann.user.dm_channel.history())

    assert sent() == (2, 1)
    await world.stop()
    restore(database_url, copy)
    await world.restart()
    await world.wait(HOUR)
    assert sent() == (2, 1)
    await world.wait(DAY)
    assert sent() == (3, 2)
