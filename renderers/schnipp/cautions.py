"""What a player is told of an aim before it is played: what it meets, and what it risks."""

from collections.abc import Sequence

from bot.engine.phrases import listed
from bot.games.schnipp import plays
from bot.games.schnipp.advice import Offer
from bot.games.schnipp.events import Fault
from bot.games.schnipp.forecast import Risk, Touch
from bot.games.schnipp.model import Position
from renderers.schnipp import words

_NAMES = {Risk.OWN_GOAL: "an own goal", Risk.FOUL: "a foul"}
_WARNINGS = {
    Risk.OWN_GOAL: "The ball may go into your own goal.",
    Risk.FOUL: "This may knock an opponent over: a {card}, and the end of your move.",
    Risk.OFF_BOARD: "One of your pawns may leave the board, which ends your move.",
    Risk.COLLISION: "One of your pawns may tumble in a collision, which ends your move.",
    Risk.TOO_HARD: f"Above power {plays.SAFE_POWER} your pawn may tumble, which ends your move.",
}
_FAULTS = {
    Fault.PAWN: "hit a pawn",
    Fault.BALL: "hit the ball",
    Fault.GOAL: "hit a goal",
    Fault.OFF_BOARD: "leave the board",
}


def flick_warning(position: Position, risks: Sequence[Risk]) -> str:
    return "\n".join(f"⚠️ {_WARNINGS[risk].format(card=_next_card(position))}" for risk in risks)


def throw_warning(position: Position, faults: Sequence[Fault]) -> str:
    may = listed((_FAULTS[fault] for fault in faults), "or")
    return f"⚠️ The referee may {may}: a {_next_card(position)}, and the end of your move." if faults else ""


def _next_card(position: Position) -> str:
    return "second yellow card, which costs a pawn" if position.cards(position.mover)[1] else "yellow card"


def in_brief(risks: Sequence[Risk]) -> str:
    names = dict.fromkeys(_NAMES.get(risk, "a tumble") for risk in risks)
    return f"risk of {listed(names)}" if risks else ""


def meeting(touch: Touch) -> str:
    if touch.piece:
        return f"meets {words.piece(touch.piece)}"
    return "leaves the board" if touch.off_board else "stops at the ring"


def notes(offer: Offer, risks: Sequence[Risk]) -> list[str]:
    """On an entry of the menu."""
    obstacle = f"{words.piece(offer.in_the_way)} is in the way" if offer.in_the_way else ""
    return list(filter(None, (obstacle, in_brief(risks))))
