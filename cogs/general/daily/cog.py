"""`/daily`: today's puzzle, its result, and what can be done afterwards. The game's own panel plays it."""

from dataclasses import dataclass

from bot.daily.attempts import Attempts, Result
from bot.daily.reminders import Reminders
from bot.engine.game import Refusal
from bot.engine.language import tr
from bot.store import servers
from bot.store.database import Database
from bot.store.rows import ServerRow
from bot.tables.commands.lobbies import require_allowed
from bot.tables.repository import TableRepository
from bot.tables.table import Table
from bot.ui import audience
from bot.ui.address import Address
from bot.ui.client import Interaction
from bot.ui.delivery.courier import Poster
from bot.ui.game_ui import GameUIs
from bot.ui.interactions.press import Press
from bot.ui.interactions.router import route
from bot.ui.messages import daily_words
from bot.ui.names import plain
from bot.ui.play.daily_panels import DailyPanels
from bot.ui.slash import in_dms, slash
from cogs.general.base import GeneralCog, require_sent


@dataclass(eq=False)
class DailyCog(GeneralCog):
    scope = daily_words.SCOPE

    db: Database
    attempts: Attempts
    reminders: Reminders
    repository: TableRepository
    panels: DailyPanels
    poster: Poster
    game_uis: GameUIs

    @in_dms
    @slash("Play today's puzzle: one minute, the same for everyone")
    async def daily(self, interaction: Interaction) -> None:
        await self.play(Press.of(interaction))

    @route("reminded")
    async def play_as_reminded(self, press: Press) -> None:
        """In a DM it is the puzzle that the reminder was for, though the person's own day may be another."""
        await self.play(press, await self.reminders.calendar(press.user_id) if press.place.is_dm else None)

    @route("play")
    async def play(self, press: Press, calendar: ServerRow | None = None) -> None:
        table = await self.attempts.open(press.person, press.place, press.interaction.id, calendar)
        if not table.playing:
            await self.panels.finished(press, table)
        elif await self.attempts.counts(table):
            await self._take_up(press, table, tr("Only this try counts."))
        else:
            await self._take_up(press, table, tr("You've had your try at this puzzle, so this one doesn't count."))

    @route("practise")
    async def practise(self, press: Press) -> None:
        result = await self._result(press)
        table, replaced = await self.attempts.practise(result, press.person, press.place, press.interaction.id)
        await self._take_up(press, table, tr("This is practice, and doesn't count."))
        for table_id in replaced:
            await press.clear_panel(table_id)

    async def _take_up(self, press: Press, table: Table, note: str) -> None:
        puzzle = await self.panels.puzzle_of(table)
        task = daily_words.task(self.game_uis[puzzle.game.name].renderer, puzzle)
        told = f"### 📅 {daily_words.title(puzzle)}\n{task}\n-# {note}"
        press.address = Address(table.game.name, "open", table.id)
        await self.game_uis[table.row.game].open_turn(press, told)

    @route("result")
    async def show_result(self, press: Press) -> None:
        result = await self._result(press)
        await self.panels.show_result(
            press, result, await self.panels.whole(await self.repository.load(result.attempt.table_id))
        )

    @route("par")
    async def watch_par(self, press: Press) -> None:
        result = await self._result(press)
        puzzle = result.puzzle
        heading, scene = tr("One way to make par"), puzzle.scene(tr("Solution"), solved=True)
        await self.panels.show_aside(press, result, f"### {heading}", scene)

    @route("watch")
    async def watch_another(self, press: Press) -> None:
        result = await self._result(press)
        other = next((each for each in result.finishers if str(each.attempt.table_id) == press.values[0]), None)
        if other is None:
            raise Refusal("That try is no longer there.", code="try_gone")
        score = daily_words.score(self.game_uis[result.puzzle.game.name].renderer, result.puzzle, other.attempt.points)
        scene = await self.panels.whole(await self.repository.load(other.attempt.table_id), other.name)
        await self.panels.show_aside(press, result, f"### {plain(other.name)}: {score}", scene)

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
        require_allowed(await servers.settings(self.db, press.guild_id), press.place)
        post = await self.attempts.share(result.attempt, audience.where_to_post(press.interaction))
        await self.show_result(press)
        await require_sent(self.poster, post)

    async def _result(self, press: Press) -> Result:
        return await self.attempts.result(
            press.user_id, press.guild_id, *daily_words.read_about(press.address.argument)
        )
