"""Whether looking wins Snip Snap, and how long a game lasts: the figures of docs/tuning.md.

A guesser plays easy computers, which look but are slow. The guesser presses from the moment that the dice appear, so is
always first, and knows how many dice everyone has but no picture.
"""

from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache
from itertools import product
from random import Random
from statistics import fmean, quantiles
from typing import Any

from benchmarks.people import MODELS
from bot.engine.game import TABLE, Level
from bot.engine.playout import play_out
from bot.games.snipsnap import GAME, judging, rules
from bot.games.snipsnap.computer import Reflexes
from bot.games.snipsnap.game import COUNTDOWN, LEAD_IN, ROLL_TIME, WINDOW
from bot.games.snipsnap.model import Call, Face, Lapse, Options, Phase, Spot, State, Window
from cogs.snipsnap import EDIT_SPACING

Presses = Callable[[State, Random], Sequence[Spot | None]]
BETWEEN_PRESSES = 100  # ms
NEVER = Reflexes(start=10**9, per_die=0, slips=0, spread=0)
"""The guesser's reflexes, once the guesses are made."""


def _theirs(state: State, chance: Random) -> list[Spot | None]:
    dice: list[Spot | None] = [spot for spot in judging.lying(state, ()) if spot[0]]
    return chance.sample(dice, len(dice))


def every_die(state: State, chance: Random) -> Sequence[Spot | None]:
    return _theirs(state, chance)


def one_die(state: State, chance: Random) -> Sequence[Spot | None]:
    return _theirs(state, chance)[:1]


def snip_snap(state: State, chance: Random) -> Sequence[Spot | None]:
    return [None]


@cache
def _chance_of_no_match(counts: tuple[int, ...]) -> float:
    chance = Random(0)
    hands = ([chance.sample(rules.DICE, count) for count in counts] for _ in range(500))
    rolls = ([{chance.choice(die) for die in hand} for hand in table] for table in hands)
    return fmean(sum(map(len, roll)) == len(set().union(*roll)) for roll in rolls)


@dataclass(frozen=True)
class Gambler:
    """Grabs or calls SNIP SNAP, whichever is likelier to be right with so many dice on the table."""

    grabs: int
    """In one roll."""
    holds_at: int = 0
    """With so few dice it sits rolls out, and risks nothing."""
    until: int = 0
    """It joins in again when a rival is down to so few. Matches are rarer by then, which favours SNIP SNAP."""

    def __call__(self, state: State, chance: Random) -> Sequence[Spot | None]:
        own, *others = map(len, state.hands)
        if own <= self.holds_at and min(others) > self.until:
            return []
        grab = 1 - (1 - 1 / len(Face)) ** own
        no_match = _chance_of_no_match(tuple(sorted((own, *others)))) if len(others) <= 3 else 0
        return [None] if no_match > grab else _theirs(state, chance)[: self.grabs]


def gamblers(seats: int) -> list[Gambler]:
    waits = ((0, 0), (2, 2), (3, 2), (3, 1))
    return [Gambler(grabs, *wait) for grabs, wait in product(range(1, (seats + 1) // 2 + 1), waits)]


def share_won(presses: Presses, seats: int, games: int, seed: str = "guessing") -> float:
    return fmean(_winner(presses, seats, Random(f"{seed}:{game}")) == 0 for game in range(games))


def _winner(presses: Presses, seats: int, chance: Random) -> int | None:
    levels: list[Any] = [NEVER, *[Level.EASY] * (seats - 1)]
    state = GAME.start(Options(), seats, None, chance).state
    while state.phase is not Phase.OVER:
        is_rolling = state.phase is Phase.COUNTDOWN
        state = GAME.apply(state, *GAME.computers_move(state, levels, chance), chance).state
        if is_rolling:
            guesses = (Call.grabbing(0, die, BETWEEN_PRESSES * n) for n, die in enumerate(presses(state, chance)))
            state = GAME.apply(state, TABLE, Window(state.roll, tuple(guesses)), chance).state
    return state.winner


def seconds_played(seats: int, seed: str) -> float:
    """From the first countdown to the winning call's verdict, between steady players and with no delay at Discord."""
    steady: Any = MODELS["snipsnap"]["steady"]
    played, this_roll = LEAD_IN - 1000 * EDIT_SPACING, 0
    for ply in play_out(GAME, [steady] * seats, seed):
        if isinstance(ply.action, Window | Lapse):
            this_roll = min(c.at for c in ply.action.calls) + WINDOW if isinstance(ply.action, Window) else ROLL_TIME
        elif ply.state.phase is Phase.COUNTDOWN:  # a recap lasts until the next edit is allowed
            played += this_roll + 1000 * EDIT_SPACING + fmean(COUNTDOWN)
    return (played + this_roll) / 1000


def _at_a_table_of(seats: int, games: int) -> dict[str, float]:
    """The best gambler is picked on other games than those that it is scored on."""
    best = max(gamblers(seats), key=lambda gambler: share_won(gambler, seats, games // 2, "picking"))
    guessers: dict[str, Presses] = {each.__name__: each for each in (every_die, one_die, snip_snap)}
    guessers["best_gambler"] = best
    figures = {f"{name}_wins": share_won(presses, seats, games) for name, presses in guessers.items()}
    cuts = quantiles((seconds_played(seats, f"length:{game}") for game in range(games)), n=20)
    figures |= {"target_wins": 0.5 / seats, "seconds_p5": cuts[0], "seconds_p50": cuts[9], "seconds_p95": cuts[-1]}
    return {f"{key}_of_{seats}": value for key, value in figures.items()}


def measure(games: int = 500, processes: int = 2) -> dict[str, float]:
    with ProcessPoolExecutor(processes) as pool:
        tables = [pool.submit(_at_a_table_of, seats, games) for seats in GAME.seat_counts]
        return {key: value for table in tables for key, value in table.result().items()}
