"""How long Snowman Meltdown lasts, how fair it is and what its pictures cost: the figures of docs/games/meltdown.md."""

import time
from collections.abc import Callable, Sequence
from statistics import mean

from bot.engine.game import Level
from bot.engine.playout import Ply, play_out
from bot.engine.scene import COMPUTER_NAMES, Picture, Player
from bot.engine.story import scene_of
from bot.games.meltdown import GAME
from bot.games.meltdown.model import MeltOwn, Move
from renderers.meltdown import RENDERER
from renderers.meltdown.words import MeltdownScene


def _played(seats: int, number: int) -> list[Ply]:
    return list(play_out(GAME, [Level.NORMAL] * seats, f"good-game-{number}", first=0))


def _cost(
    name: str, draw: Callable[[MeltdownScene], Picture | None], scenes: Sequence[MeltdownScene]
) -> dict[str, float]:
    """The first pass makes the sprites, which a running bot already has."""
    sizes = [len(picture.data) for scene in scenes if (picture := draw(scene))]
    began = time.process_time()
    for scene in scenes:
        draw(scene)
    return {f"{name}_ms": 1000 * (time.process_time() - began) / len(sizes), f"{name}_kb_most": max(sizes) / 1000}


def measure(games: int = 60) -> dict[str, float]:
    """Normal computers play. Each picture is of another four-player table, as on a busy bot."""
    figures = {}
    for seats in GAME.seat_counts:
        played = [_played(seats, number) for number in range(games)]
        turns = [sum(isinstance(ply.action, Move | MeltOwn) for ply in plies) for plies in played]
        figures[f"turns_each_with_{seats}"] = mean(turns) / seats
        figures[f"starter_wins_with_{seats}"] = mean(0 not in plies[-1].state.out for plies in played)
    players = [Player(name) for name in COMPUTER_NAMES[:seats]]
    scenes = [scene_of(GAME, plies[: 5 + number % 60][-4:], players) for number, plies in enumerate(played)]
    return figures | _cost("board", RENDERER.board, scenes) | _cost("replay", RENDERER.replay, scenes)
