"""Making a date's puzzle. This is pure, and slow enough that it runs in a worker process."""

from collections.abc import Iterator, Sequence
from datetime import date
from random import Random
from typing import Any, NamedTuple

from bot.engine.chance import chance_for
from bot.engine.game import AnyGame, Step
from bot.engine.playout import Ply
from bot.engine.proving import mild_seed
from bot.engine.puzzles import Puzzle

MOST_ATTEMPTS = 3000


class Made(NamedTuple):
    puzzle: Puzzle[Any, Any]
    seed: str
    steps: Sequence[Step[Any, Any]]
    """What the solution does."""


def make(game: AnyGame, day: date) -> Made:
    """Monday's is the easiest. The game's own rules have the last word on the solution and on the suggestions."""
    assert game.puzzles is not None
    seed, chance = mild_seed(f"daily:{day}"), Random(f"daily:{day}:{game.name}")
    for _ in range(MOST_ATTEMPTS):
        puzzle = game.puzzles.attempt(day.weekday(), seed, chance)
        if puzzle and _is_fair(game, puzzle.state, seed, puzzle.par, puzzle.solution):
            return Made(puzzle, seed, [*played(game, puzzle.state, seed, puzzle.solution)])
    raise RuntimeError(f"No puzzle of {game.name} was found for {day}")


def still_holds(game: AnyGame, seed: str, par: int, plies: Sequence[Ply]) -> bool:
    """Whether a stored solution reaches par by today's rules, and today's suggestions do not."""
    assert game.puzzles is not None
    solution = [game.puzzles.action_of(ply.events) for ply in plies[1:]]
    return None in solution or _is_fair(game, plies[0].state, seed, par, solution)


def _is_fair(game: AnyGame, start: Any, seed: str, par: int, solution: Sequence[Any]) -> bool:
    assert game.puzzles is not None
    (*_, solved), (*_, suggested) = played(game, start, seed, solution), played(game, start, seed)
    return game.puzzles.points(suggested.state) < par == game.puzzles.points(solved.state)


def played(game: AnyGame, state: Any, seed: str, actions: Sequence[Any] = ()) -> Iterator[Step[Any, Any]]:
    """The actions, and then the suggestions for as long as the puzzle goes on."""
    assert game.puzzles is not None
    move = 0
    while game.outcome(state) is None:
        action = actions[move] if move < len(actions) else game.puzzles.suggestion(state)
        move += 1
        step = game.apply(state, 0, action, chance_for(seed, move))
        state = step.state
        yield step
