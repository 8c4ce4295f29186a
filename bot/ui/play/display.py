"""What a player's private panel shows: their turn, and what follows a move."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from discord import ButtonStyle, ui
from pydantic import TypeAdapter, ValidationError

from bot.engine.language import tr
from bot.engine.scene import Picture
from bot.tables import practice
from bot.tables.commands.turns import Turn, Turns
from bot.tables.table import Table
from bot.ui.address import PHONE_ROW, Controls, Row
from bot.ui.desk import Desk
from bot.ui.game_ui import AnyGameUI
from bot.ui.interactions.press import Press
from bot.ui.interactions.router import marked
from bot.ui.messages.painter import Painter
from bot.ui.messages.table_message import TableMessages
from bot.ui.names import plain
from bot.ui.panel import Link, Panel, Part
from bot.ui.play import stamps
from bot.ui.play.access import TableAccess
from bot.ui.play.stamps import Build
from bot.ui.play.turn_panel import ShowEnding, Showing, TurnPanel, is_followed

AnyDesk = Desk[Any, Any]

# How long a player's own replay stays in their panel, as a share of the table's linger. At a live table it must be
# gone by the time that the next move is shown behind it.
LINGER_ALONE, LINGER_LIVE, LINGER_ASYNC = 1 / 3, 1, 2


class PanelDisplay:
    """For one game."""

    def __init__(
        self,
        game_ui: AnyGameUI,
        turns: Turns,
        access: TableAccess,
        messages: TableMessages,
        painter: Painter,
        show_ending: ShowEnding,
        link: Callable[[Table, int], str] | None = None,
    ) -> None:
        self._game_ui = game_ui
        self._turns = turns
        self._access = access
        self._messages = messages
        self._painter = painter
        self._show_ending = show_ending
        self._link = link
        self.moves: dict[str, Build] = {
            verb: build for (verb, any_time), build in marked(game_ui, "move") if not any_time
        }
        """The cog's methods that commit a decision, by verb."""
        self.drafts: TypeAdapter[Any] = TypeAdapter(game_ui.draft_type)

    async def desk(self, press: Press, turn: Turn) -> AnyDesk:
        saved = None
        if turn.draft:
            with suppress(ValidationError):  # an earlier release's draft is not worth a migration
                saved = self.drafts.validate_json(turn.draft)
        controls = Controls(turn.table.game.name, turn.table.id, turn.decision)
        work = self._game_ui.study(turn.scene.view) if turn.seat in turn.scene.waiting else None
        study = await self._painter.worker.remembered(work) if work else None
        needs_lesson = bool(self._game_ui.lesson_verb(turn.scene.view)) and not (
            turn.table.playing and await self._turns.is_taught(press.user_id, turn.table.game.name)
        )
        names = [*map(plain, turn.scene.names)]
        return Desk(turn.scene, turn.seat, names, controls, saved, press.values, study, needs_lesson)

    async def show(
        self, press: Press, turn: Turn, note: str | None = None, told: str = "", replay: Picture | None = None
    ) -> None:
        table = turn.table
        desk = await self.desk(press, turn)
        showing = Showing.TURN if desk.waited_on else Showing.NOTHING_TO_DO
        followed = self._follow(press, table, showing) if table.playing else None
        told = _lines(told, await self._messages.debrief(self._game_ui, turn.scene, turn.seat))
        # A turn that opens by itself is often opened again from the table, before anything has been chosen.
        parts = await self._painter.finish([told, *self._game_ui.panel(desk), note], remember=turn.draft is None)
        if table.playing:
            stamps.stamp_buttons(parts, desk, self.moves, table.codec)
        if table.playing and table.solo and table.policy.allows_help and desk.waited_on and not note:
            _add_button(parts, desk.controls.button("hint", tr("Hint"), emoji="💡"))
        if turn.decision in practice.DECISIONS and table.game.has_aim_aid:
            _add_button(parts, _aid_switch(turn))
        if table.playing and self._link:
            parts.append(Link(tr("Flick by hand"), "👆", self._link(table, press.user_id)))
        panel = Panel(parts, stamps.panel_id(table.row.moves))
        await press.show(_with_replay(panel, replay) if replay else panel, table.id)
        if replay and followed:
            followed.replace_in(replay.seconds + self._messages.linger, panel)

    async def show_practice(self, press: Press, desk: AnyDesk, played: Turn) -> None:
        scene = played.scene
        renderer = self._game_ui.renderer
        picture = await self._painter.draw(renderer.replay_or_board, scene)
        told = "\n".join(filter(None, (renderer.narrate(event, desk.names) for event in scene.turns[-1].events[:1])))
        again = desk.controls.button("open", tr("Warm up again"), style=ButtonStyle.primary)
        debrief = await self._messages.debrief(self._game_ui, scene, played.seat)
        switch = [_aid_switch(played)] if played.table.game.has_aim_aid else []
        note = f"-# {tr('That was only practice.')}"
        await press.show(Panel([picture, _lines(told, debrief, note), Row(again, *switch)]))

    async def after_move(self, press: Press, table: Table) -> None:
        if press.on_public_message:
            await self._answer_at_table(press, table)
        elif table.waits_on(press.user_id) or not is_followed(table):
            await self.show_move_once(press, table)
        else:
            followed = self._follow(press, table, Showing.OWN_REPLAY)
            replay, told, followed.debrief = await self._messages.own_move(self._game_ui, table)
            linger = self._messages.linger * (LINGER_ALONE if table.solo else LINGER_LIVE)
            followed.catch_up_in(replay.seconds + linger if replay else 0)
            if replay:
                await press.show(Panel([replay, _lines(told, followed.debrief)]), table.id)

    async def show_move_once(self, press: Press, table: Table) -> None:
        """On a phone the panel hides the table, so it shows the replay itself. It is not kept until a later turn."""
        press.panels.unfollow(press.key(table.id))
        if table.waits_on(press.user_id):
            await self._reopen(press, table, table.row.moves - 1)
            return
        if not table.has_message:
            await self._show_ending(press, table)
            return
        replay, told, debrief = await self._messages.own_move(self._game_ui, table)
        if replay:
            linger = self._messages.linger * (LINGER_LIVE if table.live else LINGER_ASYNC)
            await press.show(Panel([replay, _lines(told, debrief)]), table.id, replay.seconds + linger)
        else:
            await press.dismiss()

    async def _answer_at_table(self, press: Press, table: Table) -> None:
        """The table itself is the answer, unless it is held. Any panel left open was for the decision just made."""
        self._follow(press, table, Showing.NOTHING_TO_DO)
        await press.clear_panel()
        if is_followed(table) and table.waits_on(press.user_id):
            await self._reopen(press, table, table.row.moves - 1)
        elif (wait := await self._access.seconds_held(table)) > 1:
            await press.say(tr("Done. The table moves on when this replay has been seen."), wait)

    def _follow(self, press: Press, table: Table, showing: Showing) -> TurnPanel:
        panel = TurnPanel(press, table, showing, self._reopen, self._show_ending)
        panel.follow()
        return panel

    async def _reopen(self, press: Press, table: Table, since: int) -> None:
        """The person's turn, below what has happened after the move `since`."""
        replay, told = await self._messages.since(self._game_ui, table, since)
        await self.show(press, await self._turns.turn_at(table, press.user_id), told=told, replay=replay)


def _lines(*texts: str) -> str:
    return "\n".join(filter(None, texts))


def _aid_switch(turn: Turn) -> ui.Button[Any]:
    (other,) = (decision for decision in practice.DECISIONS if decision != turn.decision)
    label = tr("Try with the aid") if practice.is_aided(turn.table, other) else tr("Try without the aid")
    return Controls(turn.table.game.name, turn.table.id, other).button("open", label)


def _with_replay(panel: Panel, replay: Picture) -> Panel:
    """A phone shows the foot of a message, so while a replay runs, only the picture and what commits stay below it."""
    told, *parts = panel.parts
    shown = [part for part in parts if part]
    first_picture = next((index for index, part in enumerate(shown) if isinstance(part, Picture)), 0)
    above: list[Part] = [*shown[:first_picture]]
    below: list[Part] = []
    for part in shown[first_picture:]:
        adjusts = isinstance(part, ui.ActionRow) and part is not shown[-1] and not stamps.commits(part)
        (above if adjusts else below).append(part)
    return Panel([*above, told, replay, *below], panel.id)


def _add_button(parts: list[Part], button: ui.Button[Any]) -> None:
    """To the last row if a phone has room for it there, and otherwise in a row of its own."""
    last = next(filter(None, reversed(parts)))
    if isinstance(last, ui.ActionRow) and len(last.children) < PHONE_ROW and isinstance(last.children[0], ui.Button):
        last.add_item(button)
    else:
        parts.append(Row(button))
