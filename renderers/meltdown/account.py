"""The whole of a Meltdown position in sentences, for a player who cannot see the picture."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.engine.game import changed
from bot.engine.language import N_, tr
from bot.engine.phrases import listed
from bot.games.meltdown import comet, rules, threats
from bot.games.meltdown.comet import name_of
from bot.games.meltdown.model import Phase, Snowman, State
from renderers.meltdown import words

_LINES = (
    N_("Suns tiles send a snowman up and down."),
    N_("Moons tiles send a snowman left and right."),
    N_("Crowns tiles send a snowman up-left and down-right."),
    N_("Arms tiles send a snowman up-right and down-left."),
)


def describe(state: State, seat: int | None, names: Sequence[str]) -> str:
    seats, first = len(names), state.turn if seat is None else seat
    lines = [words.prompt(state, names)]
    if not rules.hold_ups_are_on(state):
        lines.append(tr("Hold-ups are off until somebody melts."))
    for player in ((first + ahead) % seats for ahead in range(seats)):
        name = names[player]
        lines.append(_player(state, player, tr("{name} (you)", name=name) if player == seat else name))
        stands = (
            N_("Your {size}-ball snowman is on {tile}.")
            if player == seat
            else N_("{name}'s {size}-ball snowman is on {tile}.")
        )
        for snowman in state.snowmen_of(player):
            where = tr(stands, name=name, size=snowman.size, tile=name_of(snowman.square))
            lines.append(" ".join([where, *_prospects(state, snowman, names)]))
    return "\n".join([*lines, *_tiles(state)])


def _player(state: State, seat: int, name: str) -> str:
    if seat in state.out:
        return tr("{name} is out.", name=name)
    told = tr(
        "{name} plays {suit}, with {balls} and {coins}, and has gone {turns} of {most} turns without an attack.",
        name=name,
        suit=words.suit_of(seat),
        balls=words.balls(state.balls_of(seat)),
        coins=words.coins(state.coins[seat]),
        turns=state.clocks[seat],
        most=rules.CLOCK,
    )
    if (square := state.fields[seat]) is None:
        return told
    return f"{told} {tr('Their force field is on {tile}.', tile=name_of(square))}"


def _prospects(state: State, snowman: Snowman, names: Sequence[str]) -> Iterator[str]:
    if state.phase is Phase.OVER:
        return
    free: list[str] = []
    paid: list[str] = []
    for to, route in rules.destinations(_at_turn_of(state, snowman.seat), snowman).items():
        rivals = dict.fromkeys(names[s.seat] for s in state.snowmen if s.square == to and s.seat != snowman.seat)
        notes = [words.hits(listed(rivals, "or"))] if rivals else []
        notes += [tr("a trap")] if threats.is_trap(state, to, snowman.seat) else []
        (paid if route.cost else free).append(name_of(to) + (f" ({', '.join(notes)})" if notes else ""))
    if free:
        yield tr("It can move free to {tiles}.", tiles=listed(free, "or"))
    if paid:
        yield tr("A coin takes it to {tiles}.", tiles=listed(paid, "or"))
    if not (free or paid):
        yield tr("It cannot move.")


def _at_turn_of(state: State, seat: int) -> State:
    """Without the force fields that come down before a seat next moves."""
    fields, seats = state.fields, len(state.fields)
    wait = (seat - state.turn) % seats or (0 if state.phase is Phase.MOVE else seats)
    for ahead in range(1, wait + 1):
        fields = changed(fields, (state.turn + ahead) % seats, None)
    return replace(state, fields=fields)


def _tiles(state: State) -> Iterator[str]:
    yield tr("Columns run from a on the left to d, rows from 1 at the top to 4, and every edge wraps round.")
    for row in range(comet.SIDE):
        squares = comet.SQUARES[comet.SIDE * row : comet.SIDE * (row + 1)]
        tiles = (
            tr(
                "{tile} is {suit} {steps}",
                tile=name_of(at),
                suit=words.suit_of(state.tiles[at].suit),
                steps=state.tiles[at].value,
            )
            for at in squares
        )
        yield tr("In row {row}, {tiles}.", row=row + 1, tiles=listed(tiles))
    yield from map(tr, _LINES)
    yield tr("A tile's number is its count of steps. A trap is a 0 of another suit, which costs a coin to leave.")
