"""Positions made to order. Orange is side 0 and attacks the right goal; violet is side 1."""

import math
from dataclasses import replace
from random import Random

from bot.engine.aim import Aim
from bot.games.schnipp import GAME, pitch, shots
from bot.games.schnipp.model import Flick, Options, Pawn, Phase, Position, State

BENCH = ({1: (40, 40), 2: (100, 40), 3: (160, 40)}, {1: (560, 360), 2: (500, 360), 3: (440, 360)})


class Steady(Random):
    """A hand with no wobble."""

    def gauss(self, mu=0.0, sigma=1.0):
        return mu


def match(ball=(300, 200), orange=None, violet=None, seats=2, roll=4, options=None, **more):
    """Orange to flick. Pawns that are not named stand out of the way, and None sends one off."""
    pawns = tuple(
        Pawn(side, number, (float(at[0]), float(at[1])))
        for side, given in enumerate((orange, violet))
        for number, at in (BENCH[side] | (given or {})).items()
        if at
    )
    reds = [3 - sum(pawn.side == side for pawn in pawns) for side in (0, 1)]
    position = Position(
        options or Options(),
        pawns,
        (float(ball[0]), float(ball[1])),
        goals=(0,) * seats,
        yellows=(2 * reds[0], 2 * reds[1], *(0,) * (seats - 2)),
        opener=0,
        mover=0,
        phase=Phase.FLICK,
        deciding=(0,),
        restart=None,
        roll=roll,
        moves=(1, 1),
        standing=(False, False),
    )
    return State(replace(position, **more))


def scattered(chance, ball=None, spread=600):
    """A position with every kind of piece, each somewhere within `spread` of the ball."""
    x, y = ball or (chance.uniform(0, 600), chance.uniform(0, 400))
    spots = [(x, y)]
    while len(spots) < 10:
        spot = round(x + chance.uniform(-spread, spread)), round(y + chance.uniform(-spread, spread))
        if pitch.on_pitch(spot, 30) and pitch.goal_gap(spot, 18) > 0 and all(math.dist(spot, s) > 37 for s in spots):
            spots.append(spot)
    orange, violet = (dict(enumerate(spots[first : first + 3], 1)) for first in (1, 4))
    return match(spots[0], orange, violet, referee=spots[7], poodles=tuple(spots[8:])).position


def play(state, action, seat=0, seed=0):
    return GAME.apply(state, seat, action, Steady(seed))


def flick(state, pawn=1, angle=0, power=50, seat=0):
    return play(state, Flick(pawn, Aim(angle, power)), seat)


def flick_towards(state, pawn, spot, power, seat=0):
    position = state.position
    return flick(state, pawn, shots.launcher(position, position.pawn(seat % 2, pawn)).aim_at(spot).angle, power, seat)


def taps(state, *pawns, seats=None):
    """Flicks that only use up the die."""
    for pawn, seat in zip(pawns, seats or [0] * len(pawns), strict=True):
        state = flick(state, pawn, 0, 1, seat).state
    return state


def kinds(step):
    return [event.kind for event in step.events]


def by_default(state):
    seat = GAME.waiting_on(state)[0]
    return play(state, GAME.default_action(GAME.view(state, seat)), seat).state


def throw_in(**more):
    """Orange puts the ball over the top touchline at x = 210."""
    return flick(match((210, 30), {1: (210, 70), 3: (40, 120)}, **more), power=25)


def goal(**more):
    return flick(match((500, 200), {1: (460, 200)}, **more), power=40)


def foul(**more):
    return flick(match((400, 100), {1: (200, 200)}, {1: (250, 200)}, **more), angle=26.6, power=50)
