"""What a player has put together so far, and what each kind of decision starts from."""

from dataclasses import dataclass, field

from bot.engine.aim import Aim
from bot.games.schnipp import lineups, placing, plays
from bot.games.schnipp.advice import Menu
from bot.games.schnipp.model import PLACING, Pawn, Phase, Place, View
from bot.ui.desk import Desk


@dataclass(frozen=True)
class Draft:
    pawn: int
    """The one that is being aimed or placed."""
    aim: Aim = field(default_factory=lambda: Aim(0, 50))
    place: Place = field(default_factory=Place)
    chosen: Aim | None = None
    """The aim before it was nudged. The picture's frame and the nudges' sizes follow it, so they hold still."""


SchnippDesk = Desk[View, Draft]
"""Its study is each pawn's menu before a flick, and the suggested aim before a throw."""


def draft_of(desk: SchnippDesk) -> Draft:
    if desk.saved:
        return desk.saved
    position = desk.view.position
    side = desk.seat % 2
    if position.phase is Phase.FLICK:
        return aiming_with(desk, plays.best_placed(position, desk.seat))
    if position.phase in PLACING:
        return placing_as(desk, lineups.suggestion(position, side))
    first = position.team(side)[0].number
    return aiming_at(first, desk.study) if position.phase is Phase.THROW else Draft(first)


def aiming_with(desk: SchnippDesk, pawn: Pawn) -> Draft:
    return aiming_at(pawn.number, menu_of(desk, pawn.number).suggestion)


def aiming_at(number: int, aim: Aim) -> Draft:
    return Draft(number, aim, chosen=aim)


def menu_of(desk: SchnippDesk, number: int) -> Menu:
    menu: Menu = desk.study[number]
    return menu


def placing_as(desk: SchnippDesk, place: Place) -> Draft:
    spots = placing.spots_of(place)
    return Draft(spots[0].pawn if spots else desk.view.position.team(desk.seat % 2)[0].number, place=place)


def pawn_of(desk: SchnippDesk, number: int) -> Pawn:
    pawn = desk.view.position.pawn(desk.seat % 2, number)
    assert pawn is not None, "controls name only pawns that are there for their decision"
    return pawn
