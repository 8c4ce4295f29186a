"""Keeps a player's panel between their turns: it shrinks to a line, and opens again by itself.

That lasts as long as the token of their last press, and is forgotten in a restart. The table's buttons always work.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial

from bot.engine import language
from bot.engine.language import tr
from bot.runtime.scheduler import Scheduler
from bot.tables.table import Table
from bot.ui import api
from bot.ui.address import Controls, Row
from bot.ui.interactions.press import Press
from bot.ui.interactions.router import Router
from bot.ui.panel import Panel

Reopen = Callable[[Press, Table, int], Awaitable[None]]
"""Shows the person's turn at a table, below a replay of the moves after the one given."""


class Showing(Enum):
    TURN = auto()
    OWN_REPLAY = auto()
    NOTHING_TO_DO = auto()


@dataclass
class _Kept:
    press: Press
    drawn: Table
    """As it stood when the panel was drawn."""
    reopen: Reopen
    showing: Showing
    table: Table | None = None
    """As the channel has been shown it since."""


def is_followed(table: Table) -> bool:
    """Whether a player is likely to be still there when their next turn comes."""
    return table.playing and (table.live or table.solo)


class PanelKeeper:
    def __init__(self, scheduler: Scheduler, router: Router) -> None:
        self._scheduler = scheduler
        self._router = router
        self._kept: dict[int, dict[int, _Kept]] = {}
        self.show_ending: Callable[[Press, Table], Awaitable[None]] | None = None
        """Fills the panel of a private table that is over, which has no public message to do that."""

    def keep(self, press: Press, table: Table, reopen: Reopen, showing: Showing) -> None:
        """Call it before the panel is drawn, so that a change that is shown meanwhile is not missed."""
        earlier = self._kept.get(table.id, {}).get(press.user_id)
        self.forget(table.id, press.user_id)
        if is_followed(table) or showing is Showing.TURN:
            self._kept.setdefault(table.id, {})[press.user_id] = _Kept(press, table, reopen, showing)
            expire = partial(self._expire, table.id, press.user_id)
            self._scheduler.call_later((self, table.id, press.user_id, "expiry"), press.seconds_left, expire)
            if earlier and earlier.table and earlier.table.row.moves > table.row.moves:  # shown while this was prepared
                self.table_shown(earlier.table)

    def end_replay(self, press: Press, table_id: int, in_seconds: float) -> None:
        """A panel that is kept as showing the person's own replay is left alone until then."""
        if kept := self._kept.get(table_id, {}).get(press.user_id):
            self._later("catch up", in_seconds, kept, self._catch_up)

    def replace_later(self, press: Press, table_id: int, panel: Panel, seconds: float) -> None:
        """Unless the person has pressed something by then, or their turn has passed."""

        async def replace(kept: _Kept) -> None:
            if kept.showing is Showing.TURN and not press.is_displaced:
                await press.show(panel, table_id, unless_dismissed=True)

        if kept := self._kept.get(table_id, {}).get(press.user_id):
            self._later("replace", seconds, kept, replace)

    def is_up_to_date(self, press: Press, table: Table) -> bool:
        """Whether the pressed panel has been redrawn since the table's latest move, as after a double tap."""
        kept = self._kept.get(table.id, {}).get(press.user_id)
        pressed = press.interaction.message
        return bool(kept and pressed and kept.press.panel_id == pressed.id and kept.drawn.row.moves == table.row.moves)

    def forget(self, table_id: int, user_id: int) -> None:
        if self._kept.get(table_id, {}).pop(user_id, None):
            for job in ("expiry", "catch up", "replace"):
                self._scheduler.cancel((self, table_id, user_id, job))
            if not self._kept[table_id]:
                del self._kept[table_id]

    def table_shown(self, table: Table) -> None:
        for kept in self._kept.get(table.id, {}).values():
            if table.row.moves > kept.drawn.row.moves or not is_followed(table):
                kept.table = table
                if kept.showing is not Showing.OWN_REPLAY:
                    self._later("catch up", 0, kept, self._catch_up)

    def _later(self, what: str, seconds: float, kept: _Kept, redraw: Callable[[_Kept], Awaitable[None]]) -> None:
        user_id = kept.press.user_id

        async def job() -> None:
            language.speak(kept.press.language)
            async with self._router.in_order(user_id, kept.drawn.id):
                if self._kept.get(kept.drawn.id, {}).get(user_id) is kept:
                    with api.best_effort("Keeping a panel up to date"):
                        await redraw(kept)

        if seconds:
            self._scheduler.call_later((self, kept.drawn.id, user_id, what), seconds, job)
        else:
            self._scheduler.start(job())

    async def _catch_up(self, kept: _Kept) -> None:
        press = kept.press
        table_id = kept.drawn.id
        table = kept.table
        if press.is_displaced:  # by the Menu, say, which must not be snatched away
            if table and table.waits_on(press.user_id) and kept.showing is not Showing.TURN:
                self.forget(table_id, press.user_id)
                await press.say(tr("It is your turn at table {table} ({game}).", table=table_id, game=table.game.title))
            elif kept.showing is Showing.OWN_REPLAY:
                kept.showing = Showing.NOTHING_TO_DO
        elif table and table.waits_on(press.user_id):
            if kept.showing is not Showing.TURN or table.seat_to_play(press.user_id).decision > kept.drawn.row.moves:
                # With others at the table, the person has watched the earlier moves there.
                await kept.reopen(
                    press, table, kept.drawn.row.moves if table.solo else max(kept.drawn.row.moves, table.row.seen_move)
                )
        elif table and not (is_followed(table) and table.own_seat(press.user_id)):
            self.forget(table_id, press.user_id)
            await (
                self.show_ending(press, table) if not table.has_message and self.show_ending else press.clear_panel()
            )
        elif kept.showing is not Showing.NOTHING_TO_DO:
            line = _line(table or kept.drawn, press.user_id, overtaken=kept.showing is Showing.TURN)
            kept.showing = Showing.NOTHING_TO_DO
            await press.show(line, table_id, unless_dismissed=True)

    async def _expire(self, table_id: int, user_id: int) -> None:
        self.forget(table_id, user_id)


def _line(table: Table, user_id: int, overtaken: bool) -> Panel:
    """It has a button, since after a restart it will not open by itself."""
    is_out = table.require_seat(user_id).number in table.game.knocked_out(table.state)
    next_up = (
        tr("Table {table}: you are out, and welcome to watch.", table=table.id)
        if is_out
        else tr("Table {table}: your next turn will appear here.", table=table.id)
    )
    lines = [tr("That choice is over, and the table says why.") if overtaken else None, f"-# {next_up}"]
    button = Controls(table.game.name, table.id).button("open", tr("Check now"))
    return Panel(["\n".join(filter(None, lines)), None if is_out else Row(button)])
