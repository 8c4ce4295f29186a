"""The dice as emojis. A dark rim keeps a white die's shape on a light theme."""

from PIL import Image

from bot.games.snipsnap.model import Face
from renderers.kit import theme
from renderers.kit.canvas import Canvas, curve
from renderers.kit.theme import INK, SNOW, Rgb, shade
from renderers.snipsnap import art

SNIP, HIDDEN, GONE = "snip", "hidden", "gone"
UNICODE = {
    **dict(zip(map(str, Face), ("❄️", "⭐", "🦈", "🌞", "👟", "💥", "🏄", "🐍", "🧦"), strict=True)),
    SNIP: "✂️",
    HIDDEN: "🎲",
    GONE: "▪️",
}
_GREY = (128, 136, 160)  # as clear on a light theme as on a dark one
_BACK = (70, 96, 176)


def draw(name: str, size: int) -> Image.Image:
    canvas = Canvas(96, 96, scale=4, centred=True)
    if name == GONE:
        _empty_place(canvas)
    elif name == HIDDEN:
        _die(canvas, _BACK)
        _question_mark(canvas)
    elif name == SNIP:
        _die(canvas, theme.GOLD)
        _scissors(canvas)
    else:
        _die(canvas, SNOW)
        art.FACES[Face(name)](canvas)
    return canvas.image.resize((size, size), Image.Resampling.BOX)


def _die(canvas: Canvas, fill: Rgb) -> None:
    canvas.box((-48, -48, 48, 48), shade(fill, 0.5), 18)
    canvas.box((-45, -45, 45, 45), fill, 15)


def _empty_place(canvas: Canvas) -> None:
    for x in (-1, 1):
        for y in (-1, 1):
            corner = curve((40 * x, 28 * y), (40 * x, 40 * y), (28 * x, 40 * y))
            canvas.line([(40 * x, 18 * y), *corner, (18 * x, 40 * y)], 7, _GREY)


def _question_mark(canvas: Canvas) -> None:
    hook = [*curve((-16, -15), (-14, -35), (20, -35), (16, -12)), *curve((16, -12), (14, -2), (0, -4), (0, 9))]
    canvas.line(hook, 10, SNOW)
    canvas.circle((0, 27), 6.5, SNOW)


def _scissors(canvas: Canvas) -> None:
    for side in (-1, 1):
        canvas.polygon([(25 * side, -37), (8 * side, 2), (-13 * side, 17), (-3 * side, -8)], INK, 1.5)
        canvas.circle((-19 * side, 23), 15, INK)
        canvas.circle((-19 * side, 23), 7.5, theme.GOLD)
