"""Whether Schnipp Es! is a good game: the figures of docs/tuning.md."""

from dataclasses import replace
from itertools import pairwise
from random import Random
from statistics import mean, median

from bot.engine.aim import Aim
from bot.engine.game import Level
from bot.engine.playout import Ply, play_out
from bot.games.schnipp import GAME
from bot.games.schnipp.events import Booked, Flicked, Rolled, Scored
from bot.games.schnipp.game import Schnipp
from bot.games.schnipp.model import Action, Flick, Options, Reason, Restart, View


class FullPower(Schnipp):
    """Seat 0 aims as a normal computer does, and then flicks as hard as it can."""

    def choose(self, view: View, level: Level, chance: Random) -> Action:
        action = super().choose(view, level, chance)
        return (
            replace(action, aim=Aim(action.aim.angle, 100)) if isinstance(action, Flick) and not view.seat else action
        )


def kick_off_moves(plies: list[Ply]) -> list[bool]:
    """For each move that began with a kick-off, whether it scored."""
    scored: list[bool] = []
    kicking_off = False
    for before, ply in pairwise(plies):
        for event in ply.events:
            if isinstance(event, Rolled):
                kicking_off = before.state.position.restart is Restart.KICK_OFF
                scored += [False] * kicking_off
            elif isinstance(event, Scored) and kicking_off and not event.own_goal:
                scored[-1] = True
    return scored


def full_power_share(games: int, seed: str) -> float:
    """A draw counts half."""
    points = []
    for number in range(games):
        *_, last = play_out(FullPower(), [Level.NORMAL] * 2, f"{seed}-full-{number}", Options(), number % 2)
        outcome = GAME.outcome(last.state)
        assert outcome is not None
        points.append((0 in outcome.winners) / len(outcome.winners))
    return mean(points)


def measure(games: int = 200, seed: str = "good-game") -> dict[str, float]:
    """Two normal computers play to two goals."""
    reasons, moves, flicks, carded, kick_offs = [], [], [], [], []
    for number in range(games):
        plies = list(play_out(GAME, [Level.NORMAL] * 2, f"{seed}-{number}"))
        happened = [event for ply in plies for event in ply.events]
        outcome = GAME.outcome(plies[-1].state)
        assert outcome is not None
        reasons.append(outcome.reason)
        moves.append(sum(plies[-1].state.position.moves))
        flicks.append(sum(isinstance(event, Flicked) for event in happened))
        carded.append(any(isinstance(event, Booked) for event in happened))
        kick_offs += kick_off_moves(plies)
    return {
        "matches_reaching_two_goals": reasons.count(Reason.GOALS) / games,
        "median_moves": median(moves),
        "median_flicks": median(flicks),
        "kick_off_moves_that_score": mean(kick_offs),
        "matches_with_a_card": mean(carded),
        "matches_ending_on_three_reds": reasons.count(Reason.RED_CARDS) / games,
        "full_power_against_measured": full_power_share(games // 2, seed),
    }
