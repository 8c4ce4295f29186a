"""The words of Snowp's daily puzzle."""

from collections.abc import Sequence

from bot.engine.language import tr
from bot.engine.puzzles import PuzzleWords
from bot.games.snowp.model import Event, Flicked, View
from renderers.snowp import words


class SnowpPuzzleWords(PuzzleWords[View, Event]):
    def task(self, start: View) -> str:
        return tr(
            "Catch the best set in three flicks. Bells inside the ring when it stops are yours, "
            "and 1, 2, 3, 4 or 5 of one colour score 1, 3, 5, 8 or 12."
        )

    def score(self, view: View, points: int) -> str:
        return words.points(points)

    def mark(self, events: Sequence[Event]) -> str:
        return "🔔" * sum(len(event.caught) for event in events if isinstance(event, Flicked)) or "❌"
