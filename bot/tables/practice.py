"""A warm-up from the lobby: the first turn of a game that is never stored."""

from contextlib import suppress
from typing import Any

from bot.engine.chance import chance_for
from bot.engine.game import TABLE, Refusal
from bot.engine.language import tr
from bot.engine.playout import Ply
from bot.engine.scene import Player, Scene
from bot.engine.story import scene_of
from bot.tables import aim_aid
from bot.tables.table import Person, Table

DECISION = -1
"""Stands for a warm-up wherever a decision is named by its move."""
AID_SWITCHED = -2
"""The same, with the aim aid the other way than the table has it."""
DECISIONS = DECISION, AID_SWITCHED


def is_aided(table: Table, decision: int) -> bool:
    return aim_aid.is_on(table) != (decision == AID_SWITCHED)


def scene(table: Table, person: Person, decision: int, action: object = None, attempt: int = 0) -> Scene[Any, Any]:
    """The same position every time, and the result of `action` if one is given. It shows nothing of the real game."""
    game = table.game
    seed = f"practice:{table.id}"
    options = aim_aid.set_to(game, table.options, is_aided(table, decision))
    for seats in game.seat_counts:
        with suppress(Refusal):
            step = game.start(options, seats, 0, chance_for(seed, 0))
            break
    state = game.warm_up(step.state, chance_for(seed, 1))
    plies = [Ply(0, TABLE, None, (), state)]
    if action is not None:
        step = game.apply(state, 0, action, chance_for(seed, attempt))
        plies.append(Ply(1, 0, action, step.events, step.state))
    return scene_of(game, plies, [Player(person.name, person.username), *[Player(tr("Practice"))] * (seats - 1)], 0)
