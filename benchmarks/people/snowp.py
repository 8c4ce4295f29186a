"""Models of Snowp's players. Neither nudges an aim, and both choose bonus and carried bells as normal does."""

from random import Random

from benchmarks.people.panel import untouched
from bot.engine.game import Level
from bot.games.snowp import GAME, scoring
from bot.games.snowp.model import Action, Flick, View
from renderers.snowp.draft import draft_of, study_of
from renderers.snowp.words import letters


def takes_the_suggestion(view: View, chance: Random) -> Action:
    """The aim that the panel opens on: for the nearest bell that is not a long shot."""
    if not (study := study_of(view)):
        return GAME.choose(view, Level.NORMAL, chance)
    return Flick(draft_of(untouched(view, view.seat, study())).aim)


def picks_well(view: View, chance: Random) -> Action:
    """The first entry that adds the most points and is not a long shot."""
    if not (study := study_of(view)):
        return GAME.choose(view, Level.NORMAL, chance)
    position, menu = view.position, study()
    sled = position.sleds[position.sides[position.turn]]
    best = max(letters(position), key=lambda i: (not menu[i].long_shot, scoring.gain(sled, position.bells[i].colour)))
    return Flick(menu[best].aim)
