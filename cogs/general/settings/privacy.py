"""`/privacy`: what is kept, a copy of it, and its deletion."""

from contextlib import aclosing
from dataclasses import dataclass

from discord import ButtonStyle

from bot.engine.language import N_, tr
from bot.store.languages import Languages
from bot.tables.commands.export import Exporter
from bot.tables.commands.export_files import ExportFile
from bot.tables.commands.privacy import PersonalData
from bot.tables.commands.servers import KEPT_AFTER_REMOVAL
from bot.ui.address import Controls, Row
from bot.ui.client import Interaction
from bot.ui.delivery import attachments
from bot.ui.interactions.press import Press
from bot.ui.interactions.router import route
from bot.ui.panel import Panel
from bot.ui.slash import in_dms, slash
from cogs.general.base import GeneralCog

KEPT = (
    N_("Your Discord user id and language, and your display name and username as they were when you joined a game."),
    N_("Your games, with their server, channel, moves and times, your ratings, and the computers you have beaten."),
    N_("Whether a server's manager keeps you off its leaderboards."),
    N_("The tournaments that you entered, organised or were removed from."),
    N_("Your daily puzzles, the servers where you opened them, and whether you want a reminder."),
    N_("While a table is open, that you left its lobby or were removed from it. The ids of my pings to you."),
    N_("Your notification choices, time zone, quiet hours and absences, if you set them."),
    N_("For a week, who invited or asked whom and got no yes. Whose invitations you refuse."),
    N_("After you delete your data, a keyed hash of your id, so that restoring a backup cannot bring it back."),
    N_("For up to four days after that, a short hash that says only that you have had your try at a daily puzzle."),
)


@dataclass(eq=False)
class Privacy(GeneralCog):
    scope = "privacy"

    personal_data: PersonalData
    exporter: Exporter
    languages: Languages

    @in_dms
    @slash("See what is kept about you, get a copy or delete it")
    async def privacy(self, interaction: Interaction) -> None:
        await self.policy(Press.of(interaction))

    @route("policy")
    async def policy(self, press: Press) -> None:
        controls = Controls(self.scope)
        buttons = (
            controls.button("export", tr("Export my data")),
            controls.button("delete", tr("Delete my data"), style=ButtonStyle.danger),
        )
        kept = "\n".join([f"### {tr('What I keep')}", *(f"- {tr(line)}" for line in KEPT)])
        use = tr(
            "I cannot read what you write in chat, and I use what I keep only to run the games. A game is shown only "
            "in the server where you played it. Your ladders and daily streak are shown in any server where you have "
            "played. A server's games and ratings are deleted {days} days after I am removed from it.",
            days=KEPT_AFTER_REMOVAL.days,
        )
        contact = tr("To report a problem or ask about your data, contact whoever runs this bot: see my profile.")
        await press.show(Panel([kept, f"{use}\n-# {contact}", Row(*buttons)]), self.scope)

    @route("export")
    async def export(self, press: Press) -> None:
        by_dm = False
        async with aclosing(self.exporter.files(press.user_id, attachments.room(press))) as files:
            async for file in files:
                by_dm |= await attachments.hand_over(press, _caption(file), file.name, file.data)
        if by_dm:
            await press.say(tr("I could not send all of your data here, so look in your DMs."))

    @route("delete")
    async def ask_to_delete(self, press: Press) -> None:
        controls = Controls(self.scope)
        buttons = (
            controls.button("deleted", tr("Yes, delete it all"), style=ButtonStyle.danger),
            controls.button("policy", tr("Keep it")),
        )
        warning = tr(
            "You resign all your open games and leave your tournaments. Your ratings, ladders, streak and settings are "
            "erased, and in other people's histories you become “Former player”. Messages that are already in "
            "channels stay there. This cannot be undone."
        )
        await press.show(Panel([f"### {tr('Delete your data in every server?')}\n{warning}", Row(*buttons)]))

    @route("deleted")
    async def delete(self, press: Press) -> None:
        await self.personal_data.erase(press.user_id)
        self.languages.forget_person(press.user_id)
        await press.show(Panel([tr("Your data is deleted. You are welcome at a table any time.")]))


def _caption(file: ExportFile) -> str:
    if not file.is_last:
        return tr("This is part {number} of what I keep about you. More is on its way.", number=file.number)
    if file.number > 1:
        return tr("This is part {number}, the last of what I keep about you.", number=file.number)
    return tr("This is all that I keep about you.")
