"""Whether judging a flick matters without the aid, and how long Schnipp takes: the figures of docs/tuning.md.

Games of Snowp have one round. Seats take turns to start, and a draw counts half.
"""

from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import replace
from random import Random
from statistics import mean, quantiles
from typing import Any

from benchmarks import snowp_menu
from benchmarks.people import open_to_models, schnipp, snowp
from bot.engine.game import Level
from bot.engine.playout import play_out
from bot.engine.series import play_series
from bot.games.schnipp import GAME as SCHNIPP
from bot.games.schnipp import pitch
from bot.games.schnipp.events import Rolled, Scored
from bot.games.schnipp.model import Flick, Options
from bot.games.snowp import GAME as SNOWP
from bot.games.snowp import field, shots
from bot.games.snowp.model import Position, View

SEED = "judging"
"""Never used for tuning."""
TRIES = 10  # of each rule in each position
GAMES: dict[str, tuple[Any, Any, Any, Any]] = {
    "snowp": (SNOWP, snowp_menu.ONE_ROUND, snowp, snowp.Unaided),
    "schnipp": (SCHNIPP, Options(), schnipp, schnipp.Follower),
}


def catch_rates(positions: int, seed: str = SEED) -> dict[str, float]:
    """How often each rule catches the bell that the panel opens on, at two to six seats."""
    found = [each for seats in SNOWP.seat_counts for each in snowp_menu.positions(seats, positions, seed)]
    chance, rules = Random(seed), {**snowp.THOUGHTLESS, "learnt": snowp.learnt}
    caught: dict[str, list[bool]] = {name: [] for name in rules}
    for position in found:
        bell, marks = snowp.opening(View(position, position.turn))
        for name, rule in rules.items():
            flown = (rule(position, bell, marks, chance).wobbled(chance) for _ in range(TRIES))
            caught[name] += [shots.catches(bell, position.bells, _start(position), aim) for aim in flown]
    return {f"snowp_caught_by_{name}": mean(each) for name, each in caught.items()}


def _start(position: Position) -> Any:
    return field.launcher(position.turn, len(position.sides))


def share(game: str, player: str, rival: str, games: int, seed: str = SEED) -> float:
    """Each seat is a level, `learnt`, `aided` or the name of a thoughtless rule."""
    rules, options, models, unaided = GAMES[game]
    options = replace(options, aim_aid=player == "aided")

    def seated(name: str) -> Any:
        if name in models.THOUGHTLESS or name == "learnt":
            return unaided(models.THOUGHTLESS.get(name, models.learnt))
        return models.takes_the_suggestion if name == "aided" else Level(name)

    result = play_series(open_to_models(rules), [seated(player), seated(rival)], options, seed, range(games))
    return (result.wins[0] + result.draws / 2) / games


def pace(player: str, games: int, seed: str = SEED) -> dict[str, float]:
    """Of both players of Schnipp together: a press for each action, and one to open the panel for each move."""
    model: Any = schnipp.Follower(schnipp.learnt if player == "learnt" else None)
    presses, on_the_ball, options = [], list[bool](), Options(aim_aid=player == "aided")
    for number in range(games):
        plies = list(play_out(open_to_models(SCHNIPP), [model, model], f"{seed}-{number}", options))[1:]
        presses.append(len(plies) + sum(isinstance(event, Rolled) for ply in plies for event in ply.events))
        on_the_ball += [bool(ply.action.to) for ply in plies if isinstance(ply.action, Flick)]
    _, median, upper = quantiles(presses)
    figures = {"median_presses": median, "upper_quartile": upper, "suggestions_on_the_ball": mean(on_the_ball)}
    return {f"schnipp_{player}_{name}": value for name, value in figures.items()}


def shots_scored(player: str, games: int, seed: str = SEED) -> dict[str, float]:
    """How many of a rule's suggested shots go in, in games of Schnipp against itself."""
    model: Any = schnipp.Follower(schnipp.THOUGHTLESS.get(player, schnipp.learnt))
    scored = []
    for number in range(games):
        for ply in play_out(open_to_models(SCHNIPP), [model, model], f"{seed}-{number}", Options(aim_aid=False)):
            if isinstance(ply.action, Flick) and ply.action.to and ply.action.to[0] in (0, pitch.LENGTH):
                scored.append(any(isinstance(event, Scored) for event in ply.events))
    return {f"schnipp_shots_scored_by_{player}": mean(scored)}


def _pairs(best: str) -> Iterator[tuple[str, str]]:
    yield from ((best, "casual"), ("learnt", best), ("learnt", "normal"), ("aided", "easy"))


def measure(
    snowp_games: int = 120, schnipp_games: int = 48, positions: int = 30, processes: int = 2
) -> dict[str, float]:
    """The best thoughtless rule is the one that does best against casual, in games of their own."""
    with ProcessPoolExecutor(processes) as pool:
        parts = [pool.submit(catch_rates, positions)]
        parts += [pool.submit(pace, player, schnipp_games) for player in ("aided", "learnt")]
        parts += [pool.submit(shots_scored, player, schnipp_games // 2) for player in ("learnt", "button_C", "fullest")]
        shares: dict[str, Future[float]] = {}
        for game, games in (("snowp", snowp_games), ("schnipp", schnipp_games)):
            rules = GAMES[game][2].THOUGHTLESS
            trials = {rule: pool.submit(share, game, rule, "casual", games // 3, f"{SEED}-trial") for rule in rules}
            best = max(trials, key=lambda rule: trials[rule].result())
            shares |= {f"{game}_{a}_v_{b}": pool.submit(share, game, a, b, games) for a, b in _pairs(best)}
        figures = {name: value for part in parts for name, value in part.result().items()}
        return figures | {name: each.result() for name, each in shares.items()}
