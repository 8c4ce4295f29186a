"""The private side of a turn, for every game: open a panel, build a draft, commit the move."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from discord import ButtonStyle, ui
from pydantic import TypeAdapter, ValidationError

from bot.tables import practice
from bot.tables.commands.turns import Turn, Turns
from bot.tables.table import Table
from bot.ui.address import PHONE_ROW, Controls, Row
from bot.ui.desk import Desk
from bot.ui.game_ui import AnyGameUI
from bot.ui.interactions.press import PANEL_SECONDS, Press
from bot.ui.interactions.router import Router, route
from bot.ui.messages.painter import Painter
from bot.ui.messages.table_message import LINGER, TableMessages
from bot.ui.names import plain
from bot.ui.panel import Panel, Part
from bot.ui.play.access import TableAccess

AnyDesk = Desk[Any, Any]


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
    ) -> None:
        self._game_ui = game_ui
        self._turns = turns
        self._access = access
        self._messages = messages
        self._painter = painter
        self._router = router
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

    async def step(self, build: Callable[[AnyDesk], Any], press: Press) -> None:
        turn = await self._look(press, press.address.move)
        turn = await self._save(press, turn, build(await self._desk(press, turn)))
        self._router.redraw_when_idle(press, partial(self._show, press, turn))

    async def move(self, build: Callable[[AnyDesk], Any], any_time: bool, press: Press) -> None:
        drawn_at = None if any_time else press.address.move
        desk = await self._desk(press, await self._look(press, drawn_at, any_time))
        if drawn_at == practice.DECISION:
            await self._practise(press, desk, build(desk))
        else:
            await self._answer_move(press, await self._turns.move(press.game_request, build(desk), drawn_at, any_time))

    async def move_by_command(self, press: Press, action: object) -> None:
        table = await self._access.run(press, partial(self._turns.move, press.game_request, action))
        await self._answer_move(press, table)

    async def _answer_move(self, press: Press, table: Table) -> None:
        answer = self._answer_at_table if press.on_public_message else self._follow_with_panel
        await asyncio.gather(self._access.shown(table), answer(press, table))

    async def _answer_at_table(self, press: Press, table: Table) -> None:
        """The table itself is the answer, unless it is held. Any panel left open was for the decision just made."""
        if (wait := await self._access.seconds_held(table)) > 1:
            await press.say("Done. The table moves on when this replay has been seen.", wait)
        await press.clear_panel()

    async def _follow_with_panel(self, press: Press, table: Table) -> None:
        """On a phone the panel hides the table, so it shows the replay, or the next decision, or goes."""
        again = table.waits_on(press.user_id)
        view, replay, told = await self._messages.last_move(self._game_ui, table)
        if replay:
            controls = Controls(table.game.name, table.id, table.row.moves)
            onward = Row(*self._game_ui.table_buttons(view, controls)) if again else None
            # At a live table it must be gone by the time that the next move is shown behind it.
            seconds = PANEL_SECONDS if again else replay.seconds + (LINGER if table.live else 2 * LINGER)
            await press.show(Panel([replay, told, onward]), table.id, seconds)
        elif again:
            await self._show(press, await self._turns.turn_at(table, press.user_id))
        else:
            await press.dismiss()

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

    async def _show(self, press: Press, turn: Turn, note: str | None = None) -> None:
        desk = await self._desk(press, turn)
        parts = await self._painter.finish([*self._game_ui.panel(desk), note])
        if turn.table.playing and turn.table.solo and desk.waited_on and not note:
            _add_button(parts, desk.controls.button("hint", "Hint", emoji="💡"))
        await press.show(Panel(parts), turn.table.id)


def _add_button(parts: list[Part], button: ui.Button[Any]) -> None:
    """To the last row if a phone has room for it there, and otherwise in a row of its own."""
    last = next(filter(None, reversed(parts)))
    if isinstance(last, ui.ActionRow) and len(last.children) < PHONE_ROW and isinstance(last.children[0], ui.Button):
        last.add_item(button)
    else:
        parts.append(Row(button))
