"""The words of Schnipp's daily puzzle."""

from collections.abc import Sequence

from bot.engine.language import tr, trn
from bot.engine.puzzles import PuzzleWords
from bot.games.schnipp.events import Event, Flicked, Scored
from bot.games.schnipp.model import View


class SchnippPuzzleWords(PuzzleWords[View, Event]):
    def task(self, start: View) -> str:
        return tr(
            "Score from here, by flicking orange pawns into the ball. It's over if the ball goes out or a pawn falls."
        )

    def score(self, view: View, points: int) -> str:
        if not points:
            return tr("no goal")
        return trn("a goal in {count} flick", "a goal in {count} flicks", view.position.roll + 1 - points)

    def mark(self, events: Sequence[Event]) -> str:
        if any(isinstance(event, Scored) and not event.own_goal for event in events):
            return "⚽"
        return "👟" if any(isinstance(event, Flicked) and not event.tumbles for event in events) else "❌"
