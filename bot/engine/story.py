"""Turns a run of moves into the scene that one seat or a spectator may see."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from bot.engine.game import AnyGame
from bot.engine.playout import Ply
from bot.engine.scene import COMPUTER_NAMES, AnyRenderer, Picture, Player, Scene, Turn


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


def pictures_of(
    game: AnyGame, renderer: AnyRenderer, plies: Sequence[Ply], seats: int
) -> Iterator[tuple[str, Picture]]:
    """Every picture that a spectator of a whole game would see, with names that sort in order."""
    players = [Player(name) for name in COMPUTER_NAMES[:seats]]
    yield "000-guide", renderer.guide()
    for index, ply in enumerate(plies):
        scene = scene_of(game, plies[max(0, index - 3) : index + 1], players)
        if replay := renderer.replay(scene):
            yield f"{ply.number:03}-replay", replay
        yield f"{ply.number:03}-table", renderer.board(scene)
    yield "results", renderer.results(scene)
