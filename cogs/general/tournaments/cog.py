"""`/tournament`, and the controls of a tournament that are for everyone."""

from dataclasses import dataclass, replace
from typing import Any

from discord import SelectOption, app_commands

from bot.engine.game import Refusal
from bot.engine.language import N_, public_button, tr
from bot.engine.matches import Format
from bot.store import servers
from bot.store.database import Database
from bot.store.rows import MatchRow, Notify
from bot.tables.commands.people import People
from bot.tournaments.commands import AlreadyRunAgain, Plan, TournamentCommands
from bot.tournaments.repository import TournamentRepository
from bot.tournaments.tournament import Tournament
from bot.ui.address import Controls
from bot.ui.client import IN_SERVERS, Interaction
from bot.ui.delivery.bulletins import BulletinPublisher
from bot.ui.delivery.deliveries import Deliveries
from bot.ui.game_ui import easiest_first
from bot.ui.interactions.press import Press
from bot.ui.interactions.router import route
from bot.ui.messages import tournament_message
from bot.ui.messages import tournament_words as words
from bot.ui.messages.match_message import SCOPE
from bot.ui.messages.posts import Mention
from bot.ui.names import one_line, plain
from bot.ui.panel import Panel
from bot.ui.play.opening import Opener
from bot.ui.play.places import is_shut_out
from bot.ui.slash import slash
from cogs.general.base import GeneralCog
from cogs.general.tournaments.command import ABOUT_START, ABOUT_WEEKLY, create_command
from cogs.general.tournaments.managing import asker, tournament_id
from cogs.general.tournaments.start_time import StartTimes

FINISHED_LISTED, OWN_LISTED = 3, 5


@dataclass(eq=False)
class TournamentCog(GeneralCog):
    scope = SCOPE
    db: Database
    repository: TournamentRepository
    commands: TournamentCommands
    bulletins: BulletinPublisher
    people: People
    opener: Opener
    deliveries: Deliveries
    mention: Mention
    start_times: StartTimes

    def group(self) -> app_commands.Group:
        @slash(N_("Find this server's tournaments"))
        async def list(interaction: Interaction) -> None:
            await self.show_all(Press.of(interaction))

        group = app_commands.Group(
            name="tournament", description=N_("Knockouts, leagues and Swiss tournaments"), allowed_contexts=IN_SERVERS
        )
        create = create_command(self.bulletins.messages.game_uis, self._create)

        @create.autocomplete("start")
        async def readings(interaction: Interaction, typed: str) -> Any:
            return await self.start_times.choices(interaction, typed)

        group.add_command(create)
        group.add_command(list)
        return group

    @slash(N_("Host a game night: a few short games, with everyone in every round"))
    @app_commands.describe(
        rounds=N_("One for each game, if not given"),
        start=ABOUT_START,
        name=N_("What to call the night"),
        weekly=ABOUT_WEEKLY,
    )
    async def night(
        self,
        interaction: Interaction,
        rounds: app_commands.Range[int, 1, 10] | None = None,
        start: app_commands.Range[str, 1, 60] | None = None,
        name: app_commands.Range[str, 1, 40] | None = None,
        weekly: bool = False,
    ) -> None:
        plan = replace(self._night(), rounds=rounds, name=one_line(name or ""))
        await self._create(Press.of(interaction), plan, start, weekly)

    @night.autocomplete("start")
    async def _readings(self, interaction: Interaction, typed: str) -> Any:
        return await self.start_times.choices(interaction, typed)

    @route("night")
    async def host_a_night(self, press: Press) -> None:
        await self._create(press, self._night(), None, False)

    def _night(self) -> Plan:
        first = easiest_first(self.bulletins.messages.game_uis)[0]
        return Plan(first.game.name, first.options(), Format.NIGHT, games=[*self.repository.games])

    async def _create(self, press: Press, plan: Plan, start: str | None, weekly: bool) -> None:
        await self.opener.require_place(press, None if plan.games else self.repository.games[plan.game])
        note, zone = None, (await servers.settings(self.db, press.guild_id)).timezone
        if start:
            reading = await self.start_times.read(press.interaction, start)
            plan, zone = replace(plan, starts_at=reading.at), reading.zone
            note = tr(
                "I read the start as `{reading}`. If that is not your time zone, set your `timezone` in {command}.",
                reading=reading,
                command=self.mention("notifications"),
            )
        plan = replace(plan, weekly_zone=zone if weekly else None)
        await self._post(press, await self.commands.create(asker(press), plan, press.place, press.interaction.id), note)

    @route("again")
    async def run_again(self, press: Press) -> None:
        await self.opener.require_place(press)
        try:
            new = await self.commands.run_again(asker(press), tournament_id(press), press.place, press.interaction.id)
        except AlreadyRunAgain as exists:
            link = await self._link(exists.tournament_id)
            raise Refusal("The next tournament is already open: {link}", link=link, code="already_open") from None
        await self._post(press, new)

    async def _post(self, press: Press, tournament: Tournament, note: str | None = None) -> None:
        await self.bulletins.show(tournament.id)
        if (await self.bulletins.store.load(tournament.id)).row.message_id is None:
            raise Refusal(
                "Discord did not take my message. I will keep trying, so it should appear shortly.", code="not_posted"
            )
        opened = tr(
            "Your tournament is open. Press **{button}** on it if you want to play too.", button=public_button("Join")
        )
        if tournament.is_night:
            opened = tr(
                "Your night is open. Press **{join}** on it if you want to play too. "
                "**{manage}** leaves games out, and adds computers.",
                join=public_button("Join"),
                manage=public_button("Manage"),
            )
        await press.say(f"{opened} {note}" if note else opened)

    @route("list")
    async def show_all(self, press: Press) -> None:
        shown = [
            *await self.repository.open_to(press.viewer),
            *await self.repository.finished(press.viewer, FINISHED_LISTED),
        ]
        create = tr(
            "{command} opens a tournament, and {night} a game night.",
            command=self.mention("tournament create"),
            night=self.mention("night"),
        )
        if not shown:
            await press.say(f"{tr('There is no tournament here just now.')} {create}")
            return
        lines = [f"**{plain(words.title(t))}** {await self._link(t.id)}\n{words.progress(t)}" for t in shown]
        options = [
            SelectOption(label=words.title(t), description=words.kind(t), value=str(t.id)) for t in shown if t.open
        ]
        bump = Controls(SCOPE).menu("bump", tr("Bump a tournament…"), options) if options else None
        await press.show(Panel([f"### {tr('Tournaments')}", "\n".join(lines), bump, f"-# {create}"]), (SCOPE, "list"))

    async def of_player(self, press: Press) -> list[str]:
        """A line for each tournament that the person is still in, or organises."""
        every = await self.repository.open_to(press.viewer)
        theirs = [
            each
            for each in every
            if each.row.organiser_id == press.user_id
            or ((own := each.entrant(press.user_id)) and each.is_still_in(own))
        ]
        return [f"🏆 **{plain(words.title(each))}** {await self._link(each.id)}" for each in theirs[:OWN_LISTED]]

    @route("bump")
    async def bump(self, press: Press) -> None:
        """It moves only if it cannot be shown where it is, or one player could hide it from the rest."""
        tournament = await self.repository.seen_by(press.viewer, int(press.values[0]))
        is_lost = await is_shut_out(press.interaction.client, tournament.row.channel_id)
        if is_lost:
            await self.opener.require_place(press)
        tournament = await self.commands.bump(asker(press), tournament.id, press.place if is_lost else None)
        await self.bulletins.show(tournament.id)
        await press.say(tr("The tournament is here: {link}", link=await self._link(tournament.id)))

    @route("join")
    async def join(self, press: Press) -> None:
        tournament = await self.commands.join(asker(press), tournament_id(press))
        link = await self._link(tournament.id)
        if table_link := await self._seat_taken_back(tournament, press.user_id):
            await press.say(tr("Welcome back! Your table is here: {link}", link=table_link))
        elif tournament.running and await self._is_pinged(press):
            await press.say(tr("You are in from the next round! I will ping you when your table is ready."))
        elif await self._is_pinged(press):
            await press.say(tr("You are in! I will ping you when your first match is ready. {link}", link=link))
        else:
            await press.say(f"{tr('You are in!')} {self._pings_are_off()} {link}")

    async def _seat_taken_back(self, tournament: Tournament, user_id: int) -> str | None:
        """The link to its table."""
        entrant = tournament.entrant(user_id)
        for row in tournament.open_matches_of(entrant) if entrant else ():
            delivery = await self.deliveries.load(row.table_id or 0)
            if delivery.table.own_seat(user_id):
                return delivery.link
        return None

    @route("leave")
    async def leave(self, press: Press) -> None:
        await self.commands.leave(asker(press), tournament_id(press))
        await press.say(tr("You have withdrawn."))

    @route("look")
    async def look(self, press: Press, page: int | None = None) -> None:
        tournament = await self.repository.load(tournament_id(press), press.guild_id)
        if not tournament.has_started:
            raise Refusal("This tournament has no matches to show.", code="no_matches")
        entrant = tournament.entrant(press.user_id)
        page = tournament_message.current_page(tournament, entrant.seed if entrant else None) if page is None else page
        await press.show(await self.bulletins.messages.page(tournament, page, await self._link(tournament.id)), SCOPE)

    @route("page")
    async def turn_page(self, press: Press) -> None:
        await self.look(press, int(press.values[0]))

    @route("mine")
    async def my_match(self, press: Press) -> None:
        tournament = await self.repository.load(tournament_id(press), press.guild_id)
        entrant = tournament.entrant(press.user_id)
        if entrant is None:
            raise Refusal("You are not in this tournament, but you are welcome to watch.", code="not_entered")
        if tournament.may_come_back(entrant):
            raise Refusal(
                "You are sitting out. Press **{button}** to come back.",
                button=public_button("Join"),
                code="sitting_out",
            )
        if not tournament.is_still_in(entrant):
            raise Refusal("You have no more matches in this tournament.", code="no_more_matches")
        names, lines = words.escaped_names(tournament), []
        for row in tournament.open_matches_of(entrant):
            delivery = await self.deliveries.load(row.table_id or 0)
            link, has_left = delivery.link, delivery.table.playing and not delivery.table.own_seat(press.user_id)
            if isinstance(row, MatchRow):
                opponent = names[sum(row.seeds) - (entrant.seed or 0)]
                lines.append(tr("Your match against {name} is here: {link}", name=opponent, link=link))
            elif not has_left:
                lines.append(tr("Your table is here: {link}", link=link))
        if tournament.running and not tournament.has_matches_left(entrant):
            lines = [tr("You have no more matches in this tournament.")]
        if lines:
            await press.say("\n".join(lines))
        elif await self._is_pinged(press):
            await press.say(tr("Your next match is not ready yet. I will ping you when it is."))
        else:
            await press.say(f"{tr('Your next match is not ready yet.')} {self._pings_are_off()}")

    async def _link(self, tournament_id: int) -> str:
        return (await self.bulletins.store.load(tournament_id)).link

    async def _is_pinged(self, press: Press) -> bool:
        return (await self.people.preferences(press.user_id)).notify is not Notify.NOTHING

    def _pings_are_off(self) -> str:
        return tr(
            "Your pings are off, so you could miss a match and lose it. Turn them on in {command}.",
            command=self.mention("notifications"),
        )
