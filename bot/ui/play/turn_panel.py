"""A player's panel as the game goes on: it is redrawn, shrinks to a line between turns, and opens again by itself.

The table's own buttons always work, so nothing is lost when a token expires or the bot restarts.
"""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol

from bot.engine.language import tr
from bot.engine.scene import Picture
from bot.tables.table import Table
from bot.ui.address import Controls, Row
from bot.ui.interactions import following
from bot.ui.interactions.open_panels import Work
from bot.ui.interactions.press import NOTICE_SECONDS, Press
from bot.ui.panel import Link, Panel


class Display(Protocol):
    """What can be put in the panel."""

    async def reopen(self, press: Press, table: Table, since: int) -> None:
        """The person's turn, after a replay of the moves since the one given."""

    async def refresh(self, press: Press, table: Table) -> None:
        """What is open, as it now stands."""

    async def close(self, press: Press, table: Table, since: int) -> None:
        """The panel has no more turns to wait for."""

    def link(self, table: Table, user_id: int) -> Link | None:
        """To the touch page."""


class Showing(Enum):
    TURN = auto()
    WAITING = auto()
    """The game's own panel for a seat that is not waited on, such as a hand of cards."""
    OWN_REPLAY = auto()
    LINE = auto()


@dataclass
class Replaying:
    """What the person missed, which has the place of their turn's picture for a while."""

    replay: Picture
    told: str
    then: Panel


def is_followed(table: Table) -> bool:
    """Whether a player is likely to be still there when their next turn comes."""
    return table.playing and (table.live or table.solo)


@dataclass
class TurnPanel:
    press: Press
    drawn: Table
    """As it stood when the panel was drawn."""
    showing: Showing
    display: Display
    table: Table | None = None
    """As the channel has been shown it since."""
    debrief: str = ""
    """On the person's own move. It stays up while they wait."""
    replaying: Replaying | None = None

    @staticmethod
    def of(press: Press, table: Table) -> "TurnPanel | None":
        follower = press.panels.follower(press.key(table.id))
        return follower if isinstance(follower, TurnPanel) else None

    def follow(self) -> None:
        """Call it before the panel is drawn, so that a change that is shown meanwhile is not missed."""
        press, earlier = self.press, TurnPanel.of(self.press, self.drawn)
        self._stop()
        if is_followed(self.drawn) or self.showing is not Showing.OWN_REPLAY:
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

    def end_replay_in(self, seconds: float, replaying: Replaying) -> None:
        """Unless the person has pressed something by then, or their turn has passed."""

        async def end_replay() -> None:
            self.replaying = None
            if self.showing is Showing.TURN and not self.press.is_displaced:
                await self.press.show(replaying.then, self.drawn.id, unless_dismissed=True)

        self.replaying = replaying
        self._plan("end the replay", seconds, end_replay)

    def _plan(self, name: str, seconds: float, redraw: Work) -> None:
        async def if_still_following() -> None:
            if TurnPanel.of(self.press, self.drawn) is self:
                await redraw()

        self.press.redraw_later((self.drawn.id, name), seconds, if_still_following)

    def _stop(self) -> None:
        self.press.panels.unfollow(self.press.key(self.drawn.id))

    async def _catch_up(self) -> None:
        press, drawn, table, showing = self.press, self.drawn, self.table, self.showing
        has_moved_on = table is not None and table.row.moves > drawn.row.moves
        is_seated = table is not None and table.playing and table.own_seat(press.user_id) is not None
        if press.is_displaced:  # by the Menu, say, which must not be snatched away
            if table and table.waits_on(press.user_id) and showing is not Showing.TURN and is_followed(table):
                self._stop()
                await press.say(tr("It is your turn at table {table} ({game}).", table=table.id, game=table.game.title))
                following.clear_notice_after_a_move(press, table, NOTICE_SECONDS)
            elif showing is Showing.OWN_REPLAY:
                self.showing = Showing.LINE
        elif table and is_seated and not has_moved_on and showing is not Showing.OWN_REPLAY:
            return
        elif table and table.waits_on(press.user_id):
            if showing is not Showing.TURN or table.seat_to_play(press.user_id).decision > drawn.row.moves:
                # With others at the table, the person has watched the earlier moves there.
                await self.display.reopen(press, table, max(drawn.row.moves, 0 if table.solo else table.row.seen_move))
            else:
                await self.display.refresh(press, table)
        elif table and is_seated and showing is Showing.WAITING:
            await self.display.refresh(press, table)
        elif table and not (is_followed(table) and is_seated):
            self._stop()
            await self.display.close(press, table, drawn.row.moves)
        elif showing is not Showing.LINE or press.owns_the_panel:
            table = table or drawn
            if showing is Showing.TURN and table.require_seat(press.user_id).last_move <= drawn.row.moves:
                self.debrief = tr("That choice is over, and the table says why.")
            self.showing = Showing.LINE
            await press.refresh(self.line(table), drawn.id)

    def line(self, table: Table) -> Panel:
        """It has a button, since after a restart it will not open by itself."""
        user_id = self.press.user_id
        if table.require_seat(user_id).number in table.game.knocked_out(table.state):
            next_up, buttons = tr("Table {table}: you are out, and welcome to watch.", table=table.id), None
        else:
            next_up = (
                tr("Table {table}: your next turn will appear here.", table=table.id)
                if is_followed(table)
                else tr("Table {table}: it is not your turn yet.", table=table.id)
            )
            buttons = Row(Controls(table.game.name, table.id).button("open", tr("Check now")))
        lines = "\n".join(filter(None, (self.debrief, f"-# {next_up}")))
        return Panel([lines, buttons, self.display.link(table, user_id)])
