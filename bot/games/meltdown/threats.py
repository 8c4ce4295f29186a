"""What a snowman risks by standing on a tile."""

from dataclasses import dataclass, replace
from functools import lru_cache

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


@lru_cache(256)
def is_exposed(state: State, move: Move) -> bool:
    return bool(risk_of(state, move).attackers)


def safer_move(state: State, move: Move) -> Move | None:
    """One that no rival can answer with a hit, and that costs no more, attacks if this does, and ends in no trap."""
    cost = rules.destinations(state, move.snowman)[move.to].cost
    for snowman in sorted(rules.movers(state), key=lambda each: each != move.snowman):
        for to, route in rules.destinations(state, snowman).items():
            other = Move(snowman, to, next(iter(rules.victims(state, to)), None))
            is_as_good = route.cost <= cost and (other.victim or not move.victim) and not is_trap(state, to, state.turn)
            if is_as_good and not is_exposed(state, other):
                return other
    return None


def worth_a_warning(state: State, move: Move) -> Risk:
    """On so small a board most tiles can be hit. That is news only if the player could cheaply do something about it.

    Either a move that is as good is safe, or this is their last ball and a force field would save it.
    """
    risk = risk_of(state, move)
    can_save_the_last = state.balls_of(state.turn) == 1 and move.to in rules.fields_after(state, move)
    is_avoidable = risk.attackers and (can_save_the_last or safer_move(state, move))
    return risk if is_avoidable else replace(risk, attackers=())


def spared_attacker(state: State, move: Move) -> bool:
    """Whether a victim that would melt away could instead pay a hold-up, and then land on its own tile again."""
    victim = move.victim
    if not victim or victim.size > 1 or move.field == move.to or not rules.would_be_asked(state, victim):
        return False
    paid = replace(state, coins=changed(state.coins, victim.seat, state.coins[victim.seat] - 1))
    return victim in attackers(paid, move.to, state.turn)
