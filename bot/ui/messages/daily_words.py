"""What is said about the daily puzzle, in private and in public."""

from collections.abc import Sequence
from datetime import date

from discord import ButtonStyle

from bot.daily.attempts import Finisher
from bot.daily.puzzles import DailyPuzzle
from bot.engine.language import tr, trn
from bot.engine.phrases import capitalised, day_named
from bot.engine.puzzles import PuzzleWords
from bot.engine.scene import AnyRenderer
from bot.ui.address import Button, Controls
from bot.ui.names import plain

SCOPE = "daily"
LISTED = 5  # finishers


def play_button(label: str | None = None) -> Button:
    """It opens whichever puzzle is today's when it is pressed."""
    return Controls(SCOPE).button("play", label or tr("Play"), emoji="📅", style=ButtonStyle.success)


def reminders_button() -> Button:
    return Controls(SCOPE).button("reminded", tr("Play"), emoji="📅", style=ButtonStyle.success)


def about(puzzle: DailyPuzzle) -> str:
    """Names a puzzle in a control's id."""
    return f"{puzzle.row.day} {puzzle.game.name}"


def read_about(argument: str) -> tuple[date, str]:
    day, game = argument.split()[:2]
    return date.fromisoformat(day), game


def title(puzzle: DailyPuzzle) -> str:
    return tr("Daily puzzle, {day}", day=day_named(puzzle.row.day))


def words_of(renderer: AnyRenderer) -> PuzzleWords[object, object]:
    assert renderer.puzzle_words is not None
    return renderer.puzzle_words


def score(renderer: AnyRenderer, puzzle: DailyPuzzle, points: int | None) -> str:
    return words_of(renderer).score(puzzle.start, points or 0)


def task(renderer: AnyRenderer, puzzle: DailyPuzzle) -> str:
    par = tr("Par, the score to match, is **{par}**.", par=score(renderer, puzzle, puzzle.row.par))
    return f"{words_of(renderer).task(puzzle.start)} {par}"


def against_par(renderer: AnyRenderer, puzzle: DailyPuzzle, points: int) -> str:
    made, par = score(renderer, puzzle, points), score(renderer, puzzle, puzzle.row.par)
    made = capitalised(made)
    if points == puzzle.row.par:
        return "⭐ " + tr("**{score}.** That's par!", score=made)
    if points > puzzle.row.par:
        return "🌟 " + tr("**{score}!** Par is only {par}.", score=made, par=par)
    return tr("**{score}.** Par is {par}.", score=made, par=par)


def streak(length: int) -> str:
    return "🔥 " + trn("The streak stands at {count} day.", "The streak stands at {count} days.", length)


def standings(renderer: AnyRenderer, puzzle: DailyPuzzle, finishers: Sequence[Finisher]) -> str:
    lines = [
        f"**{each.place}** · {plain(each.name)} · {score(renderer, puzzle, each.attempt.points)}"
        for each in finishers[:LISTED]
    ]
    if (more := len(finishers) - LISTED) > 0:
        lines.append("-# " + trn("{count} more person finished it.", "{count} more people finished it.", more))
    return "\n".join(lines)
