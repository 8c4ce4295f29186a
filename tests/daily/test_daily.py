"""The daily puzzle through its commands and buttons. The simulation starts at midnight UTC on Thursday 1 January."""

import re
import sqlite3
from datetime import date
from functools import cache

import pytest

from bot.daily import making
from bot.demo import locales
from bot.games import schnipp, snowp
from bot.store.rows import PuzzleRow
from bot.tables.results import moderation
from bot.tables.timing.computers import ComputerPool
from tests.exports import exported
from tests.wording import said
from tests.world import DAY, HOUR, MINUTE

made = cache(making.make)


@pytest.fixture(autouse=True)
def puzzles_are_made_once(monkeypatch):
    async def run(_, work, *arguments):
        return (made if work is making.make else work)(*arguments)

    monkeypatch.setattr(ComputerPool, "run", run)


async def finish(world, player, channel=None):
    """By the suggestions. Returns the result's text."""
    while "Flick" in world.panel(player, channel).labels:
        assert await world.tap(player, "Flick", channel=channel) == ""
    return world.panel(player, channel).text


async def play(world, player, channel=None):
    await world.slash(player, "daily", channel)
    return await finish(world, player, channel)


async def solve(world, player, game, day):
    await world.slash(player, "daily")
    for flick in made(game, day).puzzle.solution:
        await world.wait(20)  # for the replay to make way
        if (pawn := f"Pawn {getattr(flick, 'pawn', '')}") in world.panel(player).labels:
            await world.tap(player, pawn)
        await world.tap(player, "Type numbers")
        await world.fill(player, angle=str(flick.aim.angle), power=str(flick.aim.power))
        await world.tap(player, "Flick")
    return world.panel(player).text


async def set_zone(world, zone, manager=None, channel=None):
    manager = manager or world.owner
    await world.slash(manager, "settings", channel)
    await world.tap(manager, "Daily puzzle and time zone", "Change time zone", channel=channel)
    assert await world.fill(manager, channel, zone=zone) == ""


async def set_morning(world, hour):
    await world.slash(world.owner, "settings")
    await world.tap(world.owner, "Daily puzzle and time zone")
    await world.choose(world.owner, "morning", world.channel)
    await world.choose(world.owner, "hour", str(hour))


def second_server(world, *players):
    guild = world.env.create_guild("Other", owner=world.owner.user)
    return guild.create_text_channel("games"), *(guild.add_member(player.user) for player in (world.owner, *players))


@pytest.mark.slow
@pytest.mark.parametrize(("game", "day"), [(snowp.GAME, 1), (schnipp.GAME, 2)], ids=["snowp", "schnipp"])
async def test_the_solution_makes_par_the_suggestions_do_not_and_nothing_is_public(world, game, day):
    await world.wait((day - 1) * DAY)
    assert "That's par" in await solve(world, world.ann, game, date(2026, 1, day))
    assert "first to finish" in world.panel(world.ann).text
    result = await play(world, world.bob)
    assert all(words in result for words in ("Par is", "2nd of 2", "stands at 1 day"))
    assert f"<t:{1767225600 + day * DAY}:R>" in result and len(world.private(world.bob)) == 1
    await world.choose(world.bob, "watch", world.panel(world.bob).menu("watch")["options"][0]["value"])
    assert world.panel(world.bob).text.startswith("### Ann") and world.panel(world.bob).picture().format == "GIF"
    await world.tap(world.bob, "My result", "Watch the solution")
    assert "One way to make par" in world.panel(world.bob).text
    assert world.public() == []
    assert (await world.slash(world.bob, "games")).refusal == "no_tables"
    assert (await world.slash(world.cat, "replay", table="1")).refusal == "NoSuchTable"
    assert (await world.slash(world.cat, "leaderboard", game="snowp")).refusal == "no_ratings"


async def test_one_attempt_counts_whatever_is_restarted_practised_or_opened_elsewhere(world):
    elsewhere, _, ann_there = second_server(world, world.ann)
    await world.slash(world.ann, "daily")
    assert "hint" not in world.panel(world.ann).verbs
    await world.tap(world.ann, "Flick")
    stale = world.panel(world.ann)
    await world.restart(down_for=20 * MINUTE)
    await world.slash(ann_there, "daily", elsewhere)
    assert "2 flicks left" in world.panel(ann_there, elsewhere).alts[0]
    score = re.search(r"\*\*(\d+ points?)\.\*\*", await finish(world, ann_there, elsewhere))[1]
    assert (await world.press(world.ann, "Flick", stale)).refusal == "try_over"
    await world.slash(world.ann, "daily")
    for _ in range(2):
        await world.tap(world.ann, world.panel(world.ann).labels[1 if _ == 0 else 0])
        assert "doesn't count" in world.panel(world.ann).text
        await world.tap(world.ann, "+6", "+6")
        assert "### Practice" in await finish(world, world.ann)
    await world.tap(world.ann, "My result")
    assert f"**{score}.**" in world.panel(world.ann).text
    with sqlite3.connect(world.bot.db.url.database) as connection:
        assert connection.execute("SELECT count(*) FROM tables").fetchone() == (2,)


async def test_a_new_practice_clears_away_the_panel_of_the_one_that_it_replaces(world):
    await play(world, world.ann)
    await world.tap(world.ann, "Practise")
    await world.slash(world.ann, "daily")
    await world.tap(world.ann, "Practise")
    assert len(world.private(world.ann)) == 1 and "### Practice" in await finish(world, world.ann)


async def test_share_posts_one_card_that_gives_no_aim_away_and_leads_to_the_puzzle(world):
    await play(world, world.ann)
    await world.tap(world.ann, "Share")
    assert world.panel(world.ann).labels[:2] == ["Practise", "Watch the solution"]
    (card,) = world.public()
    assert "**Ann**" in card.text and not re.search("°|ower", card.text) and card.media == []
    await world.press(world.bob, "Try it")
    assert "Only this try counts" in world.panel(world.bob).text


async def test_the_goal_and_the_score_so_far_stay_in_sight_after_a_flick(world):
    await world.slash(world.ann, "daily")
    await world.tap(world.ann, "Flick")
    panel = world.panel(world.ann)
    assert "Par is 8 points" in panel.text and "Ann: 1 point, holds 1 blue" in panel.alts[-1]


@pytest.mark.slow
async def test_no_button_throws_an_attempt_away_and_the_result_says_what_ended_it(world):
    await world.wait(DAY)
    await world.slash(world.ann, "daily")
    assert said("End the move") not in world.panel(world.ann).labels
    await world.tap(world.ann, "Type numbers")
    await world.fill(world.ann, angle="0", power="100")
    await world.tap(world.ann, "Flick")
    assert re.search(r"> Ann flicked .*tumbled.*\*\*No goal", world.panel(world.ann).text, re.DOTALL)


@pytest.mark.slow
async def test_an_attempt_that_midnight_overtakes_counts_for_its_own_day_and_leads_on(world):
    await world.wait(DAY - MINUTE)
    await world.slash(world.ann, "daily")
    await world.wait(20 * MINUTE)
    result = await play(world, world.ann)
    assert "Thursday 1 January" in result and "A new puzzle is ready" in result
    await world.tap(world.ann, "New puzzle")
    assert "Friday 2 January" in world.panel(world.ann).text and "stands at 2 days" in await finish(world, world.ann)


@pytest.mark.slow
async def test_a_day_that_the_bot_was_down_breaks_no_streak_but_a_missed_day_does(world):
    await play(world, world.ann)
    await world.wait(DAY)
    await world.restart(down_for=DAY)
    assert "stands at 2 days" in await play(world, world.ann)
    await world.wait(2 * DAY)
    assert "stands at 1 day" in await play(world, world.ann)
    await world.slash(world.ann, "stats")
    assert world.panel(world.ann).alts == [
        "Ann has a streak of 1 day, and a best of 2. January 2026. Played: 1, 3 and 5. I was offline: 2."
    ]


async def test_one_person_in_two_zones_plays_each_date_once_and_in_any_order(world):
    east, manager, ann_there = second_server(world, world.ann)
    await set_zone(world, "UTC+14", manager, east)
    await world.wait(11 * HOUR)
    assert "Friday 2 January" in await play(world, ann_there, east)
    assert "stands at 2 days" in await play(world, world.ann)
    await world.wait(13 * HOUR)
    await world.slash(world.ann, "daily")
    assert "Friday 2 January" in world.panel(world.ann).text and "Share" in world.panel(world.ann).labels


@pytest.mark.slow
async def test_a_change_of_zone_lets_the_day_in_progress_run_to_its_end(world):
    await world.wait(20 * HOUR)
    await play(world, world.ann)
    await set_zone(world, "Kiritimati")
    await world.slash(world.bob, "daily")
    assert "Thursday 1 January" in world.panel(world.bob).text
    await world.wait(4 * HOUR)
    assert "stands at 2 days" in await play(world, world.ann)


async def test_a_game_that_is_switched_off_is_not_served(world):
    await world.settings_page("Games and channels")
    await world.choose(world.owner, "games", "schnipp")
    await world.slash(world.ann, "daily")
    assert "Score from here" in world.panel(world.ann).text
    await world.choose(world.owner, "games", "elf")
    assert (await world.slash(world.bob, "daily")).refusal == "NoPuzzle"


@pytest.mark.slow
async def test_the_morning_post_comes_once_at_its_hour_pings_nobody_and_missed_ones_do_not_heap_up(world):
    await world.wait(10 * HOUR)
    await set_zone(world, "Nepal")
    await set_morning(world, 7)
    await solve(world, world.ann, snowp.GAME, date(2026, 1, 1))
    await world.wait(15 * HOUR + 13 * MINUTE)
    assert world.public() == []
    await world.wait(2 * MINUTE)
    await world.restart(down_for=MINUTE)
    await world.wait(HOUR)
    (post,) = world.public()
    assert all(words in post.text for words in ("Friday 2 January", "**1** · Ann · 8 points", "best shot was by Ann"))
    assert [post.picture(n).format for n in (0, 1)] == ["GIF", "PNG"] and world.pings() == []
    await world.restart(down_for=3 * DAY)
    await world.wait(HOUR)
    assert [re.search(r"\d January", each.text)[0] for each in world.public()] == ["2 January", "5 January"]
    await world.press(world.bob, "Play", post)
    assert "Monday 5 January" in world.panel(world.bob).text


async def test_a_later_hour_brings_todays_post_after_all_but_never_a_second(world):
    await world.wait(10 * HOUR)
    await set_morning(world, 12)  # by way of 8:00, which is past
    assert f"next post comes <t:{1767225600 + 12 * HOUR}:R>" in world.panel(world.owner).text
    await world.wait(3 * HOUR)
    await set_morning(world, 14)
    await world.wait(2 * HOUR)
    assert len(world.public()) == 1


@pytest.mark.parametrize(("status", "down_for", "posts"), [(503, HOUR, 1), (500, 0, 1), (500, HOUR, 0)])
async def test_a_post_that_may_have_gone_out_is_tried_again_only_while_its_nonce_holds(world, status, down_for, posts):
    await set_morning(world, 1)
    world.env.inject_error("POST", "/channels/*/messages", status=status)
    await world.wait(HOUR + 1)
    await world.restart(down_for)
    await world.wait(HOUR)
    assert len(world.public()) == posts


@pytest.mark.slow
async def test_a_reminder_keeps_out_of_quiet_hours_skips_a_day_played_and_gives_up_in_a_week(world):
    await world.slash(world.ann, "notifications", quiet_hours="17-20")
    await play(world, world.ann)
    await world.tap(world.ann, "Remind me daily")
    await world.wait(DAY)
    await play(world, world.ann)
    await world.wait(12 * DAY)
    sent = [(dm.created_at.day, dm.created_at.hour) for dm in world.ann.user.dm_channel.history()]
    assert sent == [(day, 16) for day in range(3, 10)]


async def test_a_result_left_open_through_a_deletion_sets_no_reminder(world):
    await play(world, world.ann)
    result = world.panel(world.ann)
    await world.slash(world.ann, "privacy")
    await world.tap(world.ann, "Delete my data", "Yes, delete it all")
    assert (await world.press(world.ann, "Remind me daily", result)).refusal == "puzzle_unfinished"
    assert not await world.bot.daily.reminders.is_on(world.ann.id)


@pytest.mark.slow
async def test_privacy_exports_and_deletes_it_all(world):
    await play(world, world.ann)
    await world.tap(world.ann, "Remind me daily", "Practise")
    with world.env.time_context(), world.env._bot_scope():
        assert b'"over_par"' in await exported(world.bot.tables, world.ann.id)
        await world.bot.tables.personal_data.erase(world.ann.id)
    with sqlite3.connect(world.bot.db.url.database) as connection:
        assert not re.search(rf"{world.ann.id}|'Ann'", "\n".join(connection.iterdump()))
    assert "first to finish" in await play(world, world.bob)


@pytest.mark.slow
async def test_private_words_follow_the_person_and_public_ones_the_server(world):
    elsewhere, *_ = second_server(world)
    locales.of_people(world.env.backend)[world.ann.id] = "de"
    with world.env.time_context(), world.env._bot_scope():
        await world.bot.languages.choose(world.guild.id, "es")
        for channel in (world.channel, elsewhere):
            await world.bot.daily.mornings.configure(channel.guild.id, morning_channel_id=channel.id, morning_hour=8)
    await world.slash(world.ann, "daily")
    await world.tap(world.ann, *["Schnippen"] * 3, "Lösung ansehen")
    assert "Lösung hat" in world.panel(world.ann).text
    await world.tap(world.ann, "Mein Ergebnis", "Täglich erinnern", "Teilen")
    assert "Tagesrätsel für Donnerstag, 1. Januar" in world.panel(world.ann).text
    assert "Reto diario del jueves, 1 de enero" in world.table().text and world.table().labels == ["Probar"]
    await world.wait(DAY + 20 * HOUR)
    assert "El mejor tiro fue de Ann" in world.table().text and "Balón en" in world.table().alts[-1]
    assert "Ball at" in world.table(elsewhere).alts[-1]
    (reminder,) = world.ann.user.dm_channel.history()
    assert "Das Tagesrätsel ist noch offen" in reminder.content


@pytest.mark.slow
async def test_a_puzzle_outlasts_the_erasure_of_its_server_and_keeps_nothing_of_it(world):
    channel, _, ann = second_server(world, world.ann)
    await play(world, ann, channel)
    await world.dispatch("guild_remove", world.bot.get_guild(channel.guild.id))
    await world.wait(31 * DAY)
    with sqlite3.connect(world.bot.db.url.database) as connection:
        assert not re.search(rf"{channel.guild.id}|{channel.id}|'Ann'", "\n".join(connection.iterdump()))
        assert connection.execute("SELECT user_id FROM attempts").fetchall() == [(world.ann.id,)]
    assert "first to finish" in await play(world, world.ann)


@pytest.mark.slow
@pytest.mark.parametrize("day", [1, 2], ids=["snowp", "schnipp"])
async def test_no_aim_can_be_copied_from_the_solution_anothers_try_or_the_morning_post(world, day):
    await world.wait((day - 1) * DAY + 10 * HOUR)
    await set_morning(world, 7)
    await solve(world, world.ann, (snowp.GAME, schnipp.GAME)[day - 1], date(2026, 1, day))
    await play(world, world.bob)
    await world.choose(world.bob, "watch", world.panel(world.bob).menu("watch")["options"][0]["value"])
    seen = [world.panel(world.bob)]
    await world.tap(world.bob, "My result", "Watch the solution")
    seen.append(world.panel(world.bob))
    await world.wait(DAY)
    assert "best shot was by Ann" in world.table().text
    assert [each.text for each in (*seen, world.table()) if "°" in each.text] == []


@pytest.mark.parametrize(("post_at", "minutes"), [(0, 2), (8, 62)], ids=["the post", "an hour"])
@pytest.mark.slow
async def test_a_try_stops_counting_before_its_standings_are_posted(world, post_at, minutes):
    await world.wait(DAY - MINUTE)
    await set_morning(world, post_at)
    await world.slash(world.ann, "daily")
    await world.wait((minutes - 2) * MINUTE)
    await world.slash(world.ann, "daily")  # which takes the same try up again, as it still counts
    await world.wait(2 * MINUTE)
    result = await finish(world, world.ann)
    assert "doesn't count" in result and "stands at 0 days" in result
    assert "Share" not in world.panel(world.ann).labels
    assert await world.bot.daily.attempts.finishers(world.guild.id, date(2026, 1, 1), "snowp") == []


async def test_deleting_your_data_buys_no_second_ranked_try_and_its_mark_does_not_last(world):
    await play(world, world.ann)
    await world.slash(world.ann, "privacy")
    await world.tap(world.ann, "Delete my data", "Yes, delete it all")
    await world.restart()
    await world.slash(world.ann, "daily")
    assert "You've had your try" in world.panel(world.ann).text
    assert "doesn't count" in await finish(world, world.ann)
    assert "first to finish" in await play(world, world.bob)
    await world.wait(DAY)
    assert "first to finish" in await play(world, world.ann)
    await world.wait(2 * DAY + MINUTE)
    with sqlite3.connect(world.bot.db.url.database) as connection:
        assert connection.execute("SELECT * FROM spent_tries").fetchall() == []


async def test_someone_kept_off_the_leaderboards_is_not_in_the_standings_but_may_share(world):
    await moderation.unlist(world.bot.db, world.guild.id, world.ann.id)
    await play(world, world.ann)
    await world.tap(world.ann, "Share")
    assert "**Ann**" in world.table().text and "first to finish" in await play(world, world.bob)


async def test_moving_the_post_to_an_hour_that_has_passed_brings_todays_at_once(world):
    await world.wait(10 * HOUR)
    await set_morning(world, 12)
    await set_morning(world, 9)
    await world.wait(MINUTE)
    assert len(world.public()) == 1
    await world.wait(4 * HOUR)
    assert len(world.public()) == 1


@pytest.mark.parametrize("is_begun", [False, True])
async def test_a_puzzle_whose_solution_no_longer_holds_is_made_again_unless_it_is_begun(world, is_begun):
    async def on_the_bot(work):
        with world.env.time_context(), world.env._bot_scope():
            return await work()

    def spoil(session):
        session.get_one(PuzzleRow, (day, game)).par += 50

    day = date(2026, 1, 1)
    puzzle = await on_the_bot(lambda: world.bot.daily.shelf.of_the_day(day))
    game = puzzle.game.name
    if is_begun:
        await world.slash(world.ann, "daily")
    await on_the_bot(lambda: world.bot.db.write(spoil))
    await world.restart()
    again = await on_the_bot(lambda: world.bot.daily.shelf.of_the_day(day))
    assert (again.game.name, again.row.par) == (game, puzzle.row.par + 50 * is_begun)
