"""What the die allows: how many flicks, with which pawns, and by which partner."""

from bot.engine.game import Refusal
from bot.engine.language import Later, later
from bot.games.schnipp.model import Pawn, Position

FLICKS_A_PAWN = 3


def most_for_a_pawn(position: Position) -> int:
    return 1 if position.roll == 1 else FLICKS_A_PAWN


def flicks_allowed(position: Position) -> int:
    """A 1 gives every pawn one flick."""
    most = most_for_a_pawn(position) * len(position.team(position.mover))
    return most if position.roll == 1 else min(position.roll, most)


def flicks_left(position: Position) -> int:
    return flicks_allowed(position) - len(position.flicks)


def left_for(position: Position, number: int) -> int:
    used = sum(pawn == number for _, pawn in position.flicks)
    return min(most_for_a_pawn(position) - used, flicks_left(position))


def owed(position: Position, flicks: tuple[tuple[int, int], ...]) -> tuple[int, int]:
    """How many more players, and more pawns, a side of two must still use after these flicks."""
    players = min(len(position.seats_of(position.mover)), flicks_allowed(position))
    pawns = min(players, len(position.team(position.mover)))
    return max(0, players - len({seat for seat, _ in flicks})), max(0, pawns - len({pawn for _, pawn in flicks}))


def why_not_flick(position: Position, seat: int, number: int) -> Refusal | None:
    if position.pawn(position.mover, number) is None:
        return Refusal("You have no pawn {number} on the pitch.", number=number, code="no_such_pawn")
    if not left_for(position, number):
        if position.roll == 1:
            return Refusal(
                "On a roll of 1 each pawn is flicked once, and pawn {number} has had its flick.",
                number=number,
                code="pawn_flicked",
            )
        return Refusal(
            "Pawn {number} has had its {most} flicks in this move. Use another pawn.",
            number=number,
            most=FLICKS_A_PAWN,
            code="pawn_spent",
        )
    players, pawns = owed(position, (*position.flicks, (seat, number)))
    if players >= flicks_left(position):
        return Refusal(
            "Each partner flicks at least once in a move, so the last flick is your partner's.", code="partners_flick"
        )
    if pawns >= flicks_left(position):
        return Refusal(
            "Partners flick at least two pawns in a move, so the last flick must be with another pawn.",
            code="other_pawn",
        )
    return None


def why_not_stop(position: Position) -> Later | None:
    if len(position.seats_of(position.mover)) > 1 and any(owed(position, position.flicks)):
        return later("Partners cannot stop before each has flicked and two pawns have been used.")
    return None


def playable(position: Position, seat: int) -> list[Pawn]:
    return [pawn for pawn in position.team(position.mover) if not why_not_flick(position, seat, pawn.number)]


def flickers(position: Position) -> tuple[int, ...]:
    """The seats that may take the next flick."""
    if position.handed_to is not None:
        return (position.handed_to,)
    return tuple(seat for seat in position.seats_of(position.mover) if playable(position, seat))
