"""A tournament's public message, and the private pages that show any part of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from math import inf

from discord import ButtonStyle, SelectOption
from discord.utils import format_dt

from bot.engine.language import tr, trn
from bot.engine.matches import Entrant, Match, Verdict
from bot.engine.phrases import listed, shortened
from bot.engine.rivals import level_name
from bot.engine.scene import Picture, Player
from bot.store.rows import Status
from bot.tournaments import entries, knockout
from bot.tournaments.tournament import Tournament
from bot.ui.address import Button, Controls, Row
from bot.ui.delivery.deliveries import Deliveries
from bot.ui.game_ui import GameUIs, easiest_first
from bot.ui.messages import round_words
from bot.ui.messages import tournament_words as words
from bot.ui.messages.highlights import Highlights
from bot.ui.messages.match_message import SCOPE
from bot.ui.messages.painter import Painter
from bot.ui.names import plain, seat_names
from bot.ui.panel import Heading, Panel, Part
from renderers.kit import tournament as pictures

LATEST, UNDER_WAY = 3, 6  # matches told on the public message
ROSTER_ROOM = 1000  # characters, which escaping can double


@dataclass(frozen=True)
class Page:
    """Eight entrants' part of a bracket, or one round of a league."""

    name: str
    matches: Sequence[Match]


def button(
    tournament: Tournament, verb: str, label: str, style: ButtonStyle = ButtonStyle.secondary, more: object = ""
) -> Button:
    return Controls(SCOPE).button(verb, label, f"{tournament.id} {more}".strip(), style=style)


def pages(tournament: Tournament) -> list[Page]:
    matches = tournament.matches
    if not tournament.is_knockout:
        rounds = range(matches[-1].round + 1)
        return [Page(words.round_name(tournament, n), [m for m in matches if m.round == n]) for n in rounds]
    *early, last = knockout.parts(matches)
    found = [Page(tr("Part {number} of {total}", number=n, total=len(early)), part) for n, part in enumerate(early, 1)]
    return [*found, Page(tr("The last eight") if early else tr("The bracket"), last)]


def current_page(tournament: Tournament, seed: int | None = None) -> int:
    """The one with the earliest match that is still to be decided or, given a seed, with their latest."""
    if tournament.has_rounds:
        return 0
    every = pages(tournament)
    theirs = [match for match in tournament.matches if seed is None or seed in match.seeds]
    match = next((match for match in theirs if match.result is None), theirs[-1])
    return max(number for number, page in enumerate(every) if match in page.matches)


@dataclass(frozen=True)
class TournamentMessages:
    painter: Painter
    game_uis: GameUIs
    deliveries: Deliveries
    highlights: Highlights

    async def public(self, tournament: Tournament) -> Panel:
        if tournament.in_lobby:
            return Panel(await self._lobby(tournament))
        if tournament.running:
            return Panel(await (self._round(tournament) if tournament.has_rounds else self._running(tournament)))
        title = plain(words.title(tournament))
        buttons = Row(button(tournament, "again", tr("Run it again"), ButtonStyle.primary))
        if tournament.has_started:
            buttons.add_item(button(tournament, "look", tr("All results")))
        if tournament.row.status is Status.CLOSED:
            return Panel([f"🏆 **{title}** · {words.why_closed(tournament)}", buttons])
        alt = " ".join(words.podium(tournament, tournament.names))
        picture = await self.painter.draw(pictures.podium, self._sheet(tournament, tr("Final result"), alt))
        champion, *others = words.podium(tournament, words.escaped_names(tournament))
        awards = "\n".join(await self._awards(tournament))
        return Panel([f"## 🏆 {title}", picture, "\n".join([f"### {champion}", *others]), awards, buttons])

    async def _awards(self, tournament: Tournament) -> list[str]:
        """The best moment of each of a night's games, as far as it was a person's, or of a Swiss's last round."""
        best: dict[str, tuple[float, str]] = {}
        for row in tournament.row.sittings if tournament.is_night else tournament.this_round:
            if row.table_id and row.verdict is Verdict.PLAYED:
                table, game_ui = (await self.deliveries.load(row.table_id)).table, self.game_uis[row.game]
                for moment in await self.highlights.moments(game_ui.renderer, table, seat_names(table)):
                    if moment.seat is None or table.seats[moment.seat].user_id:
                        award = tr("**Best of {game}:** {caption}", game=table.game.title, caption=moment.caption)
                        best[row.game] = max((moment.weight, f"🏅 {award}"), best.get(row.game, (-inf, "")))
        return [award for _, award in best.values()]

    async def _links(self, tournament: Tournament) -> dict[int | None, str]:
        """To the tables in play. A thread's lasts, though its table may be posted again."""
        links: dict[int | None, str] = {}
        for row in tournament.being_played:
            delivery = await self.deliveries.load(row.table_id or 0)
            channel_id = delivery.table.row.channel_id
            links[row.table_id] = delivery.link if channel_id == tournament.row.channel_id else f"<#{channel_id}>"
        return links

    async def _round(self, tournament: Tournament) -> list[Part]:
        names, game_ui = words.escaped_names(tournament), self.game_uis[tournament.this_round[0].game]
        is_new = tournament.row.break_until and (tournament.is_night or tournament.round == 0)
        has_points = any(row.verdict not in (None, Verdict.BYE) for row in tournament.row.sittings)
        leaders = words.table(tournament, names)[: round_words.LEADERS]
        late = [button(tournament, "join", tr("Join")), button(tournament, "withdraw", tr("Leave"))]
        return [
            f"## 🏆 {plain(words.title(tournament))}\n### {round_words.heading(tournament, tournament.round)}",
            await self.painter.worker.remembered(partial(game_ui.renderer.guide)) if is_new else None,
            "\n".join([f"**{tr('Tables')}**", *round_words.tables(tournament, names, await self._links(tournament))]),
            "\n".join([f"**{tr('Standings')}**", *leaders]) if has_points else None,
            words.small_print(tournament),
            Row(
                button(tournament, "mine", tr("My table"), ButtonStyle.primary),
                button(tournament, "look", tr("All results")),
                button(tournament, "menu", tr("Menu")),
            ),
            Row(*late) if tournament.takes_entries or any(map(tournament.may_come_back, tournament.entrants)) else None,
        ]

    async def _lobby(self, tournament: Tournament) -> list[Part]:
        row, game_ui = tournament.row, self.game_uis[tournament.row.game]
        games = listed(f"{g.emoji} {g.game.title}" for g in easiest_first(self.game_uis) if g.game in tournament.games)
        tagline = tr("Everyone plays every round, with games from {games}.", games=games)
        emblem = await self.painter.draw(game_ui.renderer.thumbnail)
        about = [words.kind(tournament) if row.name else "", tagline if tournament.is_night else tr(game_ui.tagline)]
        players = [plain(shortened(name, ROSTER_ROOM // tournament.size)) for name in tournament.names]
        if row.computers:
            players.append(
                trn(
                    "{count} computer ({level})",
                    "{count} computers ({level})",
                    row.computers,
                    level=level_name(row.level),
                )
            )
        roster = tr("**Players** ({count} of at most {most})", count=tournament.size, most=tournament.sizes[-1])
        options = "" if tournament.is_night else f"\n-# {game_ui.describe(tournament.options, 2)}"
        return [
            Heading("\n".join(filter(None, (f"## 🏆 {plain(words.title(tournament))}", *about))), emblem),
            f"{roster}\n{listed(players)}".strip(),
            f"{_next_step(tournament)}\n{words.estimate(tournament, game_ui)}",
            words.small_print(tournament) + options,
            Row(
                button(tournament, "join", tr("Join"), ButtonStyle.primary),
                button(tournament, "leave", tr("Leave")),
                *([] if tournament.is_night else [Controls("help").button("read", tr("Rules"), row.game)]),
            ),
            Row(
                button(tournament, "start", tr("Start"), ButtonStyle.success),
                button(tournament, "menu", tr("Manage")),
            ),
        ]

    async def _running(self, tournament: Tournament) -> list[Part]:
        names, matches = words.escaped_names(tournament), {match.key: match for match in tournament.matches}
        decided = sorted(
            (row for row in tournament.row.matches if row.decided_at), key=lambda row: (row.decided_at, row.round)
        )
        latest = [f"> {words.result(matches[row.round, row.slot], names)}" for row in decided[-LATEST:]]
        playing, links = tournament.being_played, await self._links(tournament)
        lines = [f"- {words.pairing(matches[r.round, r.slot], names)} {links[r.table_id]}" for r in playing[:UNDER_WAY]]
        if (more := len(playing) - UNDER_WAY) > 0:
            lines.append(trn("{count} more match is being played.", "{count} more matches are being played.", more))
        leaders = [] if tournament.is_knockout or not decided else words.table(tournament, names)[:LATEST]
        every, number = pages(tournament), current_page(tournament)
        return [
            f"## 🏆 {plain(words.title(tournament))}",
            await self._picture(tournament, every[number]),
            " ".join(leaders),
            "\n".join(latest),
            "\n".join([f"**{tr('Being played')}**", *lines]) if lines else None,
            f"-# {words.progress(tournament)}\n{words.small_print(tournament)}",
            _page_menu(tournament, every, None),
            Row(
                button(tournament, "mine", tr("My match"), ButtonStyle.primary),
                button(tournament, "look", tr("All results")),
                button(tournament, "menu", tr("Menu")),
            ),
        ]

    async def page(self, tournament: Tournament, number: int, link: str) -> Panel:
        if tournament.has_rounds:
            return _page_of_rounds(tournament, number, link)
        every, names = pages(tournament), words.escaped_names(tournament)
        page = every[min(number, len(every) - 1)]
        told = ["\n".join([f"**{round}**", *lines]) for round, lines in words.account(tournament, page.matches, names)]
        buttons = Row(button(tournament, "mine", tr("My match"), ButtonStyle.primary)) if tournament.running else None
        return Panel(
            [
                f"### 🏆 {plain(words.title(tournament))}\n{words.progress(tournament)} {link}",
                await self._picture(tournament, page),
                None if tournament.is_knockout else "\n".join(words.table(tournament, names)),
                "\n".join(told),
                _page_menu(tournament, every, page),
                buttons,
            ]
        )

    async def _picture(self, tournament: Tournament, page: Page) -> Picture:
        names = words.short_names(tournament)
        if not tournament.is_knockout:
            sheet = self._sheet(
                tournament,
                words.progress(tournament) if tournament.running else tr("Final result"),
                " ".join(words.table(tournament, names)),
            )
            return await self.painter.draw(pictures.league, sheet, tournament.standings)
        alt = " ".join(f"{round}: {' '.join(lines)}" for round, lines in words.account(tournament, page.matches, names))
        rounds = [words.round_name(tournament, round) for round in sorted({match.round for match in page.matches})]
        return await self.painter.draw(
            pictures.bracket, self._sheet(tournament, page.name, alt or page.name), page.matches, rounds
        )

    def _sheet(self, tournament: Tournament, subtitle: str, alt: str) -> pictures.Sheet:
        gone = tournament.withdrawn & tournament.unplaced
        entrants = [
            Entrant(Player(name, row.username), row.level, row.seed in gone, row.place)
            for name, row in zip(tournament.names, tournament.entrants, strict=True)
        ]
        title = words.kind(tournament) if tournament.is_night else tournament.game.title
        return pictures.Sheet(self.game_uis[tournament.row.game].renderer, title, subtitle, entrants, alt)


def _page_of_rounds(tournament: Tournament, number: int, link: str) -> Panel:
    names = words.escaped_names(tournament)
    every = round_words.pages(tournament, names, words.table(tournament, names))
    number = min(number, len(every) - 1)
    name, lines = every[number]
    options = [SelectOption(label=label, value=str(n), default=n == number) for n, (label, _) in enumerate(every)]
    buttons = [button(tournament, "mine", tr("My table"), ButtonStyle.primary), button(tournament, "menu", tr("Menu"))]
    return Panel(
        [
            f"### 🏆 {plain(words.title(tournament))}\n{link}",
            "\n".join([f"**{name}**", *lines]),
            Controls(SCOPE).menu("page", tr("See a round…"), options, tournament.id),
            Row(*buttons) if tournament.running else None,
        ]
    )


def _page_menu(tournament: Tournament, every: Sequence[Page], shown: Page | None) -> Row | None:
    options = [SelectOption(label=page.name, value=str(n), default=page is shown) for n, page in enumerate(every)]
    placeholder = tr("See another part…") if tournament.is_knockout else tr("See a round…")
    return Controls(SCOPE).menu("page", placeholder, options, tournament.id) if len(every) > 1 else None


def _next_step(tournament: Tournament) -> str:
    row = tournament.row
    if row.starts_at:
        step = tr(
            "It starts {date}, which is {when}.", date=format_dt(row.starts_at, "F"), when=format_dt(row.starts_at, "R")
        )
    elif row.organiser_id:
        step = tr("It starts when {organiser} presses **Start**.", organiser=f"<@{row.organiser_id}>")
    else:
        step = tr("It starts when a server manager presses **Start**.")
    return f"{step} {entries.why_not_start(tournament) or ''}".strip()
