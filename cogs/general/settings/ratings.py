"""The part of `/settings` that resets ratings, and keeps people off the leaderboards."""

from dataclasses import dataclass
from typing import Any

from discord import ButtonStyle, ui

from bot.engine.language import tr, trn
from bot.engine.phrases import listed
from bot.store.database import Database
from bot.tables.results import moderation
from bot.ui.address import Controls, Row
from bot.ui.interactions.press import Press
from bot.ui.interactions.router import route
from bot.ui.panel import Panel
from cogs.general.base import GeneralCog, require_manager

NAMED = 40  # of those who are kept off


@dataclass(eq=False)
class RatingSettings(GeneralCog):
    """A control's argument is the person whom it is about."""

    scope = "ratings"

    db: Database

    @route("show")
    async def show(self, press: Press, news: str | None = None) -> None:
        require_manager(press)
        controls = Controls(self.scope)
        people: ui.UserSelect[Any] = ui.UserSelect(custom_id=controls.id("person"), placeholder=tr("Pick someone…"))
        unlisted = [f"<@{user_id}>" for user_id in await moderation.unlisted(self.db, press.guild_id)]
        if (more := len(unlisted) - NAMED) > 0:
            unlisted[NAMED:] = [trn("{count} more person", "{count} more people", more)]
        parts = [
            tr("### Ratings and leaderboards\nPick someone to reset their ratings, or keep them off the leaderboards."),
            news,
            tr("Kept off the leaderboards: {people}.", people=listed(unlisted)) if unlisted else None,
            Row(people),
            Row(controls.button("wipe", tr("Reset everyone's ratings"), style=ButtonStyle.danger)),
            Row(Controls("settings").button("front", tr("Other settings"))),
        ]
        await press.show(Panel(parts), "settings")

    @route("person")
    async def pick(self, press: Press) -> None:
        require_manager(press)
        user_id, controls = int(press.values[0]), Controls(self.scope)
        listing = (
            controls.button("relist", tr("Put back on the leaderboards"), user_id)
            if user_id in await moderation.unlisted(self.db, press.guild_id)
            else controls.button("unlist", tr("Keep off the leaderboards"), user_id)
        )
        reset = controls.button("reset", tr("Reset their ratings"), user_id)
        back = controls.button("show", tr("Back"))
        await press.show(Panel([f"### <@{user_id}>", Row(reset), Row(listing), Row(back)]), "settings")

    @route("reset")
    async def ask_to_reset(self, press: Press) -> None:
        question = tr(
            "### Reset the ratings of {person}?\nThey start afresh at every game in this server. Their games and "
            "titles stay, and so do their opponents' ratings. This cannot be undone.",
            person=_mention(press),
        )
        await self._ask(press, question, "was_reset", tr("Yes, reset them"))

    @route("was_reset")
    async def reset(self, press: Press) -> None:
        require_manager(press)
        await moderation.reset(self.db, press.guild_id, int(press.address.argument))
        await self.show(press, tr("The ratings of {person} are reset.", person=_mention(press)))

    @route("wipe")
    async def ask_to_reset_all(self, press: Press) -> None:
        question = tr(
            "### Reset everyone's ratings?\nEveryone starts afresh at every game in this server, and its leaderboards "
            "are emptied. Games and titles stay. This cannot be undone."
        )
        await self._ask(press, question, "wiped", tr("Yes, reset them"))

    @route("wiped")
    async def reset_all(self, press: Press) -> None:
        require_manager(press)
        await moderation.reset(self.db, press.guild_id)
        await self.show(press, tr("Everyone's ratings are reset."))

    @route("unlist")
    async def ask_to_unlist(self, press: Press) -> None:
        question = tr(
            "### Keep {person} off the leaderboards?\nThey are left out of every leaderboard in this server, and of "
            "the daily's standings. They can still play, and are still rated. You can put them back at any time.",
            person=_mention(press),
        )
        await self._ask(press, question, "unlisted", tr("Yes, keep them off"))

    @route("unlisted")
    async def unlist(self, press: Press) -> None:
        require_manager(press)
        await moderation.unlist(self.db, press.guild_id, int(press.address.argument))
        await self.show(press)

    @route("relist")
    async def relist(self, press: Press) -> None:
        require_manager(press)
        await moderation.relist(self.db, press.guild_id, int(press.address.argument))
        await self.show(press, tr("{person} is back on the leaderboards.", person=_mention(press)))

    async def _ask(self, press: Press, question: str, verb: str, label: str) -> None:
        require_manager(press)
        controls = Controls(self.scope)
        yes = controls.button(verb, label, press.address.argument, style=ButtonStyle.danger)
        await press.show(Panel([question, Row(yes, controls.button("show", tr("No, go back")))]), "settings")


def _mention(press: Press) -> str:
    return f"<@{press.address.argument}>"
