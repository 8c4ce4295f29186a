"""Games that last for days: pings, clocks and absences."""

import re

import pytest

from tests.cogs import schnipp_player
from tests.cogs.snowp_player import miss, play_on, take_turn, two_players
from tests.slow import slow_after_the_first
from tests.wording import said
from tests.world import DAY, HOUR, MINUTE


def inbox(player):
    return [message.content for message in player.user.dm_channel.history()]


@pytest.mark.slow
async def test_a_game_across_weeks_with_restarts_tells_each_player_of_each_turn_and_everyone_of_the_end(world):
    await world.start("snowp", [world.ann, world.bob], turn_limit="1 week", rounds=1)
    began, last = world.env.now(), world.ann
    while waited := await world.waited_on():
        player = waited[0]
        if player is not last:
            await world.restart(down_for=DAY)
            await world.wait(2 * DAY)
        mark = world.mark()
        await take_turn(world, player)
        newly = [other.id for other in await world.waited_on() if other not in waited]
        if (await world.stored()).playing:
            assert world.pings(mark) == newly
        assert len(world.boards()) == 1 and world.notices().count("🔔") <= 2
        last = player
    assert world.pings(mark) == [other.id for other in (world.ann, world.bob) if other is not last]
    assert "🏆" in world.table().text
    assert (world.env.now() - began).days >= 14


async def test_a_live_table_is_edited_in_place_and_pings_nobody(world):
    mover, _ = await two_players(world)
    before = world.table()
    assert world.seconds_left() == 4 * MINUTE
    await miss(world, mover)
    assert world.table().id == before.id and world.table().text != before.text
    assert world.pings() == []


@pytest.mark.parametrize(
    ("limit", "seconds"),
    slow_after_the_first([(None, DAY), ("12 hours", 12 * HOUR), ("3 days", 3 * DAY), ("1 week", 7 * DAY)]),
)
async def test_the_turn_limit_is_a_day_unless_another_is_asked_for(world, limit, seconds):
    await two_players(world, **({"turn_limit": limit} if limit else {"pace": "async"}))
    assert world.seconds_left() == seconds


async def test_with_no_limit_nobody_runs_out_of_time_and_reminders_are_weekly(world):
    mover, _ = await two_players(world, turn_limit="no limit")
    mark = world.mark()
    await world.wait(22 * DAY)
    assert world.pings(mark) == [mover.id] * 3
    assert await world.waited_on() == [mover]


@pytest.mark.slow
async def test_a_returning_player_sees_all_that_happened_since_their_last_turn(world):
    await world.start("snowp", world.players[:5], pace="async")
    for angle in range(170, 175):
        await miss(world, (await world.waited_on())[0], angle)
    text = world.table().text
    assert len(re.findall(r"^> \w+ missed", text, re.M)) == 4 and said("You aimed") not in text
    assert world.table().picture().n_frames > 4 * 5
    assert text.index("'s turn: stop") < text.index("missed")


async def test_a_long_story_goes_above_the_position_so_that_the_picture_stays_beside_the_buttons(world):
    await world.start("snowp", world.players, pace="async")
    for _ in range(6):
        await miss(world, (await world.waited_on())[0])
    text = world.table().text
    assert text.rindex("missed") < text.index("'s turn: stop")


async def test_a_second_decision_in_the_same_sitting_brings_no_ping(world):
    mover, other = await two_players(world, pace="async", double_action=True)
    mark, before = world.mark(), world.table()
    await miss(world, mover)
    assert "may use the glove" in world.table().text
    assert (world.pings(mark), world.table().id) == ([], before.id)
    await world.press(mover, "Keep the glove")
    assert world.pings(mark) == [other.id]


async def test_reminders_come_at_half_time_and_shortly_before_the_deadline(world):
    mover, _ = await two_players(world, pace="async")
    mark = world.mark()
    await world.wait(12 * HOUR - 1)
    assert world.pings(mark) == []
    await world.wait(1)
    assert world.pings(mark) == [mover.id] and "still your turn" in world.notices()
    await world.wait(9 * HOUR)
    assert world.pings(mark) == [mover.id] * 2 and "nearly up" in world.notices()
    assert (world.seconds_left(), len(world.public())) == (3 * HOUR, 2)


async def test_out_of_time_plays_the_safe_move_and_twice_running_is_resigning(world):
    _, other = await two_players(world, pace="async")
    await world.wait(DAY)
    assert "ran out of time, so I moved for them" in world.table().text
    assert f"<@{other.id}>" in world.notices()
    await miss(world, other)
    await world.wait(DAY)
    assert "counts as resigning" in world.table().text
    assert "aborted" in world.table().text  # since they never played


@pytest.mark.slow
async def test_a_move_in_between_clears_the_strike(world):
    mover, other = await two_players(world, pace="async")
    for _ in range(2):
        await world.wait(DAY)
        for player in (other, mover, other):
            await miss(world, player)
    assert await world.waited_on() == [mover]


async def test_a_buried_live_table_is_brought_down_with_a_ping_but_once_a_move(world):
    mover, other = await two_players(world)
    await miss(world, mover)
    await world.wait(10)
    for _ in range(20):
        await world.cat.send(world.channel, "chatter")
    assert world.pings() == [other.id]
    await miss(world, other)
    assert world.pings() == [other.id, mover.id]
    assert [m.id for m in world.channel.history() if not m.flags.ephemeral][-2] == world.table().id
    assert len(world.bot.cached_messages) == 0


async def test_a_buried_solo_table_comes_down_only_when_it_is_played_on(world):
    await world.start("snowp", [world.ann], computers=1)
    buried = world.table().id
    for _ in range(10):
        await world.cat.send(world.channel, "chatter")
    assert world.table().id == buried
    await miss(world, world.ann)
    assert world.table().id > buried and world.pings() == []


async def test_a_live_table_where_everyone_has_gone_quiet_switches_to_async(world):
    _, other = await two_players(world)
    await world.wait(HOUR)
    assert "Everyone went quiet" in world.table().text and "Slow game, 1 day a turn" in world.table().text
    assert f"<@{other.id}>" in world.notices()
    await play_on(world)


async def test_one_absent_player_does_not_slow_a_live_table_down(world):
    _, other = await two_players(world)
    await world.wait(4 * MINUTE + 10)
    await miss(world, other)
    await world.wait(4 * MINUTE + 10)
    assert "counts as resigning" in world.table().text


async def test_a_player_can_switch_a_live_table_to_async(world):
    mover, other = await two_players(world)
    await world.press(other, "Menu")
    await world.tap(other, "Make it a slow game")
    assert (world.seconds_left(), world.pings()) == (DAY, [mover.id])


async def test_dms_carry_a_link_and_fall_back_to_a_mention_when_closed(world):
    mover, other = await two_players(world, pace="async")
    await world.slash(other, "notifications", by="dm")
    mark = world.mark()
    await miss(world, mover)
    (dm,) = inbox(other)
    assert dm.endswith(f"/{world.guild.id}/{world.channel.id}/{world.table().id}") and "your turn" in dm
    assert world.pings(mark) == []
    world.env.inject_error("POST", f"/channels/{other.user.dm_channel.id}/messages", status=403, code=50007)
    await world.wait(12 * HOUR)
    assert (world.pings(mark), inbox(other), len(world.public())) == ([other.id], [], 2)


async def test_somebody_who_wants_nothing_gets_nothing_but_the_table_still_comes_down(world):
    mover, other = await two_players(world, pace="async")
    await world.slash(other, "notifications")
    await world.tap(other, "Nothing")
    mark, before = world.mark(), world.table()
    await miss(world, mover)
    await world.wait(23 * HOUR)
    assert (world.pings(mark), inbox(other)) == ([], [])
    assert world.table().id != before.id


async def test_a_ping_waits_for_the_end_of_quiet_hours_and_no_clock_runs_out_in_them(world):
    mover, other = await two_players(world, pace="async")  # it is midnight UTC, 01:00 in Berlin
    await world.slash(other, "notifications", quiet_hours="10pm to 7am", timezone="berlin")
    assert "`Europe/Berlin`, where it is 01:00" in world.panel(other).text
    mark = world.mark()
    await miss(world, mover)
    assert world.seconds_left() == DAY + 7 * HOUR
    await world.wait(6 * HOUR - 1)
    assert world.pings(mark) == []
    await world.wait(1)
    assert world.pings(mark) == [other.id]


async def test_unreadable_notification_settings_are_refused_whole(world):
    assert (
        await world.slash(world.ann, "notifications", by="dm", timezone="../../etc/passwd")
    ).refusal == "unknown_zone"
    assert (await world.slash(world.ann, "notifications", by="dm", quiet_hours="late")).refusal == "unreadable"
    await world.slash(world.ann, "notifications")
    assert "I mention you" in world.panel(world.ann).text
    zones = await world.ann.autocomplete(world.channel, "notifications", "timezone", "new y")
    assert [zone["value"] for zone in zones] == ["America/New_York"]


async def test_away_stops_the_clock_and_it_goes_on_from_where_it_was(world):
    mover, _ = await two_players(world, pace="async")
    await world.wait(4 * HOUR)
    await world.slash(mover, "away", days=10)
    assert "took time away" in world.table().text and world.seconds_left() == 10 * DAY + 20 * HOUR
    mark = world.mark()
    await world.wait(6 * DAY)
    assert world.pings(mark) == []
    await world.slash(mover, "away", days=0)
    assert world.seconds_left() == 20 * HOUR and said("took time away") not in world.table().text


async def test_a_turn_that_comes_during_an_absence_starts_when_it_ends(world):
    mover, other = await two_players(world, pace="async")
    await world.slash(other, "away", days=3)
    mark = world.mark()
    await miss(world, mover)
    await world.wait(3 * DAY)
    assert (world.pings(mark), world.seconds_left()) == ([other.id], DAY)


async def test_away_is_limited_to_14_days_in_any_90(world):
    assert "stopped until" in await world.slash(world.ann, "away", days=10)
    await world.wait(30 * DAY)
    assert "You can take 4 days now" in await world.slash(world.ann, "away", days=5)
    assert "stopped until" in await world.slash(world.ann, "away", days=4)
    await world.wait(40 * DAY)
    assert (await world.slash(world.ann, "away", days=1)).refusal == "away_too_long"
    await world.wait(20 * DAY)
    assert "stopped until" in await world.slash(world.ann, "away", days=10)


async def test_a_table_with_one_person_has_no_clock_and_closes_after_a_month(world):
    await world.start("snowp", [world.ann], computers=1, level="easy")
    await world.wait(29 * DAY)
    assert "Ann's turn" in world.table().text and "No clock" in world.table().text
    assert world.pings() == []
    await world.wait(DAY + 1)
    assert "closed" in world.table().text


async def test_after_an_outage_overdue_decisions_get_a_fresh_clock_and_the_pings_are_staggered(world):
    for pair in range(4):
        await world.start("snowp", [world.member(f"A{pair}"), world.member(f"B{pair}")], pace="async")
    mark = world.mark()
    await world.restart(down_for=3 * DAY)
    counts = []
    for _ in range(4):
        counts.append(len(world.pings(mark)))
        await world.wait(0.5)
    assert counts == [1, 2, 3, 4]
    assert not any(said("ran out of time") in table.text for table in world.public())
    assert world.seconds_left() == DAY - 2


async def test_games_lists_tables_waiting_on_you_first_and_brings_one_down(world):
    await world.slash(world.ann, "snowp play")
    await world.start("snowp", [world.ann, world.bob], pace="async")
    if await world.waited_on(2) == [world.bob]:
        await miss(world, world.bob)
    await world.slash(world.ann, "games")
    text = world.panel(world.ann).text
    assert re.findall(r"Table (\d)", text) == ["2", "1"]
    assert re.search(rf"/{world.table().id}\) with Bob\n🔔 \*\*Your turn\.\*\* Time runs out <t:", text)
    await world.choose(world.ann, "bring", "1")
    assert [table.number for table in world.public()] == [2, 1]


async def test_changing_quiet_hours_again_and_again_gains_no_time(world):
    mover, _ = await two_players(world, pace="async")
    for hours in ("23-5", "4-12", "8-7", "8-7"):
        await world.slash(mover, "notifications", quiet_hours=hours)
        await world.slash(mover, "away", days=0)
    assert world.seconds_left() == DAY


async def test_an_invitation_waits_for_the_end_of_quiet_hours(world):
    await world.slash(world.bob, "notifications", quiet_hours="22-7")
    await world.slash(world.ann, "snowp play", invite=world.bob)
    assert world.pings() == []
    await world.wait(7 * HOUR)
    assert world.pings() == [world.bob.id]


async def test_a_partner_is_pinged_when_the_move_falls_to_them(world):
    await world.start("schnipp", world.players[:4], pace="async")
    for _ in range(2):  # both set-ups
        await schnipp_player.take_turn(world, (await world.waited_on())[0])
    player = (await world.waited_on())[0]
    await world.press(player, world.table().labels[0])
    (partner,) = [other for other in await world.waited_on() if other is not player]
    mark = world.mark()
    await world.tap(player, "Let my partner flick")
    assert world.pings(mark) == [partner.id]


@pytest.mark.slow
async def test_two_decisions_in_a_row_missed_at_live_pace_leave_the_others_a_chance_to_show_they_are_there(world):
    await world.start("schnipp", [world.ann, world.bob])
    for _ in range(20):
        if not (await world.stored()).playing:
            break
        await world.wait(20)
        await (
            schnipp_player.take_turn(world, world.ann)
            if world.ann in await world.waited_on()
            else world.wait(4 * MINUTE - 20)
        )
    assert "aborted" in world.table().text and "Bob ran out of time twice" in world.table().text
    assert (await world.stored()).live


async def test_a_leaver_hears_of_the_end_and_their_stand_in_gets_one_dm(world):
    await world.slash(world.ann, "notifications", by="dm")
    await world.start("snowp", world.players[:4], teams=True, pace="async")
    await world.resign(world.cat)
    await world.resign(world.bob)
    mark = world.mark()
    await world.resign(world.dan)
    assert world.cat.id in world.pings(mark)
    assert sum("has ended" in dm for dm in inbox(world.ann)) == 1


async def test_a_running_game_cannot_be_taken_out_of_the_others_sight(world):
    await two_players(world, pace="async")
    hideout = world.guild.create_text_channel("hideout")
    await world.slash(world.ann, "games", hideout)
    assert "its own channel" in await world.choose(world.ann, "bring", "1", channel=hideout)
    assert (len(world.public()), world.public(hideout)) == (1, [])
