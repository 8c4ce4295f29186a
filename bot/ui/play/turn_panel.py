"""A player's panel between their turns: it shrinks to a line, and opens again by itself.

The table's own buttons always work, so nothing is lost when a token expires or the bot restarts.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Enum, auto

from bot.engine.language import tr
from bot.tables.table import Table
from bot.ui.address import Controls, Row
from bot.ui.interactions.open_panels import Work
from bot.ui.interactions.press import Press
from bot.ui.panel import Panel

Reopen = Callable[[Press, Table, int], Awaitable[None]]
"""Shows the person's turn at a table, below a replay of the moves after the one given."""
ShowEnding = Callable[[Press, Table], Awaitable[None]]
"""Fills the panel of a table that is over, and has no message to do that."""


class Showing(Enum):
    TURN = auto()
    OWN_REPLAY = auto()
    NOTHING_TO_DO = auto()


def is_followed(table: Table) -> bool:
    """Whether a player is likely to be still there when their next turn comes."""
    return table.playing and (table.live or table.solo)


@dataclass
class TurnPanel:
    press: Press
    drawn: Table
    """As it stood when the panel was drawn."""
    showing: Showing
    reopen: Reopen
    show_ending: ShowEnding
    table: Table | None = None
    """As the channel has been shown it since."""
    debrief: str = ""
    """On the person's own move. It stays up while they wait."""

    @staticmethod
    def of(press: Press, table: Table) -> "TurnPanel | None":
        follower = press.panels.follower(press.key(table.id))
        return follower if isinstance(follower, TurnPanel) else None

    def follow(self) -> None:
        """Call it before the panel is drawn, so that a change that is shown meanwhile is not missed."""
        press, earlier = self.press, TurnPanel.of(self.press, self.drawn)
        self._stop()
        if is_followed(self.drawn) or self.showing is Showing.TURN:
            press.panels.follow(press.key(self.drawn.id), self, press.seconds_left)
            if earlier and earlier.table and earlier.table.row.moves > self.drawn.row.moves:
                self.table_shown(earlier.table)  # while this was being prepared

    def table_shown(self, table: Table) -> None:
        if table.row.moves > self.drawn.row.moves or not is_followed(table):
            self.table = table
            if self.showing is not Showing.OWN_REPLAY:
                self.catch_up_in(0)

    def catch_up_in(self, seconds: float) -> None:
        """A panel that shows the person's own replay is left alone until then."""
        self._plan("catch up", seconds, self._catch_up)

    def replace_in(self, seconds: float, panel: Panel) -> None:
        """Unless the person has pressed something by then, or their turn has passed."""

        async def replace() -> None:
            if self.showing is Showing.TURN and not self.press.is_displaced:
                await self.press.show(panel, self.drawn.id, unless_dismissed=True)

        self._plan("replace", seconds, replace)

    def _plan(self, name: str, seconds: float, redraw: Work) -> None:
        async def if_still_following() -> None:
            if TurnPanel.of(self.press, self.drawn) is self:
                await redraw()

        self.press.redraw_later((self.drawn.id, name), seconds, if_still_following)

    def _stop(self) -> None:
        self.press.panels.unfollow(self.press.key(self.drawn.id))

    async def _catch_up(self) -> None:
        press, drawn, table = self.press, self.drawn, self.table
        if press.is_displaced:  # by the Menu, say, which must not be snatched away
            if table and table.waits_on(press.user_id) and self.showing is not Showing.TURN:
                self._stop()
                await press.say(tr("It is your turn at table {table} ({game}).", table=table.id, game=table.game.title))
            elif self.showing is Showing.OWN_REPLAY:
                self.showing = Showing.NOTHING_TO_DO
        elif table and table.waits_on(press.user_id):
            if self.showing is not Showing.TURN or table.seat_to_play(press.user_id).decision > drawn.row.moves:
                # With others at the table, the person has watched the earlier moves there.
                await self.reopen(press, table, max(drawn.row.moves, 0 if table.solo else table.row.seen_move))
        elif table and not (is_followed(table) and table.own_seat(press.user_id)):
            self._stop()
            await (press.clear_panel() if table.has_message else self.show_ending(press, table))
        elif self.showing is not Showing.NOTHING_TO_DO:
            line = _line(table or drawn, press.user_id, self.debrief, overtaken=self.showing is Showing.TURN)
            self.showing = Showing.NOTHING_TO_DO
            await press.show(line, drawn.id, unless_dismissed=True)


def _line(table: Table, user_id: int, debrief: str, overtaken: bool) -> Panel:
    """It has a button, since after a restart it will not open by itself."""
    is_out = table.require_seat(user_id).number in table.game.knocked_out(table.state)
    next_up = (
        tr("Table {table}: you are out, and welcome to watch.", table=table.id)
        if is_out
        else tr("Table {table}: your next turn will appear here.", table=table.id)
    )
    lines = [tr("That choice is over, and the table says why.") if overtaken else debrief, f"-# {next_up}"]
    button = Controls(table.game.name, table.id).button("open", tr("Check now"))
    return Panel(["\n".join(filter(None, lines)), None if is_out else Row(button)])
