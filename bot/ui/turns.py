"""The private side of a turn, for every game: open a panel, build a draft, commit the move."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from discord import ButtonStyle, ui
from pydantic import TypeAdapter, ValidationError

from bot.engine.game import Level, Refusal
from bot.engine.scene import Scene
from bot.store import queries
from bot.store.rows import DraftRow, SeatRow, Status
from bot.tables import play, practice
from bot.tables.table import Table
from bot.ui import chronicle
from bot.ui.address import PHONE_ROW, Controls, Row
from bot.ui.desk import PRACTICE, Desk
from bot.ui.names import plain, seat_names
from bot.ui.panel import Panel
from bot.ui.press import PANEL_SECONDS, Press
from bot.ui.router import route
from bot.ui.table_message import LINGER, LOG_ROOM

if TYPE_CHECKING:
    from bot.ui.game_cog import AnyGameCog

AnyDesk = Desk[Any, Any]
RECENT = 3  # moves in a desk's scene


class Turns:
    def __init__(self, cog: "AnyGameCog") -> None:
        self._cog, self._club = cog, cog.club
        self._drafts: TypeAdapter[Any] = TypeAdapter(cog.draft_type)

    @route("open")
    async def open(self, press: Press) -> None:
        """Whatever the player has to do now, however old the button."""
        table = await self._club.table_to_play(press)
        await self._show(press, table, await self._desk(press, table, None, self._cog.opens_any_time))

    @route("hint")
    async def hint(self, press: Press) -> None:
        table = await self._club.table_to_play(press)
        desk = await self._desk(press, table, press.address.move)
        if not table.solo:
            raise Refusal("Hints are only for tables with one person.")
        action = await self._club.thinkers.choose(table, desk.seat, Level.NORMAL)
        draft, why = self._cog.hint(desk, action)
        await self._show(press, table, await self._save(press, desk, draft), f"💡 {why}")

    async def step(self, build: Callable[[AnyDesk], Any], press: Press) -> None:
        table = await self._club.table_to_play(press)
        desk = await self._desk(press, table, press.address.move)
        desk = await self._save(press, desk, build(desk))
        self._club.router.redraw_when_idle(press, partial(self._show, press, table, desk))

    async def move(self, build: Callable[[AnyDesk], Any], any_time: bool, press: Press) -> None:
        table = await self._club.table_to_play(press)
        drawn_at = None if any_time else press.address.move
        desk = await self._desk(press, table, drawn_at, any_time)
        if drawn_at == PRACTICE:
            await self._practise(press, table, desk, build(desk))
        else:
            await self.commit(press, table.id, build(desk), drawn_at, any_time)

    async def commit(
        self, press: Press, table_id: int, action: Any, drawn_at: int | None, any_time: bool = False
    ) -> None:
        def act(table: Table) -> None:
            seat = _seat(table, press, drawn_at, any_time)
            play.act(table, seat, action, press.interaction.id)

        table = await self._club.tables.change(table_id, act, press.guild_id)
        await asyncio.gather(self._club.presenter.show(table_id), self._after_move(press, table))

    async def _after_move(self, press: Press, table: Table) -> None:
        """On a phone the panel hides the table, so it shows the replay, or the next decision, or goes."""
        again = table.waits_on(press.user_id)
        if press.on_public_message:
            if table.row.hold_until and (wait := (table.row.hold_until - table.now).total_seconds()) > 1:
                await press.say("Done. The table moves on when this replay has been seen.", wait)
            return
        chapter = await self._club.history.chapter(table, None, 1, unseen=1)
        renderer = self._cog.renderer
        if replay := await self._club.painter.replay(renderer, chapter.scene, table.id, table.row.moves):
            told = chronicle.latest(chronicle.lines_by_turn(renderer, chapter, seat_names(table)), 1, 0, LOG_ROOM)
            controls = Controls(table.game.name, table.id, table.row.moves)
            onward = Row(*self._cog.table_buttons(chapter.scene.view, controls)) if again else None
            # At a live table it must be gone by the time that the next move is shown behind it.
            seconds = PANEL_SECONDS if again else replay.seconds + (LINGER if table.live else 2 * LINGER)
            await press.show(Panel([replay, told, onward]), table.id, seconds)
        elif again:
            await self._show(press, table, await self._desk(press, table, None))
        else:
            await press.dismiss()

    async def _practise(self, press: Press, table: Table, desk: AnyDesk, action: Any) -> None:
        scene = practice.scene(table, press.person, action, press.interaction.id)
        renderer = self._cog.renderer
        picture = await self._club.painter.draw(renderer.replay_or_board, scene)
        told = "\n".join(filter(None, (renderer.narrate(event, desk.names) for event in scene.turns[-1].events[:1])))
        again = desk.controls.button("open", "Warm up again", style=ButtonStyle.primary)
        await press.show(Panel([picture, f"{told}\n-# That was only practice.", Row(again)]))

    async def _desk(self, press: Press, table: Table, drawn_at: int | None, any_time: bool = False) -> AnyDesk:
        scene: Scene[Any, Any]
        if press.address.move == PRACTICE:
            if table.row.status is not Status.LOBBY:
                raise Refusal("The warm-up is over. Use the buttons on the table.")
            scene, number, decision = practice.scene(table, press.person), 0, PRACTICE
        else:
            seat = _seat(table, press, drawn_at, any_time)
            scene = (await self._club.history.chapter(table, seat.number, RECENT)).scene
            number, decision = seat.number, seat.decision
        saved = None
        if stored := await queries.draft(self._club.db, table.id, press.user_id, number, decision):
            with suppress(ValidationError):  # an earlier release's draft is not worth a migration
                saved = self._drafts.validate_json(stored)
        controls = Controls(table.game.name, table.id, decision)
        return Desk(scene, number, [plain(name) for name in scene.names], controls, saved, press.values)

    async def _save(self, press: Press, desk: AnyDesk, draft: Any) -> AnyDesk:
        data, controls = self._drafts.dump_json(draft).decode(), desk.controls
        row = DraftRow(
            table_id=controls.table, user_id=press.user_id, seat=desk.seat, decision=controls.move, data=data
        )
        await self._club.db.put(row)
        return replace(desk, saved=draft)

    async def _show(self, press: Press, table: Table, desk: AnyDesk, note: str | None = None) -> None:
        parts = await self._club.painter.finish([*self._cog.panel(desk), note])
        if table.playing and table.solo and desk.waited_on and not note:
            hint, last = desk.controls.button("hint", "Hint", emoji="💡"), next(filter(None, reversed(parts)))
            if (
                isinstance(last, ui.ActionRow)
                and len(last.children) < PHONE_ROW
                and isinstance(last.children[0], ui.Button)
            ):
                last.add_item(hint)
            else:
                parts.append(Row(hint))
        await press.show(Panel(parts), table.id)


def _seat(table: Table, press: Press, drawn_at: int | None, any_time: bool) -> SeatRow:
    return table.seat_to_play(press.user_id) if any_time else play.require_decision(table, press.user_id, drawn_at)
