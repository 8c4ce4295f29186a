"""Snowman Meltdown in sentences: prompts, events and alt text."""

from collections.abc import Sequence

from bot.engine.language import N_, tr, trc, trn
from bot.engine.phrases import listed, shortened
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

_WHY = {
    Why.CHOSEN: N_("{name} stayed put."),
    Why.STUCK: N_("{name} was stuck."),
    Why.CLOCK: N_("{name} went three turns without landing on a rival."),
}


_DIRECTIONS = {
    (0, -1): N_("{steps} up"),
    (0, 1): N_("{steps} down"),
    (-1, 0): N_("{steps} to the left"),
    (1, 0): N_("{steps} to the right"),
    (-1, -1): N_("{steps} up-left"),
    (1, -1): N_("{steps} up-right"),
    (-1, 1): N_("{steps} down-left"),
    (1, 1): N_("{steps} down-right"),
}


def suit_of(seat: int) -> str:
    return tr((N_("Suns"), N_("Moons"), N_("Crowns"), N_("Arms"))[seat])


def balls(count: int) -> str:
    return trn("{count} ball", "{count} balls", count)


def coins(count: int) -> str:
    return trn("{count} coin", "{count} coins", count)


def price(route: Route) -> str:
    return coins(route.cost) if route.cost else trc("costs no coin", "free")


def way(square: Square, route: Route) -> str:
    steps = tr(_DIRECTIONS[route.heading], steps=route.distance)
    return tr("{steps}, round the edge", steps=steps) if comet.wraps(square, route) else steps


def melting(victim: Snowman, shrinks: str, vanishes: str, /, **values: str) -> str:
    """Whichever of two messages is true of the snowman. They may name its `{tile}`, and the `{balls}` it will have."""
    return tr(
        shrinks if victim.size > 1 else vanishes, tile=name_of(victim.square), balls=balls(victim.size - 1), **values
    )


def prompt(state: State, names: Sequence[str]) -> str:
    name = names[state.turn]
    if victim := state.held_up:
        return tr(
            "{victim} is held up on {tile}: pay {name} a coin, or lose a ball.",
            victim=names[victim.seat],
            tile=name_of(victim.square),
            name=name,
        )
    if state.phase is not Phase.MOVE:
        return (
            tr("{name} may raise a force field.", name=name) if state.phase is Phase.FIELD else tr("The game is over.")
        )
    if rules.must_melt(state, state.turn):
        task = N_("{name} ({suit}) must melt one of their own: three turns without landing on a rival.")
    elif not rules.movers(state):
        task = N_("{name} ({suit}) is stuck, and must melt one of their own.")
    elif rules.last_chance(state, state.turn):
        task = N_("{name}'s turn ({suit}). Last chance: land on a rival now, or melt next turn.")
    else:
        task = N_("{name}'s turn ({suit}): land on a rival to melt it.")
    return tr(task, name=name, suit=suit_of(state.turn))


def narrate(event: Event, names: Sequence[str]) -> str:
    match event:
        case Moved(snowman, to, route):
            did = (
                N_("{name} paid a coin to move {start} → {end} ({way}).")
                if route.cost
                else N_("{name} moved {start} → {end} ({way}).")
            )
            return tr(
                did,
                name=names[snowman.seat],
                start=name_of(snowman.square),
                end=name_of(to),
                way=way(snowman.square, route),
            )
        case Melted(seat, victim, refused):
            if refused:
                shrinks = N_("{victim} refused to pay, so {name} melted the snowman on {tile} down to {balls}.")
                vanishes = N_("{victim} refused to pay, so {name} melted the last ball of the snowman on {tile}.")
            else:
                shrinks = N_("{name} melted {victim}'s snowman on {tile} down to {balls}.")
                vanishes = N_("{name} melted the last ball of {victim}'s snowman on {tile}.")
            return melting(victim, shrinks, vanishes, name=names[seat], victim=names[victim.seat])
        case MeltedOwn(victim, why):
            fate = melting(
                victim,
                N_("Their snowman on {tile} melted down to {balls}."),
                N_("Their snowman on {tile} melted away."),
            )
            return f"{tr(_WHY[why], name=names[victim.seat])} {fate}"
        case HeldUp(seat, victim):
            return tr(
                "{name} held up {victim}'s {size}-ball snowman on {tile}.",
                name=names[seat],
                victim=names[victim.seat],
                size=victim.size,
                tile=name_of(victim.square),
            )
        case Paid(seat, victim):
            return tr("{victim} paid {name} a coin.", victim=names[victim.seat], name=names[seat])
        case Shielded(seat, square):
            return tr("{name} paid a coin for a force field on {tile}.", name=names[seat], tile=name_of(square))
        case MeltedAway(seat):
            return tr("{name} has no snowmen left, and is out.", name=names[seat])
        case HoldUpsEnded():
            return tr(
                "Nobody has melted for {turns} turns, so hold-ups are off until somebody does.",
                turns=rules.HOLD_UP_LIMIT,
            )


def last_move(events: Sequence[Event], names: Sequence[str]) -> str:
    """Short enough for one line of the picture."""
    for event in reversed(events):
        match event:
            case Melted(seat, victim) | HeldUp(seat, victim):
                did = (
                    N_("{name} melted {victim} on {tile}")
                    if isinstance(event, Melted)
                    else N_("{name} held up {victim} on {tile}")
                )
                return tr(did, name=names[seat], victim=names[victim.seat], tile=name_of(victim.square))
            case MeltedOwn(victim):
                return tr("{name} melted their own on {tile}", name=names[victim.seat], tile=name_of(victim.square))
            case Moved(snowman, to):
                return tr(
                    "{name} moved from {start} to {end}",
                    name=names[snowman.seat],
                    start=name_of(snowman.square),
                    end=name_of(to),
                )
            case Paid() | MeltedAway():
                return narrate(event, names).removesuffix(".")
    return tr("Walk off one edge, and come back on the other")


def _standing(state: State, seat: int, name: str) -> str:
    if seat in state.out:
        return tr("{name} is out.", name=name)
    facts = [
        " ".join(f"{name_of(snowman.square)}({snowman.size})" for snowman in state.snowmen_of(seat)),
        coins(state.coins[seat]),
        tr("thaw {turns}", turns=state.clocks[seat]),
    ]
    if (square := state.fields[seat]) is not None:
        facts.append(tr("field {tile}", tile=name_of(square)))
    return f"{name}, {suit_of(seat)}: {', '.join(facts)}."


def alt(scene: MeltdownScene) -> str:
    state, names = scene.view, scene.short_names
    tiles = ", ".join(f"{name_of(at)} {suit_of(tile.suit)} {tile.value}" for at, tile in enumerate(state.tiles))
    players = " ".join(_standing(state, seat, name) for seat, name in enumerate(names))
    board = tr(
        "Snowmen(balls): {players} Tiles: {tiles}. Lines wrap: Suns N-S, Moons E-W, Crowns NW-SE and Arms NE-SW.",
        players=players,
        tiles=tiles,
    )
    return f"Snowman Meltdown. {prompt(state, names)} {board}"


def warnings(move: Move, risk: threats.Risk, names: Sequence[str]) -> list[str]:
    where, lines = name_of(move.to), []
    if risk.trap and risk.stranded:
        lines.append(tr("Tile {tile} is a trap: it costs a coin to leave, and you will have none.", tile=where))
    elif risk.trap:
        lines.append(tr("Tile {tile} is a trap: it costs a coin to leave.", tile=where))
    if risk.attackers:
        squares: dict[int, dict[str, None]] = {}
        for attacker in risk.attackers:
            squares.setdefault(attacker.seat, {})[name_of(attacker.square)] = None
        who = listed(
            tr("{name} (from {tiles})", name=names[seat], tiles=listed(starts, "or"))
            for seat, starts in squares.items()
        )
        lines.append(
            trn(
                "{names} could hit you on {tile} next turn.",
                "{names} could hit you on {tile} next turn.",
                len(squares),
                names=who,
                tile=where,
            )
        )
    return lines


def hits(rivals: str) -> str:
    return tr("hits {names}", names=rivals)


def options_alt(state: State, snowman: Snowman, names: Sequence[str]) -> str:
    reach, start = [], name_of(snowman.square)
    for to, route in rules.destinations(state, snowman).items():
        rivals = listed(dict.fromkeys(shortened(names[victim.seat], 12) for victim in rules.victims(state, to)))
        reach.append(f"{name_of(to)} {price(route)}" + (f", {hits(rivals)}" if rivals else ""))
    if not reach:
        return tr("Your snowman on {tile} cannot move.", tile=start)
    return tr("Your snowman on {tile} can reach: {tiles}.", tile=start, tiles="; ".join(reach))
