"""Models of Schnipp's players. Both keep to the suggested pawn, placements and throws, and never nudge an aim."""

from random import Random

from benchmarks.people.panel import untouched
from bot.engine.game import Level
from bot.games.schnipp import GAME, advice, plays, prospects, shots
from bot.games.schnipp.draft import draft_of
from bot.games.schnipp.model import Action, Flick, Phase, View


def takes_the_suggestion(view: View, chance: Random) -> Action:
    """The aim that the panel opens on."""
    if view.position.phase is not Phase.FLICK:
        return GAME.choose(view, Level.NORMAL, chance)
    draft = draft_of(untouched(view, view.seat, advice.menus(view.position)))
    return Flick(draft.pawn, draft.aim)


def picks_well(view: View, chance: Random) -> Action:
    """The entry that would leave the best position with a steady hand, judged as the computers judge one."""
    position = view.position
    if position.phase is not Phase.FLICK:
        return GAME.choose(view, Level.NORMAL, chance)
    assert view.seat is not None
    pawn = plays.best_placed(position, view.seat)
    aims = [offer.play.aim for offer in advice.menu(position, pawn).offers]
    best = max(aims, key=lambda aim: prospects.worth(position, pawn, shots.shoot(position, pawn, aim)))
    return Flick(pawn.number, best)
