"""What only its player is told of a flick: where on the ball would have worked, and its numbers."""

from collections.abc import Sequence

from bot.engine.aim import asked_and_flown, degrees
from bot.engine.language import N_, tr
from bot.engine.phrases import number
from bot.games.schnipp import plays, shots, strikes
from bot.games.schnipp.events import Event, Flicked, Scored, Threw
from bot.games.schnipp.model import Pawn, Position, View
from bot.games.schnipp.plays import Play

CLOSE_ENOUGH = strikes.NARROWEST_STEP / 2  # degrees of the ball's way
GOALWARDS = 25.0  # degrees within which a flick by hand is taken for a shot


def shot_in(events: Sequence[Event]) -> Flicked | Threw | None:
    return next((event for event in events if isinstance(event, Flicked | Threw)), None)


def words(before: View, events: Sequence[Event]) -> str:
    if (shot := shot_in(events)) is None:
        return ""
    numbers = f"-# {asked_and_flown(shot.asked, shot.flown)}"
    scored = any(isinstance(event, Scored) and not event.own_goal for event in events)
    advice = _advice(before.position, shot) if isinstance(shot, Flicked) and not scored else ""
    return f"🎯 {advice}\n{numbers}" if advice else numbers


def _advice(position: Position, flick: Flicked) -> str:
    pawn = position.pawn(position.mover, flick.pawn)
    assert pawn is not None
    turn = strikes.turn_of(position, pawn, flick.asked)
    if turn is None or (play := _meant(position, pawn, flick, turn)) is None:
        return ""
    best = strikes.turn_of(position, pawn, play.aim)
    if best is None:
        return ""
    if abs(turn - best) > CLOSE_ENOUGH:
        way = (
            N_("Your last flick was aimed to send the ball {angle} too far right.")
            if turn > best
            else N_("Your last flick was aimed to send the ball {angle} too far left.")
        )
        return f"{tr(way, angle=degrees(round(abs(turn - best))))} {_better(position, pawn, flick, play)}"
    steady = shots.shoot(position, pawn, flick.asked)
    if play.intent in plays.SHOTS and not steady.out and flick.asked.power < 0.9 * play.aim.power:
        return tr(
            "Your last flick was on line, but too soft. It needed about {power}.", power=number(play.aim.power, 0)
        )
    return "" if position.options.aim_aid else tr("You picked the right place on the ball.")


def _meant(position: Position, pawn: Pawn, flick: Flicked, turn: float) -> Play | None:
    kicks = [play for play in plays.plays(position, pawn) if play.to]
    if flick.to:
        return next((play for play in kicks if play.to == flick.to), None)
    shot = next((play for play in kicks if play.intent in plays.SHOTS), None)
    return shot if shot and shot.to and abs(strikes.turn_to(position, pawn, shot.to) - turn) < GOALWARDS else None


def _better(position: Position, pawn: Pawn, flick: Flicked, play: Play) -> str:
    offered = strikes.around(position, pawn, strikes.lined_up(position, pawn, play))
    if flick.asked in offered.values() and not position.options.aim_aid:
        letter = min(offered, key=lambda letter: abs(offered[letter].angle - play.aim.angle))
        return tr("The right place was {letter}.", letter=letter)
    return tr("The right aim was {aim}.", aim=play.aim)
