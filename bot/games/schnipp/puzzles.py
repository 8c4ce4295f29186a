"""Schnipp's puzzle: score from here. There is one more flick than par.

Until Thursday the right entries of the menu will do: first with two flicks, which forgive more, and then with one.
From Friday the last flick has to be nudged.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, product
from random import Random
from typing import Any

from bot.engine.aim import Aim
from bot.engine.chance import chance_for
from bot.engine.language import N_
from bot.engine.physics import Point
from bot.engine.proving import with_room
from bot.engine.puzzles import Puzzle, Puzzles
from bot.games.schnipp import advice, budget, nudging, pitch, placing, plays, shots
from bot.games.schnipp.model import Action, Flick, Options, Pawn, Phase, Position, State

PAR_FLICKS = (2, 2, 1, 1, 2, 2, 3)
NUDGED_FROM = 4  # difficulty
DISTANCES = (210, 250, 170, 210, 240, 260, 330)  # mm from the ball to the goal line
TURNS, PUSHES = (0, -1, 1, -2, 2), (0, 1)
"""Fine turns and coarse pushes from an entry of the menu."""
APPROACHES = 4
"""How many ways of bringing the ball on are followed up."""
AT_PAR = 2  # points: one for the goal, and one for the flick to spare


class SchnippPuzzles(Puzzles[State, Action]):
    other_seat = N_("Defenders")

    def attempt(self, difficulty: int, seed: str, chance: Random) -> Puzzle[State, Action] | None:
        position, flicks = _set_out(difficulty, chance), PAR_FLICKS[difficulty]
        needs_nudging = difficulty >= NUDGED_FROM
        if position is None or (needs_nudging and _solve(position, flicks, seed, nudged=False)):
            return None
        solution = _solve(position, flicks, seed, needs_nudging)
        if solution is None or (flicks > 1 and _solve(position, flicks - 1, seed, nudged=True)):
            return None
        return Puzzle(position.options, State(position), AT_PAR, solution)

    def points(self, state: State) -> int:
        return state.position.score[0] * (1 + state.position.roll - len(state.position.flicks))

    def suggestion(self, state: State) -> Action:
        pawn = plays.best_placed(state.position, 0)
        return Flick(pawn.number, advice.menu(state.position, pawn).suggestion.aim)

    def action_of(self, events: Sequence[Any]) -> Action:
        return Flick(events[0].pawn, events[0].asked)


def _set_out(difficulty: int, chance: Random) -> Position | None:
    """Three attackers around the ball, a keeper, and two defenders in between. None if any two are too close."""

    def near(spot: Point, across: float, down: float) -> Point:
        return float(round(spot[0] + chance.uniform(-across, across))), float(
            round(spot[1] + chance.uniform(-down, down))
        )

    goal = pitch.goal_of(1)
    ball = near((goal[0] - DISTANCES[difficulty], goal[1]), 15, 120)
    ways = (pitch.towards(ball, goal, share * math.dist(ball, goal)) for share in (0.4, 0.65))
    attackers = near((ball[0] - 70, ball[1]), 30, 70), near(ball, 130, 130), near((ball[0] + 90, goal[1]), 60, 150)
    defenders = near((goal[0] - 40, goal[1]), 12, 60), *(near(spot, 20, 90) for spot in ways)
    teams = enumerate((attackers, defenders))
    pawns = tuple(Pawn(side, number, spot) for side, spots in teams for number, spot in enumerate(spots, 1))
    par = PAR_FLICKS[difficulty]
    position = Position(
        Options(goals=1),
        pawns,
        ball,
        goals=(0, 0),
        yellows=(0, 0),
        opener=0,
        mover=0,
        phase=Phase.FLICK,
        deciding=(0,),
        restart=None,
        roll=par + 1,
        moves=(1, 0),
        par=par,
    )
    is_clear = (pitch.on_pitch(p.at) and pitch.is_clear(position, p.at, pitch.PAWN_RADIUS, 8.0, p) for p in pawns)
    return position if all(is_clear) else None


def _solve(position: Position, flicks: int, seed: str, nudged: bool) -> list[Flick] | None:
    """Flicks from the menu that bring the ball on, and a last one, which may be `nudged`, that scores."""
    if flicks == 1:
        return next(([flick] for flick in _finishes(position, nudged) if _scores(position, flick, seed)), None)
    for flick, after in islice(_approaches(position, seed), APPROACHES):
        if rest := _solve(after, flicks - 1, seed, nudged):
            return [flick, *rest]
    return None


def _menu(position: Position) -> Iterator[tuple[Pawn, plays.Play]]:
    able = (pawn for pawn in position.team(0) if budget.left_for(position, pawn.number))
    return ((pawn, offer.play) for pawn in able for offer in advice.offers(position, pawn))


def _finishes(position: Position, nudged: bool) -> Iterator[Flick]:
    for pawn, play in _menu(position):
        turns, pushes = nudging.steps(position, pawn, play.aim)
        nudges = product(TURNS, PUSHES) if nudged else [(0, 0)]
        for turn, push in nudges if play.intent in (*plays.SHOTS, plays.Intent.FORWARD) else ():
            if (aim := play.aim.nudged(turn * turns[1], push * pushes[0])).power <= plays.SAFE_POWER:
                yield Flick(pawn.number, aim)


def _scores(position: Position, flick: Flick, seed: str) -> bool:
    def is_a_goal(flown: Aim) -> bool:
        shot = _shoot(position, flick, flown)
        return shot.enters_goal_of(1) and not shot.fouls(0)

    move = len(position.flicks) + 1
    return is_a_goal(flick.aim.wobbled(chance_for(seed, move))) and all(
        map(is_a_goal, with_room(flick.aim, seed, move))
    )


def _approaches(position: Position, seed: str) -> Iterator[tuple[Flick, Position]]:
    """Those that are sure to keep the move going, with the ball nearest to the goal first."""
    move = len(position.flicks) + 1
    flicks = (Flick(pawn.number, play.aim) for pawn, play in _menu(position))
    tried = [(flick, _shoot(position, flick, flick.aim.wobbled(chance_for(seed, move)))) for flick in flicks]
    for flick, shot in sorted(tried, key=lambda each: math.dist(each[1].ball, pitch.goal_of(1))):
        results = (_shoot(position, flick, flown) for flown in with_room(flick.aim, seed, move))
        if not any(each.out or each.tumbles for each in results):
            after = replace(position, ball=shot.ball, pawns=shot.pawns, flicks=(*position.flicks, (0, flick.pawn)))
            yield flick, placing.replace_the_goal(after)


def _shoot(position: Position, flick: Flick, flown: Aim) -> shots.Shot:
    pawn = position.pawn(0, flick.pawn)
    assert pawn is not None
    return shots.shoot(position, pawn, flown)
