"""The small whole pitch in the corner of an aim picture."""

from functools import cache

from bot.engine.physics import Point
from bot.games.schnipp import pitch
from bot.games.schnipp.model import Position
from renderers.kit import furniture, theme
from renderers.kit.canvas import Canvas
from renderers.kit.stage import TOP_LEFT, Placed, Sprite
from renderers.kit.theme import INK, SNOW, XY
from renderers.schnipp import art, framing, ground
from renderers.schnipp.framing import INSET, Frame

SCALE = 0.335  # pixels to the millimetre


def _offset(spot: Point) -> XY:
    return (spot[0] - pitch.CENTRE[0]) * SCALE, (spot[1] - pitch.CENTRE[1]) * SCALE


@cache
def _pitch(surface: str) -> Sprite:
    canvas, turf = Canvas(*INSET, centred=True), ground.SURFACES[surface]
    (x, y), chalk = _offset((pitch.LENGTH, pitch.WIDTH)), theme.tint(turf, 0.88)
    canvas.box((-x, -y, x, y), theme.shade(turf, 0.2))
    canvas.line([(0, -y), (x, -y), (x, y), (-x, y), (-x, -y), (0, -y), (0, y)], 2, chalk)
    canvas.ring((0, 0), pitch.CIRCLE_RADIUS * SCALE, 2, chalk)
    for side in (0, 1):
        canvas.line([_offset(post) for post in pitch.posts_of(side)], 8, theme.SEATS[side].colour)
    return furniture.card(*INSET, INK, SNOW, 14).bearing(canvas.sprite().at((0, 0), TOP_LEFT))


@cache
def _window(zoom: float) -> Sprite:
    width, height = (round(pixels / (art.SCALE * zoom) * SCALE) for pixels in framing.SIZE)
    canvas = Canvas(width, height)
    canvas.line([(2, 2), (width - 2, 2), (width - 2, height - 2), (2, height - 2), (2, 2)], 3, theme.GOLD)
    return canvas.sprite()


def whole_pitch(position: Position, frame: Frame, line: tuple[Point, Point] | None) -> list[Placed]:
    """With the part that the picture shows outlined, and the `line` of the aim."""

    def pixel(spot: Point) -> XY:
        x, y = _offset(spot)
        return frame.inset[0] + INSET[0] / 2 + x, frame.inset[1] + INSET[1] / 2 + y

    middle = frame.spot((framing.SIZE[0] / 2, framing.SIZE[1] / 2))
    return [
        _pitch(position.options.surface).at(frame.inset, TOP_LEFT),
        _window(frame.zoom).at(pixel(middle)),
        *(furniture.dotted(pixel(line[0]), pixel(line[1]), furniture.dot(2, SNOW), 3) if line else ()),
        *(furniture.dot(6, art.WOOL, INK).at(pixel(poodle)) for poodle in position.poodles),
        *(art.die(1, 15).at(pixel(at)) for at in filter(None, [position.referee])),
        *(furniture.badge(pawn.side, 20).at(pixel(pawn.at)) for pawn in position.pawns),
        furniture.dot(6, SNOW, INK).at(pixel(position.ball)),
    ]
