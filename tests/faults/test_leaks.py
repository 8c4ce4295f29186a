import asyncio

import aiohttp
import discord
import pytest
from simcord.builders import ChannelHandle

from bot.demo.simulation import free_port
from bot.web import limits
from tests.cogs.snowp_player import flick_by_command, miss, two_players
from tests.daily.test_daily import finish
from tests.faults.known import known_fault
from tests.web.pages import link_of, opened
from tests.world import HOUR


async def test_a_private_channels_games_and_tournaments_are_not_shown_to_others(world):
    hidden = {world.cat: discord.PermissionOverwrite(view_channel=False)}
    staff = world.guild.create_text_channel("staff", overwrites=hidden)
    await world.start("snowp", [world.ann, world.bob], staff, rounds=1, pace="async")
    await miss(world, (await world.waited_on())[0], channel=staff)
    await world.resign(world.bob, staff)
    await world.slash(world.ann, "tournament create", staff, game="elf", name="Surprise party", pace="async")
    for player in world.ann, world.bob, world.dan:
        await world.press(player, "Join", channel=staff)
    await world.press(world.ann, "Start", channel=staff)
    for loser in world.dan, world.bob:
        await world.wait(15)
        await world.resign(loser, staff.threads[-1])
    await world.wait(15)
    for command, options in (("replay", {}), ("replay", {"table": "1"}), ("stats", {"player": world.ann})):
        await world.slash(world.cat, command, **options)
        assert world.panel(world.cat) is None


async def test_share_stays_in_a_private_thread(world):
    muted = discord.PermissionOverwrite(send_messages=False, send_messages_in_threads=True)
    parent = world.guild.create_text_channel("read-only", overwrites={world.ann: muted, world.bob: muted})
    made = world.env.backend.create_thread(parent.id, "just us", world.ann.id, type=12)
    for user_id in world.ann.id, world.bob.id, world.bot.user.id:
        world.env.backend.add_thread_member(made.id, user_id)
    thread = ChannelHandle(world.env, world.guild, made)
    await world.env.settle()
    await world.start("snowp", [world.ann, world.bob], thread, rounds=1, pace="async")
    while (waited := await world.waited_on()) and world.table(thread).labels[0] == "Aim":
        await flick_by_command(world, waited[0], thread)
    if (await world.stored()).playing:
        await world.resign(world.bob, thread)
    await world.wait(15)
    before = len(world.boards(thread))
    await world.press(world.ann, "Share", channel=thread)
    assert (world.public(parent), len(world.boards(thread))) == ([], before + 1)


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


@known_fault
async def test_inviting_and_cancelling_pings_only_a_few_times(world):
    mark = world.mark()
    for _ in range(15):
        if await world.slash(world.ann, "elf play", invite=world.bob):
            break
        await world.wait(2)
        await world.press(world.ann, "Cancel")
    assert 1 <= world.pings(mark).count(world.bob.id) <= 5


@known_fault
@pytest.mark.parametrize("button", ["Rematch", "Challenge the winner"])
async def test_asking_for_another_game_and_cancelling_pings_only_a_few_times(world, button):
    await world.start("elf", [world.ann, world.dan])
    await world.resign(world.dan)
    await world.wait(15)
    result, mark, asker = world.table(), world.mark(), world.ann if button == "Rematch" else world.bob
    for _ in range(8):
        if await world.press(asker, button, result):
            break
        await world.wait(2)
        await world.press(asker, "Cancel")
    assert 1 <= len(world.pings(mark)) <= 5


@known_fault
@pytest.mark.parametrize("web_port", [pytest.param(free_port(), id="page")])
async def test_a_stranger_cannot_hold_all_of_the_pages_connections(world, web_port, monkeypatch):
    monkeypatch.setattr(limits, "SOCKETS", 20)
    mover, _ = await two_players(world, pace="async")
    link = await link_of(world, mover)
    held = [(await asyncio.open_connection("127.0.0.1", web_port))[1] for _ in range(limits.SOCKETS)]
    for writer in held:
        writer.write(b"HEAD / HTTP/1.1\r\nHost: x\r\n\r\n")
    try:
        async with opened(link) as line:
            got = line.first["type"]
    except aiohttp.ClientError as error:
        got = error
    for writer in held:
        writer.close()
    assert got == "task"
