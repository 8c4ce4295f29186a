"""What the touch page says of a try at the daily puzzle, in the same words as its panel."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from discord.utils import time_snowflake

from bot.daily.attempts import Result
from bot.daily.service import Daily
from bot.engine.language import tr
from bot.engine.scene import AnyRenderer
from bot.store.places import Place
from bot.tables.table import Person, Table
from bot.ui.messages import daily_words
from bot.web.session import PuzzleEnding


@dataclass(frozen=True)
class DailyPage:
    daily: Daily
    renderers: Mapping[str, AnyRenderer]

    async def brief(self, table: Table) -> str:
        puzzle = await self.daily.shelf.get(table.row.puzzle_day or date.min, table.row.game)
        counts = await self.daily.attempts.counts(table)
        note = tr("Only this try counts.") if counts else tr("This is practice, and doesn't count.")
        return _unmarked(f"{note} {daily_words.task(self.renderers[table.row.game], puzzle)}")

    async def ending(self, table: Table, user_id: int) -> PuzzleEnding:
        assert table.game.puzzles is not None
        result, points = await self._result(table, user_id), table.game.puzzles.points(table.state)
        is_first = table.id == result.attempt.table_id
        lines = [
            daily_words.streak(result.habit.streak),
            "" if is_first and result.counted else tr("This is practice, and doesn't count."),
            tr("In Discord, /daily has your result and the solution."),
        ]
        return PuzzleEnding(
            daily_words.title(result.puzzle) if is_first else tr("Practice"),
            _unmarked(daily_words.against_par(self.renderers[table.row.game], result.puzzle, points)),
            "\n".join(filter(None, lines)),
            points >= result.puzzle.row.par,
        )

    async def practise(self, table: Table, person: Person) -> Table:
        key = time_snowflake(table.now) + secrets.randbits(22)  # like a press's id, it grows with time
        place = Place(table.row.opened_in or 0, table.row.channel_id)
        fresh, _ = await self.daily.attempts.practise(await self._result(table, person.id), person, place, key)
        return fresh

    async def _result(self, table: Table, user_id: int) -> Result:
        day = table.row.puzzle_day or date.min
        return await self.daily.attempts.result(user_id, table.row.opened_in or 0, day, table.row.game)


def _unmarked(text: str) -> str:
    """The page has no bold."""
    return text.replace("**", "")
