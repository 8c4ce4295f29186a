"""Snowman Meltdown in sentences: prompts, events and alt text."""

from collections.abc import Sequence

from bot.engine.phrases import listed, plural, shortened
from bot.engine.scene import Scene
from bot.games.meltdown import comet, rules, threats
from bot.games.meltdown.comet import name_of
from bot.games.meltdown.model import (
    Event,
    HeldUp,
    HoldUpsEnded,
    Melted,
    MeltedAway,
    MeltedOwn,
    Move,
    Moved,
    Paid,
    Phase,
    Route,
    Shielded,
    Snowman,
    Square,
    State,
    Suit,
    Why,
)

MeltdownScene = Scene[State, Event]

EMOJI = {Suit.SUNS: "☀️", Suit.MOONS: "🌙", Suit.CROWNS: "👑", Suit.ARMS: "⚜️"}
_LINES = {Suit.SUNS: "N-S", Suit.MOONS: "E-W", Suit.CROWNS: "NW-SE", Suit.ARMS: "NE-SW"}
_WHY = {Why.CHOSEN: "stayed put", Why.STUCK: "was stuck", Why.CLOCK: "went three turns without landing on a rival"}


def suit_of(seat: int) -> str:
    return Suit(seat).name.title()


def sized(snowman: Snowman) -> str:
    return f"{snowman.size}-ball snowman"


def price(route: Route) -> str:
    return "1 coin" if route.cost else "free"


def way(square: Square, route: Route) -> str:
    east, south = route.heading
    direction = "-".join(filter(None, (("up", "", "down")[south + 1], ("left", "", "right")[east + 1])))
    return f"{route.distance} {direction}" + (", round the edge" if comet.wraps(square, route) else "")


def fate(victim: Snowman) -> str:
    return f"down to {plural(victim.size - 1, 'ball')}" if victim.size > 1 else "away"


def prompt(state: State, names: Sequence[str]) -> str:
    name = names[state.turn]
    if state.held_up:
        victim = state.held_up
        return f"{names[victim.seat]} is held up on {name_of(victim.square)}: pay {name} a coin, or lose a ball."
    if state.phase is not Phase.MOVE:
        return f"{name} may raise a force field." if state.phase is Phase.FIELD else "The game is over."
    name = f"{name} ({suit_of(state.turn)})"
    if rules.must_melt(state, state.turn):
        return f"{name} must melt one of their own: three turns without landing on a rival."
    if not rules.movers(state):
        return f"{name} is stuck, and must melt one of their own."
    if rules.last_chance(state, state.turn):
        return f"{name} to move. Last chance: land on a rival now, or melt next turn."
    return f"{name} to move: land on a rival to melt it."


def narrate(event: Event, names: Sequence[str]) -> str:
    match event:
        case Moved(snowman, to, route):
            did = "paid a coin to move" if route.cost else "moved"
            return (
                f"{names[snowman.seat]} {did} {name_of(snowman.square)} → {name_of(to)} ({way(snowman.square, route)})."
            )
        case Melted(seat, victim, refused):
            lead = f"{names[victim.seat]} refused to pay, so " if refused else ""
            whose = "the" if refused else f"{names[victim.seat]}'s"
            return f"{lead}{names[seat]} melted {whose} snowman on {name_of(victim.square)} {fate(victim)}."
        case MeltedOwn(victim, why):
            where = name_of(victim.square)
            return f"{names[victim.seat]} {_WHY[why]}, so their snowman on {where} melted {fate(victim)}."
        case HeldUp(seat, victim):
            return f"{names[seat]} held up {names[victim.seat]}'s {sized(victim)} on {name_of(victim.square)}."
        case Paid(seat, victim):
            return f"{names[victim.seat]} paid {names[seat]} a coin."
        case Shielded(seat, square):
            return f"{names[seat]} paid a coin for a force field on {name_of(square)}."
        case MeltedAway(seat):
            return f"{names[seat]} has no snowmen left, and is out."
        case HoldUpsEnded():
            return f"Nobody has melted for {rules.HOLD_UP_LIMIT} turns, so hold-ups are off until somebody does."


def last_move(events: Sequence[Event], names: Sequence[str]) -> str:
    """Short enough for one line of the picture."""
    for event in reversed(events):
        match event:
            case Melted(seat, victim):
                return f"{names[seat]} melted {names[victim.seat]} on {name_of(victim.square)}"
            case MeltedOwn(victim):
                return f"{names[victim.seat]} melted their own on {name_of(victim.square)}"
            case HeldUp(seat, victim):
                return f"{names[seat]} held up {names[victim.seat]} on {name_of(victim.square)}"
            case Moved(snowman, to):
                return f"{names[snowman.seat]} moved from {name_of(snowman.square)} to {name_of(to)}"
            case Paid() | MeltedAway():
                return narrate(event, names).removesuffix(".")
    return "Walk off one edge, and come back on the other"


def _standing(state: State, seat: int, name: str) -> str:
    if seat in state.out:
        return f"{name}: out."
    snowmen = " ".join(f"{name_of(snowman.square)}({snowman.size})" for snowman in state.snowmen_of(seat))
    field = "" if (square := state.fields[seat]) is None else f", field {name_of(square)}"
    return f"{name}, {suit_of(seat)}: {snowmen}, {plural(state.coins[seat], 'coin')}, thaw {state.clocks[seat]}{field}."


def alt(scene: MeltdownScene) -> str:
    state, names = scene.view, scene.short_names
    tiles = ", ".join(f"{name_of(at)} {suit_of(tile.suit)} {tile.value}" for at, tile in enumerate(state.tiles))
    lines = listed(f"{suit_of(suit)} {line}" for suit, line in _LINES.items())
    players = " ".join(_standing(state, seat, name) for seat, name in enumerate(names))
    return f"Snowman Meltdown. {prompt(state, names)} Snowmen(balls): {players} Tiles: {tiles}. Lines wrap: {lines}."


def warnings(move: Move, risk: threats.Risk, names: Sequence[str]) -> list[str]:
    where, lines = name_of(move.to), []
    if risk.trap:
        left = ", and you will have none" if risk.stranded else ""
        lines.append(f"Tile {where} is a trap: it costs a coin to leave{left}.")
    if risk.attackers:
        squares: dict[int, dict[str, None]] = {}
        for attacker in risk.attackers:
            squares.setdefault(attacker.seat, {})[name_of(attacker.square)] = None
        who = listed(f"{names[seat]} (from {listed(starts, 'or')})" for seat, starts in squares.items())
        lines.append(f"{who} could hit you on {where} next turn.")
    return lines


def options_alt(state: State, snowman: Snowman, names: Sequence[str]) -> str:
    reach = []
    for to, route in rules.destinations(state, snowman).items():
        rivals = listed(dict.fromkeys(shortened(names[victim.seat], 12) for victim in rules.victims(state, to)))
        reach.append(f"{name_of(to)} {price(route)}" + (f", hits {rivals}" if rivals else ""))
    return f"Your snowman on {name_of(snowman.square)} can reach: {'; '.join(reach) or 'nothing'}."
