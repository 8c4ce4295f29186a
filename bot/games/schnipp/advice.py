"""The plays that a person is offered. Each has been tried with a steady hand, and none scores an own goal."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from bot.engine.aim import Aim
from bot.games.schnipp import budget, forecast, plays, shots
from bot.games.schnipp.events import Piece
from bot.games.schnipp.forecast import Risk
from bot.games.schnipp.model import Pawn, Position
from bot.games.schnipp.plays import RUNS, Intent, Play

SHUFFLES = tuple(Aim(angle, 1) for angle in (180, 90, -90, 0))
"""For a pawn that has nothing better to do."""


@dataclass(frozen=True)
class Offer:
    play: Play
    in_the_way: Piece | None
    """Of the pawn or, once it is struck, of the ball."""
    mishaps: frozenset[Risk]


@dataclass(frozen=True)
class Menu:
    offers: tuple[Offer, ...]
    suggestion: Aim
    """What the aim panel opens on."""


def offers(position: Position, pawn: Pawn) -> Iterator[Offer]:
    """The most ambitious first. A shot or a pass is left out if the pawn would not get to the ball."""
    for play in plays.plays(position, pawn):
        shot = shots.shoot(position, pawn, play.aim)
        touch = forecast.first_touch(position, pawn, shot)
        if shot.enters_goal_of(pawn.side) or not (touch.on_ball or play.intent in (*RUNS, Intent.TAP)):
            continue
        kicked = touch.on_ball and play.intent not in RUNS
        obstacle = forecast.in_the_balls_way(position, pawn, shot) if kicked else touch.piece
        yield Offer(play, obstacle, frozenset(forecast.mishaps(shot, pawn.side)))


def menu(position: Position, pawn: Pawn) -> Menu:
    """It suggests the first sensible play that risks nothing, or failing that hardly moves the pawn."""
    offered = {offer.play: offer for offer in offers(position, pawn)}
    sensible = plays.by_good_sense(position, pawn, list(offered), lambda play: not offered[play].in_the_way)
    for play in chain(sensible, offered):
        if not offered[play].mishaps and forecast.is_safe(position, pawn, play.aim):
            return Menu(tuple(offered.values()), play.aim)
    shuffle = next((aim for aim in SHUFFLES if forecast.is_safe(position, pawn, aim)), SHUFFLES[0])
    return Menu((*offered.values(), Offer(Play(Intent.STAY, pawn.number, shuffle), None, frozenset())), shuffle)


def menus(position: Position) -> dict[int, Menu]:
    """For each pawn that has a flick left, by its number."""
    able = (pawn for pawn in position.team(position.mover) if budget.left_for(position, pawn.number))
    return {pawn.number: menu(position, pawn) for pawn in able}
