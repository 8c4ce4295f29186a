"""A warm-up from the lobby: the first turn of a game that is never stored."""

from contextlib import suppress
from typing import Any

from bot.engine.chance import chance_for
from bot.engine.game import TABLE, Refusal
from bot.engine.language import tr
from bot.engine.playout import Ply
from bot.engine.scene import Player, Scene
from bot.engine.story import scene_of
from bot.tables.table import Person, Table

DECISION = -1
"""Stands for a warm-up wherever a decision is named by its move."""


def scene(table: Table, person: Person, action: object = None, attempt: int = 0) -> Scene[Any, Any]:
    """The same position every time, and the result of `action` if one is given. It shows nothing of the real game."""
    game = table.game
    seed = f"practice:{table.id}"
    for seats in game.seat_counts:
        with suppress(Refusal):
            step = game.start(table.options, seats, 0, chance_for(seed, 0))
            break
    state = game.warm_up(step.state, chance_for(seed, 1))
    plies = [Ply(0, TABLE, None, (), state)]
    if action is not None:
        step = game.apply(state, 0, action, chance_for(seed, attempt))
        plies.append(Ply(1, 0, action, step.events, step.state))
    return scene_of(game, plies, [Player(person.name, person.username), *[Player(tr("Practice"))] * (seats - 1)], 0)
