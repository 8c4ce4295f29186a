"""The private panels that follow an attempt at the daily puzzle."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from discord import ButtonStyle, SelectOption
from discord.utils import format_dt

from bot.daily.attempts import Result
from bot.daily.puzzles import DailyPuzzle
from bot.daily.service import Daily
from bot.engine.language import N_, tr
from bot.engine.phrases import day_named, ordinal, shortened
from bot.engine.scene import AnyRenderer, Picture, Scene, Turn
from bot.tables.service import Tables
from bot.tables.table import Table
from bot.ui.address import Button, Controls, Row
from bot.ui.game_ui import GameUIs
from bot.ui.interactions.press import Press
from bot.ui.messages import daily_words, game_log
from bot.ui.messages.daily_words import SCOPE
from bot.ui.messages.painter import Painter
from bot.ui.names import plain
from bot.ui.panel import Panel, Part


class DailyPanels:
    def __init__(self, tables: Tables, daily: Daily, painter: Painter, game_uis: GameUIs) -> None:
        self._history = tables.history
        self._daily = daily
        self._painter = painter
        self._game_uis = game_uis

    async def finished(self, press: Press, table: Table) -> None:
        """Takes the place of the game's panel when an attempt is over."""
        puzzle = await self.puzzle_of(table)
        result = await self._daily.attempts.result(press.user_id, press.guild_id, puzzle.row.day, puzzle.game.name)
        scene = await self.whole(table)
        if table.id == result.attempt.table_id:
            await self.show_result(press, result, scene)
            return
        assert table.game.puzzles is not None
        verdict = daily_words.against_par(self._renderer(puzzle), puzzle, table.game.puzzles.points(table.state))
        heading = tr("Practice")
        await self.show_aside(press, result, f"### {heading}\n{verdict}", scene, tr("Practise again"))

    async def show_result(self, press: Press, result: Result, scene: Scene[object, object]) -> None:
        puzzle, attempt, controls = result.puzzle, result.attempt, Controls(SCOPE)
        renderer, about = self._renderer(puzzle), daily_words.about(puzzle)
        others = [each for each in result.finishers if each.attempt.user_id != press.user_id]
        options = [
            SelectOption(
                label=shortened(f"{ordinal(each.place)}: {each.name}", 100),
                description=daily_words.score(renderer, puzzle, each.attempt.points),
                value=str(each.attempt.table_id),
            )
            for each in others[:25]
        ]
        is_reminded, is_past = await self._daily.reminders.is_on(press.user_id), result.habit.today > puzzle.row.day
        lines = (
            daily_words.against_par(renderer, puzzle, attempt.points or 0),
            daily_words.streak(result.habit.streak),
            _place(result),
            tr("A new puzzle is ready.")
            if is_past
            else tr("The next puzzle comes {when}.", when=format_dt(result.next_at, "R")),
        )
        onward = [
            *([controls.button("share", tr("Share"), about)] if result.can_share else []),
            controls.button("practise", tr("Practise"), about),
            controls.button("par", tr("Watch the solution"), about),
        ]
        if not is_past:
            onward[0].style = ButtonStyle.success
        earlier = await self.last_result_button(press.user_id, puzzle.row.day)
        last_move = game_log.without_small_print(_told(renderer, scene, scene.turns[-1:]))
        parts: list[Part] = [
            f"### 📅 {daily_words.title(puzzle)}",
            await self._picture(puzzle, scene),
            "\n".join(f"> {line}" for line in last_move),
            "\n".join(filter(None, lines)),
            controls.menu("watch", tr("Watch someone else's try…"), options, about) if options else None,
            Row(*onward),
            Row(
                controls.button(
                    "remind",
                    tr("Stop reminding me") if is_reminded else tr("Remind me daily"),
                    f"{about} {int(not is_reminded)}",
                ),
                *([daily_words.play_button(tr("New puzzle"))] if is_past else []),
                *([earlier] if earlier else []),
            ),
        ]
        await press.show(Panel(parts), SCOPE)

    async def show_aside(
        self, press: Press, result: Result, heading: str, scene: Scene[object, object], onward: str | None = None
    ) -> None:
        about, controls = daily_words.about(result.puzzle), Controls(SCOPE)
        # Small print is where a game would put an aim's numbers, which others could copy.
        told = game_log.without_small_print(_told(self._renderer(result.puzzle), scene, scene.turns))
        buttons = Row(
            controls.button("practise", onward or tr("Practise"), about, style=ButtonStyle.success),
            controls.button("result", tr("My result"), about),
        )
        await press.show(Panel([heading, await self._picture(result.puzzle, scene), "\n".join(told), buttons]), SCOPE)

    async def last_result_button(self, user_id: int, before: date = date.max) -> Button | None:
        """So that a new day's puzzle does not shut the way to the last one's result, and its Share."""
        last = await self._daily.attempts.last_finished(user_id, before)
        if last is None:
            return None
        label = tr("My result, {day}", day=day_named(last.day, "MMMd"))
        return Controls(SCOPE).button("result", label, f"{last.day} {last.game}")

    async def puzzle_of(self, table: Table) -> DailyPuzzle:
        return await self._daily.shelf.get(table.row.puzzle_day or date.min, table.row.game)

    async def whole(self, table: Table, name: str | None = None) -> Scene[object, object]:
        """With `name` in place of one that the person has in another server."""
        scene = (await self._history.excerpt(table, None, table.row.moves, table.row.moves)).scene
        return replace(scene, players=(replace(scene.players[0], name=name), *scene.players[1:])) if name else scene

    async def _picture(self, puzzle: DailyPuzzle, scene: Scene[object, object]) -> Picture:
        return await self._painter.draw(self._renderer(puzzle).replay_or_board, scene)

    def _renderer(self, puzzle: DailyPuzzle) -> AnyRenderer:
        return self._game_uis[puzzle.game.name].renderer


def _told(renderer: AnyRenderer, scene: Scene[object, object], turns: Sequence[Turn[object, object]]) -> list[str]:
    names = [*map(plain, scene.names)]
    sentences = filter(None, (renderer.narrate(event, names) for turn in turns for event in turn.events))
    return [line for sentence in sentences for line in sentence.split("\n")]


def _place(result: Result) -> str | None:
    if not result.counted:
        return tr("This try doesn't count. Only a first try does, finished before its day's standings close.")
    own = next((each for each in result.finishers if each.attempt.user_id == result.attempt.user_id), None)
    if own is None:
        return None
    if len(result.finishers) == 1:
        return tr("You're the first to finish it in this server.")
    is_shared = sum(each.place == own.place for each in result.finishers) > 1
    told = (
        N_("You're joint {place} of {players} players in this server.")
        if is_shared
        else N_("You're {place} of {players} players in this server.")
    )
    return tr(told, place=ordinal(own.place), players=len(result.finishers))
