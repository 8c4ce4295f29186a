"""Finding someone to play: `/lobbies`, and a lobby's call for players."""

from dataclasses import dataclass
from typing import Any

from discord import ButtonStyle, ui

from bot.engine.language import N_, tr, trn
from bot.engine.phrases import listed, shortened
from bot.store import queries, servers
from bot.store.database import Database
from bot.store.rows import Status
from bot.tables.changes import seating
from bot.tables.commands.lobbies import Lobbies
from bot.tables.commands.recruiting import Recruiting
from bot.tables.repository import TableRepository
from bot.tables.table import Table
from bot.tournaments.repository import TournamentRepository
from bot.tournaments.tournament import Tournament
from bot.ui import audience
from bot.ui.address import Button, Controls, Row
from bot.ui.client import Interaction
from bot.ui.interactions.press import Press
from bot.ui.interactions.router import route
from bot.ui.messages import tournament_message
from bot.ui.messages import tournament_words as words
from bot.ui.messages.lobby_message import pace_words
from bot.ui.messages.posts import Mention
from bot.ui.names import plain
from bot.ui.paging import Page
from bot.ui.panel import Panel, Part
from bot.ui.play.opening import Opener
from bot.ui.slash import slash
from cogs.general.base import GeneralCog

PAGE = 8


@dataclass(eq=False)
class LobbyBrowser(GeneralCog):
    scope = "lobbies"
    db: Database
    repository: TableRepository
    table_lobbies: Lobbies
    recruiting: Recruiting
    tournaments: TournamentRepository
    opener: Opener
    mention: Mention

    @slash(N_("Find a table or a tournament to join"))
    async def lobbies(self, interaction: Interaction) -> None:
        await self.page(Press.of(interaction))

    @route("page")
    async def page(self, press: Press) -> None:
        controls, me = Controls(self.scope), press.user_id
        theirs = await self.repository.open_tables_of(me, press.guild_id)
        invited = {t.id: t for t in theirs if t.row.status is Status.LOBBY and t.policy.has_host}
        public = {t.id: t for t in map(self.repository.wrap, await queries.public_lobbies(self.db, press.viewer))}
        off = (await servers.settings(self.db, press.guild_id)).games_off
        tables = (table for table in (invited | public).values() if table.row.game not in off)
        tournaments = [t for t in await self.tournaments.open_to(press.viewer) if me not in t.row.removed]
        found: list[Table | Tournament] = [
            *(t for t in tournaments if t.takes_entries and len(t.row.entrants) < t.sizes[-1] and not t.entrant(me)),
            *(t for t in tables if not t.own_seat(me) and (seating.empty_seats(t) or seating.seat_of(t, me))),
        ]
        page = Page.of(found, PAGE, press.address)
        offers = [_table(each) if isinstance(each, Table) else _tournament(each) for each in page.items]
        buttons = Row(
            Controls("help").button(
                "front", tr("Open a table"), style=ButtonStyle.secondary if found else ButtonStyle.success
            ),
            *page.turners(controls, "page"),
        )
        heading = tr("Looking for players") if found else tr("Nobody else is looking for players just now")
        tip = tr(
            "In {command}, you can ask me to ping you when a table calls for players.",
            command=self.mention("notifications"),
        )
        await press.show(Panel([f"### {heading}", *offers, buttons, f"-# {tip}"]), self.scope)

    @route("join")
    async def join(self, press: Press) -> None:
        await self.opener.welcome(press, await self.table_lobbies.join(press.request), from_afar=True)

    @route("call")
    async def call(self, press: Press) -> None:
        table, candidates = await self.recruiting.candidates(press.request)
        in_sight = await audience.those_in(press.interaction.client, table.row.audience_id, candidates)
        called = await self.recruiting.recruit(press.request, in_sight)
        await press.say(trn("I have pinged {count} person.", "I have pinged {count} people.", called))


def _table(table: Table) -> Part:
    names = [name for name, seat in zip(table.names, table.seats, strict=True) if not seat.invited]
    lines = (
        f"**{table.game.title}** · {plain(shortened(listed(names), 60))}",
        f"-# {pace_words(table)} · <#{table.row.channel_id}>",
    )
    return _offer(lines, Controls("lobbies", table.id).button("join", tr("Join"), style=ButtonStyle.primary))


def _tournament(tournament: Tournament) -> Part:
    lines = (
        f"🏆 **{plain(words.title(tournament))}**",
        f"-# {words.progress(tournament)} {words.pace(tournament)} <#{tournament.row.channel_id}>",
    )
    return _offer(lines, tournament_message.button(tournament, "join", tr("Join"), ButtonStyle.primary))


def _offer(lines: tuple[str, str], join: Button) -> ui.Section[Any]:
    return ui.Section("\n".join(lines), accessory=join)
