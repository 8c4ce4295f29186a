"""The one message that the bot posts unasked, when it joins a server."""

from dataclasses import dataclass

import discord
from discord import ButtonStyle
from discord.ext import commands

from bot.engine import language
from bot.engine.language import tr
from bot.engine.phrases import listed
from bot.store import servers
from bot.store.database import Database
from bot.ui import api
from bot.ui.address import Controls, Row
from bot.ui.game_ui import GameUIs
from bot.ui.messages import daily_words
from bot.ui.panel import Panel
from cogs.general.base import GeneralCog, Mention


@dataclass(eq=False)
class Welcome(GeneralCog):
    db: Database
    game_uis: GameUIs
    mention: Mention

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        """A server that has had the bot before may have chosen its channels and games."""
        settings = await servers.settings(self.db, guild.id)
        channels = (channel for channel in (guild.system_channel, *guild.text_channels) if channel)
        allowed = (channel for channel in channels if channel.id in settings.channels or not settings.channels)
        channel = min(filter(_suits_a_welcome, allowed), key=_is_private, default=None)
        games = [f"{g.emoji} {g.game.title}" for name, g in self.game_uis.items() if name not in settings.games_off]
        if channel is None or not games:
            return
        language.speak(settings.language or guild.preferred_locale.value)
        has_daily = any(g.game.puzzles for name, g in self.game_uis.items() if name not in settings.games_off)
        daily = Controls(daily_words.SCOPE).button("play", tr("Daily puzzle"), emoji="📅")
        parts = (
            f"### ❄️ {tr('Fancy a game?')}",
            tr(
                "I bring {games} to this server. Play with friends or against a computer, "
                "live or over days. You need not know the rules.",
                games=listed(games),
            ),
            Row(
                Controls("help").button("front", tr("Play"), style=ButtonStyle.success), *([daily] if has_daily else [])
            ),
            "-# "
            + tr(
                "{help} opens the games at any time. Server managers have {settings}.",
                help=self.mention("help"),
                settings=self.mention("settings"),
            ),
        )
        view, _ = Panel(parts).build()
        with api.best_effort("Welcoming a server"):
            await api.in_time(channel.send(view=view, nonce=f"hi{guild.id}", silent=True))


def _suits_a_welcome(channel: discord.TextChannel) -> bool:
    """Not one where people cannot talk, such as a server's rules or announcements."""
    guild = channel.guild
    mine, everyones = channel.permissions_for(guild.me), channel.permissions_for(guild.default_role)
    is_a_notice_board = channel.is_news() or (everyones.view_channel and not everyones.send_messages)
    return mine.view_channel and mine.send_messages and not is_a_notice_board


def _is_private(channel: discord.TextChannel) -> bool:
    """It may be the moderators' own, though some servers hide every channel until a member has a role."""
    return not channel.permissions_for(channel.guild.default_role).view_channel
