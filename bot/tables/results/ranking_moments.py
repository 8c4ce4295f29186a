"""Ranking a game's moments, given its stored events. This is pure, and runs in the painter's worker."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.engine.codec import codec_for
from bot.engine.game import AnyGame, Outcome
from bot.engine.moments import Moment, Story
from bot.engine.scene import AnyRenderer

MOST = 8


@dataclass(frozen=True)
class StoredEvents:
    move: int
    events: str
    format: int


def best_moments(
    game: AnyGame, renderer: AnyRenderer, stored: Sequence[StoredEvents], outcome: Outcome, names: Sequence[str]
) -> list[Moment]:
    load = codec_for(game).events.load
    moves = [(each.move, tuple(game.witness(e, None) for e in load(each.events, each.format))) for each in stored]
    lightest_first = sorted(renderer.moments(Story(moves, outcome, names)), key=lambda m: (m.weight, m.move))
    one_a_move = {moment.move: moment for moment in lightest_first}
    return sorted(one_a_move.values(), key=lambda m: (m.weight, m.move), reverse=True)[:MOST]
