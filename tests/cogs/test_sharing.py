"""What a person shares goes only where they may write, and to nobody who could not see it before."""

import discord
import pytest
from simcord.builders import ChannelHandle

from tests.cogs.snowp_player import flick_by_command
from tests.daily.test_daily import finish, play
from tests.threads import private_thread
from tests.world import HOUR


async def play_for_a_highlight(world, thread):
    await world.start("snowp", [world.ann, world.bob], thread, rounds=1, pace="async")
    while (waited := await world.waited_on()) and world.table(thread).labels[0] == "Aim":
        await flick_by_command(world, waited[0], thread)
    if (await world.stored()).playing:
        await world.lose(world.bob, thread)
    await world.wait(15)


async def test_share_stays_in_a_private_thread(world):
    muted = discord.PermissionOverwrite(send_messages=False, send_messages_in_threads=True)
    parent = world.guild.create_text_channel("read-only", overwrites={world.ann: muted, world.bob: muted})
    thread = await private_thread(world, parent, world.ann, world.bob)
    await play_for_a_highlight(world, thread)
    before = len(world.boards(thread))
    await world.share(world.ann, channel=thread)
    assert (world.public(parent), len(world.boards(thread))) == ([], before + 1)


async def test_share_stays_in_a_forum_post(world):
    """Everyone has Send Messages in a forum, but there it means starting a post."""
    forum = world.guild.create_forum_channel("matches")
    await world.env.settle()
    made = await world.bot.get_channel(forum.id).create_thread(name="Friday", content="Who is in?")
    post = ChannelHandle(world.env, world.guild, world.env.backend.get_channel(made.thread.id))
    await world.env.settle()
    await play_for_a_highlight(world, post)
    before, mark = len(world.boards(post)), world.mark()
    assert await world.share(world.ann, channel=post) == ""
    assert len(world.boards(post)) == before + 1
    assert not any(str(forum.id) in request.path for request in world.env.http_requests[mark:])


async def test_the_daily_is_not_shared_where_its_sender_may_not_write(world):
    muted = {world.ann: discord.PermissionOverwrite(send_messages=False)}
    news = world.guild.create_text_channel("news", overwrites=muted)
    await world.slash(world.owner, "settings")
    await world.tap(world.owner, "Daily puzzle and time zone")
    await world.choose(world.owner, "morning", news)
    await world.wait(9 * HOUR)
    await world.press(world.ann, "Play", channel=news)
    await finish(world, world.ann, news)
    await world.tap(world.ann, "Share", channel=news)
    assert len(world.public(news)) == 1


SEND = "POST", "/channels/*/messages"


async def test_a_share_that_discord_refuses_says_so_and_can_be_tried_again(world):
    await play(world, world.ann)
    world.env.inject_error(*SEND, status=400, code=200000, times=1)
    assert (await world.tap(world.ann, "Share")).refusal == "post_refused"
    await world.slash(world.ann, "daily")
    await world.tap(world.ann, "Share")
    assert len(world.public()) == 1


async def test_the_months_table_can_be_shared_again_after_discord_has_refused_it(world):
    await world.slash(world.ann, "leaderboard")
    world.env.inject_error(*SEND, status=400, code=200000, times=1)
    assert (await world.tap(world.ann, "Share")).refusal == "post_refused"
    assert await world.tap(world.ann, "Share") == ""
    assert len(world.public()) == 1


async def test_the_months_table_is_shared_only_in_the_servers_channels_for_games(world):
    await world.settings_page("Games and channels")
    await world.choose(world.owner, "channels", world.guild.create_text_channel("arcade"))
    await world.slash(world.ann, "leaderboard")
    assert (await world.tap(world.ann, "Share")).refusal == "WrongChannel"
    assert world.public() == []


async def test_a_highlight_that_is_given_up_after_a_crash_can_be_shared_again(world):
    await play_for_a_highlight(world, world.channel)
    world.env.inject_error(*SEND, status=502, times=None)
    assert (await world.share(world.ann)).refusal == "not_posted"
    world.env.backend.faults.clear()
    await world.restart(down_for=120)
    await world.wait(HOUR)
    before = len(world.boards())
    assert await world.share(world.ann) == "" and len(world.boards()) == before + 1


@pytest.mark.parametrize("mishap", ["a failed edit", "a deleted thread", "being shut out"])
async def test_a_bump_moves_a_tournament_only_when_the_bot_is_shut_out_of_its_channel(world, mishap):
    hidden = {world.cat: discord.PermissionOverwrite(view_channel=False)}
    staff = world.guild.create_text_channel("staff", overwrites=hidden)
    await world.slash(world.ann, "tournament create", staff, game="elf", pace="async")
    for player in world.ann, world.bob, world.dan:
        await world.press(player, "Join", channel=staff)
    await world.wait(10)
    if mishap == "a failed edit":
        world.env.inject_error("PATCH", "/channels/*/messages/*", status=503, times=1)
    await world.press(world.ann, "Start", channel=staff)
    if mishap == "a deleted thread":
        await world.wait(15)
        with world.env.time_context():
            await world.bot.get_channel(staff.threads[-1].id).delete()
        await world.wait(60)
    elif mishap == "being shut out":
        await world.set_permissions(staff, world.bot.user, send_messages=False)
    await world.slash(world.bob, "tournament list")
    await world.choose(world.bob, "bump", "1")
    assert bool(world.public()) == (mishap == "being shut out")
