"""The aim picture: a close-up of the action with its aid, a small whole pitch, and a line on what is met."""

import math
from functools import cache

import numpy as np
from PIL import Image

from bot.engine.aim import Aim, Launcher
from bot.engine.language import tr
from bot.engine.physics import Point
from bot.engine.scene import Picture
from bot.games.schnipp import budget, forecast, pitch, plays, shots, strikes
from bot.games.schnipp.forecast import Touch
from bot.games.schnipp.model import Pawn, Phase, Position
from renderers.kit import furniture, theme
from renderers.kit.encode import still
from renderers.kit.palette import Ground, Pixels
from renderers.kit.stage import LEFT, RIGHT, TOP_LEFT, Placed, Sprite, pasted
from renderers.kit.text import label
from renderers.kit.zoom import ZoomedCanvas
from renderers.schnipp import art, board, cautions, contact, framing, ground, inset, marks, words
from renderers.schnipp.framing import Frame, Subject
from renderers.schnipp.words import SchnippScene

WIDTH, HEIGHT = framing.SIZE
BAR = 64  # pixels
BAND = 100  # pixels of the table's picture; the whole ground drawn oversize at once would take 50 MB
SHOOTING_RANGE = 300.0  # mm; the goal is shown if the ball is this near to it
NEWS_WIDTH = 540  # pixels between the flicks that are left and the score


def flick(scene: SchnippScene, pawn: Pawn, aim: Aim, chosen: Aim, risk: str = "", to: Point | None = None) -> Picture:
    """`chosen` is the aim before it was nudged, which the picture is framed on. `to` is where the ball should go."""
    position = scene.view.position
    start, aided = shots.launcher(position, pawn), position.options.aim_aid
    touch = forecast.of_flick(position, pawn, aim) if aided else None
    places = {} if aided else strikes.around(position, pawn, aim)
    frame = flick_frame(position, pawn, aim, chosen, to)
    others = [other for other in position.pawns if other != pawn]
    pieces = [art.halo(theme.GOLD, frame.zoom).at(frame.pixel(pawn.at)), *_pieces(position, frame, others)]
    if touch and touch.on_ball:
        pieces += contact.balls_way(frame, start, aim, position.ball, touch.at)
    who = words.own_pawn(pawn.number)
    under, over, aimed = contact.aid(frame, start, aim, touch), list[Placed](), _aimed(who, aim, risk)
    if places:
        under, over = marks.pieces(position, pawn, frame, places, to)
        aimed = f"{who}. {marks.in_words(position, pawn, places, to)}"
    pieces += [*under, _pawn(frame, pawn), *over]  # the aid must not hide whose number it starts from
    pieces.append(art.ball(round(art.BALL * frame.zoom)).at(frame.pixel(position.ball)))
    return _finished(scene, frame, pieces, who, start, aimed, touch, risk)


def flick_frame(position: Position, pawn: Pawn, aim: Aim, chosen: Aim, to: Point | None = None) -> Frame:
    start, ball, goal = shots.launcher(position, pawn), position.ball, pitch.goal_of(1 - pawn.side)
    wishes = [[ball]]
    if position.options.aim_aid:
        first, now = (forecast.of_flick(position, pawn, each) for each in (chosen, aim))
    else:
        first, now = _free_slide(start, chosen, ball), _free_slide(start, aim, ball)
        wishes += [[pitch.towards(ball, pawn.at, marks.BEHIND)], [to]] if to else []
    if first.on_ball:
        wishes.append([pitch.towards(first.at, ball, plays.TOUCH + 0.6 * contact.LONGEST_ARROW)])
    if math.dist(ball, goal) < SHOOTING_RANGE:
        wishes.append([*pitch.posts_of(1 - pawn.side)])
    return framing.held(Subject(pawn.at, wishes, goal, _spots(position)), first.at, now.at)


def throw(scene: SchnippScene, aim: Aim, chosen: Aim, risk: str = "") -> Picture:
    position = scene.view.position
    start, aided = shots.die_launcher(position), position.options.aim_aid
    first, now = (forecast.of_throw(position, each) if aided else _free_slide(start, each) for each in (chosen, aim))
    subject = Subject(start.origin, [[start.stop(chosen)], [position.ball]], pitch.CENTRE, _spots(position))
    frame, touch = framing.held(subject, first.at, now.at), now if aided else None
    pieces = [
        *_pieces(position, frame, list(position.pawns)),
        art.ball(round(art.BALL * frame.zoom)).at(frame.pixel(position.ball)),
        *contact.aid(frame, start, aim, touch),
        _die(frame, 6, start.origin),
    ]
    return _finished(scene, frame, pieces, tr("The die"), start, _aimed(tr("The die"), aim, risk), touch, risk)


def _aimed(who: str, aim: Aim, risk: str) -> str:
    return tr("{who}, aiming {aim}", who=who, aim=aim) + (f": {risk}." if risk else ".")


def _free_slide(start: Launcher, aim: Aim, ball: Point | None = None) -> Touch:
    """Stands in for the first touch, which the frame must not give away."""
    if ball and start.meets(aim, ball, plays.TOUCH):
        return Touch(ball, None)
    return Touch(framing.on_board(start.stop(aim)), None)


def _spots(position: Position) -> list[Point]:
    fixtures = *position.poodles, *filter(None, [position.referee]), pitch.goal_of(0), pitch.goal_of(1)
    return [position.ball, *(pawn.at for pawn in position.pawns), *fixtures]


def _pieces(position: Position, frame: Frame, pawns: list[Pawn]) -> list[Placed]:
    return [
        *(_die(frame, position.roll, at) for at in filter(None, [position.referee])),
        *(art.poodle(frame.zoom).at(frame.pixel(poodle)) for poodle in position.poodles),
        *(_pawn(frame, pawn) for pawn in sorted(pawns, key=lambda pawn: pawn.at[1])),
    ]


def _pawn(frame: Frame, pawn: Pawn) -> Placed:
    return art.pawn(pawn.side, pawn.number, 0, frame.zoom).at(frame.pixel(pawn.at))


def _die(frame: Frame, face: int, at: Point) -> Placed:
    return art.die(face, round(art.DIE * frame.zoom)).at(frame.pixel(at))


def _finished(
    scene: SchnippScene,
    frame: Frame,
    pieces: list[Placed],
    who: str,
    start: Launcher,
    aimed: str,
    touch: Touch | None,
    risk: str,
) -> Picture:
    position = scene.view.position
    news = cautions.meeting(who, touch) if touch else who
    pieces += inset.whole_pitch(position, frame, (start.origin, touch.at) if touch else None)
    pieces += _bar(position, news, bool(risk))
    foreseen = [tr("{meeting}, at {spot}.", meeting=news, spot=words.spot(touch.at))] if touch else []
    alt = " ".join([aimed, *foreseen, words.alt(scene)])
    surface = position.options.surface
    shown = _ground(surface, frame.zoom)[frame.top : frame.top + HEIGHT + BAR, frame.left : frame.left + WIDTH]
    return still(Ground(shown, board.palette(surface)), pieces, alt)


def _bar(position: Position, news: str, risky: bool) -> list[Placed]:
    """The flicks that are left, what is met, and the score."""
    y, right = HEIGHT + BAR / 2, WIDTH - theme.MARGIN
    score = label(words.scoreline(position.score), theme.MEDIUM, theme.GOLD).at((right - 44, y), RIGHT)
    pieces = [
        _strip().at((0, HEIGHT), TOP_LEFT),
        furniture.chip(news, theme.BAD if risky else theme.CARD, theme.MEDIUM, NEWS_WIDTH).at((WIDTH / 2, y)),
        furniture.badge(0, 36).at((score.box[0] - 8, y), RIGHT),
        score,
        furniture.badge(1, 36).at((right, y), RIGHT),
    ]
    for n in range(budget.flicks_allowed(position) if position.phase is Phase.FLICK else 0):
        pieces.append(art.pip(n < budget.flicks_left(position)).at((theme.MARGIN + 28 * n, y), LEFT))
    return pieces


@cache
def _strip() -> Sprite:
    return Sprite(Image.new("RGBA", (WIDTH, BAR), theme.NIGHT))


@cache
def _ground(surface: str, zoom: float) -> Pixels:
    """All that a frame can show at this zoom, and room under it for the bar. Every picture is a slice of it."""
    (left, top), (right, bottom) = map(ground.offset, (framing.TOP_LEFT, framing.BOTTOM_RIGHT))
    bands = []
    for row in range(0, math.ceil(bottom - top + BAR), BAND):
        canvas = ZoomedCanvas(2 * math.ceil((right - left) / 2), BAND, zoom, scale=2)
        canvas.origin = -left, -top - row
        ground.paint(canvas, surface)
        band = canvas.sprite()
        night = Image.new("RGB", band.image.size, theme.NIGHT)
        bands.append(board.palette(surface).ground(pasted(night, [band.at((0, 0), TOP_LEFT)])).pixels)
    return np.concatenate(bands)
