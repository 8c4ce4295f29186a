"""The private side of a turn, for every game: open a panel, build a draft, commit the move."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

from discord import ButtonStyle, ui
from pydantic import TypeAdapter, ValidationError

from bot.engine.game import Refusal
from bot.engine.scene import Picture
from bot.tables import practice
from bot.tables.commands.turns import Turn, Turns
from bot.tables.table import Table
from bot.ui.address import PHONE_ROW, Controls, Row
from bot.ui.desk import Desk
from bot.ui.game_ui import AnyGameUI
from bot.ui.interactions.press import PANEL_SECONDS, Press
from bot.ui.interactions.router import Router, route
from bot.ui.messages.painter import Painter
from bot.ui.messages.table_message import TableMessages
from bot.ui.names import plain
from bot.ui.panel import Panel, Part
from bot.ui.play import stamps
from bot.ui.play.access import TableAccess
from bot.ui.play.panel_keeper import LINE, PanelKeeper, Showing, is_followed
from bot.ui.play.stamps import Build

AnyDesk = Desk[Any, Any]

OWN_LINGER = 1 / 3
"""The share of the usual linger that someone playing alone gets after their own replay."""


class Panels:
    """The private panels of one game."""

    def __init__(
        self,
        game_ui: AnyGameUI,
        turns: Turns,
        access: TableAccess,
        messages: TableMessages,
        painter: Painter,
        router: Router,
        keeper: PanelKeeper,
    ) -> None:
        self._game_ui = game_ui
        self._turns = turns
        self._access = access
        self._messages = messages
        self._painter = painter
        self._router = router
        self._keeper = keeper
        self.moves: dict[str, Build] = {}
        """The cog's methods that commit a decision, by verb."""
        self._drafts: TypeAdapter[Any] = TypeAdapter(game_ui.draft_type)

    @route("open")
    async def open(self, press: Press) -> None:
        """Whatever the player has to do now, however old the button."""
        await self._show(press, await self._look(press, None, self._game_ui.opens_any_time))

    @route("hint")
    async def hint(self, press: Press) -> None:
        turn, action = await self._access.run(press, partial(self._turns.hint, press.game_request, press.address.move))
        draft, why = self._game_ui.hint(await self._desk(press, turn), action)
        await self._show(press, await self._save(press, turn, draft), f"💡 {why}")

    async def step(self, build: Build, press: Press) -> None:
        async with self._refreshing_if_refused(press):
            turn = await self._look(press, press.address.move)
        turn = await self._save(press, turn, build(await self._desk(press, turn)))
        self._router.redraw_when_idle(press, partial(self._show, press, turn))

    async def move(self, build: Build, any_time: bool, press: Press) -> None:
        drawn_at = None if any_time else press.address.move
        if drawn_at == practice.DECISION:
            desk = await self._desk(press, await self._look(press, drawn_at))
            await self._practise(press, desk, build(desk))
            return
        shown = None if any_time else stamps.drawn_at(press)
        async with self._refreshing_if_refused(press):
            turn = await self._look(press, drawn_at, any_time)
            action = build(await self._desk(press, turn if shown is None else await self._turns.as_at(turn, shown)))
            stamps.require_as_shown(press, action, turn.table.codec)
            table = await self._turns.move(press.game_request, action, drawn_at, any_time)
        self._keeper.keep(press, table, self._reopen, Showing.NOTHING_TO_DO)
        answer = self._answer_at_table if press.on_public_message else self._follow_with_panel
        await asyncio.gather(self._access.shown(table), answer(press, table, is_followed(table)))

    async def move_by_command(self, press: Press, action: object) -> None:
        """Someone who types their moves is not given a panel between them."""
        table = await self._access.run(press, partial(self._turns.move, press.game_request, action))
        self._keeper.forget(table.id, press.user_id)
        await asyncio.gather(self._access.shown(table), self._follow_with_panel(press, table, kept=False))

    @asynccontextmanager
    async def _refreshing_if_refused(self, press: Press) -> AsyncIterator[None]:
        """A panel whose control is refused is drawn again as things stand, before the reason is given."""
        try:
            yield
        except Refusal:
            if not press.on_public_message and press.address.move != practice.DECISION:
                with suppress(Refusal):
                    turn = await self._turns.look(press.game_request)
                    if press.address.move >= turn.decision or not self._keeper.is_up_to_date(press, turn.table):
                        await self._show(press, turn)
            raise

    async def _answer_at_table(self, press: Press, table: Table, kept: bool) -> None:
        """The table itself is the answer, unless it is held. Any panel left open was for the decision just made."""
        await press.clear_panel()
        if kept and table.waits_on(press.user_id):
            await self._reopen(press, table, table.row.moves - 1)
        elif (wait := await self._access.seconds_held(table)) > 1:
            await press.say("Done. The table moves on when this replay has been seen.", wait)

    async def _follow_with_panel(self, press: Press, table: Table, kept: bool) -> None:
        """On a phone the panel hides the table, so it shows the replay itself, with the next turn if that is theirs."""
        if table.waits_on(press.user_id):
            await self._reopen(press, table, table.row.moves - 1)
            return
        replay, told = await self._messages.since(self._game_ui, table, table.row.moves - 1)
        if replay:
            # At a live table it must be gone by the time that the next move is shown behind it.
            seconds = replay.seconds + self._messages.linger * (
                OWN_LINGER if kept and table.solo else 1 if table.live else 2
            )
            await press.show(Panel([replay, told]), table.id, PANEL_SECONDS if kept else seconds)
            self._keeper.leave_replay(press, table.id, seconds)
        elif kept:
            await press.show(Panel([LINE]), table.id)
        else:
            await press.dismiss()

    async def _reopen(self, press: Press, table: Table, since: int) -> None:
        """The person's turn, below what has happened after the move `since`."""
        replay, told = await self._messages.since(self._game_ui, table, since)
        await self._show(press, await self._turns.turn_at(table, press.user_id), told=told, replay=replay)

    async def _practise(self, press: Press, desk: AnyDesk, action: object) -> None:
        scene = (await self._turns.warm_up(press.game_request, action)).scene
        renderer = self._game_ui.renderer
        picture = await self._painter.draw(renderer.replay_or_board, scene)
        told = "\n".join(filter(None, (renderer.narrate(event, desk.names) for event in scene.turns[-1].events[:1])))
        again = desk.controls.button("open", "Warm up again", style=ButtonStyle.primary)
        await press.show(Panel([picture, f"{told}\n-# That was only practice.", Row(again)]))

    async def _look(self, press: Press, drawn_at: int | None, any_time: bool = False) -> Turn:
        if press.address.move == practice.DECISION:
            return await self._turns.warm_up(press.game_request)
        return await self._access.run(press, partial(self._turns.look, press.game_request, drawn_at, any_time))

    async def _desk(self, press: Press, turn: Turn) -> AnyDesk:
        saved = None
        if turn.draft:
            with suppress(ValidationError):  # an earlier release's draft is not worth a migration
                saved = self._drafts.validate_json(turn.draft)
        controls = Controls(turn.table.game.name, turn.table.id, turn.decision)
        work = self._game_ui.study(turn.scene.view) if turn.seat in turn.scene.waiting else None
        study = await self._painter.remembered(work) if work else None
        return Desk(turn.scene, turn.seat, [*map(plain, turn.scene.names)], controls, saved, press.values, study)

    async def _save(self, press: Press, turn: Turn, draft: object) -> Turn:
        return await self._turns.save_draft(press.game_request, turn, self._drafts.dump_json(draft).decode())

    async def _show(
        self, press: Press, turn: Turn, note: str | None = None, told: str = "", replay: Picture | None = None
    ) -> None:
        table = turn.table
        desk = await self._desk(press, turn)
        if table.playing:
            self._keeper.keep(press, table, self._reopen, Showing.TURN if desk.waited_on else Showing.NOTHING_TO_DO)
        parts = await self._painter.finish([told, *self._game_ui.panel(desk), note])
        if table.playing:
            stamps.stamp_buttons(parts, desk, self.moves, table.codec)
        if table.playing and table.solo and desk.waited_on and not note:
            _add_button(parts, desk.controls.button("hint", "Hint", emoji="💡"))
        panel = Panel(parts, stamps.panel_id(table.row.moves))
        await press.show(_with_replay(panel, replay) if replay else panel, table.id)
        if replay:
            self._keeper.replace_later(press, table.id, panel, replay.seconds + self._messages.linger)


def _with_replay(panel: Panel, replay: Picture) -> Panel:
    """A phone shows the foot of a message, so while a replay runs, the rows that commit nothing move above it."""
    told, *parts = panel.parts
    last = next(filter(None, reversed(parts)))
    above = [part for part in parts if isinstance(part, ui.ActionRow) and part is not last and not stamps.commits(part)]
    return Panel([*above, told, replay, *(part for part in parts if not any(part is row for row in above))], panel.id)


def _add_button(parts: list[Part], button: ui.Button[Any]) -> None:
    """To the last row if a phone has room for it there, and otherwise in a row of its own."""
    last = next(filter(None, reversed(parts)))
    if isinstance(last, ui.ActionRow) and len(last.children) < PHONE_ROW and isinstance(last.children[0], ui.Button):
        last.add_item(button)
    else:
        parts.append(Row(button))
