"""Simple policies that stand in for people. They are models of players: none was fitted to anybody's games."""

from collections.abc import Callable
from copy import copy
from random import Random
from typing import Any

from benchmarks.people import elf, meltdown, schnipp, snowp
from bot.engine.game import AnyGame
from bot.games.snipsnap.computer import Reflexes

Model = Callable[[Any, Random], Any] | Reflexes
"""A choice of action from a seat's view or, for a race, how quick somebody is."""

MODELS: dict[str, dict[str, Model]] = {
    "elf": {"suggestion": elf.takes_the_suggestion},
    "meltdown": {"suggestion": meltdown.takes_the_suggestion, "menu": meltdown.picks_well},
    "schnipp": {"suggestion": schnipp.takes_the_suggestion},
    "snipsnap": {
        "slow": Reflexes(2400, 210, slips=0.08, spread=0.35),
        "steady": Reflexes(1800, 160, slips=0.05, spread=0.35),
        "quick": Reflexes(1300, 115, slips=0.05, spread=0.35),
        "sharp": Reflexes(900, 80, slips=0.05, spread=0.35),
    },
    "snowp": {"suggestion": snowp.takes_the_suggestion},
}


def open_to_models(game: AnyGame) -> AnyGame:
    """The same game, in which a seat of a series may be given a `Model` in place of a level."""

    def choose(view: Any, player: Any, chance: Random) -> Any:
        return player(view, chance) if callable(player) else game.choose(view, player, chance)

    opened = copy(game)
    opened.choose = choose  # type: ignore[method-assign, assignment]
    return opened
