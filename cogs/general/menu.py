"""The private Menu of a game in progress."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import partial

from discord import ButtonStyle

from bot.engine.game import Refusal
from bot.engine.language import tr
from bot.store.rows import SeatRow
from bot.tables.changes import endings, leaving, take_backs
from bot.tables.commands.controls import TableControls
from bot.tables.commands.take_backs import TakeBacks
from bot.tables.history import History
from bot.tables.repository import TableRepository
from bot.tables.table import Table
from bot.ui.address import Controls, Row, rows_of
from bot.ui.game_ui import GameUIs
from bot.ui.interactions import following, left_alone
from bot.ui.interactions.press import Press
from bot.ui.interactions.router import route
from bot.ui.messages import game_log, match_message
from bot.ui.messages.painter import Painter
from bot.ui.names import seat_names, table_title
from bot.ui.paging import Page
from bot.ui.panel import Panel
from cogs.general.base import GeneralCog

LOG_PAGE = 10  # moves
LOG_ROOM = 3600  # characters
DONE_SECONDS = 10


@dataclass(eq=False)
class Menu(GeneralCog):
    repository: TableRepository
    history: History
    table_controls: TableControls
    take_backs: TakeBacks
    painter: Painter
    game_uis: GameUIs

    @route("menu")
    async def menu(self, press: Press) -> None:
        table = await self.repository.load(press.address.table, press.request)
        await following.show(press, table, partial(self._menu, press, table.open))

    async def _menu(self, press: Press, was_open: bool, table: Table) -> Panel | None:
        if was_open and not table.open:
            return None
        controls = Controls("table", table.id)
        seat = table.own_seat(press.user_id)
        rows = [
            Row(controls.button("rules", tr("Rules"), emoji="📖"), controls.button("log", tr("Game log"), emoji="📜"))
        ]
        note = None
        if table.playing:
            rows[0].add_item(controls.button("describe", tr("Describe the board")))
        if seat and table.playing:
            rows.append(Row(controls.button("down", tr("Bump the table"), emoji="⬇️")))
            if (why_not := take_backs.why_not(table, seat)) is None:
                words = tr("Take back my move") if table.solo else tr("Ask to take back my move")
                rows.append(Row(Controls("table", table.id, table.row.moves).button("undo", words, emoji="↩️")))
                note = f"-# {tr('A game with a take-back is unrated, and does not climb the ladder of computers.')}"
            elif why_not.code != "no_move" and not table.game.race:
                note = f"-# {why_not}"
            slower = (
                [controls.button("slow", tr("Make it a slow game"))] if table.may_slow_down and not table.solo else []
            )
            end = (
                []
                if not table.may_end_unscored
                else [controls.button("end", _ending(table, seat), int(not seat.wants_to_end))]
            )
            rows += rows_of([*slower, *end])
            rows.append(Row(controls.button("resign", tr("Resign"), style=ButtonStyle.danger)))
        if table.is_match:
            rows.append(Row(match_message.way_back(table)))
        if press.by_manager and table.open:
            rows.append(Row(Controls("settings", table.id).button("close", tr("Close this table, as a manager"))))
        return Panel([f"### {table_title(table)}", *rows, note])

    @route("rules")
    async def rules(self, press: Press) -> None:
        table = await self.repository.load(press.address.table, press.request)
        page = await self.painter.finish(self.game_uis[table.row.game].rules_page())
        await press.show(Panel([*page, Row(Controls("table", table.id).button("dismiss", tr("Got it")))]))

    @route("dismiss")
    async def dismiss(self, press: Press) -> None:
        await press.dismiss()

    @route("log")
    async def log(self, press: Press) -> None:
        """As a spectator may know it, whoever asks."""
        table = await self.repository.load(press.address.table, press.request)
        controls = Controls("table", table.id)
        newest = table.row.moves
        last = min(newest, int(press.address.argument or newest))
        excerpt = await self.history.excerpt(table, None, LOG_PAGE, last=last)
        told = game_log.story(self.game_uis[table.row.game].renderer, excerpt, seat_names(table))
        standing = [*filter(table.stands, range(newest + 1))]
        place = bisect_right(standing, last) - 1
        pages = Row(
            controls.button(
                "log", tr("Earlier"), standing[place - LOG_PAGE] if place > LOG_PAGE else -1, disabled=place <= LOG_PAGE
            ),
            controls.button(
                "log", tr("Later"), standing[min(place + LOG_PAGE, len(standing) - 1)], disabled=last == newest
            ),
            controls.button("menu", tr("Back")),
        )
        text = game_log.latest(told, len(told), 0, LOG_ROOM) or tr("Nothing has happened yet.")
        heading = tr("Game log, up to move {move} of {moves}", move=last, moves=newest)
        await press.show(Panel([f"### {heading}", text, pages]))

    @route("describe")
    async def describe(self, press: Press) -> None:
        """In words, from the asker's own seat if they have one."""
        table = await self.repository.load(press.address.table, press.request)
        if not table.playing:
            raise Refusal("This game is not being played now, so it has no board to describe.", code="no_board")
        await following.show(press, table, partial(self._description, press))

    async def _description(self, press: Press, table: Table) -> Panel | None:
        if not table.playing:
            return None
        seat = table.seat_to_play(press.user_id).number if table.own_seat(press.user_id) else None
        game_ui = self.game_uis[table.row.game]
        scene = (await self.history.excerpt(table, seat, 1)).scene
        pages = _pages(await self.painter.draw(game_ui.renderer.describe, scene, seat, seat_names(table)))
        page = Page.of(pages, 1, press.address)
        controls = Controls("table", table.id)
        buttons = [controls.button("describe", tr("Describe it again")), controls.button("menu", tr("Back"))]
        if table.waits_on(press.user_id) and not table.game.race:
            buttons.insert(
                0, Controls(table.game.name, table.id).button("open", tr("Take my turn"), style=ButtonStyle.primary)
            )
        heading = tr("The board after move {move}", move=table.row.moves)
        plays = () if seat is None else game_ui.spoken_controls(table, seat)
        turners = rows_of(page.turners(controls, "describe"))
        return Panel([f"### {heading}", *page.items, *turners, *plays, Row(*buttons)])

    @route("down")
    async def repost(self, press: Press) -> None:
        await self.table_controls.repost(press.request)
        await press.dismiss()

    @route("undo")
    async def take_back(self, press: Press) -> None:
        table = await self.take_backs.ask(press.request, press.address.move)
        await press.dismiss()
        await left_alone.tell(press, table)

    @route("allow")
    async def answer_take_back(self, press: Press) -> None:
        await self.take_backs.answer(press.request, press.address.move, allow=press.address.argument == "1")

    @route("slow")
    async def switch_to_async(self, press: Press) -> None:
        await self.table_controls.switch_to_async(press.request)
        await press.dismiss()

    @route("end")
    async def vote_to_end(self, press: Press) -> None:
        table = await self.table_controls.vote_to_end(press.request, agree=press.address.argument == "1")
        await press.dismiss()
        await left_alone.tell(press, table)

    @route("resign")
    async def ask_to_resign(self, press: Press) -> None:
        table = await self.repository.load(press.address.table, press.request)
        seat = table.require_seat(press.user_id)
        controls = Controls("table", table.id)
        buttons = Row(
            controls.button("resigned", tr("Yes, resign"), style=ButtonStyle.danger),
            controls.button("menu", tr("Keep playing")),
        )
        await press.show(Panel([f"### {tr('Resign this game?')}\n{_if_resigned(table, seat)}", buttons]))

    @route("resigned")
    async def resign(self, press: Press) -> None:
        table = await self.table_controls.resign(press.request)
        # The table may be out of sight.
        await press.show(Panel([tr("You have resigned from table {table}.", table=table.id)]), self.scope, DONE_SECONDS)


def _ending(table: Table, seat: SeatRow) -> str:
    if seat.wants_to_end:
        return tr("Withdraw my offer to end")
    if any(other.wants_to_end for other in table.people):
        return tr("Agree to end unscored")
    return tr("End unscored") if table.solo else tr("Offer to end unscored")


def _if_resigned(table: Table, seat: SeatRow) -> str:
    out = table.game.knocked_out(table.state)
    is_early = endings.is_early_for(table, seat)
    if is_early and table.policy.needs_result and endings.would_finish_without(table, seat):
        return tr("Not every side has played yet, so you will lose by walkover, and no rating will change.")
    if endings.would_abort_without(table, seat):
        return tr("Not every side has played yet, so the game will be aborted, with no result.")
    if endings.would_finish_without(table, seat):
        return tr("The other side will win.")
    if table.solo:
        return tr("The table will close.")
    if all(other.wants_to_end for other in table.people if other is not seat):
        if table.is_rated and not is_early:
            return tr("The others have all offered to end the game, so it will close. It will count as your loss.")
        return tr("The others have all offered to end the game, so it will close unscored.")
    if seat.number in out:
        return tr("You are out already, and will keep the place that you earned.")
    partner = leaving.partner_of(table, seat)
    who = (
        tr("{name} will play your seat.", name=seat_names(table)[partner.number])
        if partner
        else tr("A computer will play your seat.")
    )
    return f"{who} {tr('You will rank below everyone who is still in.') if out else tr('You will rank last.')}"


def _pages(text: str) -> list[str]:
    """Each fits a message, and ends at the end of a line."""
    pages = [""]
    for line in text.splitlines():
        if len(pages[-1]) + len(line) >= LOG_ROOM:
            pages.append("")
        pages[-1] += f"{line[:LOG_ROOM]}\n"
    return pages
