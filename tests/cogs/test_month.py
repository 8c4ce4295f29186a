"""This month's table."""

import discord
import pytest

from bot.daily import month
from bot.engine.matches import Format
from bot.store.audience import Viewer
from tests.cogs.test_dms import InDM
from tests.cogs.test_ratings import beat
from tests.daily.test_daily import finish, puzzles_are_made_once  # noqa: F401
from tests.tables.faceless import PLACE
from tests.tournaments.conftest import host  # noqa: F401
from tests.tournaments.organiser import CROWD
from tests.wording import said
from tests.world import DAY, HOUR

READERS = Viewer(0, PLACE.guild_id, frozenset({PLACE.channel_id}))


@pytest.mark.slow
async def test_it_counts_games_and_the_daily_is_shared_and_crowns_last_months_winner(world):
    await world.slash(world.cat, "leaderboard")
    assert "Nobody has a point yet" in world.panel(world.cat).text
    await beat(world, world.ann, world.bob)
    await world.slash(world.bob, "daily")
    await finish(world, world.bob)
    await world.slash(world.bob, "leaderboard")
    assert "1st: Ann, 2 points.\n2nd: **Bob**, 1 point." in world.panel(world.bob).text
    await world.tap(world.bob, "Share")
    assert "1st: Ann, 2 points." in world.table().text
    await world.slash(world.cat, "leaderboard")
    assert (await world.tap(world.cat, "Share")).refusal == "already_shared"
    await world.choose(world.cat, "leaders", "meltdown")
    assert "Provisional" in world.panel(world.cat).alts[0]

    await world.wait(31 * DAY)
    for command in "leaderboard", "stats":
        await world.slash(world.ann, command)
        assert "Player of the month, January 2026" in world.panel(world.ann).text


@pytest.mark.slow
async def test_a_manager_turns_the_morning_post_on_with_one_press_and_mondays_has_the_month(world):
    await world.dispatch("guild_join", world.bot.get_guild(world.guild.id))
    await world.wait(5)
    welcome = world.table()
    assert (await world.press(world.ann, "Post the puzzle here daily", welcome)).refusal == "not_manager"
    await beat(world, world.ann, world.bob)
    await world.wait(3 * DAY)  # to Sunday
    await world.press(world.owner, "Post the puzzle here daily", welcome)
    await world.wait(DAY + 9 * HOUR)
    assert ["1st: Ann" in seen.text for seen in world.boards() if "📅" in seen.text] == [False, True]


async def test_an_accomplice_is_worth_six_points_however_many_games_and_nights_they_throw(host):  # noqa: F811
    for _ in range(5):
        await host.begin(2, kind=Format.NIGHT, games=["elf"], rounds=1)
        table = await host.match_of(0, 1)
        for person in CROWD[:2]:
            await host.tables.lobbies.join(host.request(person, table))
        assert (await host.beat(0, 1)).entrants[0].place == 1
    lines = (await month.table(host.db, READERS, host.now)).lines
    assert [(line.user_id, line.points) for line in lines] == [(CROWD[0].id, 6)]


async def test_a_podium_counts_once_four_people_have_played(host):  # noqa: F811
    await host.begin(4)
    for winner, loser in (0, 3), (1, 2), (0, 1):
        await host.beat(winner, loser)
    lines = (await month.table(host.db, READERS, host.now)).lines
    assert [(line.place, line.points) for line in lines] == [(1, 14), (2, 8), (3, 3), (3, 3)]


async def test_a_private_channels_games_count_only_where_all_could_see_them(world):
    def private(name, shut_out):
        return world.guild.create_text_channel(
            name, overwrites={shut_out: discord.PermissionOverwrite(view_channel=False)}
        )

    staff, its_twin, other = private("staff", world.cat), private("news", world.cat), private("club", world.dan)
    await beat(world, world.cat, world.dan)
    await world.start("meltdown", [world.ann, world.bob], staff)
    await world.lose(world.bob, staff)
    for channel in world.channel, staff, its_twin, other:
        await world.slash(world.ann, "leaderboard", channel)
        seen = world.panel(world.ann, channel).text
        await world.tap(world.ann, "Share", channel=channel)
        for text in seen, world.table(channel).text:
            assert "Cat, 2 points" in text and ("Ann" in text) is (channel in (staff, its_twin))


async def test_those_who_play_the_daily_in_their_dms_are_no_server_to_be_the_best_of(world):
    ann = InDM(world.ann)
    await world.slash(ann, "daily", ann.channel)
    await finish(world, ann, ann.channel)
    await world.wait(31 * DAY)
    await world.slash(ann, "stats", ann.channel)
    panel = world.panel(ann, ann.channel)
    assert "Daily streak and calendar" in panel.labels and said("Player of the month") not in panel.text
