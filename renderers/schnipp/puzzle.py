"""The words of Schnipp's daily puzzle."""

from collections.abc import Sequence

from bot.engine.phrases import plural
from bot.engine.puzzles import PuzzleWords
from bot.games.schnipp.events import Event, Flicked, Scored
from bot.games.schnipp.model import View


class SchnippPuzzleWords(PuzzleWords[View, Event]):
    def task(self, start: View) -> str:
        return (
            "Score from here, by flicking orange pawns into the ball. It is over if the ball goes out or a pawn falls."
        )

    def score(self, view: View, points: int) -> str:
        return f"a goal in {plural(view.position.roll + 1 - points, 'flick')}" if points else "no goal"

    def mark(self, events: Sequence[Event]) -> str:
        if any(isinstance(event, Scored) and not event.own_goal for event in events):
            return "⚽"
        return "👟" if any(isinstance(event, Flicked) and not event.tumbles for event in events) else "❌"
