"""The suggested aims in words, and the risks that a player is told of."""

from bot.engine.aim import Aim
from bot.engine.language import tr
from bot.engine.phrases import shortened
from bot.engine.touch import Target
from bot.games.schnipp import forecast, plays, shots
from bot.games.schnipp.advice import Offer
from bot.games.schnipp.draft import SchnippDecision, menu_of, playing
from bot.games.schnipp.events import Fault
from bot.games.schnipp.forecast import Risk
from bot.games.schnipp.model import Pawn, Position
from bot.games.schnipp.plays import Intent
from renderers.schnipp import cautions, words

_EMOJI = {
    **dict.fromkeys(plays.SHOTS, "🥅"),
    **dict.fromkeys((Intent.FORWARD, Intent.LEFT, Intent.RIGHT, Intent.PASS, Intent.TAP), "⚽"),
    Intent.GET_BEHIND: "🏃",
    Intent.BLOCK: "🛡️",
    Intent.KEEP_GOAL: "🧤",
    Intent.STAY: "🧍",
}


def flick_targets(decision: SchnippDecision, number: int, pictured: bool = True) -> list[Target]:
    """`pictured` is for the channel's picture of the pitch. The page turns its own."""
    return [
        Target(
            words.play_name(offer.play),
            playing(decision, offer.play).aim,
            _note(decision, offer, pictured) or None,
            _EMOJI[offer.play.intent],
        )
        for offer in menu_of(decision, number).offers
    ]


def _note(decision: SchnippDecision, offer: Offer, pictured: bool) -> str:
    """Left and right are the pawn's, so they are also given as the picture has them."""
    play = offer.play
    notes = [str(play.aim)] if decision.view.position.options.aim_aid else []
    if pictured and play.intent in (Intent.LEFT, Intent.SHOOT_LEFT, Intent.RIGHT, Intent.SHOOT_RIGHT):
        up = (play.intent in (Intent.LEFT, Intent.SHOOT_LEFT)) == (decision.seat % 2 == 0)
        notes.append(tr("up the picture") if up else tr("down the picture"))
    if decision.view.position.options.aim_aid:
        notes += cautions.notes(offer, [risk for risk in Risk if risk in offer.mishaps])
    return shortened(" · ".join(notes), 100)


def throw_targets(position: Position) -> list[Target]:
    start = shots.die_launcher(position)
    return [Target(tr(name), start.aim_at(spot), emoji="🎲") for name, spot in plays.landings(position).items()]


def risks(position: Position, pawn: Pawn, aim: Aim) -> list[Risk]:
    """Without the aid, only what the numbers alone give away."""
    if position.options.aim_aid:
        return forecast.risks(position, pawn, aim)
    return [Risk.TOO_HARD] if aim.power > plays.SAFE_POWER else []


def faults(position: Position, aim: Aim) -> list[Fault]:
    return forecast.faults(position, aim) if position.options.aim_aid else []
