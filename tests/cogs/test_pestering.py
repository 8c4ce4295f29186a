"""One person cannot have another pinged again and again, and friends never notice."""

from datetime import timedelta

import discord
import pytest
from sqlmodel import select

from bot.store.rows import ApproachRow
from tests.cogs.snowp_player import miss, two_players
from tests.world import DAY, HOUR


async def invite_and_cancel(world, guest=None, channel=None):
    answer = await world.slash(world.ann, "elf play", channel, invite=guest or world.bob)
    if not answer.refusal:
        await world.cancel(world.ann, channel=channel)
    return answer.refusal


async def refuse(world, player, *others):
    await world.slash(player, "notifications")
    await world.tap(player, "Who may invite me")
    for other in others:
        await world.choose(player, "block", other)
    if not others:
        await world.tap(player, "Refuse all")


async def remembered(world):
    return await world.bot.db.read(lambda session: session.exec(select(ApproachRow)).all())


@pytest.mark.slow
async def test_unanswered_invitations_stop_at_five_a_day_and_ten_a_week_and_leave_no_trail(world):
    mark, other = world.mark(), world.guild.create_text_channel("other")
    for _ in range(2):
        assert [await invite_and_cancel(world) for _ in range(6)] == [None] * 5 + ["unanswered"]
        await world.restart()
        assert await invite_and_cancel(world, channel=other) == "unanswered"
        await world.wait(DAY)
    assert await invite_and_cancel(world) == "unanswered"
    assert world.pings(mark) == [world.bob.id] * 10 and world.public() == []
    assert await invite_and_cancel(world, world.cat) is None
    await world.wait(7 * DAY + HOUR)
    assert await remembered(world) == []
    assert await invite_and_cancel(world) is None


async def test_one_sender_cannot_go_round_the_whole_server(world, monkeypatch):
    monkeypatch.setattr("bot.notices.approaches.TO_ANYONE", {timedelta(days=1): 3})
    assert [await invite_and_cancel(world, guest) for guest in world.players[1:5]] == [None] * 3 + ["too_many_people"]


@pytest.mark.parametrize("button", ["Rematch", "Challenge the winner"])
async def test_rematches_and_challenges_count_as_invitations(world, button):
    await world.start("elf", [world.ann, world.dan])
    await world.lose(world.dan)
    await world.wait(15)
    result, mark, asker = world.table(), world.mark(), world.ann if button == "Rematch" else world.bob
    for _ in range(5):
        assert await world.press(asker, button, result) == ""
        await world.cancel(asker)
    assert (await world.press(asker, button, result)).refusal == "unanswered"
    assert len(world.pings(mark)) == 5 and [seen.id for seen in world.public()] == [result.id]


async def test_a_no_brings_an_hour_of_peace_and_a_second_a_day_unless_they_ask_first(world):
    for peace in HOUR, DAY, DAY:
        assert await world.slash(world.ann, "elf play", invite=world.bob) == ""
        await world.press(world.bob, "Leave")
        await world.cancel(world.ann)
        until = int(world.env.now().timestamp() + peace)
        await world.wait(peace - 60)
        answer = await world.slash(world.ann, "snowp play", invite=world.bob)
        assert answer.refusal == "declined" and "Bob" in answer and f"<t:{until // 100}" in answer
        await world.wait(60)
    await world.slash(world.ann, "elf play", invite=world.bob)
    await world.press(world.bob, "Leave")
    await world.slash(world.bob, "snowp play", invite=world.ann)
    assert await invite_and_cancel(world) is None


@pytest.mark.slow
async def test_two_friends_play_ten_games_running_and_nothing_is_kept_about_it(world):
    mark = world.mark()
    await world.slash(world.ann, "elf play", invite=world.bob)
    await world.press(world.bob, "Join")
    await world.press(world.ann, "Start")
    for _ in range(10):
        await world.lose(world.bob)
        await world.wait(15)
        assert await world.press(world.ann, "Rematch") == ""
        assert await world.press(world.bob, "Join") == ""
    assert (await world.stored(11)).playing and world.pings(mark).count(world.bob.id) >= 11
    assert await remembered(world) == []


async def test_a_person_refuses_one_member_or_all_and_the_sender_cannot_tell_which(world):
    await refuse(world, world.bob, world.ann)
    assert (await world.choose(world.bob, "block", world.bob)).refusal == "own_name"
    await world.restart()
    by_name = await world.slash(world.ann, "elf play", invite=world.bob)
    assert by_name.refusal == "unwanted" and world.public() == []
    assert await world.slash(world.cat, "elf play", invite=world.bob) == ""
    assert [row["blocked_id"] for row in (await world.export(world.bob))["people_refused"]] in (
        [world.ann.id],
        [str(world.ann.id)],
    )
    await refuse(world, world.bob)
    await world.choose(world.bob, "unblock", world.ann)
    assert await world.slash(world.dan, "elf play", invite=world.bob) == by_name
    await world.tap(world.bob, "Take invitations")
    assert await invite_and_cancel(world) is None


async def test_the_lobbys_own_menu_heeds_it_even_for_a_guest_who_would_not_be_pinged_again(world):
    await world.slash(world.ann, "elf play", invite=world.bob)
    await world.press(world.bob, "Leave")
    await refuse(world, world.bob, world.ann)
    await world.options(world.ann)
    assert (await world.choose(world.ann, "invite", world.bob)).refusal == "unwanted"
    assert len((await world.stored()).seats) == 1


async def test_one_who_refuses_does_not_stop_the_others_rematch_and_can_still_join_it(world):
    await refuse(world, world.cat)
    await world.start("elf", [world.ann, world.bob, world.cat])
    for player in world.cat, world.bob:
        await world.lose(player)
    await world.wait(15)
    mark = world.mark()
    assert "Cat" in await world.press(world.ann, "Rematch")
    assert world.pings(mark) == [world.bob.id]
    for player in world.bob, world.cat:
        await world.press(player, "Join")
    assert (await world.stored(2)).playing


async def test_after_a_refused_take_back_the_next_request_shows_but_does_not_ping(world):
    mover, other = await two_players(world, pace="async")
    await miss(world, mover, 171)
    await world.press(mover, "Menu")
    await world.tap(mover, "Ask to take back my move")
    await world.press(other, "No take-back")
    for player in other, mover:
        await miss(world, player)
    mark = world.mark()
    await world.press(mover, "Menu")
    assert "<t:" in await world.tap(mover, "Ask to take back my move")
    assert world.pings(mark) == [] and "Allow it" in world.table().labels


async def test_offers_to_end_are_counted_across_tables(world):
    told = []
    for _ in range(6):
        await world.start("elf", [world.ann, world.bob], pace="async")
        await world.press(world.ann, "Menu")
        offer = next(b["custom_id"] for b in world.panel(world.ann).buttons if b["custom_id"].split(":")[1] == "end")
        mark = world.mark()
        told.append((bool(await world.tap(world.ann, offer)), world.pings(mark).count(world.bob.id)))
    assert told == [(False, 1)] * 5 + [(True, 0)]


async def delete_data(world, player):
    await world.slash(player, "privacy")
    await world.tap(player, "Delete my data", "Yes, delete it all")


@pytest.mark.slow
async def test_deleting_your_data_leaves_no_id_and_lifts_neither_a_limit_nor_a_refusal(world):
    await world.start("elf", [world.dan, world.bob])
    await world.lose(world.dan)
    await world.wait(60)
    for _ in range(5):
        await invite_and_cancel(world)
    await world.slash(world.cat, "elf play", invite=world.ann)
    await refuse(world, world.cat, world.ann)
    await delete_data(world, world.ann)
    assert {(row.user_id, row.target_id) for row in await remembered(world)} == {(None, world.bob.id)}
    assert [await invite_and_cancel(world, guest) for guest in (world.bob, world.cat)] == ["unanswered", "unwanted"]
    assert await world.slash(world.dan, "elf play", invite=world.bob) == ""


async def test_someone_refused_does_not_ping_a_host_by_joining(world):
    await refuse(world, world.bob, world.ann)
    await world.slash(world.bob, "elf play")
    await world.wait(120)
    mark = world.mark()
    await world.press(world.ann, "Join")
    await world.wait(120)
    assert world.pings(mark) == []


async def test_a_game_together_clears_an_earlier_no(world):
    await world.slash(world.ann, "snowp play", invite=world.bob)
    await world.press(world.bob, "Leave")
    await world.start("elf", [world.bob, world.ann])
    assert await remembered(world) == []


async def test_a_no_counts_against_whoever_invited_and_not_the_next_host(world):
    await world.slash(world.ann, "elf play", invite=world.bob)
    for player, button in (world.cat, "Join"), (world.ann, "Leave"), (world.bob, "Leave"):
        await world.press(player, button)
    assert await invite_and_cancel(world) == "declined"
    assert await world.slash(world.cat, "elf play", invite=world.bob) == ""


async def test_a_refusal_drops_invitations_that_quiet_hours_were_holding(world):
    await world.slash(world.bob, "notifications", quiet_hours="23:00-07:00")
    mark = world.mark()
    for host in world.ann, world.cat:
        await world.slash(host, "elf play", invite=world.bob)
    await refuse(world, world.bob, world.ann)
    await world.wait(8 * HOUR)
    assert world.pings(mark) == [world.bob.id] and world.notices().count("https://") == 1


async def test_a_tournament_that_is_cancelled_with_nobody_in_it_leaves_no_trail(world):
    await world.slash(world.ann, "tournament create", game="elf", name="Bob stinks")
    await world.press(world.ann, "Manage")
    await world.tap(world.ann, "Cancel for everyone", "Yes, cancel it")
    await world.wait(HOUR)
    assert world.public() == []


async def test_nobody_is_invited_to_a_channel_that_they_cannot_see(world):
    hidden = {world.cat: discord.PermissionOverwrite(view_channel=False)}
    staff = world.guild.create_text_channel("staff", overwrites=hidden)
    await world.env.settle()
    assert await invite_and_cancel(world, world.cat, staff) == "cannot_see"
    assert await invite_and_cancel(world, world.bob, staff) is None


async def test_a_cancelled_table_stays_to_tell_those_who_had_joined(world):
    await world.slash(world.ann, "elf play")
    await world.press(world.bob, "Join")
    await world.cancel(world.ann)
    assert len(world.boards()) == 1


async def test_a_cancelled_tables_own_thread_is_emptied_and_archived(world):
    await world.settings_page("New tables")
    await world.tap(world.owner, "A thread for each table: off")
    await world.slash(world.ann, "elf play", invite=world.bob)
    [thread] = world.channel.threads
    await world.cancel(world.ann, channel=thread)
    assert (
        world.public() == world.public(thread) == [] and world.env.backend.channels[thread.id].thread_metadata.archived
    )
