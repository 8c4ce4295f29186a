"""The whole of a Meltdown position in sentences, for a player who cannot see the picture."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.engine.game import changed
from bot.engine.phrases import listed, plural
from bot.games.meltdown import comet, rules, threats
from bot.games.meltdown.comet import name_of
from bot.games.meltdown.model import Phase, Snowman, State, Suit
from renderers.meltdown import words

_LINES = {
    Suit.SUNS: "up and down",
    Suit.MOONS: "left and right",
    Suit.CROWNS: "up-left and down-right",
    Suit.ARMS: "up-right and down-left",
}


def describe(state: State, seat: int | None, names: Sequence[str]) -> str:
    seats, first = len(names), state.turn if seat is None else seat
    lines = [words.prompt(state, names)]
    if not rules.hold_ups_are_on(state):
        lines.append("Hold-ups are off until somebody melts.")
    for player in ((first + ahead) % seats for ahead in range(seats)):
        lines.append(_player(state, player, names[player] + (" (you)" if player == seat else "")))
        for snowman in state.snowmen_of(player):
            whose = "Your" if player == seat else f"{names[player]}'s"
            lines.append(
                f"{whose} {words.sized(snowman)} is on {name_of(snowman.square)}.{_prospects(state, snowman, names)}"
            )
    return "\n".join([*lines, *_tiles(state)])


def _player(state: State, seat: int, name: str) -> str:
    if seat in state.out:
        return f"{name} is out."
    field = "" if (square := state.fields[seat]) is None else f" Their force field is on {name_of(square)}."
    return (
        f"{name} plays {words.suit_of(seat)}, with {plural(state.balls_of(seat), 'ball')} and "
        f"{plural(state.coins[seat], 'coin')}, and has gone {state.clocks[seat]} of {rules.CLOCK} turns without "
        f"an attack.{field}"
    )


def _prospects(state: State, snowman: Snowman, names: Sequence[str]) -> str:
    if state.phase is Phase.OVER:
        return ""
    reach: tuple[list[str], list[str]] = [], []
    for to, route in rules.destinations(_at_turn_of(state, snowman.seat), snowman).items():
        rivals = dict.fromkeys(names[s.seat] for s in state.snowmen if s.square == to and s.seat != snowman.seat)
        notes = [f"hits {listed(rivals, 'or')}"] if rivals else []
        notes += ["a trap"] if threats.is_trap(state, to, snowman.seat) else []
        reach[route.cost].append(name_of(to) + (f" ({', '.join(notes)})" if notes else ""))
    free, paid = (listed(squares, "or") for squares in reach)
    ways = [f" It can move free to {free}." if free else "", f" A coin takes it to {paid}." if paid else ""]
    return "".join(ways) or " It cannot move."


def _at_turn_of(state: State, seat: int) -> State:
    """Without the force fields that come down before a seat next moves."""
    fields, seats = state.fields, len(state.fields)
    wait = (seat - state.turn) % seats or (0 if state.phase is Phase.MOVE else seats)
    for ahead in range(1, wait + 1):
        fields = changed(fields, (state.turn + ahead) % seats, None)
    return replace(state, fields=fields)


def _tiles(state: State) -> Iterator[str]:
    yield "Columns run from a on the left to d, rows from 1 at the top to 4, and every edge wraps round."
    for row in range(comet.SIDE):
        squares = comet.SQUARES[comet.SIDE * row : comet.SIDE * (row + 1)]
        tiles = (f"{name_of(at)} is {words.suit_of(state.tiles[at].suit)} {state.tiles[at].value}" for at in squares)
        yield f"In row {row + 1}, {listed(tiles)}."
    yield from (f"{words.suit_of(suit)} tiles send a snowman {line}." for suit, line in _LINES.items())
    yield "A tile's number is its count of steps. A trap is a 0 of another suit, which costs a coin to leave."
