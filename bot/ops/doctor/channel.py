"""With `--channel`: each kind of request that the bot makes unprompted, timed, and then cleared away."""

import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import wraps

import discord

from bot.engine.scene import Picture
from bot.ops.doctor.case import Case
from bot.ops.doctor.findings import Finding, Verdict, failed, ok, skipped, warning
from bot.ui import api
from bot.ui.install import invite_url
from bot.ui.panel import Panel

Step = Callable[[Case], Awaitable[Finding]]

SLOW_SECONDS = 2.0
"""For one request. A press must be acknowledged within three."""
NOTICE = "This is a test of Snowflick. It will be gone in a moment."

UNKNOWN_CHANNEL, MISSING_ACCESS = 10003, 50001
_ADVICE = {
    UNKNOWN_CHANNEL: "Check the id. In Discord, Copy Link on the channel gives something that --channel takes.",
    api.THREAD_ARCHIVED: "Open the thread again, or name a channel.",
    api.THREAD_LOCKED: "Unlock the thread, or name a channel.",
    160006: "The server has too many active threads. Close some.",
    200000: "AutoMod blocked it. Exempt the bot's role from the server's rules.",
    200001: "AutoMod blocked the thread's name. Exempt the bot's role from the server's rules.",
    api.UPLOADS_LIMITED: "Discord has limited uploads in this server. Its owner can ask Discord's support why.",
}


def request(permission: str, if_refused: Verdict = Verdict.FAILED, requests: int = 1) -> Callable[[Step], Step]:
    """Time a step, and turn a refusal into advice."""

    def decorate(step: Step) -> Step:
        @wraps(step)
        async def timed(case: Case) -> Finding:
            began = time.monotonic()
            try:
                finding = await case.ask(step(case))
            except discord.HTTPException as error:
                if api.is_outage(error):
                    raise
                return Finding(if_refused, f"Discord refused: {case.safe(error)}", _advice(case, error, permission))
            seconds = time.monotonic() - began
            if finding.verdict is not Verdict.OK:
                return finding
            text = f"{finding.text} It took {seconds * 1000:,.0f} ms."
            if seconds > SLOW_SECONDS * requests:
                return warning(text, "That is slow enough to make presses fail. Check the network, and try again.")
            return ok(text)

        return timed

    return decorate


def _advice(case: Case, error: discord.HTTPException, permission: str) -> str:
    if error.code == api.MISSING_PERMISSIONS:
        return f"Give the bot {permission} in that channel."
    if error.code == MISSING_ACCESS:
        link = invite_url(case.application.id)
        return f"Give the bot {permission} in that channel. If it is not in the server, invite it with: {link}"
    return _ADVICE.get(error.code, "This may be a bug in Snowflick. Please report it, with this report.")


@request("View Channel")
async def find(case: Case) -> Finding:
    assert case.channel_id is not None
    channel = await case.client.fetch_channel(case.channel_id)
    if not isinstance(channel, discord.TextChannel | discord.VoiceChannel | discord.Thread):
        return failed("Tables cannot be posted in that kind of channel.", "Name a server's text channel or a thread.")
    case.channel = channel
    case.stack.push_async_callback(_clear_away_quietly, case)  # should the run be interrupted
    return ok("The bot can see the channel.")


@request("Send Messages (in a thread, Send Messages in Threads)")
async def post(case: Case) -> Finding:
    view, _ = Panel([NOTICE]).build()
    case.posted.append(await case.channel.send(view=view))
    return ok("A message was posted.")


def _table(picture: Picture) -> tuple[discord.ui.LayoutView, list[discord.File]]:
    button = discord.ui.Button[discord.ui.LayoutView](label="A button", custom_id="doctor", disabled=True)
    return Panel([NOTICE, picture, discord.ui.ActionRow(button)]).build()


@request("Attach Files")
async def upload(case: Case) -> Finding:
    view, files = _table(case.still)
    case.message = await case.channel.send(view=view, files=files)
    case.posted.append(case.message)
    return ok(f"A board of {len(case.still.data) / 1000:.0f} kB was posted.")


@request("Attach Files")
async def edit(case: Case) -> Finding:
    view, files = _table(case.animation)
    await case.message.edit(view=view, attachments=files)
    return ok(f"The board was changed to a replay of {len(case.animation.data) / 1000:.0f} kB.")


def _owner(case: Case) -> int:
    team = case.application.team
    return (team and team.owner_id) or case.application.owner.id


@request("View Channel")
async def member(case: Case) -> Finding:
    """As the bot does, to learn whether a player has left."""
    try:
        await case.client.http.get_member(case.channel.guild.id, _owner(case))
    except discord.NotFound as error:
        if error.code != api.UNKNOWN_MEMBER:
            raise
        return warning("The application's owner is not in this server.", "The ping below will notify nobody.")
    return ok("The application's owner was found in the server.")


@request("Send Messages")
async def ping(case: Case) -> Finding:
    owner = discord.Object(_owner(case))
    only_them = discord.AllowedMentions(everyone=False, roles=False, users=[owner])
    case.posted.append(await case.channel.send(f"<@{owner.id}> {NOTICE}", allowed_mentions=only_them))
    return ok("A ping was sent to the application's owner.")


@request("Create Public Threads and Send Messages in Threads", if_refused=Verdict.WARNING, requests=2)
async def thread(case: Case) -> Finding:
    """A refusal is only a warning: without threads, tables stay in the channel."""
    if not isinstance(case.channel, discord.TextChannel):
        return skipped("Tables get threads of their own only in a text channel.")
    case.thread = await case.channel.create_thread(name="Snowflick test", type=discord.ChannelType.public_thread)
    case.posted.append(await case.thread.send(NOTICE))
    return ok("A thread was made and posted in.")


@request("View Channel", requests=6)
async def delete(case: Case) -> Finding:
    if await _clear_away(case):
        return ok("The test's messages were deleted.")
    return ok("The test's messages were deleted, and its empty thread closed: only a moderator can delete that.")


async def _clear_away(case: Case) -> bool:
    """Says whether no thread is left. One refusal does not keep the rest from being deleted."""
    refusals = []
    for message in list(case.posted):
        try:
            with suppress(discord.NotFound):
                await message.delete()
        except discord.HTTPException as error:
            refusals.append(error)
        case.posted.remove(message)
    is_gone = await _remove_thread(case)
    if refusals:
        raise refusals[0]
    return is_gone


async def _remove_thread(case: Case) -> bool:
    thread, case.thread = case.thread, None
    if thread is None:
        return True
    with suppress(discord.HTTPException):  # Discord's own "started a thread", which has the thread's id
        await case.channel.get_partial_message(thread.id).delete()
    try:
        await thread.delete()
    except discord.Forbidden:  # it takes Manage Threads, for which the bot does not ask
        await thread.edit(archived=True)
        return False
    return True


async def _clear_away_quietly(case: Case) -> None:
    with suppress(*api.DISCORD_ERRORS):
        await case.ask(_clear_away(case))
