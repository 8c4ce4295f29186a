"""`/replay`: a finished game, move by move, from its stored results."""

from bisect import bisect_left
from dataclasses import dataclass

from discord import ButtonStyle, SelectOption, app_commands

from bot.engine.game import Refusal
from bot.engine.phrases import listed, shortened
from bot.store import results
from bot.store.database import Database
from bot.store.rows import Status, TableRow
from bot.tables.history import History
from bot.tables.repository import TableRepository
from bot.ui.address import Button, Controls, Row, table_number
from bot.ui.client import Interaction
from bot.ui.game_ui import GameUIs
from bot.ui.interactions.press import Press
from bot.ui.interactions.router import route
from bot.ui.messages import game_log
from bot.ui.messages.painter import Painter
from bot.ui.messages.table_message import LOG_ROOM
from bot.ui.names import seat_names
from bot.ui.panel import Panel
from bot.ui.slash import slash
from cogs.general.base import GeneralCog

SEARCHED = 200  # of the server's latest games
LEAP = 10  # steps


@dataclass(eq=False)
class Replay(GeneralCog):
    scope = "replay"

    db: Database
    repository: TableRepository
    history: History
    painter: Painter
    game_uis: GameUIs

    @slash("Step through a finished game of this server")
    @app_commands.describe(table="Its number, or a game or player to look for")
    async def replay(self, interaction: Interaction, table: str | None = None) -> None:
        press = Press.of(interaction)
        if table:
            await self._show(press, table_number(table), 0)
            return
        rows = await results.latest(self.db, press.guild_id, 25)
        if not rows:
            raise Refusal("No game has been finished in this server yet.")
        menu = Controls(self.scope).menu(
            "pick", "Pick a game…", [SelectOption(label=self._title(row), value=str(row.id)) for row in rows]
        )
        await press.show(Panel(["### Replay a game", menu]), self.scope)

    @replay.autocomplete("table")
    async def _finished(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        rows = await results.latest(self.db, interaction.guild_id or 0, SEARCHED if typed else 25)
        choices = (app_commands.Choice(name=self._title(row), value=str(row.id)) for row in rows)
        return [choice for choice in choices if typed.strip().casefold() in choice.name.casefold()][:25]

    def _title(self, row: TableRow) -> str:
        game = self.repository.games[row.game].title
        return shortened(
            f"Table {row.id}, {game}, {row.ended_at:%d %b}: {listed(self.repository.wrap(row).names)}", 100
        )

    @route("pick")
    async def pick(self, press: Press) -> None:
        await self._show(press, int(press.values[0]), 0)

    @route("step")
    async def step(self, press: Press) -> None:
        await self._show(press, press.address.table, press.address.move)

    async def _show(self, press: Press, table_id: int, move: int) -> None:
        table = await self.repository.load(table_id, press.guild_id)
        if table.row.status is Status.CLOSED:
            raise Refusal(f"Table {table.id} was closed with no result, so it has no replay.")
        if table.row.status is not Status.FINISHED:
            raise Refusal("Only a finished game can be replayed. A running game's log is in its Menu.")
        renderer = self.game_uis[table.row.game].renderer
        moves = await results.eventful_moves(self.db, table.id)
        last = len(moves) - 1
        index = min(bisect_left(moves, move), last)
        excerpt = await self.history.excerpt(table, None, 1, unseen=1, last=moves[index])
        picture = None if excerpt.overruled else await self.painter.draw(renderer.replay_or_board, excerpt.scene)
        podium = await self.painter.draw(renderer.results, excerpt.scene) if excerpt.scene.outcome else None
        told = game_log.latest(game_log.lines_by_turn(renderer, excerpt, seat_names(table)), 1, 0, LOG_ROOM)

        def to(label: str, target: int, style: ButtonStyle = ButtonStyle.secondary) -> Button:
            target = max(0, min(last, target))
            return Controls(self.scope, table.id, moves[target]).button(
                "step", label, label, style=style, disabled=target == index
            )

        rows = (
            Row(to("Back", index - 1), to("Next", index + 1, ButtonStyle.primary)),
            Row(to("First", 0), to(f"−{LEAP}", index - LEAP), to(f"+{LEAP}", index + LEAP), to("Last", last)),
        )
        heading = f"### {table.game.title} · Table {table.id} · Step {index} of {last}"
        await press.show(Panel([heading, picture, told, podium, *rows]), self.scope)
