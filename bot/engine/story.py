"""Turns a run of moves into the scene that one seat or a spectator may see."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from bot.engine.game import AnyGame
from bot.engine.playout import Ply
from bot.engine.scene import Player, Scene, Turn


def scene_of(
    game: AnyGame, plies: Sequence[Ply], players: Sequence[Player], viewer: int | None = None, unseen: int = 1
) -> Scene[Any, Any]:
    """The scene after the last ply. The first only says how things stood, unless it is the set-up."""
    seen = [(ply, game.view(ply.state, viewer)) for ply in plies]
    if plies[0].number == 0:
        seen.insert(0, seen[0])
    turns = tuple(
        Turn(ply.seat, before, tuple(game.witness(event, viewer) for event in ply.events), after)
        for (_, before), (ply, after) in pairwise(seen)
    )
    state = plies[-1].state
    return Scene(seen[-1][1], tuple(players), game.waiting_on(state), turns, unseen, game.outcome(state))
