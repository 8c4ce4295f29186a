"""How true and how cheap Schnipp's aim panel is: the figures of docs/tuning.md."""

import time
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from random import Random
from statistics import mean
from typing import Any

from bot.engine.aim import WOBBLE_DEGREES, WOBBLE_SHARE, Aim
from bot.engine.game import Level
from bot.engine.playout import play_out
from bot.engine.scene import COMPUTER_NAMES, Player
from bot.engine.story import scene_of
from bot.games.schnipp import GAME, advice, budget, forecast, nudging, plays, shots
from bot.games.schnipp.model import Flick, Options, Pawn, Phase, Position
from bot.ui.flick_cog import Nudges
from renderers.schnipp import closeup
from renderers.schnipp.words import SchnippScene

MOST_PRESSES = 15
"""For an angle or for a power. An aim that takes more counts as this many."""
FINEST_POWER = 0.5
"""A whole number is near enough, however soft the flick."""
WOBBLES = 10  # for each aim whose warnings are checked


def scenes(games: int, seed: str) -> Iterator[SchnippScene]:
    """Before every flick of matches between normal computers. Every second match has four players and poodles."""
    for number in range(games):
        players = [Player(name) for name in COMPUTER_NAMES[: 4 if number % 2 else 2]]
        options = Options(poodles=bool(number % 2))
        for ply in play_out(GAME, [Level.NORMAL] * len(players), f"{seed}-{number}", options):
            if ply.state.position.phase is Phase.FLICK:
                yield scene_of(GAME, [ply], players, GAME.waiting_on(ply.state)[0])


def presses(gap: float, steps: tuple[float, float], near_enough: float) -> int:
    counts = product(range(-MOST_PRESSES, MOST_PRESSES + 1), repeat=2)
    fitting = (abs(a) + abs(b) for a, b in counts if abs(a * steps[0] + b * steps[1] - gap) <= near_enough)
    return min([*fitting, MOST_PRESSES])


def presses_between(start: Aim, wanted: Aim, nudges: Nudges) -> int:
    """The fewest nudges that come within a standard deviation of the wobble, in both angle and power."""
    turn, push = (wanted.angle - start.angle + 180) % 360 - 180, wanted.power - start.power
    near_enough = max(FINEST_POWER, WOBBLE_SHARE * wanted.power)
    return presses(turn, nudges.degrees, WOBBLE_DEGREES) + presses(push, nudges.power, near_enough)


def _menu(positions: Sequence[Position]) -> dict[str, float]:
    own_goals, shots_on_ball = [], []
    for position in positions:
        for pawn in position.team(position.mover):
            if budget.left_for(position, pawn.number):
                menu = advice.menu(position, pawn)
                aims = {menu.suggestion.aim, *(offer.play.aim for offer in menu.offers)}
                own_goals += [shots.shoot(position, pawn, aim).enters_goal_of(pawn.side) for aim in aims]
                at_goal = (offer.play.aim for offer in menu.offers if offer.play.intent in plays.SHOTS)
                shots_on_ball += [forecast.of_flick(position, pawn, aim).on_ball for aim in at_goal]
    return {
        "menu_entries": len(own_goals),
        "own_goals_in_the_menu": sum(own_goals),
        "shots_that_touch_the_ball_first": mean(shots_on_ball),
    }


def _by_hand(flicks: Sequence[tuple[Position, Pawn, Aim]], seed: str) -> dict[str, float]:
    counts: dict[str, list[int]] = {"fixed_steps": [], "suited_steps": []}
    warned, hand = [], Random(seed)
    for position, pawn, aim in flicks:
        entries = [offer.play.aim for offer in advice.menu(position, pawn).offers]
        counts["fixed_steps"].append(min(presses_between(entry, aim, Nudges()) for entry in entries))
        suited = (presses_between(entry, aim, Nudges(*nudging.steps(position, pawn, entry))) for entry in entries)
        counts["suited_steps"].append(min(suited))
        risks = forecast.risks(position, pawn, aim)
        for shot in (shots.shoot(position, pawn, aim.wobbled(hand)) for _ in range(WOBBLES)):
            warned += [bool(risks)] * any(forecast.mishaps(shot, pawn.side))
    return {
        **{f"nudges_with_{name}": mean(each) for name, each in counts.items()},
        **{f"within_three_with_{name}": mean(n <= 3 for n in each) for name, each in counts.items()},
        "mishaps_that_were_warned_of": mean(warned or [1]),
    }


def _ms_each(work: Callable[..., object], jobs: Sequence[tuple[Any, ...]]) -> float:
    began = time.process_time()
    for job in jobs:
        work(*job)
    return 1000 * (time.process_time() - began) / len(jobs)


def measure(games: int = 8, seed: str = "menu") -> dict[str, float]:
    shown = list(scenes(games, seed))
    positions = [scene.view.position for scene in shown]
    hard, openings = [], []
    for scene, position in zip(shown, positions, strict=True):
        if isinstance(flick := GAME.choose(scene.view, Level.HARD, Random(seed)), Flick):
            pawn = position.pawn(position.mover, flick.pawn)
            assert pawn is not None
            hard.append((position, pawn, flick.aim))
        menus = advice.menus(position)
        best = advice.suggested_pawn(position, scene.waiting[0], menus)
        aim = menus[best.number].suggestion.aim
        openings.append((scene, best, aim, aim))
    zooms = [closeup.flick_frame(scene.view.position, pawn, aim, aim).zoom for scene, pawn, aim, _ in openings]
    _ms_each(closeup.flick, openings)  # fills the caches
    return {
        "positions": len(positions),
        **_menu(positions),
        **_by_hand(hard, seed),
        "pictures_that_are_zoomed": mean(zoom > 1 for zoom in zooms),
        "study_ms": _ms_each(advice.menus, [(position,) for position in positions]),
        "warning_ms": _ms_each(forecast.risks, hard),
        "picture_ms": _ms_each(closeup.flick, openings),
    }
