"""With `--channel`: each kind of request that the bot makes unprompted, timed, and then cleared away."""

import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import wraps

import discord

from bot.engine.scene import Picture
from bot.ops.doctor.case import Case
from bot.ops.doctor.findings import Finding, Verdict, failed, ok, skipped, warning
from bot.ui import api
from bot.ui.address import Controls, Row
from bot.ui.install import invite_url
from bot.ui.panel import Panel
from bot.ui.wire import Wire

Step = Callable[[Case], Awaitable[Finding]]

SLOW_SECONDS = 2.0
"""For one request. A press must be acknowledged within three."""
NOTICE = "This is a test of Snowflick. It will be gone in a moment."

MISSING_ACCESS = 50001
_ADVICE = {
    api.UNKNOWN_CHANNEL: "Check the id. In Discord, Copy Link on the channel gives something that --channel takes.",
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


class _Client(discord.Client):
    """It meets rate limits as the bot does, and remembers them."""

    def __init__(self) -> None:
        self.wire = Wire()
        super().__init__(intents=discord.Intents(guilds=True), http_trace=self.wire.trace)


@request("View Channel", requests=3)
async def find(case: Case) -> Finding:
    assert case.channel_id is not None
    client = await case.stack.enter_async_context(_Client())
    await client.login(case.client.http.token or "")
    case.client = client
    channel = await client.fetch_channel(case.channel_id)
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


@request("Attach Files", requests=3)
async def edit(case: Case) -> Finding:
    """It also settles what Discord's documentation leaves open."""
    view, files = _table(case.animation)
    with_a_file = await case.message.edit(view=view, attachments=files)
    menu = Controls("doctor").menu("menu", "A menu", [discord.SelectOption(label="An option")], fewest=0)
    with_a_menu = await _try_to_show(case.posted[0], menu)
    address = case.settings.web_url or "https://discord.com/"
    with_a_link = await _try_to_show(
        case.posted[0], discord.ui.ActionRow(discord.ui.Button(label="A link", url=address))
    )
    plain = with_a_menu or with_a_link
    text = (
        f"The board was changed to a replay of {len(case.animation.data) / 1000:.0f} kB. "
        f"An edit with a file is {_stamped(with_a_file)}, and one of components alone is {_stamped(plain)}. "
        f"An optional menu is {'accepted' if with_a_menu else 'refused'}. "
        f"A link button{' to WEB_URL' if case.settings.web_url else ''} is {'accepted' if with_a_link else 'refused'}."
    )
    if not with_a_menu:
        return failed(text, "Some panels cannot be shown. Please report this bug, with this report.")
    if not with_a_link:
        return warning(text, "Players get their link as text. For a button, give WEB_URL a public host name.")
    return ok(text)


async def _try_to_show(message: discord.Message, row: Row) -> discord.Message | None:
    """None if Discord finds fault with it."""
    try:
        return await message.edit(view=Panel([NOTICE, row]).build()[0])
    except discord.HTTPException as error:
        if error.code != api.INVALID_FORM:
            raise
        return None


def _stamped(edited: discord.Message | None) -> str:
    return "untried" if edited is None else "stamped" if edited.edited_at else "not stamped"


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


async def delete(case: Case) -> Finding:
    """As the last step, it also lists the rate windows of all."""
    finding = await _delete(case)
    return replace(finding, advice=f"{finding.advice}\n{_windows(case)}".strip())


@request("View Channel", requests=6)
async def _delete(case: Case) -> Finding:
    if await _clear_away(case):
        return ok("The test's messages were deleted.")
    return ok("The test's messages were deleted, and its empty thread closed: only a moderator can delete that.")


def _windows(case: Case) -> str:
    assert isinstance(case.client, _Client)
    met = case.client.wire.windows.items()
    lines = [f"{route}: {window.requests} in {window.seconds:.0f} s" for route, window in met]
    return "\n".join(["The rate windows that were met:", *lines]) if lines else "No answer gave a rate window."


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
