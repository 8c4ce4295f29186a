"""The private Menu of a game in progress."""

from functools import partial

from discord import ButtonStyle

from bot.tables import leaving, showing
from bot.tables.table import Table
from bot.ui import chronicle
from bot.ui.address import Controls, Row
from bot.ui.names import plain, seat_names
from bot.ui.panel import Panel
from bot.ui.press import Press
from bot.ui.router import route
from cogs.general.base import GeneralCog

LOG_PAGE = 10  # moves
LOG_ROOM = 3600  # characters


class Menu(GeneralCog):
    @route("menu")
    async def menu(self, press: Press) -> None:
        table = await self.load_table(press)
        controls, seat = Controls("table", table.id), table.own_seat(press.user_id)
        rows = [Row(controls.button("rules", "Rules", emoji="📖"), controls.button("log", "Game log", emoji="📜"))]
        if seat and table.playing:
            rows[0].add_item(controls.button("down", "Bring the table down", emoji="⬇️"))
            others_want_to = any(other.wants_to_end for other in table.people)
            ending = (
                "Withdraw my offer to end"
                if seat.wants_to_end
                else "Agree to end unscored"
                if others_want_to
                else "End unscored"
                if table.solo
                else "Offer to end unscored"
            )
            slower = [controls.button("slow", "Switch to async")] if table.live and not table.game.race else []
            rows.append(Row(*slower, controls.button("end", ending, int(not seat.wants_to_end))))
            rows.append(Row(controls.button("resign", "Resign", style=ButtonStyle.danger)))
        if press.by_manager and table.open:
            rows.append(Row(Controls("settings", table.id).button("close", "Close this table, as a manager")))
        await press.show(Panel([f"### {table.game.title} · Table {table.id}", *rows]))

    @route("rules")
    async def rules(self, press: Press) -> None:
        table = await self.load_table(press)
        page = await self.club.cogs[table.row.game].rules_panel()
        await press.show(Panel([*page.parts, Row(Controls("table", table.id).button("dismiss", "Got it"))]))

    @route("dismiss")
    async def dismiss(self, press: Press) -> None:
        await press.dismiss()

    @route("log")
    async def log(self, press: Press) -> None:
        """As a spectator may know it, whoever asks."""
        table = await self.load_table(press)
        controls, newest = Controls("table", table.id), table.row.moves
        last = min(newest, int(press.address.argument or newest))
        chapter = await self.club.history.chapter(table, None, LOG_PAGE, last=last)
        told = chronicle.lines_by_turn(self.club.cogs[table.row.game].renderer, chapter, seat_names(table))
        pages = Row(
            controls.button("log", "Earlier", last - LOG_PAGE, disabled=last <= LOG_PAGE),
            controls.button("log", "Later", last + LOG_PAGE, disabled=last == newest),
            controls.button("menu", "Back"),
        )
        text = chronicle.latest(told, len(told), 0, LOG_ROOM) or "Nothing has happened yet."
        await press.show(Panel([f"### Game log, up to move {last} of {newest}", text, pages]))

    @route("down")
    async def bring_down(self, press: Press) -> None:
        def edit(table: Table) -> None:
            table.require_seat(press.user_id)
            showing.bring_down(table)

        await self.update_table(press, edit)
        await press.dismiss()

    @route("slow")
    async def switch_to_async(self, press: Press) -> None:
        await self.update_table(press, partial(leaving.switch_to_async, user_id=press.user_id))
        await press.dismiss()

    @route("end")
    async def vote_to_end(self, press: Press) -> None:
        await self.update_table(
            press, partial(leaving.vote_to_end, user_id=press.user_id, agree=press.address.argument == "1")
        )
        await press.dismiss()

    @route("resign")
    async def ask_to_resign(self, press: Press) -> None:
        table = await self.load_table(press)
        seat, sides = table.require_seat(press.user_id), table.sides
        staying = [other for other in table.seats if other.left is None and other is not seat]
        partners = [other for other in staying if sides[other.number] == sides[seat.number] and other.user_id]
        if len({sides[other.number] for other in staying}) == 1:
            effect = "The other side will win."
        elif table.solo:
            effect = "The table will close."
        else:
            effect = (
                f"{plain(partners[0].name) if partners else 'A computer'} will play your seat, and you will rank last."
            )
        controls = Controls("table", table.id)
        buttons = Row(
            controls.button("resigned", "Yes, resign", style=ButtonStyle.danger),
            controls.button("menu", "Keep playing"),
        )
        await press.show(Panel([f"### Resign this game?\n{effect}", buttons]))

    @route("resigned")
    async def resign(self, press: Press) -> None:
        def edit(table: Table) -> None:
            seat = table.require_seat(press.user_id)
            table.touch(seat)
            leaving.resign(table, seat)

        await self.update_table(press, edit)
        await press.dismiss()
