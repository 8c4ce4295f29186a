"""The private side of a turn, for every game: open a panel, build a draft, commit the move."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

from bot.engine.game import Refusal
from bot.tables import practice
from bot.tables.changes.play import NotYourTurn
from bot.tables.commands.turns import Turn, Turns
from bot.tables.table import Table
from bot.ui.game_ui import AnyGameUI
from bot.ui.interactions.press import Press
from bot.ui.interactions.router import Router, marked, route
from bot.ui.play import stamps
from bot.ui.play.access import TableAccess
from bot.ui.play.display import PanelDisplay
from bot.ui.play.stamps import Build
from bot.ui.play.turn_panel import TurnPanel


class Panels:
    """Handles the presses on one game's private panels."""

    def __init__(
        self, game_ui: AnyGameUI, turns: Turns, access: TableAccess, display: PanelDisplay, router: Router
    ) -> None:
        self._game_ui = game_ui
        self._turns = turns
        self._access = access
        self._display = display
        self._router = router

    def register(self) -> None:
        scope = self._game_ui.game.name
        self._router.include(scope, self)
        self._router.include(scope, self._game_ui)
        for verb, build in marked(self._game_ui, "step"):
            self._router.add(scope, verb, partial(self.step, build))
        for (verb, any_time), build in marked(self._game_ui, "move"):
            self._router.add(scope, verb, partial(self.move, build, any_time))

    @route("open")
    async def open(self, press: Press, told: str = "") -> None:
        """Whatever the player has to do now, however old the button."""
        try:
            turn = await self._look(press, None, self._game_ui.opens_any_time)
        except NotYourTurn as early:
            if not self._display.link(early.table, press.user_id):
                raise
            await self._display.show_line(press, early.table)  # the page can be opened ahead of the turn
        else:
            await self._display.show(press, turn, told=told)

    @route("hint")
    async def hint(self, press: Press) -> None:
        turn, action = await self._access.run(press, partial(self._turns.hint, press.game_request, press.address.move))
        draft, why = self._game_ui.hint(await self._display.desk(press, turn), action)
        await self._display.show(press, await self._save(press, turn, draft), f"💡 {why}")

    async def step(self, build: Build, press: Press) -> None:
        async with self._refreshing_if_refused(press):
            turn = await self._look(press, press.address.move)
        turn = await self._save(press, turn, build(await self._display.desk(press, turn)))
        self._router.redraw_when_idle(press, partial(self._display.show, press, turn))

    async def move(self, build: Build, any_time: bool, press: Press) -> None:
        drawn_at = None if any_time else press.address.move
        if drawn_at in practice.DECISIONS:
            desk = await self._display.desk(press, await self._look(press, drawn_at))
            played = await self._turns.warm_up(press.game_request, build(desk), press.address.move)
            await self._display.show_practice(press, desk, played)
            return
        shown = None if any_time else stamps.drawn_at(press)
        async with self._refreshing_if_refused(press):
            turn = await self._look(press, drawn_at, any_time)
            as_shown = turn if shown is None else await self._turns.as_at(turn, shown)
            desk = await self._display.desk(press, as_shown)
            if as_shown is not turn and self._display.has_changed(desk, await self._display.desk(press, turn)):
                raise Refusal(stamps.OUTDATED, code="outdated")
            action = build(desk)
            stamps.require_as_shown(press, action, turn.table.codec)
            table = await self._turns.move(press.game_request, action, drawn_at, any_time)
        if desk.needs_lesson and press.address.verb == self._game_ui.lesson_verb(desk.view):
            await self._turns.note_taught(press.user_id, table.game.name)
        await asyncio.gather(self._access.shown(table), self._display.after_move(press, table))

    async def move_by_command(self, press: Press, action: object) -> None:
        """Someone who types their moves is not given a panel between them."""
        table = await self._access.run(press, partial(self._turns.move, press.game_request, action))
        await asyncio.gather(self._access.shown(table), self._display.show_move_once(press, table))

    @asynccontextmanager
    async def _refreshing_if_refused(self, press: Press) -> AsyncIterator[None]:
        """A panel whose control is refused is drawn again as things stand, before the reason is given."""
        try:
            yield
        except Refusal:
            if not press.on_public_message and press.address.move not in practice.DECISIONS:
                with suppress(Refusal):
                    turn = await self._turns.look(press.game_request)
                    if press.address.move >= turn.decision or not _is_up_to_date(press, turn.table):
                        await self._display.show(press, turn)
            raise

    async def _look(self, press: Press, drawn_at: int | None, any_time: bool = False) -> Turn:
        if press.address.move in practice.DECISIONS:
            return await self._turns.warm_up(press.game_request, decision=press.address.move)
        return await self._access.run(press, partial(self._turns.look, press.game_request, drawn_at, any_time))

    async def _save(self, press: Press, turn: Turn, draft: object) -> Turn:
        return await self._turns.save_draft(press.game_request, turn, self._display.drafts.dump_json(draft).decode())


def _is_up_to_date(press: Press, table: Table) -> bool:
    """Whether the pressed panel has been redrawn since the table's latest move, as after a double tap."""
    shown, pressed = TurnPanel.of(press, table), press.interaction.message
    return bool(shown and pressed and shown.press.panel_id == pressed.id and shown.drawn.row.moves == table.row.moves)
