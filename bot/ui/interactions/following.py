"""Private messages about a table that stay true as it changes. A turn's own panel is in `play/turn_panel.py`."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.tables.table import Table
from bot.ui.interactions.press import Press
from bot.ui.panel import Panel

Draw = Callable[[Table], Awaitable[Panel | None]]
"""It returns None once the panel has nothing to say, which clears it away."""


async def show(press: Press, table: Table, draw: Draw) -> None:
    """A panel for the table that the press names, which is drawn again after each change until another replaces it."""
    press.panels.follow(press.key(), _LivePanel(press, table.row.revision, draw), press.seconds_left, "panel")
    panel = await draw(table)
    await (press.show(panel) if panel else press.dismiss())


def clear_notice_after_a_move(press: Press, table: Table, seconds: float) -> None:
    """For a line that has just said whose turn it is."""
    press.panels.follow(press.key(table.id), _Notice(press, table.row.moves), seconds, "notice")


@dataclass
class _LivePanel:
    press: Press
    revision: int
    draw: Draw

    def table_shown(self, table: Table) -> None:
        async def redraw() -> None:
            if self.press.owns_the_panel:
                panel = await self.draw(table)
                await (self.press.refresh(panel) if panel else self.press.clear_panel())

        if table.row.revision > self.revision:
            self.revision = table.row.revision
            self.press.redraw_later((table.id, "follow"), 0, redraw)


@dataclass
class _Notice:
    press: Press
    move: int

    def table_shown(self, table: Table) -> None:
        if (table.row.moves > self.move or not table.playing) and self.press.owns_the_notice:
            self.press.clear_notice()
