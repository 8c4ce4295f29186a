"""`/replay`: a finished game, move by move, from its stored results."""

from bisect import bisect_left
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from discord import ButtonStyle, SelectOption, app_commands

from bot.engine.game import Refusal
from bot.engine.language import N_, tr
from bot.engine.phrases import day_named, listed, shortened
from bot.store import queries, results
from bot.store.audience import Viewer
from bot.store.database import Database
from bot.store.rows import Status, TableRow
from bot.tables.changes import seating
from bot.tables.history import History
from bot.tables.repository import NoSuchTable, TableRepository
from bot.tables.table import Table
from bot.ui.address import Button, Controls, NotATable, Row, table_number
from bot.ui.audience import viewer_of
from bot.ui.client import Interaction
from bot.ui.game_ui import GameUIs
from bot.ui.interactions.press import Press
from bot.ui.interactions.router import route
from bot.ui.messages import game_log
from bot.ui.messages.highlights import Highlights
from bot.ui.messages.painter import Painter
from bot.ui.messages.table_message import LOG_ROOM, has_review, review_button, verdict
from bot.ui.names import seat_names, table_title
from bot.ui.panel import Panel
from bot.ui.slash import in_dms, slash
from cogs.general.base import GeneralCog

STOP = N_("Stop")
SEARCHED = 200  # of the server's latest games
LEAP, STRETCH = 10, 10  # steps
PAUSE = 2.5  # seconds on each step of a stretch, once its picture has stopped moving


@dataclass(eq=False)
class Replay(GeneralCog):
    scope = "replay"

    db: Database
    repository: TableRepository
    history: History
    highlights: Highlights
    painter: Painter
    game_uis: GameUIs

    @in_dms
    @slash("Step through a finished game")
    @app_commands.describe(table=N_("Its number, or a game or player to look for"))
    async def replay(self, interaction: Interaction, table: str | None = None) -> None:
        press = Press.of(interaction)
        with suppress(NotATable):
            await self._show(press, table_number(table or ""), 0)
            return
        rows = await self._found(press.viewer, table or "")
        if table and len(rows) == 1:
            await self._show(press, rows[0].id or 0, 0)
            return
        if table and not rows:
            raise Refusal(
                "I found no finished game for that. Give a table's number, a game or a player.", code="not_found"
            )
        if not rows:
            raise Refusal("No game has been finished here yet.", code="no_games")
        menu = Controls(self.scope).menu(
            "pick", tr("Pick a game…"), [SelectOption(label=self._title(row), value=str(row.id)) for row in rows]
        )
        await press.show(Panel([f"### {tr('Replay a game')}", menu]), self.scope)

    @replay.autocomplete("table")
    async def _finished(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        rows = await self._found(viewer_of(interaction), typed)
        return [app_commands.Choice(name=self._title(row), value=str(row.id)) for row in rows]

    async def _found(self, viewer: Viewer, typed: str) -> list[TableRow]:
        rows, words = await results.latest(self.db, viewer, SEARCHED if typed else 25), typed.casefold().split()
        return [row for row in rows if all(word in f"{row.game} {self._title(row)}".casefold() for word in words)][:25]

    def _title(self, row: TableRow) -> str:
        table = self.repository.wrap(row)
        day = day_named(row.ended_at or table.now, "MMMd")
        return shortened(f"{tr('Table {table}', table=row.id)}, {table.game.title}, {day}: {listed(table.names)}", 100)

    @route("pick")
    async def pick(self, press: Press) -> None:
        await self._show(press, int(press.values[0]), 0)

    @route("step")
    async def step(self, press: Press) -> None:
        await self._show(press, press.address.table, press.address.move)

    @route("moment")
    async def jump(self, press: Press) -> None:
        await self._show(press, press.address.table, int(press.values[0]))

    @route("play")
    async def play(self, press: Press) -> None:
        await self._show(press, press.address.table, press.address.move, STRETCH)

    async def _show(self, press: Press, table_id: int, move: int, steps_to_play: int = 0) -> None:
        """Any press of the person's stops a stretch that is playing by itself."""
        press.panels.drop_plan(press.user_id, self.scope)
        if not await queries.is_visible(self.db, press.viewer, table_id):
            raise NoSuchTable
        table = await self.repository.load(table_id, press.request_for(table_id))
        if table.row.status is Status.CLOSED:
            raise Refusal(
                "Table {table} was closed with no result, so it has no replay.", table=table.id, code="no_result"
            )
        if table.row.status is not Status.FINISHED:
            raise Refusal(
                "Only a finished game can be replayed. A running game's log is in its Menu.", code="unfinished"
            )
        take_backs = [record for _, record in table.row.undone]
        moves = [n for n in await results.eventful_moves(self.db, table.id) if table.stands(n) and n not in take_backs]
        # The results are a step of their own. A move whose winner is not the table's is left out.
        moves = [*(n for n in moves if n < table.row.moves or not table.overruled), table.row.moves + 1]
        await self._play(press, table, moves, min(bisect_left(moves, move), len(moves) - 1), steps_to_play)

    async def _play(
        self, press: Press, table: Table, moves: Sequence[int], index: int, steps: int, by_itself: bool = False
    ) -> None:
        goes_on = steps > 1 and index + 1 < len(moves)
        panel, seconds = await self._page(table, moves, index, goes_on, press.user_id)
        if await press.show(panel, self.scope, unless_dismissed=by_itself) and goes_on:
            go_on = partial(self._play, press, table, moves, index + 1, steps - 1, by_itself=True)
            press.redraw_later(self.scope, seconds + PAUSE, go_on)

    async def _page(
        self, table: Table, moves: Sequence[int], index: int, playing: bool, viewer: int
    ) -> tuple[Panel, float]:
        """And for how many seconds its picture moves."""
        renderer = self.game_uis[table.row.game].renderer
        last = len(moves) - 1
        excerpt = await self.history.excerpt(table, None, 1, unseen=1, last=min(moves[index], table.row.moves))
        if index == last:
            picture = await self.highlights.results(renderer, table, excerpt.scene)
            told = f"🏆 {verdict(renderer, table, excerpt)}"
        else:
            picture = await self.painter.draw(renderer.replay_or_board, replace(excerpt.scene, waiting=()))
            told = game_log.latest(game_log.lines_by_turn(renderer, excerpt, seat_names(table)), 1, 0, LOG_ROOM)

        def to(label: str, target: int, verb: str = "step", style: ButtonStyle = ButtonStyle.secondary) -> Button:
            """Its English label is also its argument, since no two controls may have the same id."""
            target = max(0, min(last, target))
            controls = Controls(self.scope, table.id, moves[target])
            return controls.button(verb, tr(label), label, style=style, disabled=target == index and label != STOP)

        moments = sorted(await self.highlights.moments(renderer, table, table.names), key=lambda moment: moment.move)
        options = [
            SelectOption(
                label=shortened(m.caption, 100),
                value=str(m.move),
                description=tr("Step {step}", step=moves.index(m.move)),
            )
            for m in moments
        ]
        reviews = [review_button(table)] if seating.seat_of(table, viewer) and has_review(table) else []
        rows = (
            Row(
                to(N_("Back"), index - 1),
                to(N_("Next"), index + 1, style=ButtonStyle.primary),
                to(STOP, index) if playing else to(N_("Autoplay"), index + 1, "play"),
                *reviews,
            ),
            Row(to(N_("First"), 0), to(f"−{LEAP}", index - LEAP), to(f"+{LEAP}", index + LEAP), to(N_("Last"), last)),
            Controls(self.scope, table.id).menu("moment", tr("Jump to a key moment…"), options) if options else None,
        )
        heading = f"### {table_title(table)} · {tr('Step {step} of {steps}', step=index, steps=last)}"
        return Panel([heading, picture, told, *rows]), picture.seconds
