"""A turn being put together. The draft is always a whole legal action, so it can be confirmed at any moment."""

import re
from dataclasses import replace
from functools import lru_cache

from bot.engine.game import Refusal
from bot.engine.language import N_
from bot.games.meltdown import comet, rules, threats
from bot.games.meltdown.model import MeltOwn, Move, Phase, Shield, Snowman, Square, State
from bot.ui.desk import Desk

Plan = Move | MeltOwn | Shield
MeltdownDesk = Desk[State, Plan]

NOWHERE = "none"
"""In a menu of squares: do not move, or raise no field."""

KEPT_COINS = 4
"""Of the six that a player starts with, for hold-ups and force fields."""

_SQUARES = {comet.name_of(square): square for square in comet.SQUARES}
_GONE = N_("That choice no longer fits your turn. Pick again from the panel.")


def code_of(snowman: Snowman) -> str:
    return f"{snowman.seat}{comet.name_of(snowman.square)}{snowman.size}"


def read_snowman(code: str) -> Snowman:
    if not (match := re.fullmatch(r"([0-3])([a-d][1-4])([1-3])", code)):
        raise Refusal(_GONE, code="plan_gone")
    return Snowman(int(match[1]), _SQUARES[match[2]], int(match[3]))


def read_square(name: str) -> Square | None:
    if name != NOWHERE and name not in _SQUARES:
        raise Refusal(_GONE, code="plan_gone")
    return _SQUARES.get(name)


def of(desk: MeltdownDesk) -> Plan:
    """What has been chosen so far, or else the most obvious turn."""
    state = desk.view
    if isinstance(desk.saved, Move):
        return replace(desk.saved, hold_up=False)  # a hint may ask for one, but the last press decides
    if desk.saved or state.phase is not Phase.MOVE:
        return desk.saved or Shield()
    return suggestion(state)


@lru_cache(maxsize=128)  # a panel asks at each press, and for each of its buttons
def suggestion(state: State) -> Move | MeltOwn:
    if moves := [move for snowman in rules.movers(state) for move in moves_of(state, snowman)]:
        return min(moves, key=lambda move: _appeal(state, move))
    return MeltOwn(max(state.snowmen_of(state.turn), key=lambda snowman: snowman.size))


def moves_of(state: State, snowman: Snowman) -> list[Move]:
    """One for each destination, the most appealing first."""
    moves = (_landing(state, snowman, to) for to in rules.destinations(state, snowman))
    return sorted(moves, key=lambda move: _appeal(state, move))


def _landing(state: State, snowman: Snowman, to: Square) -> Move:
    return Move(snowman, to, min(rules.victims(state, to), key=lambda victim: victim.size, default=None))


@lru_cache(maxsize=2048)
def _appeal(state: State, move: Move) -> tuple[bool, int, bool, bool]:
    """Attacks come first, then free moves, then safe ones. The last coins are spent only to put off the thaw."""
    seat, cost = state.turn, rules.destinations(state, move.snowman)[move.to].cost
    is_trap = threats.is_trap(state, move.to, seat)
    can_afford = (
        not (cost or is_trap) or state.coins[seat] - cost - is_trap >= KEPT_COINS or rules.last_chance(state, seat)
    )
    return not (move.victim and can_afford), cost, is_trap, threats.is_exposed(state, move)


def fields_for(state: State, plan: Plan) -> tuple[Square, ...]:
    return rules.shieldable(state) if isinstance(plan, Shield) else rules.fields_after(state, plan)


def with_snowman(state: State, plan: Plan, snowman: Snowman) -> Plan:
    if isinstance(plan, Shield) or snowman not in state.snowmen_of(state.turn):
        raise Refusal(_GONE, code="plan_gone")
    if snowman == plan.snowman:
        return plan
    return _keeping_field(state, next(iter(moves_of(state, snowman)), MeltOwn(snowman)), plan)


def with_destination(state: State, plan: Plan, to: Square | None) -> Plan:
    if isinstance(plan, Shield) or to not in (None, *rules.destinations(state, plan.snowman)):
        raise Refusal(_GONE, code="plan_gone")
    return _keeping_field(state, MeltOwn(plan.snowman) if to is None else _landing(state, plan.snowman, to), plan)


def with_victim(state: State, plan: Plan, victim: Snowman) -> Plan:
    if not isinstance(plan, Move) or victim not in rules.victims(state, plan.to):
        raise Refusal(_GONE, code="plan_gone")
    return _keeping_field(state, replace(plan, victim=victim), plan)


def with_field(state: State, plan: Plan, field: Square | None) -> Plan:
    if field not in (None, *fields_for(state, plan)):
        raise Refusal(_GONE, code="plan_gone")
    return replace(plan, field=field)


def as_hold_up(plan: Plan) -> Move:
    if not isinstance(plan, Move):
        raise Refusal(_GONE, code="plan_gone")
    return replace(plan, hold_up=True)


def _keeping_field(state: State, new: Move | MeltOwn, old: Plan) -> Plan:
    return replace(new, field=old.field if old.field in fields_for(state, new) else None)
