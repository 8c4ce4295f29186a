"""`/privacy`: what is kept, a copy of it, and its deletion."""

from dataclasses import dataclass
from io import BytesIO

import discord
from discord import ButtonStyle

from bot.tables.commands.privacy import PersonalData
from bot.tables.commands.servers import KEPT_AFTER_REMOVAL
from bot.ui.address import Controls, Row
from bot.ui.client import Interaction
from bot.ui.interactions.press import Press
from bot.ui.interactions.router import route
from bot.ui.panel import Panel
from bot.ui.slash import slash
from cogs.general.base import GeneralCog

POLICY = f"""\
### What Snowflick keeps
- Your Discord user id, and your display name and username as they were when you sat down at a table.
- Your games, with their server, channel, moves and times, your ratings, and the computers that you have beaten.
- Your daily puzzles, the servers where you opened them, and whether you want a reminder.
- While a table is open, that you left its lobby or were removed from it. The ids of my pings to you.
- Your notification choices, time zone, quiet hours and absences, if you set them.

It cannot read what you write in chat. What it keeps is used only to run the games. A game is shown only in the \
server where you played it, and your ladders and daily streak in any server where you have played. A server's games \
and ratings are deleted {KEPT_AFTER_REMOVAL.days} days after the bot is removed from it.
-# To report a problem or ask about your data, contact this bot's host: see the bot's profile."""
WARNING = """\
### Delete your data in every server?
You resign all your open games. Your ratings, ladders, streak and settings are erased, and in other people's \
histories you become "Former player". Messages that are already in channels stay there. This cannot be undone."""


@dataclass(eq=False)
class Privacy(GeneralCog):
    scope = "privacy"

    personal_data: PersonalData

    @slash("See what is kept about you, get a copy or delete it")
    async def privacy(self, interaction: Interaction) -> None:
        await self.policy(Press.of(interaction))

    @route("policy")
    async def policy(self, press: Press) -> None:
        controls = Controls(self.scope)
        buttons = (
            controls.button("export", "Export my data"),
            controls.button("delete", "Delete my data", style=ButtonStyle.danger),
        )
        await press.show(Panel([POLICY, Row(*buttons)]), self.scope)

    @route("export")
    async def export(self, press: Press) -> None:
        file = discord.File(BytesIO(await self.personal_data.export(press.user_id)), "snowflick.json")
        await press.interaction.followup.send("This is all that is kept about you.", file=file, ephemeral=True)

    @route("delete")
    async def ask_to_delete(self, press: Press) -> None:
        controls = Controls(self.scope)
        buttons = (
            controls.button("deleted", "Yes, delete it all", style=ButtonStyle.danger),
            controls.button("policy", "Keep it"),
        )
        await press.show(Panel([WARNING, Row(*buttons)]))

    @route("deleted")
    async def delete(self, press: Press) -> None:
        await self.personal_data.erase(press.user_id)
        await press.show(Panel(["Your data is deleted. You are welcome at a table any time."]))
