"""The host decides who sits down, and hears what they need to."""

import asyncio
import json
from datetime import timedelta

from bot.engine.game import Refusal
from bot.store.database import put
from bot.store.rows import PersonRow
from bot.tables.requests import Request
from bot.tables.table import Person
from tests.exports import exported
from tests.world import HOUR, MINUTE


async def invite(world, host, guest):
    await world.options(host)
    act = host.select(world.panel(host).message, [guest], custom_id="table:invite:1:0:")
    return await world._answer(host, act, None)


async def send_away(world, verb, player):
    await world.options(world.ann)
    return await world.choose(world.ann, verb, str(player.id))


async def test_a_table_is_kept_to_those_invited_by_an_option_or_one_press(world):
    await world.slash(world.ann, "elf play", invite=world.bob, invited_only=True)
    assert (await world.press(world.cat, "Join")).refusal == "invited_only"
    assert (await world.options(world.bob)).refusal == "not_seated"
    await world.option(world.ann, "Open to all")
    for label in ("Join", "Leave"):
        assert await world.press(world.cat, label) == ""
    await world.option(world.ann, "Invited only")
    await world.restart()
    assert (await world.press(world.cat, "Join")).refusal == "invited_only"
    for label in ("Leave", "Join"):
        assert await world.press(world.bob, label) == ""
    assert await invite(world, world.ann, world.cat) == ""
    assert await world.press(world.cat, "Join") == ""


async def test_only_a_member_without_a_seat_can_be_invited(world):
    await world.slash(world.ann, "elf play")
    robot = world.guild.add_member(world.env.create_user("robot", bot=True))
    assert (await invite(world, world.ann, robot)).refusal == "bot_invited"
    assert (await invite(world, world.ann, world.ann)).refusal == "already_invited"


async def test_an_invitation_from_the_lobby_waits_for_the_end_of_quiet_hours(world):
    hours = {"quiet_from": world.env.now().hour, "quiet_until": (world.env.now() + timedelta(hours=3)).hour}
    await world.bot.db.write(lambda session: put(session, PersonRow, user_id=world.bob.id, **hours))
    await world.slash(world.ann, "elf play")
    await invite(world, world.ann, world.bob)
    assert world.pings() == [] and "Bob takes no pings just now" in world.panel(world.ann).text
    await world.wait(3 * HOUR)
    assert world.pings() == [world.bob.id] and "Ann invites you" in world.notices()


async def test_a_host_is_told_of_an_invitation_that_will_never_be_sent(world):
    await world.slash(world.bob, "notifications", by="nothing")
    await world.slash(world.ann, "elf play", invite=world.bob, invite2=world.cat)
    assert "Bob has switched pings off" in world.panel(world.ann).text and "Cat" not in world.panel(world.ann).text


async def test_someone_who_is_removed_hears_of_it_once(world):
    await world.slash(world.ann, "elf play")
    await world.press(world.bob, "Join")
    await send_away(world, "remove", world.bob)
    await world.wait(5)
    await world.restart()
    await world.wait(5 * MINUTE)
    assert world.pings() == [world.bob.id] and "Ann has removed you from table 1" in world.notices()


async def test_a_removed_player_needs_an_invitation_and_privacy_covers_the_record(world):
    await world.slash(world.ann, "elf play")
    for player in (world.bob, world.cat):
        await world.press(player, "Join")
        await send_away(world, "remove", player)
        assert (await world.press(player, "Join")).refusal == "removed"
    await invite(world, world.ann, world.bob)
    assert await world.press(world.bob, "Join") == ""
    assert json.loads(await exported(world.bot.tables, world.cat.id))["lobbies_left"][0]["removed"]
    await world.bot.tables.personal_data.erase(world.cat.id)
    assert json.loads(await exported(world.bot.tables, world.cat.id))["lobbies_left"] == []


async def test_nobody_can_pester_by_inviting_or_joining_again_and_again(world):
    await world.slash(world.ann, "elf play", invite=world.bob)
    await world.wait(5 * MINUTE)
    for _ in range(3):
        await send_away(world, "withdraw", world.bob)
        await invite(world, world.ann, world.bob)
        assert "will not ping" in world.panel(world.ann).text
        for label in ("Join", "Leave"):
            await world.press(world.cat, label)
    assert world.pings() == [world.bob.id, world.ann.id]


async def test_the_host_hears_of_a_refusal_and_the_next_host_of_their_promotion(world):
    await world.slash(world.ann, "elf play", invite=world.bob, invite2=world.dan)
    for player in (world.cat, world.bob):
        await world.press(player, "Join")
    mark = world.mark()
    await world.press(world.dan, "Leave")
    assert "Dan has declined your invitation" in world.notices()
    await world.options(world.ann)
    await world.restart()  # so that her options stay as they were
    await world.press(world.ann, "Leave")
    assert world.pings(mark) == [world.ann.id, world.cat.id]
    assert "Cat · host" in world.table().text
    assert (await world.choose(world.ann, "remove", str(world.bob.id))).refusal == "NotHost"


async def test_a_stale_withdrawal_does_not_unseat_someone_who_has_accepted(world):
    await world.slash(world.ann, "elf play", invite=world.bob)
    await world.options(world.ann)
    options = world.panel(world.ann)
    await world.restart()  # so that they stay as they were
    await world.press(world.bob, "Join")
    assert (await world.choose(world.ann, "withdraw", str(world.bob.id), on=options)).refusal == "no_invitation"


async def test_computers_fill_the_seats_that_are_not_kept(world):
    await world.slash(world.ann, "snowp play", invite=world.bob)
    await world.options(world.ann)
    await world.tap(world.ann, "Fill every seat")
    assert world.table().text.count("computer, normal") == 4
    assert await world.press(world.bob, "Join") == ""


async def test_double_taps_and_two_people_at_once_fill_the_last_seat_once(world):
    await world.slash(world.ann, "schnipp play", computers=2)
    people = [Person(player.id, "Guest", "guest") for player in (world.bob, world.bob, world.cat)]
    with world.env.time_context():  # SimCord takes one click at a time
        joins = (world.bot.tables.lobbies.join(Request(p, world.guild.id, 1, key)) for key, p in enumerate(people))
        answers = await asyncio.gather(*joins, return_exceptions=True)
    assert sum(isinstance(answer, Refusal) for answer in answers) == 2
    assert [seat.number for seat in (await world.stored()).seats] == [0, 1, 2, 3]


async def test_a_turn_limit_makes_a_table_async_whatever_the_pace(world):
    await world.slash(world.ann, "elf play", pace="live", turn_limit="3 days")
    assert "Slow game, 3 days" in world.table().text


async def test_an_invitee_can_bring_a_lobby_down_but_not_carry_it_off(world):
    await world.slash(world.ann, "elf play", invite=world.bob)
    before, elsewhere = world.table().id, world.guild.create_text_channel("elsewhere")
    await world.slash(world.bob, "games", elsewhere)
    assert "its own channel" in await world.choose(world.bob, "bring", "1", channel=elsewhere)
    assert world.table().id != before
