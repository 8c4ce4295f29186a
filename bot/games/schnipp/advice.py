"""The plays that a person is offered. Each has been tried with a steady hand, and none scores an own goal."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import chain
from statistics import fmean

from bot.engine.aim import Aim
from bot.games.schnipp import budget, forecast, plays, prospects, shots, strikes
from bot.games.schnipp.events import Piece
from bot.games.schnipp.forecast import Risk
from bot.games.schnipp.model import Pawn, Position
from bot.games.schnipp.plays import RUNS, TOUCH, Intent, Play

SHUFFLES = tuple(Aim(angle, 1) for angle in (180, 90, -90, 0))
"""For a pawn that has nothing better to do."""

# `python -m benchmarks judging` measures what these do.
SHORTLIST, SWAYS = 3, (-1.0, 0.0, 1.0)
"""How many of a pawn's plays are tried with a wobble, and with which, in standard deviations."""
CAUTION = 0.0
"""The suggestions attack, so that a match moves along."""
NEARLY_FULL = 13.0  # degrees by which the ball is turned
FULL_HIT = 0.08
"""Goals by which a play that leaves nothing to judge must be the best, to be suggested without the aid."""
WORTH_A_RESCUE = 0.35
"""Goals that a defensive play must save, to be suggested in place of stopping."""
WORTH_A_FLICK = 0.03
"""Goals by which a run must be better than stopping."""


@dataclass(frozen=True)
class Offer:
    play: Play
    in_the_way: Piece | None
    """Of the pawn or, once it is struck, of the ball."""
    mishaps: frozenset[Risk]
    worth: float = 0.0
    """With a steady hand. A puzzle's offers are not weighed."""


@dataclass(frozen=True)
class Menu:
    offers: tuple[Offer, ...]
    suggestion: Play
    """What the aim panel opens on."""
    worth: float
    """The suggestion's, in goals more than stopping."""


def offers(position: Position, pawn: Pawn) -> Iterator[Offer]:
    """The most ambitious first. A kick is left out if the pawn would not get to the ball, and a run if it would."""
    for play in plays.plays(position, pawn):
        shot = shots.shoot(position, pawn, play.aim)
        touch, is_run = forecast.first_touch(position, pawn, shot), play.intent in RUNS
        heads_for_it = shots.launcher(position, pawn).meets(play.aim, position.ball, TOUCH)
        if shot.enters_goal_of(pawn.side) or (heads_for_it or shot.slide.legs[0] if is_run else not touch.on_ball):
            continue
        obstacle = touch.piece if is_run else forecast.in_the_balls_way(position, pawn, shot)
        worth = 0.0 if position.par else prospects.worth(position, pawn, shot, CAUTION)
        yield Offer(play, obstacle, forecast.steady_mishaps(shot, pawn.side), worth)


def menu(position: Position, pawn: Pawn) -> Menu:
    """It suggests the most promising play that risks nothing, or failing that hardly moves the pawn."""
    offered = tuple(offers(position, pawn))
    safe = (offer for offer in _in_order(position, pawn, offered) if _is_safe(position, pawn, offer))
    shortlist = [offer.play for offer, _ in zip(safe, range(1 if position.par else SHORTLIST), strict=False)]
    if shortlist:
        worth, best = max(((_worth(position, pawn, play), play) for play in shortlist), key=lambda each: each[0])
        worth -= prospects.worth_of_stopping(position, CAUTION)
        if worth < WORTH_A_FLICK and not position.par and (rescue := _rescue(position, pawn, offered)):
            return rescue
        return Menu(offered, best, worth)
    shuffle = next((aim for aim in SHUFFLES if forecast.is_safe(position, pawn, aim)), SHUFFLES[0])
    stay = Play(Intent.STAY, pawn.number, shuffle)
    return Menu((*offered, Offer(stay, None, frozenset())), stay, -float("inf"))


def menus(position: Position) -> dict[int, Menu]:
    """For each pawn that has a flick left, by its number."""
    able = (pawn for pawn in position.team(position.mover) if budget.left_for(position, pawn.number))
    return {pawn.number: menu(position, pawn) for pawn in able}


def suggested_pawn(position: Position, seat: int, menus: Mapping[int, Menu]) -> Pawn:
    """A puzzle offers the nearest, and leaves finding the best to its player."""
    if position.par:
        return plays.best_placed(position, seat)
    return max(budget.playable(position, seat), key=lambda pawn: menus[pawn.number].worth)


def suggests_stopping(position: Position, seat: int, menus: Mapping[int, Menu]) -> bool:
    best = menus[suggested_pawn(position, seat, menus).number]
    return not (position.par or budget.why_not_stop(position) or best.suggestion.to) and best.worth < WORTH_A_FLICK


def _rescue(position: Position, pawn: Pawn, offered: tuple[Offer, ...]) -> Menu | None:
    """With no attack to be had, a play that saves a likely goal. It ranks just above stopping."""
    stopping = prospects.worth_of_stopping(position)
    if stopping > -WORTH_A_RESCUE:
        return None
    gains = {o: prospects.worth(position, pawn, shots.shoot(position, pawn, o.play.aim)) - stopping for o in offered}
    good = (offer for offer in sorted(gains, key=lambda offer: -gains[offer]) if gains[offer] >= WORTH_A_RESCUE)
    best = next((offer for offer in good if _is_safe(position, pawn, offer)), None)
    return Menu(offered, best.play, WORTH_A_FLICK * (1 + gains[best])) if best else None


def _in_order(position: Position, pawn: Pawn, offered: tuple[Offer, ...]) -> Iterator[Offer]:
    if not position.par:
        return iter(sorted(offered, key=lambda offer: _plainness(position, pawn, offer.play) - offer.worth))
    by_play = {offer.play: offer for offer in offered}
    sensible = plays.by_good_sense(position, pawn, list(by_play), lambda play: not by_play[play].in_the_way)
    return (by_play[play] for play in chain(sensible, by_play))


def _is_safe(position: Position, pawn: Pawn, offer: Offer) -> bool:
    return not offer.mishaps and forecast.is_safe(position, pawn, offer.play.aim)


def _worth(position: Position, pawn: Pawn, play: Play) -> float:
    tries = (shots.shoot(position, pawn, play.aim.astray(sway, 0)) for sway in SWAYS)
    return fmean(prospects.worth(position, pawn, shot, CAUTION) for shot in tries) - _plainness(position, pawn, play)


def _plainness(position: Position, pawn: Pawn, play: Play) -> float:
    """Without the aid, hitting the ball full in the middle should seldom be the answer."""
    if position.options.aim_aid or play.to is None:
        return 0.0
    return FULL_HIT if abs(strikes.turn_to(position, pawn, play.to)) < NEARLY_FULL else 0.0
