"""A model of Elf's players."""

from random import Random

from benchmarks.people.panel import untouched
from bot.engine.game import Level
from bot.games.elf import GAME, choices
from bot.games.elf.model import Action, Defend, Throw, View
from cogs.elf.draft import draft_of


def takes_the_suggestion(view: View, chance: Random) -> Action:
    """Throws all of the strongest colour at the rival nearest to going down, and answers with the first button."""
    position, seat = view.position, view.seat
    assert seat is not None
    if seat in position.fallen:
        return GAME.choose(view, Level.NORMAL, chance)
    if position.flying:
        return Defend(choices.defences(view.hand, position.flying)[0])
    draft = draft_of(untouched(view, seat))
    return Throw(draft.cards, draft.target, draft.colour)
