"""Checks of the application at Discord. They change nothing, and use none of the day's logins."""

import aiohttp
import discord
from discord.gateway import DiscordWebSocket

from bot.engine.phrases import listed
from bot.ops.doctor.case import Case
from bot.ops.doctor.findings import Finding, counted, failed, ok, skipped, warning
from bot.ops.logins import allowance_of
from bot.ops.problems import token_of
from bot.ui import api, command_sync
from bot.ui.emojis import missing_emojis
from bot.ui.install import PERMISSIONS, invite_url
from bot.ui.wire import LONGEST_RATE_LIMIT

SERVERS_PER_SHARD = 2500
SERVERS_LISTED = 200
"""As many as one request gives."""
_PORTAL = "In the developer portal"


async def token(case: Case) -> Finding:
    secret = token_of(case.settings)
    client = discord.Client(intents=discord.Intents(guilds=True), max_ratelimit_timeout=LONGEST_RATE_LIMIT)
    case.client = await case.stack.enter_async_context(client)
    await case.ask(client.login(secret))
    assert client.application is not None
    case.application = client.application
    return ok(f"Discord accepts it, for application {case.application.id}.")


async def presses(case: Case) -> Finding:
    if case.application.interactions_endpoint_url:
        return failed(
            "Discord sends commands and presses to a web address, so the bot would get none.",
            f"{_PORTAL}, under General Information, clear Interactions Endpoint URL.",
        )
    return ok("Discord sends commands and presses to the bot.")


async def install(case: Case) -> Finding:
    application = case.application
    if application.bot_require_code_grant:
        return failed(
            "No invite link can add the bot to a server.",
            f"{_PORTAL}, under Bot, switch off Requires OAuth2 Code Grant.",
        )
    config = application.guild_integration_config
    defaults = (config and config.oauth2_install_params) or application.install_params
    if application.custom_install_url or defaults is None:
        return ok("The application does not use Discord's own Add App link.")
    place = f"{_PORTAL}, under Installation, Default Install Settings, Guild Install"
    if "bot" not in defaults.scopes:
        return warning(
            "Add App gives a server the commands without the bot, which then cannot post.",
            f"{place}, add the bot scope and these permissions: {_names(PERMISSIONS)}.\n"
            f"Until then, use this link: {invite_url(application.id)}",
        )
    if not defaults.permissions.administrator and (missing := _names(PERMISSIONS & ~defaults.permissions)):
        return warning("Add App does not ask for every permission that the bot uses.", f"{place}, add {missing}.")
    return ok("Add App adds the bot, with the permissions that it uses.")


def _names(permissions: discord.Permissions) -> str:
    names = ("view_channel" if name == "read_messages" else name for name, granted in permissions if granted)
    return listed(name.replace("_", " ").title().replace(" In ", " in ") for name in names)


async def servers(case: Case) -> Finding:
    """The application's own count takes in servers that have only the commands, so the bot's are listed."""
    installs, invite = case.application.approximate_guild_count, invite_url(case.application.id)
    try:
        count = len(await case.ask(_first_servers(case.client)))
    except discord.NotFound:
        return skipped(
            "The list of servers is not to be had. Have the proxy at DISCORD_API_URL pass on /users/@me/guilds."
        )
    if count < SERVERS_LISTED and installs > count:
        return warning(
            f"The bot is in {counted(count, 'server')}. About {installs - count} more may have only its commands.",
            f"Nobody can play there. If that is so, have them invite it with: {invite}",
        )
    if not count:
        return warning("The bot is in no server yet.", f"Invite it with: {invite}")
    if count < SERVERS_LISTED:
        return ok(f"The bot is in {counted(count, 'server')}.")
    count = max(count, installs)
    text = f"The bot is in between {SERVERS_LISTED} and about {count:,} servers."
    if count > SERVERS_PER_SHARD * (case.settings.shard_count or 1):
        return failed(text, f"Set SHARD_COUNT to {count // SERVERS_PER_SHARD + 1} or more.")
    return ok(text)


async def _first_servers(client: discord.Client) -> list[discord.Guild]:
    return [server async for server in client.fetch_guilds(limit=SERVERS_LISTED, with_counts=False)]


async def gateway(case: Case) -> Finding:
    """As far as its greeting, which needs no login."""
    url = DiscordWebSocket.DEFAULT_GATEWAY.with_query(v=10, encoding="json")
    advice = (
        "Check https://discordstatus.com, that the network allows WebSockets, and DISCORD_GATEWAY_URL if it is set."
    )
    try:
        async with aiohttp.ClientSession() as session, await case.ask(session.ws_connect(url)) as socket:
            greeting = await case.ask(socket.receive_json())
    except (*api.DISCORD_ERRORS, TypeError, ValueError) as error:
        return failed(f"The gateway does not answer: {case.safe(error)}", advice)
    if greeting.get("op") != DiscordWebSocket.HELLO:
        return failed("What answers is not Discord's gateway.", advice)
    return ok("The gateway answers.")


async def logins(case: Case) -> Finding:
    try:
        allowance = await allowance_of(case.client)
    except (discord.NotFound, KeyError):
        return warning(
            "The count of logins is not to be had, so a crash loop would not be slowed.",
            "Have the proxy at DISCORD_API_URL pass on /gateway/bot.",
        )
    text = f"{allowance.remaining:,} of today's {allowance.total:,} logins are left."
    if allowance.is_low:
        hours = allowance.seconds_to_reset / 3600
        return warning(
            text, f"Look in the log for why the bot keeps restarting. Starts are slowed for {hours:.1f} hours."
        )
    return ok(text)


async def commands(case: Case) -> Finding:
    await case.bot.load_cogs()
    ours, theirs = await command_sync.declared(case.bot.tree), await case.ask(command_sync.registered(case.client))
    different = command_sync.differing(ours, theirs)
    if not different:
        return ok(f"Discord has all {len(ours)} commands.")
    if not theirs:
        text = "Discord has none of the commands yet."
    else:
        text = f"Discord's commands differ from this release's: {', '.join(f'/{name}' for name in different)}."
    if case.is_running:
        return failed(text, "Restart the bot. If they still differ, its log says why it could not sync them.")
    return warning(text, "`snowflick run` will sync them.")


async def emojis(case: Case) -> Finding:
    renderers = {name: source.renderer for name, source in case.bot.sources.items()}
    wanted = sum(len(renderer.emojis) for renderer in renderers.values())
    missing = await case.ask(missing_emojis(case.client, renderers))
    if not missing:
        return ok(f"Discord has all {wanted} emojis.")
    text = f"Discord lacks {len(missing)} of the {wanted} emojis, so Unicode emoji stand in."
    if case.is_running:
        return warning(text, "The bot uploads them in the background. If they stay missing, its log says why.")
    return warning(text, "`snowflick run` will upload them.")
