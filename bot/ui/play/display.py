"""What a player's private panel shows: their turn, and what follows a move."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from discord import ButtonStyle, ui
from pydantic import TypeAdapter, ValidationError

from bot.engine.language import tr
from bot.engine.scene import Picture
from bot.store.rows import Ending
from bot.tables import practice
from bot.tables.commands.turns import Turn, Turns
from bot.tables.results import ladder
from bot.tables.table import Table
from bot.ui.address import PHONE_ROW, Controls, Row
from bot.ui.desk import Desk
from bot.ui.game_ui import AnyGameUI
from bot.ui.interactions.press import Press
from bot.ui.interactions.router import marked
from bot.ui.messages.painter import Painter
from bot.ui.messages.table_message import TableMessages
from bot.ui.names import plain
from bot.ui.panel import Link, Panel, Part, content_of
from bot.ui.play import stamps
from bot.ui.play.access import TableAccess
from bot.ui.play.daily_panels import DailyPanels
from bot.ui.play.review_panels import ReviewPanels
from bot.ui.play.stamps import Build
from bot.ui.play.turn_panel import Replaying, Showing, TurnPanel, is_followed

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
        daily: DailyPanels,
        reviews: ReviewPanels,
        link: Callable[[Table, int], str] | None = None,
    ) -> None:
        self._game_ui = game_ui
        self._turns = turns
        self._access = access
        self._messages = messages
        self._painter = painter
        self._daily = daily
        self._reviews = reviews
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
        needs_lesson = bool(self._game_ui.lesson_verb(turn.scene.view)) and not turn.is_taught
        names = [*map(plain, turn.scene.names)]
        return Desk(turn.scene, turn.seat, names, controls, saved, press.values, study, needs_lesson)

    async def show(
        self, press: Press, turn: Turn, note: str | None = None, told: str = "", replay: Picture | None = None
    ) -> None:
        """A `replay` takes the place of the panel's picture until it has been seen, so that no control moves."""
        followed = self._follow_turn(press, turn)
        panel = await self._panel(press, turn, note, told)
        await press.show(_with_replay(panel, replay) if replay else panel, turn.table.id)
        if replay and followed:
            seconds = replay.seconds + self._messages.linger * LINGER_ALONE
            followed.end_replay_in(seconds, Replaying(replay, told, panel))

    async def refresh(self, press: Press, table: Table) -> None:
        """A replay is not cut short, as a goal's would be by the other side's line-up."""
        turn, followed = await self._turns.turn_at(table, press.user_id), TurnPanel.of(press, table)
        if followed and (replaying := followed.replaying) and followed.showing is Showing.TURN:
            followed.drawn = table
            replaying.then = await self._panel(press, turn, told=replaying.told)
            await press.refresh(_with_replay(replaying.then, replaying.replay), table.id)
        else:
            self._follow_turn(press, turn)
            await press.refresh(await self._panel(press, turn), table.id)

    async def show_line(self, press: Press, table: Table) -> None:
        await press.show(self._follow(press, table, Showing.LINE).line(table), table.id)

    def has_changed(self, then: AnyDesk, now: AnyDesk) -> bool:
        """Whether the seat's panel would now say or offer something else."""
        return content_of(self._game_ui.panel(then)) != content_of(self._game_ui.panel(now))

    def link(self, table: Table, user_id: int) -> Link | None:
        return (
            Link(tr("Flick by hand"), "👆", self._link(table, user_id))
            if self._link and table.playing and not table.is_retry
            else None
        )

    async def _panel(self, press: Press, turn: Turn, note: str | None = None, told: str = "") -> Panel:
        table = turn.table
        desk = await self.desk(press, turn)
        told = _lines(told, await self._messages.debrief(self._game_ui, turn.scene, turn.seat))
        # A turn that opens by itself is often opened again from the table, before anything has been chosen.
        parts = await self._painter.finish([told, *self._game_ui.panel(desk), note], remember=turn.draft is None)
        if table.playing:
            stamps.stamp_buttons(parts, desk, self.moves, table.codec)
        if table.playing and table.solo and table.policy.allows_help and desk.waited_on and not note:
            _add_button(parts, desk.controls.button("hint", tr("Hint"), emoji="💡"))
            if ladder.is_at_stake(table):
                parts.append(f"-# {tr('A win with a hint does not climb the ladder.')}")
        if turn.decision in practice.DECISIONS and table.game.has_aim_aid:
            _add_button(parts, _aid_switch(turn))
        if table.is_puzzle and (earlier := await self._daily.last_result_button(press.user_id)):
            parts.append(Row(earlier))
        return Panel([*parts, self.link(table, press.user_id)], stamps.panel_id(table.row.moves))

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
        if table.is_retry and await self._reviews.after_a_try(press, table):
            return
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
            await self.reopen(press, table, table.row.moves - 1)
            return
        if not table.has_message:
            await (self._reviews if table.is_retry else self._daily).finished(press, table)
            return
        replay, told, debrief = await self._messages.own_move(self._game_ui, table)
        if replay:
            linger = self._messages.linger * (LINGER_LIVE if table.live else LINGER_ASYNC)
            await press.show(Panel([replay, _lines(told, debrief)]), table.id, replay.seconds + linger)
        else:
            await press.dismiss()

    async def _answer_at_table(self, press: Press, table: Table) -> None:
        """The table itself is the answer, unless it is held. Any panel left open was for the decision just made."""
        if is_followed(table):
            self._follow(press, table, Showing.LINE)
        else:
            press.panels.unfollow(press.key(table.id))
        await press.clear_panel()
        if is_followed(table) and table.waits_on(press.user_id):
            await self.reopen(press, table, table.row.moves - 1)
        elif (wait := await self._access.seconds_held(table)) > 1:
            await press.say(tr("Done. The table moves on when this replay has been seen."), wait)

    def _follow_turn(self, press: Press, turn: Turn) -> TurnPanel | None:
        showing = Showing.TURN if turn.seat in turn.scene.waiting else Showing.WAITING
        return self._follow(press, turn.table, showing) if turn.table.playing else None

    def _follow(self, press: Press, table: Table, showing: Showing) -> TurnPanel:
        panel = TurnPanel(press, table, showing, self)
        panel.follow()
        return panel

    async def close(self, press: Press, table: Table, since: int) -> None:
        """A result has no board, so someone who was waiting for their turn sees here how the game ended."""
        if not table.has_message:
            await (self._reviews if table.is_retry else self._daily).finished(press, table)
            return
        replay, told = None, ""
        if table.row.ending is Ending.PLAYED_OUT and not table.overruled and press.owns_the_panel:
            replay, told = await self._messages.since(self._game_ui, table, max(since, table.row.seen_move))
        if replay:
            seconds = replay.seconds + self._messages.linger
            await press.show(Panel([replay, told]), table.id, seconds, unless_dismissed=True)
        else:
            await press.clear_panel()

    async def reopen(self, press: Press, table: Table, since: int) -> None:
        replay, told = await self._messages.since(self._game_ui, table, since)
        await self.show(press, await self._turns.turn_at(table, press.user_id), told=told, replay=replay)


def _lines(*texts: str) -> str:
    return "\n".join(filter(None, texts))


def _aid_switch(turn: Turn) -> ui.Button[Any]:
    (other,) = (decision for decision in practice.DECISIONS if decision != turn.decision)
    label = tr("Try with the aid") if practice.is_aided(turn.table, other) else tr("Try without the aid")
    return Controls(turn.table.game.name, turn.table.id, other).button("open", label)


def _with_replay(panel: Panel, replay: Picture) -> Panel:
    parts = [*panel.parts]
    for index, part in enumerate(parts):
        if isinstance(part, Picture):
            parts[index] = replace(replay, alt=part.alt)
            return replace(panel, parts=parts)
    return replace(panel, parts=[replay, *parts])


def _add_button(parts: list[Part], button: ui.Button[Any]) -> None:
    """To the last row if a phone has room for it there, and otherwise in a row of its own."""
    last = next(filter(None, reversed(parts)))
    if isinstance(last, ui.ActionRow) and len(last.children) < PHONE_ROW and isinstance(last.children[0], ui.Button):
        last.add_item(button)
    else:
        parts.append(Row(button))
