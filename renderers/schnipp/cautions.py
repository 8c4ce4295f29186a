"""What a player is told of an aim before it is played: what it meets, and what it risks."""

from collections.abc import Sequence

from bot.engine.language import N_, tr
from bot.engine.phrases import listed
from bot.games.schnipp import plays, rules
from bot.games.schnipp.advice import Offer
from bot.games.schnipp.events import Fault, Thing
from bot.games.schnipp.forecast import Risk, Touch
from bot.games.schnipp.model import Position
from renderers.schnipp import words

_NAMES = {Risk.OWN_GOAL: N_("an own goal"), Risk.BALL_OUT: N_("a ball out"), Risk.FOUL: N_("a foul")}
_WARNINGS = {
    Risk.OWN_GOAL: N_("The ball may go into your own goal."),
    Risk.BALL_OUT: N_("The ball should go out, which ends your move."),
    Risk.FOUL: N_("This may knock an opponent over."),
    Risk.OFF_BOARD: N_("One of your pawns may leave the board, which ends your move."),
    Risk.COLLISION: N_("One of your pawns may tumble in a collision, which ends your move."),
    Risk.TOO_HARD: N_("Above power {power} your pawn may tumble, which ends your move."),
}
_FAULTS = {
    Fault.PAWN: N_("The referee may hit a pawn."),
    Fault.BALL: N_("The referee may hit the ball."),
    Fault.GOAL: N_("The referee may hit a goal."),
    Fault.OFF_BOARD: N_("The referee may leave the board."),
}
_MEETINGS = {
    Thing.PAWN: N_("{who} meets {pawn}"),
    Thing.BALL: N_("{who} meets the ball"),
    Thing.REFEREE: N_("{who} meets the referee"),
    Thing.POODLE: N_("{who} meets a poodle"),
    Thing.POST: N_("{who} meets a post"),
    Thing.GOAL_CARD: N_("{who} meets the crossbar"),
}


def flick_warning(position: Position, risks: Sequence[Risk]) -> str:
    return "\n".join(
        f"⚠️ {tr(_WARNINGS[risk], power=plays.SAFE_POWER)}" + (f" {_penalty(position)}" if risk is Risk.FOUL else "")
        for risk in risks
    )


def throw_warning(position: Position, faults: Sequence[Fault]) -> str:
    return " ".join(["⚠️", *(tr(_FAULTS[fault]) for fault in faults), _penalty(position)]) if faults else ""


def _penalty(position: Position) -> str:
    reds, yellow = position.cards(position.mover)
    if yellow and reds == rules.PAWNS - 1:
        return tr("That would be your third red card, which loses the game.")
    if yellow:
        return tr("That ends your move with a second yellow card, which costs a pawn.")
    return tr("That ends your move with a yellow card.")


def in_brief(risks: Sequence[Risk]) -> str:
    names = dict.fromkeys(tr(_NAMES.get(risk, N_("a tumble"))) for risk in risks)
    return tr("risk of {risks}", risks=listed(names)) if risks else ""


def meeting(who: str, touch: Touch) -> str:
    if met := touch.piece:
        return tr(_MEETINGS[met.thing], who=who, pawn=words.piece(met))
    return tr(N_("{who} leaves the board") if touch.off_board else N_("{who} stops at the ring"), who=who)


def notes(offer: Offer, risks: Sequence[Risk]) -> list[str]:
    """On an entry of the menu."""
    obstacle = tr("{piece} is in the way", piece=words.piece(offer.in_the_way)) if offer.in_the_way else ""
    return list(filter(None, (obstacle, in_brief(risks))))
