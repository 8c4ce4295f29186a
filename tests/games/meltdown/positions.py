"""Positions drawn as text, on the board of the worked cases:

        a   b   c   d
    1   S0  M1  C2  A5
    2   M5  S2  A0  C1
    3   A2  C5  S1  M0
    4   C0  A1  M2  S5

In a drawing, `S3` is a three-ball Suns snowman, `M2A1` is two snowmen on one tile, and `.` is an empty tile.
"""

import re
from dataclasses import replace
from random import Random

from bot.games.meltdown import GAME, comet, rules
from bot.games.meltdown.model import Move, Snowman, State, Suit, Tile

SUITS = "SMCA"
SUNS, MOONS, CROWNS, ARMS = range(4)
BOARD = "S0 M1 C2 A5  M5 S2 A0 C1  A2 C5 S1 M0  C0 A1 M2 S5"
TILES = tuple(Tile(Suit(SUITS.index(suit)), int(value)) for suit, value in BOARD.split())


def at(name):
    return "abcd".index(name[0]) + 4 * (int(name[1]) - 1)


def snowman(text):
    """As in `S3 b2`."""
    return Snowman(SUITS.index(text[0]), at(text[3:]), int(text[1]))


def position(drawing, coins=None, turn=SUNS, **rest):
    cells = drawing.split()
    assert len(cells) == 16
    snowmen = sorted(
        Snowman(SUITS.index(suit), square, int(size))
        for square, cell in enumerate(cells)
        for suit, size in re.findall(r"([SMCA])(\d)", cell)
    )
    seats = snowmen[-1].seat + 1
    zeros = (0,) * seats
    return replace(State(TILES, tuple(snowmen), coins or zeros, (None,) * seats, zeros, zeros, turn), **rest)


def move(who, to, victim=None, hold_up=False, field=None):
    return Move(snowman(who), at(to), victim and snowman(f"{victim} {to}"), hold_up, field and at(field))


def step(state, action):
    return GAME.apply(state, rules.decider(state), action, Random(0))


def play(state, *actions):
    for action in actions:
        state = step(state, action).state
    return state


def reach(state, who):
    """The tiles that are free, and those that cost a coin."""
    routes = rules.destinations(state, snowman(who))
    return tuple(" ".join(sorted(comet.name_of(to) for to in routes if routes[to].cost == cost)) for cost in (0, 1))


def scattered(chance):
    """Any position at all, with the first seat to move."""
    seats = chance.randint(2, 4)
    state = rules.set_up(seats, 0, chance)
    snowmen = sorted(
        Snowman(seat, chance.randrange(16), chance.randint(1, 3))
        for seat in range(seats)
        for _ in range(chance.randint(1, 4))
    )
    state = replace(state, snowmen=tuple(snowmen))
    return replace(
        state,
        coins=tuple(chance.choice((0, 1, 2, 6)) for _ in range(seats)),
        clocks=tuple(chance.choice((0, 0, 1, 2, 3)) for _ in range(seats)),
        fields=(None, *(chance.choice((None, state.snowmen_of(seat)[0].square)) for seat in range(1, seats))),
    )
