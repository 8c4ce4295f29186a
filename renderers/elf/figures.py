"""The players, and the snow that flies between them."""

from enum import Enum, auto
from functools import cache

from PIL import Image

from renderers.kit import theme
from renderers.kit.canvas import Canvas, curve, polar
from renderers.kit.emblems import draw_emblem
from renderers.kit.stage import TOP_LEFT, Sprite
from renderers.kit.theme import INK, SNOW, SNOW_SHADE, XY, Rgb, shade, tint

SKINS = ((255, 214, 178), (176, 120, 84), (240, 190, 146), (128, 84, 60), (250, 204, 170), (208, 152, 108))
CHEEK: Rgb = (244, 128, 128)
SNOW_EDGE: Rgb = (112, 140, 198)
TRAIL: Rgb = (44, 70, 160)


class Pose(Enum):
    READY = auto()
    THROWING = auto()
    BRACED = auto()
    CHEERING = auto()
    DOWN = auto()


_HANDS = {
    Pose.READY: ((-46, 44), (46, 44)),
    Pose.THROWING: ((-48, 34), (60, -8)),
    Pose.BRACED: ((-54, 6), (54, 6)),
    Pose.CHEERING: ((-60, -12), (60, -12)),
}


def draw_snowball(canvas: Canvas, centre: XY, radius: float, edge: Rgb = SNOW_EDGE) -> None:
    x, y = centre
    canvas.circle(centre, radius, edge)
    canvas.circle(centre, radius * 0.87, SNOW_SHADE)
    canvas.circle((x - radius * 0.1, y - radius * 0.1), radius * 0.72, SNOW)


def draw_hat(canvas: Canvas, brim: XY, unit: float, colour: Rgb) -> None:
    """A floppy pointed hat with a bell, rising from the middle of its brim."""

    def placed(points: list[XY]) -> list[XY]:
        return [(brim[0] + x * unit, brim[1] + y * unit) for x, y in points]

    back = curve((-28, 0), (-24, -44), (14, -62), (40, -34))
    canvas.polygon(placed(back + curve((40, -34), (14, -40), (28, 0))), shade(colour), 2 * unit)
    canvas.polygon(placed(back + curve((40, -34), (4, -48), (16, 0))), colour)
    canvas.circle(placed([(42, -30)])[0], 8.5 * unit, shade(theme.GOLD))
    canvas.circle(placed([(41, -31)])[0], 7 * unit, theme.GOLD)
    canvas.line(placed([(-27, 1), (27, 1)]), 16 * unit, SNOW_EDGE)
    canvas.line(placed([(-27, 0), (27, 0)]), 13 * unit, SNOW)


def _draw_head(canvas: Canvas, seat: int, pose: Pose, y: float) -> None:
    skin = SKINS[seat]
    for side in (-1, 1):
        canvas.polygon([(side * 24, y - 6), (side * 45, y - 12), (side * 27, y + 12)], shade(skin, 0.12), 2)
    canvas.circle((0, y), 30, skin)
    for side in (-1, 1):
        canvas.circle((side * 19, y + 12), 5.5, theme.mix(skin, CHEEK, 0.6))
        if pose is Pose.DOWN:
            for slant in (-4, 4):
                canvas.line([(side * 11 - 4, y + 2 - slant), (side * 11 + 4, y + 2 + slant)], 2.6, INK)
        else:
            canvas.circle((side * 11, y + 2), 3.8, INK)
    if pose in (Pose.BRACED, Pose.DOWN):
        canvas.ellipse((-5, y + 12, 5, y + 23), INK)
    else:
        canvas.arc((0, y + 10), 9, 30, 150, 3, INK)
    draw_hat(canvas, (0, y - 17), 1, theme.SEATS[seat].colour)


def _draw_body(canvas: Canvas, seat: int, pose: Pose) -> None:
    livery = theme.SEATS[seat]
    dark = shade(livery.colour, 0.35)
    for side, hand in zip((-1, 1), _HANDS[pose], strict=True):
        canvas.line([(side * 14, 60), (side * 14, 76)], 13, INK)
        canvas.line([(side * 14, 79), (side * 30, 79), (side * 36, 72)], 10, shade(theme.WOOD))
        canvas.line([(side * 22, 20), hand], 17, dark)
        canvas.circle(hand, 11, shade(livery.colour, 0.6))
    canvas.polygon([(-20, 12), (20, 12), (31, 60), (-31, 60)], dark, 7)
    canvas.polygon([(-20, 12), (14, 12), (22, 60), (-31, 60)], livery.colour, 5)
    canvas.line([(-33, 65), (33, 65)], 12, SNOW_EDGE)
    canvas.line([(-33, 64), (33, 64)], 9, SNOW)
    draw_emblem(canvas, livery.emblem, (0, 39), 15, theme.readable_on(livery.colour))
    if pose is Pose.THROWING:
        draw_snowball(canvas, (64, -28), 20)


@cache
def elf(seat: int, pose: Pose) -> Sprite:
    canvas = Canvas(180, 190, scale=3, centred=True)
    canvas.ellipse((-56, 72, 56, 93), SNOW_SHADE)
    if pose is Pose.DOWN:
        _draw_head(canvas, seat, pose, 22)
        for x, y, radius in ((-46, 68, 22), (46, 68, 22), (-18, 70, 22), (18, 70, 22)):
            draw_snowball(canvas, (x, y), radius)
        for spot in ((-56, -14), (-28, -46), (62, 22)):
            draw_emblem(canvas, "star", spot, 11, shade(theme.GOLD, 0.12))
    else:
        _draw_body(canvas, seat, pose)
        _draw_head(canvas, seat, pose, -14)
    return canvas.sprite()


@cache
def snowball() -> Sprite:
    canvas = Canvas(60, 60, centred=True)
    draw_snowball(canvas, (0, 0), 24, TRAIL)
    return canvas.sprite(shadow=3)


@cache
def splat(size: int) -> Sprite:
    canvas = Canvas(size, size, centred=True)
    for colour, reach in ((theme.BAD, 0.47), (SNOW, 0.33)):
        tips = [polar((0, 0), size * reach * (0.62 if tip % 2 else 1), 22.5 * tip + 8) for tip in range(16)]
        canvas.polygon(tips, colour, size * 0.025)
    return canvas.sprite()


@cache
def spotlight() -> Sprite:
    """Under the feet of whoever must act."""
    canvas = Canvas(170, 56, centred=True)
    canvas.ellipse((-84, -27, 84, 27), theme.GOLD)
    canvas.ellipse((-76, -21, 76, 21), tint(theme.GOLD, 0.6))
    return canvas.sprite()


@cache
def arrowhead(degrees: int, colour: Rgb) -> Sprite:
    canvas = Canvas(56, 56, centred=True)
    points = [polar((0, 0), reach, degrees + turn) for reach, turn in ((22, 0), (20, 130), (6, 180), (20, -130))]
    canvas.polygon(points, colour, 3)
    return canvas.sprite()


@cache
def icon(size: int) -> Sprite:
    canvas = Canvas(190, 190, centred=True)
    canvas.circle((0, 0), 82, theme.ICE)
    image = canvas.sprite().bearing(elf(3, Pose.THROWING).at((5, 0), TOP_LEFT)).image
    return Sprite(image.resize((size, size), Image.Resampling.LANCZOS))
