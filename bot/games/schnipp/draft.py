"""What a player has put together so far, and what each kind of decision starts from."""

from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from bot.engine.aim import Aim
from bot.engine.physics import Point
from bot.engine.touch import Decision
from bot.games.schnipp import advice, lineups, placing, plays, strikes
from bot.games.schnipp.advice import Menu
from bot.games.schnipp.model import PLACING, Pawn, Phase, Place, View
from bot.games.schnipp.plays import Play


@dataclass(frozen=True)
class Draft:
    pawn: int
    """The one that is being aimed or placed."""
    aim: Aim = field(default_factory=lambda: Aim(0, 50))
    """Without the aid, that of the middle one of the places to strike the ball."""
    place: Place = field(default_factory=Place)
    chosen: Aim | None = None
    """The aim before it was nudged. The picture's frame and the nudges' sizes follow it, so they hold still."""
    to: Point | None = None
    """Where the chosen play should send the ball."""
    fine_tuning: bool = False
    stopping: bool = False
    """Nothing has been chosen, and ending the move is what is suggested."""


SchnippDecision = Decision[View, Draft]
"""Its study is each pawn's menu before a flick, and the suggested aim before a throw."""


def study_of(view: View) -> partial[Any] | None:
    work = {Phase.FLICK: advice.menus, Phase.THROW: plays.usual_throw}.get(view.position.phase)
    return partial(work, view.position) if work else None


def draft_of(decision: SchnippDecision) -> Draft:
    if decision.saved:
        return decision.saved
    position = decision.view.position
    side = decision.seat % 2
    if position.phase is Phase.FLICK:
        draft = aiming_with(decision, advice.suggested_pawn(position, decision.seat, decision.study))
        return replace(draft, stopping=advice.suggests_stopping(position, decision.seat, decision.study))
    if position.phase in PLACING:
        return placing_as(decision, lineups.suggestion(position, side))
    first = position.team(side)[0].number
    return aiming_at(first, decision.study) if position.phase is Phase.THROW else Draft(first)


def aiming_with(decision: SchnippDecision, pawn: Pawn) -> Draft:
    return playing(decision, menu_of(decision, pawn.number).suggestion)


def playing(decision: SchnippDecision, play: Play) -> Draft:
    position, pawn = decision.view.position, pawn_of(decision, play.pawn)
    aim = play.aim if position.options.aim_aid or not play.to else strikes.lined_up(position, pawn, play)
    return Draft(play.pawn, aim, chosen=aim, to=play.to)


def aiming_at(number: int, aim: Aim) -> Draft:
    return Draft(number, aim, chosen=aim)


def menu_of(decision: SchnippDecision, number: int) -> Menu:
    menu: Menu = decision.study[number]
    return menu


def placing_as(decision: SchnippDecision, place: Place) -> Draft:
    spots = placing.spots_of(place)
    return Draft(spots[0].pawn if spots else decision.view.position.team(decision.seat % 2)[0].number, place=place)


def pawn_of(decision: SchnippDecision, number: int) -> Pawn:
    pawn = decision.view.position.pawn(decision.seat % 2, number)
    assert pawn is not None, "controls name only pawns that are there for their decision"
    return pawn
