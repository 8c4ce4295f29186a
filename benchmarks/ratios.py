"""CPU time for boards, replays and flicks, each against a peer measured in the same run."""

import math
import random
import time
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from statistics import fmean
from typing import Any
from unittest.mock import patch

import pymunk
from discord_games.battleship import Board

from bot.catalog import Source, installed_games
from bot.engine import physics
from bot.engine.chance import chance_for
from bot.engine.game import Level
from bot.engine.playout import Ply, play_out
from bot.engine.scene import COMPUTER_NAMES, Player
from bot.engine.story import scene_of

POSITIONS = 24
PYMUNK_HERTZ = 1000


def _timed(work: Callable[[], Any]) -> tuple[float, Any]:
    began = time.process_time()
    result = work()
    return 1000 * (time.process_time() - began), result


def _peer_ms() -> float:
    board, squares = Board(None), [(row, column) for row in range(1, 11) for column in range(1, 11)]
    for square in random.sample(squares, 40):
        (board.op_hits if board.get_ship(square) else board.op_misses).append(square)
    return _timed(partial(Board.to_image.__wrapped__, board))[0]


def _games(source: Source, seats: int) -> list[list[Ply]]:
    return [list(play_out(source.game, [Level.EASY] * seats, f"ratios-{n}")) for n in range(3)]


def _pictures(name: str, source: Source, figures: dict[str, float], peer: list[float]) -> None:
    """At the fullest table. A whole game of other positions is drawn first, as a running bot will have done."""
    seats = source.game.seat_counts[-1]
    players = [Player(each) for each in COMPUTER_NAMES[:seats]]
    warm_up, *games = _games(source, seats)
    for kind, draw in (("board", source.renderer.board), ("replay", source.renderer.replay)):
        for index in range(1, len(warm_up), len(warm_up) // 8 + 1):
            draw(scene_of(source.game, warm_up[index - 1 : index + 1], players))
        middles = [plies[i - 1 : i + 1] for plies in games for i in range(len(plies) // 5, len(plies) * 4 // 5)]
        drawn = []
        for pair in random.sample(middles, len(middles)):
            ms, picture = _timed(partial(draw, scene_of(source.game, pair, players)))
            if picture:
                drawn.append((ms, len(picture.data) / 1000))
                peer.append(_peer_ms())
            if len(drawn) == POSITIONS:
                break
        if drawn:
            figures[f"{name}_{kind}_ms"] = fmean(ms for ms, _ in drawn)
            figures[f"{name}_{kind}_kb_max"] = max(size for _, size in drawn)


def _shots(source: Source) -> list[tuple[Any, ...]]:
    """What the solver was given in some games."""
    games = _games(source, 2)
    with patch.object(physics, "_Solver", wraps=physics._Solver) as solver:
        for number, plies in enumerate(games):
            for before, ply in pairwise(plies):
                source.game.apply(before.state, ply.seat, ply.action, chance_for(f"ratios-{number}", ply.number))
    return [call.args for call in solver.call_args_list]


def _in_pymunk(
    discs: Sequence[physics.Disc], restitution: float, walls: Sequence[physics.Wall], seconds: float
) -> None:
    """With friction done by joints, in C, and for no longer than our own slide lasted. A ring is a plain disc."""
    space = pymunk.Space()
    for wall in walls:
        space.add(pymunk.Segment(space.static_body, wall.start, wall.end, 0.5))
    for disc in discs:
        if disc.mass == math.inf:
            space.add(pymunk.Circle(space.static_body, disc.radius, disc.at))
            continue
        body = pymunk.Body(disc.mass, math.inf)
        body.position, body.velocity = disc.at, disc.velocity
        friction = pymunk.PivotJoint(space.static_body, body, (0, 0), (0, 0))
        friction.max_bias, friction.max_force = 0, disc.friction * disc.mass * physics.GRAVITY
        space.add(body, pymunk.Circle(body, disc.radius), friction)
    for shape in space.shapes:
        shape.elasticity = math.sqrt(restitution)
    for _ in range(round(seconds * PYMUNK_HERTZ)):
        space.step(1 / PYMUNK_HERTZ)


def measure() -> dict[str, float]:
    random.seed(0)
    figures: dict[str, float] = {}
    peer: list[float] = []
    flicks = {}
    for name, source in installed_games().items():
        _pictures(name, source, figures, peer)
        ours, theirs = [], []
        for discs, restitution, edges, walls in _shots(source):
            ms, slide = _timed(partial(physics.slide, discs, restitution, edges, walls))
            ours.append(ms)
            theirs.append(_timed(partial(_in_pymunk, discs, restitution, walls, slide.seconds))[0])
        if ours:
            flicks[name] = fmean(ours) / fmean(theirs)
            figures |= {f"{name}_flick_ms": fmean(ours), f"{name}_pymunk_ms": fmean(theirs)}
    return {
        "board_vs_peer": max(ms for key, ms in figures.items() if key.endswith("_board_ms")) / fmean(peer),
        "replay_vs_peer": max(figures[f"{name}_replay_ms"] for name in flicks) / fmean(peer),
        "flick_vs_pymunk": max(flicks.values()),
        "peer_ms": fmean(peer),
        **figures,
    }
