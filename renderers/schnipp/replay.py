"""A move in motion, from the tracks stored with each of its flicks."""

import math
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from bot.engine.language import N_, tr
from bot.engine.motion import Motion
from bot.engine.physics import Point
from bot.engine.scene import Picture, Turn
from bot.games.schnipp import pitch
from bot.games.schnipp.events import Awarded, Booked, Event, Flicked, Scored, Threw
from bot.games.schnipp.model import Position, View
from renderers.kit import furniture, theme
from renderers.kit.canvas import polar
from renderers.kit.encode import FRAME_MS, Frame, animation
from renderers.kit.stage import Placed
from renderers.kit.text import NAME, names_of
from renderers.schnipp import art, board, ground, narration, words


class Pace(NamedTuple):
    slow_motion: float
    """A real flick is over in half a second, which is too quick to follow."""
    frame_ms: int


LEISURELY, BRISK = Pace(2.4, FRAME_MS), Pace(1.6, 60)
"""Brisk is for three flicks or more, which would otherwise make a large file."""
WIND_UP_MS, LANDED_MS, NEWS_MS = 400, 360, 1000
FALL_SECONDS = 0.1  # of real time
CHEER_FRAMES, CHEER_MS, CONFETTI = 9, 80, 18
MOST_FLICKS = 7
"""A whole move at its longest: a throw of the referee and six flicks."""


def picture(scene: words.SchnippScene) -> Picture | None:
    names, position = names_of(scene), scene.view.position
    shots = [(t, event) for t in scene.unseen_turns for event in t.events if isinstance(event, Flicked | Threw)]
    if not shots:
        return None
    pace = LEISURELY if len(shots) < 3 else BRISK
    frames = [
        frame for turn, shot in shots[-MOST_FLICKS:] for frame in _shot(turn, shot, names, pace, not scene.is_highlight)
    ]
    last = frames[-1].pieces if scene.is_highlight else board.layout(scene)
    return animation(board.background(position), frames, last, words.alt(scene))


def _shot(turn: Turn[View, Event], shot: Flicked | Threw, names: Sequence[str], pace: Pace, score: bool) -> list[Frame]:
    before = turn.before.position
    deed = tr(N_("{name} flicks") if isinstance(shot, Flicked) else N_("{name} throws"), name=NAME)
    under, over = board.fixtures(before), furniture.headline(names[shot.seat], deed, shot.seat, words.clock(before))
    scoreboard = board.scoreboard(before, names, score)
    goal = any(isinstance(e, Scored) or (isinstance(e, Awarded) and e.void_goal) for e in turn.events)
    falls = [tumble.time + FALL_SECONDS for tumble in shot.tumbles] if isinstance(shot, Flicked) else []
    seconds = max([shot.motion.seconds, *falls])
    steps = max(1, round(seconds * pace.slow_motion * 1000 / pace.frame_ms))
    frames = []
    for step in range(steps + 1):
        time = seconds * step / steps
        pieces = (
            _flick(before, shot, time, goal) if isinstance(shot, Flicked) else _throw(before, shot.motion, time, step)
        )
        ms = WIND_UP_MS if step == 0 else LANDED_MS if step == steps else pace.frame_ms
        frames.append(Frame([*under, *pieces, *over, *scoreboard], ms))
    return frames + _news(turn, [*under, *pieces, *over], names, score)


def _flick(before: Position, flick: Flicked, time: float, goal: bool) -> list[Placed]:
    spots, tumbles = flick.motion.at(time), {(tumble.side, tumble.pawn): tumble for tumble in flick.tumbles}
    rests = flick.motion.at(flick.motion.seconds)
    moved = [(replace(pawn, at=spots.get(disc, pawn.at)), disc) for disc, pawn in enumerate(before.pawns, 1)]
    pieces = []
    for pawn, disc in sorted(moved, key=lambda entry: entry[0].at[1]):
        at, tumble = board.in_view(pawn.at), tumbles.get((pawn.side, pawn.number))
        if time == 0 and (pawn.side, pawn.number) == (flick.seat % 2, flick.pawn):
            pieces.append(art.halo().at(at))
        fall = min(art.FALL_STEPS, math.ceil((time - tumble.time) / FALL_SECONDS * art.FALL_STEPS)) if tumble else 0
        way = _way_of_falling(before.pawns[disc - 1].at, rests[disc]) if fall > 0 else 0
        pieces.append(art.pawn(pawn.side, pawn.number, way * fall).at(at))
        if fall == art.FALL_STEPS:
            pieces += [art.star().at(polar((at[0] + way * 36, at[1]), 32, angle)) for angle in (-135, -90, -45)]
    ball = spots.get(0, before.ball)
    return [*pieces, board.ball(ball, round(math.dist(ball, before.ball) / 6) % 4, goal)]


def _way_of_falling(start: Point, rest: Point) -> int:
    """Headlong, unless that would take it out of the picture."""
    return (1 if rest[0] > start[0] else -1) if 0 < rest[0] < pitch.LENGTH else board.inwards(rest)


def _throw(before: Position, motion: Motion, time: float, step: int) -> list[Placed]:
    face = (6, 2, 4, 1, 5, 3)[step // 2 % 6]
    return [*board.table(before), art.die(face).at(board.in_view(motion.at(time)[0]))]


def _news(turn: Turn[View, Event], pieces: list[Placed], names: Sequence[str], score: bool) -> list[Frame]:
    """What the referee makes of it, over the pieces as they came to rest."""
    pieces = [*pieces, *board.scoreboard(turn.after.position, names, score)]
    cards = [event for event in turn.events if isinstance(event, Booked)]
    frames = []
    if cards:
        reds = any(card.count % 2 == 0 for card in cards)
        shown = board.banner(words.card_name(reds).upper(), theme.HUGE)
        card = art.card(reds, 100).at((shown.box[0] - 48, board.BANNER[1]))
        frames.append(Frame([*pieces, shown, card], NEWS_MS))
    for event in turn.events:
        if isinstance(event, Scored):
            frames += _cheer(event, pieces)
        elif isinstance(event, Awarded):
            frames.append(Frame([*pieces, board.banner(narration.call(event).upper(), theme.HUGE)], NEWS_MS))
    return frames


def _cheer(goal: Scored, pieces: list[Placed]) -> list[Frame]:
    """Confetti bursts from the goal."""
    end = goal.seat % 2 if goal.own_goal else 1 - goal.seat % 2
    net, scatter = ground.pixel(pitch.goal_of(end)), Random(1)
    flights = [(180 * end + scatter.uniform(-70, 55), scatter.uniform(110, 330)) for _ in range(CONFETTI)]
    frames = []
    for step in range(1, CHEER_FRAMES + 1):
        share = step / CHEER_FRAMES
        flying = (polar(net, far * share * (2 - share), angle) for angle, far in flights)
        confetti = [art.confetti((n + 6 * step) % 18).at((x, y + 50 * share**2)) for n, (x, y) in enumerate(flying)]
        shout = board.banner(narration.shout(goal), 88 if step > 1 else 56)
        frames.append(Frame([*pieces, *confetti, shout], NEWS_MS if step == CHEER_FRAMES else CHEER_MS))
    return frames
