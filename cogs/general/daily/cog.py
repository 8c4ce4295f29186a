"""`/daily`: today's puzzle, its result, and what can be done afterwards. The game's own panel plays it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from discord import ButtonStyle, SelectOption
from discord.utils import format_dt

from bot.daily.attempts import Attempts, Result
from bot.daily.puzzles import DailyPuzzle, PuzzleShelf
from bot.daily.reminders import Reminders
from bot.engine.game import Refusal
from bot.engine.language import N_, speaking, tr
from bot.engine.phrases import ordinal, shortened
from bot.engine.scene import AnyRenderer, Picture, Scene, Turn
from bot.store import servers
from bot.store.database import Database
from bot.store.languages import Languages
from bot.tables.commands.lobbies import require_allowed
from bot.tables.history import History
from bot.tables.repository import TableRepository
from bot.tables.table import Table
from bot.ui import api
from bot.ui.address import Address, Controls, Row
from bot.ui.client import Interaction
from bot.ui.game_ui import GameUIs
from bot.ui.interactions.press import Press
from bot.ui.interactions.router import route
from bot.ui.messages import daily_words, game_log
from bot.ui.messages.painter import Painter
from bot.ui.names import plain
from bot.ui.panel import Heading, Panel, Part
from bot.ui.slash import slash
from cogs.general.base import GeneralCog


@dataclass(eq=False)
class DailyCog(GeneralCog):
    scope = daily_words.SCOPE

    db: Database
    shelf: PuzzleShelf
    attempts: Attempts
    reminders: Reminders
    languages: Languages
    repository: TableRepository
    history: History
    painter: Painter
    game_uis: GameUIs

    @slash("Play today's puzzle: one minute, the same for everyone")
    async def daily(self, interaction: Interaction) -> None:
        await self.play(Press.of(interaction))

    @route("play")
    async def play(self, press: Press) -> None:
        table = await self.attempts.open(press.person, press.place, press.interaction.id)
        if table.playing:
            await self._take_up(press, table, tr("Only this try counts."))
        else:
            await self.finished(press, table)

    @route("practise")
    async def practise(self, press: Press) -> None:
        result = await self._result(press)
        if result.puzzle.game.name in (await servers.settings(self.db, press.guild_id)).games_off:
            raise Refusal("{game} is switched off in this server.", game=result.puzzle.game.title)
        table, replaced = await self.attempts.practise(result, press.person, press.place, press.interaction.id)
        await self._take_up(press, table, tr("This is practice, and doesn't count."))
        for table_id in replaced:
            await press.clear_panel(table_id)

    async def _take_up(self, press: Press, table: Table, note: str) -> None:
        puzzle = await self._puzzle_of(table)
        told = f"### 📅 {daily_words.title(puzzle)}\n{daily_words.task(self._renderer(puzzle), puzzle)}\n-# {note}"
        press.address = Address(table.game.name, "open", table.id)
        await self.game_uis[table.row.game].open_turn(press, told)

    async def finished(self, press: Press, table: Table) -> None:
        """Takes the place of the game's panel when an attempt is over."""
        puzzle = await self._puzzle_of(table)
        result = await self.attempts.result(press.user_id, press.guild_id, puzzle.row.day, puzzle.game.name)
        scene = await self._whole(table)
        if table.id == result.attempt.table_id:
            await self._show_result(press, result, scene)
            return
        assert table.game.puzzles is not None
        verdict = daily_words.against_par(self._renderer(puzzle), puzzle, table.game.puzzles.points(table.state))
        heading = tr("Practice")
        await self._show_aside(press, result, f"### {heading}\n{verdict}", scene, tr("Practise again"))

    @route("result")
    async def show_result(self, press: Press) -> None:
        result = await self._result(press)
        await self._show_result(press, result, await self._whole(await self.repository.load(result.attempt.table_id)))

    async def _show_result(self, press: Press, result: Result, scene: Scene[object, object]) -> None:
        puzzle, attempt, controls = result.puzzle, result.attempt, Controls(self.scope)
        renderer, about = self._renderer(puzzle), daily_words.about(puzzle)
        others = [each for each in result.finishers if each.attempt.user_id != press.user_id]
        options = [
            SelectOption(
                label=shortened(f"{ordinal(each.place)}: {daily_words.name_of(each)}", 100),
                description=daily_words.score(renderer, puzzle, each.attempt.points),
                value=str(each.attempt.table_id),
            )
            for each in others[:25]
        ]
        is_reminded, is_past = await self.reminders.is_on(press.user_id), result.habit.today > puzzle.row.day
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
            ),
        ]
        await press.show(Panel(parts), self.scope)

    @route("par")
    async def watch_par(self, press: Press) -> None:
        result = await self._result(press)
        puzzle = result.puzzle
        heading, scene = tr("One way to make par"), puzzle.scene(tr("Solution"), solved=True)
        await self._show_aside(press, result, f"### {heading}", scene)

    @route("watch")
    async def watch_another(self, press: Press) -> None:
        result = await self._result(press)
        other = next((each for each in result.finishers if str(each.attempt.table_id) == press.values[0]), None)
        if other is None:
            raise Refusal("That try is no longer there.")
        score = daily_words.score(self._renderer(result.puzzle), result.puzzle, other.attempt.points)
        scene = await self._whole(await self.repository.load(other.attempt.table_id), daily_words.name_of(other))
        await self._show_aside(press, result, f"### {plain(daily_words.name_of(other))}: {score}", scene)

    async def _show_aside(
        self, press: Press, result: Result, heading: str, scene: Scene[object, object], onward: str | None = None
    ) -> None:
        about, controls = daily_words.about(result.puzzle), Controls(self.scope)
        told = _told(self._renderer(result.puzzle), scene, scene.turns)
        buttons = Row(
            controls.button("practise", onward or tr("Practise"), about, style=ButtonStyle.success),
            controls.button("result", tr("My result"), about),
        )
        await press.show(
            Panel([heading, await self._picture(result.puzzle, scene), "\n".join(told), buttons]), self.scope
        )

    @route("remind")
    async def switch_reminder(self, press: Press) -> None:
        on = press.address.argument.endswith(" 1")
        if on:
            await self._result(press)  # which refuses someone who has deleted their data since
        await self.reminders.switch(press.user_id, press.place, on)
        await self.show_result(press)
        if on:
            await press.say(
                tr("On days when you haven't played, I'll DM you in the evening, outside your quiet hours.")
            )

    @route("share")
    async def share(self, press: Press) -> None:
        result = await self._result(press)
        attempt = result.attempt
        require_allowed(await servers.settings(self.db, press.guild_id), press.place)
        scene = await self._whole(await self.repository.load(attempt.table_id))
        with speaking(await self.languages.of_server(press.guild_id)):
            card = await self._card(press.person.name, result, scene)
            view, files = (card if press.interaction.app_permissions.attach_files else card.in_words()).build()
        if not await self.attempts.set_shared(attempt, press.guild_id, True):
            raise Refusal("You've already shared this result here.")
        try:  # as an answer, which needs no right to post in the channel
            await api.in_time(press.interaction.followup.send(view=view, files=files), api.ANSWER_SECONDS)
        except api.DISCORD_ERRORS:
            await self.attempts.set_shared(attempt, press.guild_id, False)
            raise
        await self._show_result(press, replace(result, can_share=False), scene)

    async def _card(self, name: str, result: Result, scene: Scene[object, object]) -> Panel:
        puzzle, renderer = result.puzzle, self._renderer(result.puzzle)
        marks = " · ".join(daily_words.words_of(renderer).mark(turn.events) for turn in scene.unseen_turns)
        verdict = daily_words.against_par(renderer, puzzle, result.attempt.points or 0)
        text = (
            f"**{plain(name)}** · {daily_words.title(puzzle)}\n## {marks}\n"
            f"{verdict}\n{daily_words.streak(result.habit.streak)}"
        )
        try_it = daily_words.play_button(tr("Try it"))
        return Panel([Heading(text, await self.painter.draw(renderer.thumbnail)), Row(try_it)])

    async def _result(self, press: Press) -> Result:
        return await self.attempts.result(
            press.user_id, press.guild_id, *daily_words.read_about(press.address.argument)
        )

    async def _puzzle_of(self, table: Table) -> DailyPuzzle:
        return await self.shelf.get(table.row.puzzle_day or date.min, table.row.game)

    async def _whole(self, table: Table, name: str | None = None) -> Scene[object, object]:
        """With `name` in place of one that the person has in another server."""
        scene = (await self.history.excerpt(table, None, table.row.moves, table.row.moves)).scene
        return replace(scene, players=(replace(scene.players[0], name=name), *scene.players[1:])) if name else scene

    async def _picture(self, puzzle: DailyPuzzle, scene: Scene[object, object]) -> Picture:
        return await self.painter.draw(self._renderer(puzzle).replay_or_board, scene)

    def _renderer(self, puzzle: DailyPuzzle) -> AnyRenderer:
        return self.game_uis[puzzle.game.name].renderer


def _told(renderer: AnyRenderer, scene: Scene[object, object], turns: Sequence[Turn[object, object]]) -> list[str]:
    names = [*map(plain, scene.names)]
    sentences = filter(None, (renderer.narrate(event, names) for turn in turns for event in turn.events))
    return [line for sentence in sentences for line in sentence.split("\n")]


def _place(result: Result) -> str | None:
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
