"""Whether Snowp is a good game: the figures of docs/tuning.md."""

import math
from random import Random
from statistics import mean

from bot.engine.aim import Aim
from bot.engine.game import Level
from bot.engine.playout import play_out
from bot.games.snowp import GAME, field
from bot.games.snowp.model import Bell, BellsReturned, Colour, Flicked, Phase

VISIBLE = 5.0  # mm, which is 5 px on a phone


def lone_bell_catch_rate(chance: Random, flicks: int) -> float:
    """The marker is put on a bell that lies anywhere on the ice."""
    start, caught = field.launcher(0, 2), 0
    for _ in range(flicks):
        spot = (math.inf, math.inf)
        while not math.isfinite(spot[0]) or not field.in_bounds(spot):
            spot = (chance.uniform(-1, 1) * field.ICE_RADIUS, chance.uniform(-1, 1) * field.ICE_RADIUS)
        caught += len(field.shoot([Bell(Colour.BLUE, spot)], start, start.aim_at(spot).wobbled(chance)).caught)
    return caught / flicks


def measure(games: int = 100) -> dict[str, float]:
    """Two normal computers play. In each of their positions the simpler ways of aiming get a try too."""
    chance = Random(0)
    searched, aimed, at_ice, anywhere, out, scattered = (list[float]() for _ in range(6))
    for seed in range(games):
        before = None
        for ply in play_out(GAME, [Level.NORMAL] * 2, f"good-game-{seed}"):
            if before and before.phase is Phase.FLICK:
                flicked = ply.events[0]
                assert isinstance(flicked, Flicked)
                start = field.launcher(ply.seat, 2)
                for results, aim in (
                    (aimed, start.aim_at(chance.choice(before.bells).at)),
                    (at_ice, Aim(chance.uniform(-45, 45), chance.uniform(1, 100))),
                    (anywhere, Aim(chance.uniform(-180, 180), chance.uniform(1, 100))),
                ):
                    results.append(len(field.shoot(before.bells, start, aim.wobbled(chance)).caught))
                searched.append(len(flicked.caught))
                out.append(any(isinstance(event, BellsReturned) for event in ply.events))
                moves = [math.dist(t.legs[0][1:3], t.legs[-1][1:3]) for t in flicked.motion.tracks[1:]]
                scattered.append(sum(distance >= VISIBLE for distance in moves))
            before = ply.state.position
    return {
        "lone_bell_caught": lone_bell_catch_rate(chance, 50 * games),
        "bells_a_flick_searching": mean(searched),
        "bells_a_flick_aiming_at_one": mean(aimed),
        "bells_a_flick_random_towards_the_ice": mean(at_ice),
        "bells_a_flick_random": mean(anywhere),
        "bells_moved_5_mm_a_flick": mean(scattered),
        "flicks_with_a_bell_out": mean(out),
        "flicks_a_game": len(searched) / games,
    }
