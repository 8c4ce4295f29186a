"""The rules of Snowman Meltdown, in the order of a turn."""

from dataclasses import replace
from random import Random

from bot.engine.game import Outcome, Refusal, Step, after, changed, ranking
from bot.games.meltdown import comet
from bot.games.meltdown.model import (
    Event,
    HeldUp,
    HoldUpsEnded,
    Melted,
    MeltedAway,
    MeltedOwn,
    MeltOwn,
    Move,
    Moved,
    Paid,
    Phase,
    Reason,
    Route,
    Shielded,
    Snowman,
    Square,
    State,
    Why,
)

COINS = 6  # each
FULL_SIZE = 3  # balls
CLOCK = 3  # turns without landing on a rival, after which the next is a forced melt
HOLD_UP_LIMIT = 24  # turns without a melt, after which hold-ups are off; a house rule

Played = Step[State, Event]


def set_up(seats: int, first: int, chance: Random) -> State:
    tiles = tuple(chance.sample(comet.TILES, len(comet.TILES)))
    snowmen = tuple(
        Snowman(seat, square, FULL_SIZE)
        for seat in range(seats)
        for square, tile in enumerate(tiles)
        if tile.suit == seat
    )
    return State(tiles, snowmen, (COINS,) * seats, (None,) * seats, (0,) * seats, (0,) * seats, first)


def decider(state: State) -> int:
    return state.held_up.seat if state.held_up else state.turn


def must_melt(state: State, seat: int) -> bool:
    return state.clocks[seat] >= CLOCK


def last_chance(state: State, seat: int) -> bool:
    return state.clocks[seat] == CLOCK - 1


def barred(state: State, seat: int) -> set[Square]:
    return {square for owner, square in enumerate(state.fields) if square is not None and owner != seat}


def destinations(state: State, snowman: Snowman) -> dict[Square, Route]:
    seat, square, _ = snowman
    if must_melt(state, seat):
        return {}
    closed, routes = barred(state, seat), comet.routes(state.tiles[square], square, seat)
    return {to: route for to, route in routes.items() if to not in closed and route.cost <= state.coins[seat]}


def movers(state: State) -> tuple[Snowman, ...]:
    return tuple(snowman for snowman in dict.fromkeys(state.snowmen_of(state.turn)) if destinations(state, snowman))


def victims(state: State, square: Square) -> tuple[Snowman, ...]:
    return tuple(dict.fromkeys(s for s in state.snowmen if s.square == square and s.seat != state.turn))


def hold_ups_are_on(state: State) -> bool:
    return state.turns_without_melt < HOLD_UP_LIMIT


def would_be_asked(state: State, victim: Snowman) -> bool:
    """Whether holding this snowman up is any different from melting it."""
    return hold_ups_are_on(state) and state.coins[victim.seat] > 0


def shieldable(state: State) -> tuple[Square, ...]:
    if not state.coins[state.turn] or _last_standing(state):
        return ()
    return tuple(dict.fromkeys(snowman.square for snowman in state.snowmen_of(state.turn)))


def fields_after(state: State, action: Move | MeltOwn) -> tuple[Square, ...]:
    """Where a force field could go at the end of this turn, if nobody is held up."""
    played = _land(state, replace(action, hold_up=False)) if isinstance(action, Move) else _sacrifice(state, action)
    return shieldable(played.state)


def move(state: State, action: Move) -> Played:
    played = _land(state, action)
    if played.state.phase is not Phase.ANSWER:
        return end_turn(played, action.field)
    if action.field is not None:
        _raise_field(played.state, action.field)  # which refuses it now if it could not be raised
    return Step(replace(played.state, planned_field=action.field), played.events)


def melt_own(state: State, action: MeltOwn) -> Played:
    return end_turn(_sacrifice(state, action), action.field)


def answer(state: State, pay: bool) -> Played:
    victim = state.held_up
    assert victim is not None
    planned = state.planned_field
    state = replace(state, phase=Phase.FIELD, held_up=None, planned_field=None)
    if pay:
        played: Played = Step(_earn(_earn(state, victim.seat, -1), state.turn, 1), (Paid(state.turn, victim),))
    else:
        played = _melt_rival(state, victim, refused=True)
    if not shieldable(played.state):
        return end_turn(played, None)
    return played if planned is None else end_turn(played, planned)


def end_turn(played: Played, field: Square | None) -> Played:
    if field is not None:
        played = after(*played.events, then=_raise_field(played.state, field))
    state = played.state
    if _last_standing(state):
        return Step(replace(state, phase=Phase.OVER), played.events)
    news = (HoldUpsEnded(),) if state.turns_without_melt == HOLD_UP_LIMIT else ()
    return Step(_begin_next_turn(state), played.events + news)


def outcome(state: State) -> Outcome:
    """The longer a player lasted, the better their place."""
    seats = range(len(state.coins))
    lasted = [state.out.index(seat) if seat in state.out else len(seats) for seat in seats]
    return Outcome(ranking(lasted), Reason.LAST_STANDING)


def _land(state: State, action: Move) -> Played:
    route = _route_of(state, action)
    _require_attack(state, action)
    seat, victim = state.turn, action.victim
    state = replace(
        _earn(state, seat, -route.cost),
        snowmen=_swapped(state.snowmen, action.snowman, action.snowman._replace(square=action.to)),
        clocks=changed(state.clocks, seat, 0 if victim else state.clocks[seat] + 1),
        turns_without_melt=state.turns_without_melt + 1,
    )
    moved = (Moved(action.snowman, action.to, route),)
    if victim is None:
        return Step(state, moved)
    if action.hold_up and state.coins[victim.seat]:
        return Step(replace(state, phase=Phase.ANSWER, held_up=victim), (*moved, HeldUp(seat, victim)))
    return after(*moved, then=_melt_rival(state, victim))


def _route_of(state: State, action: Move) -> Route:
    _require_own(state, action.snowman)
    if must_melt(state, state.turn):
        raise Refusal(
            "You have gone three turns without landing on a rival, so you must melt one of your own.", code="must_melt"
        )
    if action.to in barred(state, state.turn):
        raise Refusal("A force field bars that tile. Choose another.", code="force_field")
    route = destinations(state, action.snowman).get(action.to)
    if route is None:
        raise Refusal(
            "That snowman cannot get there with the coins you have. Choose one of the lit tiles.", code="out_of_reach"
        )
    return route


def _require_own(state: State, snowman: Snowman) -> None:
    if snowman not in state.snowmen_of(state.turn):
        raise Refusal("Choose one of your own snowmen.", code="not_your_snowman")


def _require_attack(state: State, action: Move) -> None:
    rivals = victims(state, action.to)
    if rivals and action.victim not in rivals:
        raise Refusal("You must melt or hold up one of the rival snowmen on that tile.", code="victim_needed")
    if not rivals and (action.victim or action.hold_up):
        raise Refusal("There is no rival snowman on that tile.", code="no_victim")
    if action.hold_up and not hold_ups_are_on(state):
        raise Refusal("Hold-ups are off until somebody melts. Melt that snowman instead.", code="hold_ups_off")


def _sacrifice(state: State, action: MeltOwn) -> Played:
    _require_own(state, action.snowman)
    seat = state.turn
    why = Why.CLOCK if must_melt(state, seat) else Why.CHOSEN if movers(state) else Why.STUCK
    clocks = changed(state.clocks, seat, 0 if why is Why.CLOCK else state.clocks[seat] + 1)
    return after(MeltedOwn(action.snowman, why), then=_melt(replace(state, clocks=clocks), action.snowman))


def _melt_rival(state: State, victim: Snowman, refused: bool = False) -> Played:
    hits = changed(state.hits, state.turn, state.hits[state.turn] + 1)
    return after(Melted(state.turn, victim, refused), then=_melt(replace(state, hits=hits), victim))


def _melt(state: State, victim: Snowman) -> Played:
    smaller = victim._replace(size=victim.size - 1) if victim.size > 1 else None
    state = replace(state, snowmen=_swapped(state.snowmen, victim, smaller), turns_without_melt=0)
    return Step(state) if state.snowmen_of(victim.seat) else _melt_away(state, victim.seat)


def _melt_away(state: State, seat: int) -> Played:
    coins, fields = changed(state.coins, seat, 0), changed(state.fields, seat, None)
    return Step(replace(state, coins=coins, fields=fields, out=(*state.out, seat)), (MeltedAway(seat),))


def _raise_field(state: State, square: Square) -> Played:
    if square not in shieldable(state):
        raise Refusal("A force field takes a coin, and goes on a tile where you have a snowman.", code="bad_field")
    fields = changed(state.fields, state.turn, square)
    return Step(replace(_earn(state, state.turn, -1), fields=fields), (Shielded(state.turn, square),))


def _begin_next_turn(state: State) -> State:
    """The next player who is still in loses their force field, and moves."""
    seats = len(state.coins)
    turn = next(seat for ahead in range(1, seats) if (seat := (state.turn + ahead) % seats) not in state.out)
    return replace(state, turn=turn, phase=Phase.MOVE, fields=changed(state.fields, turn, None))


def _last_standing(state: State) -> bool:
    return len(state.out) == len(state.coins) - 1


def _earn(state: State, seat: int, coins: int) -> State:
    return replace(state, coins=changed(state.coins, seat, state.coins[seat] + coins))


def _swapped(snowmen: tuple[Snowman, ...], old: Snowman, new: Snowman | None) -> tuple[Snowman, ...]:
    rest = list(snowmen)
    rest.remove(old)
    return tuple(sorted([*rest, new] if new else rest))
