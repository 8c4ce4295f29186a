"""What a snowman risks by standing on a tile."""

from dataclasses import dataclass, replace

from bot.engine.game import changed
from bot.games.meltdown import rules
from bot.games.meltdown.model import Move, Phase, Snowman, Square, State


def is_trap(state: State, square: Square, seat: int) -> bool:
    """A 0 of another suit has no free way off."""
    tile = state.tiles[square]
    return not tile.value and tile.suit != seat


def attackers(state: State, square: Square, seat: int) -> tuple[Snowman, ...]:
    """The rivals that could land on a tile between a seat's turn and its next, with the coins that they have now."""
    seats, found = len(state.coins), list[Snowman]()
    for rival in ((seat + ahead) % seats for ahead in range(1, seats)):
        state = replace(state, fields=changed(state.fields, rival, None))  # it comes down as their turn begins
        found += (s for s in dict.fromkeys(state.snowmen_of(rival)) if square in rules.destinations(state, s))
    return tuple(found)


@dataclass(frozen=True)
class Risk:
    trap: bool
    stranded: bool
    """It is a trap, and the player has no coin left with which to leave."""
    attackers: tuple[Snowman, ...]


def risk_of(state: State, move: Move) -> Risk:
    """At the destination, once any victim has been melted and any force field raised."""
    seat, played = state.turn, rules.move(state, replace(move, hold_up=False)).state
    trap = is_trap(state, move.to, seat) and played.phase is not Phase.OVER
    return Risk(trap, trap and not played.coins[seat], attackers(played, move.to, seat))


def spared_attacker(state: State, move: Move) -> bool:
    """Whether a victim that would melt away could instead pay a hold-up, and then land on its own tile again."""
    victim = move.victim
    if not victim or victim.size > 1 or move.field == move.to or not rules.would_be_asked(state, victim):
        return False
    paid = replace(state, coins=changed(state.coins, victim.seat, state.coins[victim.seat] - 1))
    return victim in attackers(paid, move.to, state.turn)
