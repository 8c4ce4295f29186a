"""Whether Snowp's menu tells the truth, and leaves room for skill: the figures of docs/tuning.md."""

import time
from itertools import count, product
from random import Random
from statistics import mean

from bot.engine.aim import WOBBLE_DEGREES, WOBBLE_SHARE, Aim, Launcher
from bot.engine.game import Level
from bot.engine.playout import play_out
from bot.games.snowp import GAME, field, shots
from bot.games.snowp.model import Flick, Options, Phase, Position, View
from bot.ui.flick_cog import Nudges
from cogs.snowp import NUDGES

PROMISED = 0.85  # how often an entry that is not marked should catch its bell
ONE_ROUND = Options(rounds=1)


def positions(seats: int, wanted: int, seed: str) -> list[Position]:
    """Three from each game between easy computers, from any time after its first flick."""
    found: list[Position] = []
    games = count()
    while len(found) < wanted:
        name = f"{seed}-{seats}-{next(games)}"
        played = [ply.state.position for ply in play_out(GAME, [Level.EASY] * seats, name, ONE_ROUND)][1:]
        found += Random(name).sample([position for position in played if position.phase is Phase.FLICK], 3)
    return found[:wanted]


def _start(position: Position) -> Launcher:
    return field.launcher(position.turn, len(position.sides))


def catch_rates(each: int, flicks: int, seed: str = "menu") -> dict[str, float]:
    """Every entry of `each` positions for each number of seats is flicked with real wobbles."""
    chance, figures = Random(seed), {}
    sure, long, seconds = list[float](), list[float](), list[float]()
    for seats in GAME.seat_counts:
        earlier = len(sure)
        for position in positions(seats, each, seed):
            bells, start = position.bells, _start(position)
            began = time.process_time()
            menu = shots.plain_shots(bells, start)
            seconds.append(time.process_time() - began)
            for index, shot in enumerate(menu):
                rate = mean(shots.catches(index, bells, start, shot.aim.wobbled(chance)) for _ in range(flicks))
                (long if shot.long_shot else sure).append(rate)
        figures[f"caught_at_{seats}_seats"] = mean(sure[earlier:])
    return figures | {
        "caught": mean(sure),
        "entries_that_reach_85_percent": mean(rate >= PROMISED for rate in sure),
        "entries_marked_long_shot": len(long) / (len(long) + len(sure)),
        "long_shots_caught": mean(long or [0]),
        "entries": len(long) + len(sure),
        "study_ms_mean": 1000 * mean(seconds),
        "study_ms_max": 1000 * max(seconds),
    }


def nudges_needed(entry: Aim, wanted: Aim, steps: Nudges) -> int:
    """To come within one standard deviation of the wobble, in both angle and power."""

    def presses(gap: float, coarse: float, fine: float, near: float) -> int:
        mixes = product(range(-10, 11), repeat=2)
        return min((abs(c) + abs(f) for c, f in mixes if abs(gap - c * coarse - f * fine) <= near), default=20)

    turns = presses(wanted.angle - entry.angle, *steps.degrees, WOBBLE_DEGREES)
    return turns + presses(wanted.power - entry.power, *steps.power, WOBBLE_SHARE * wanted.power)


def hard_aims(each: int, seed: str = "nudges") -> list[tuple[list[Aim], Aim]]:
    """For each position, the menu's aims and the hard computer's."""
    found = []
    for position in (position for seats in GAME.seat_counts for position in positions(seats, each, seed)):
        action = GAME.choose(View(position, position.turn), Level.HARD, Random(seed))
        assert isinstance(action, Flick)
        found.append(([shots.aim_for(bell, position.bells, _start(position)) for bell in position.bells], action.aim))
    return found


def by_hand(each: int) -> dict[str, float]:
    aims, figures = hard_aims(each), {}
    for name, steps in (("nudges", NUDGES), ("default_nudges", Nudges())):
        needed = [min(nudges_needed(entry, wanted, steps) for entry in menu) for menu, wanted in aims]
        figures[f"{name}_mean"] = mean(needed)
        for most in (2, 3):
            figures[f"{name}_{most}_or_fewer"] = mean(presses <= most for presses in needed)
    return figures


def measure(each: int = 15, flicks: int = 40) -> dict[str, float]:
    return catch_rates(each, flicks) | by_hand(each)
