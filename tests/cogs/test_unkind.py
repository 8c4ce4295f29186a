"""What would break if Discord's open points went against us."""

import re
import sqlite3
from contextlib import closing

import discord
import pytest
from simcord.builders import ChannelHandle
from simcord.http import router
from yarl import URL

from bot.demo.simulation import free_port
from cogs.general import welcome
from tests.cogs.snipsnap_player import race, right_call
from tests.cogs.snowp_player import miss, play_on, two_players
from tests.cogs.test_restored import dump, restore
from tests.cogs.test_snipsnap_warm_up import warm_up_dice
from tests.daily.test_daily import finish, puzzles_are_made_once  # noqa: F401
from tests.web.pages import link_of
from tests.world import DAY, HOUR, MINUTE


@pytest.fixture
def is_unkind():
    return True


def reaction(text):
    return float(re.search(r"✅ [^\d\n]+ ([\d.]+) s", text)[1])


async def test_a_panel_that_is_older_than_its_table_plays_it(world):
    await world.slash(world.ann, "daily")
    await finish(world, world.ann)
    await world.wait(MINUTE)
    await world.tap(world.ann, "Practise")
    assert world.panel(world.ann).message.edited_at is None
    await finish(world, world.ann)
    assert not (await world.stored(2)).playing


async def test_a_panel_of_a_table_lost_in_a_restore_does_not_play_its_successor(world, database_url, tmp_path):
    copy = dump(database_url, tmp_path / "copy.db")
    await two_players(world)
    await world.press(world.ann, "Menu")
    await world.tap(world.ann, "Resign")
    old = world.panel(world.ann)
    await restore(world, copy)
    await world.wait(2)
    await two_players(world)
    assert (await world.press(world.ann, "Yes, resign", old)).refusal == "LostTable"
    assert (await world.stored()).playing


async def test_a_race_and_its_warm_up_are_timed_from_the_dice(world):
    await world.slash(world.cat, "snipsnap play")
    await world.warm_up(world.cat)
    dice = await warm_up_dice(world, world.cat)
    await world.wait(1)
    await world.tap(world.cat, right_call(world, 0, dice))
    assert 1 <= reaction(world.panel(world.cat).text) <= 1.51

    await race(world, [world.ann, world.bob])
    await world.press(world.ann, right_call(world, 0))
    await world.wait(2)
    assert 1.2 <= reaction(world.table().text) <= 1.71


async def test_a_replay_plays_by_itself(world):
    mover, other = await two_players(world, pace="async")
    for player in mover, other, mover:
        await miss(world, player)
    await world.resign(other)
    await world.press(world.cat, "Replay")
    await world.tap(world.cat, "Autoplay")
    await world.wait(MINUTE)
    assert "Step 5 of 5" in world.panel(world.cat).text


async def test_menus_that_may_be_left_empty_are_accepted(world):
    await world.slash(world.ann, "notifications")
    await world.tap(world.ann, "Calls for players")
    await world.settings_page("Games and channels")
    panels = [world.panel(world.ann), world.panel(world.owner)]
    await world.tap(world.owner, "Back", "Daily puzzle and time zone")
    assert all(any(menu["min_values"] == 0 for menu in seen.menus) for seen in [*panels, world.panel(world.owner)])


@pytest.mark.parametrize("web_port", [pytest.param(free_port(), id="page")])
async def test_a_link_that_cannot_be_a_button_is_text_on_a_panel_that_works(world, monkeypatch):
    mover, _ = await two_players(world, pace="async")
    page = (await link_of(world, mover)).split("#")[0]
    with monkeypatch.context() as patch:  # a host that the bot has no reason to doubt
        patch.setattr("benchmarks.standin.strictness.LONGEST_URL", 10)
        await world.press(mover, "Aim")
        await world.tap(mover, "+2")
        assert f"<{page}#" in world.panel(mover).text and len(world.private(mover)) == 1
    monkeypatch.setattr(world.bot.site, "url", URL("http://mypi:8080/"))
    await world.tap(mover, "+2")
    assert "<http://mypi:8080/" in world.panel(mover).text
    await world.tap(mover, "Flick")
    assert (await world.stored()).row.moves == 1


async def test_a_board_that_is_deleted_before_the_bot_hears_of_it_is_posted_again_with_no_pause(world, monkeypatch):
    mover, _ = await two_players(world, pace="async")
    dispatch, lost = router.dispatch, []

    def lose_the_first(backend, method, path, **request):
        answer = dispatch(backend, method, path, **request)
        if not lost and method == "POST" and path.startswith("/channels"):
            lost.append(backend.delete_message(world.channel.id, int(answer["id"])))
            raise ConnectionResetError
        return answer

    monkeypatch.setattr(router, "dispatch", lose_the_first)
    await miss(world, mover)
    await world.wait(10)
    assert lost and len(world.boards()) == 1 and "missed" in world.table().text
    await play_on(world)


async def test_a_tournament_in_an_archived_thread_stays_there_when_it_is_bumped(world):
    made = world.env.backend.create_thread(world.channel.id, "cup", world.ann.id)
    thread = ChannelHandle(world.env, world.guild, made)
    await world.env.settle()
    await world.slash(world.ann, "tournament create", thread, game="elf", pace="async")
    await world.wait(HOUR)
    with world.env.time_context():
        await world.bot.get_channel(thread.id).edit(archived=True)
    await world.env.settle()
    assert world.bot.get_channel(thread.id) is None
    await world.slash(world.ann, "tournament list")
    assert f"/{thread.id}/" in await world.choose(world.ann, "bump", "1")
    assert world.boards() == []


async def test_a_forum_takes_no_message_and_a_game_in_one_of_its_posts_needs_none(world):
    forum = world.guild.create_forum_channel("forum")
    await world.env.settle()
    with world.env.time_context():
        with pytest.raises(discord.HTTPException, match="50008"):
            await world.bot.get_partial_messageable(forum.id).send("Hello")
        made, _ = await world.bot.get_channel(forum.id).create_thread(name="Games", content="Here")
    post = ChannelHandle(world.env, world.guild, world.env.backend.get_channel(made.id))
    await world.slash(world.ann, "daily", post)
    await finish(world, world.ann, post)
    assert (await world.tap(world.ann, "Share", channel=post)).refusal is None
    assert len(world.public(post)) == 2


async def test_a_server_that_added_the_bot_while_it_was_down_is_welcomed_once_and_an_older_one_is_not(world):
    async def join_unseen(name):
        await world.stop()
        await world.wait(HOUR)
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(world.env.backend, "emit", lambda *event, **options: None)
            return world.env.create_guild(name).create_text_channel("general")

    older = await join_unseen("Older")
    with closing(sqlite3.connect(world.bot.db.url.database)) as stored, stored:
        stored.execute("DELETE FROM notes WHERE key = ?", [welcome.NOTE])  # as an earlier release has left it
    await world.restart(down_for=HOUR)
    newer = await join_unseen("Newer")
    for _ in range(2):
        await world.restart(down_for=DAY)
    assert (len(world.public(older)), len(world.public(newer))) == (0, 1)
