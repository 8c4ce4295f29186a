"""The dice as emojis, in each seat's colour and with its emblem. A dark rim keeps their shape on a light theme."""

from PIL import Image

from bot.games.snipsnap.model import Face
from renderers.kit import theme
from renderers.kit.canvas import Canvas, curve
from renderers.kit.emblems import draw_emblem
from renderers.kit.theme import INK, Rgb, shade, tint
from renderers.snipsnap import art

SNIP, GONE = "snip", "gone"
_FACES = dict(zip(Face, ("❄️", "⭐", "🦈", "🌞", "👟", "💥", "🏄", "🐍", "🧦"), strict=True))
_EMBLEMS = ("🔶", "⚡", "🔺", "➕", "🟩", "🌙")
_GREY = (128, 136, 160)  # as clear on a light theme as on a dark one


def name_of(seat: int, face: Face | None = None) -> str:
    """With no face, it is a die that has not been rolled, which shows only the seat's emblem."""
    emblem = theme.SEATS[seat].emblem
    return f"{face}_{emblem}" if face else emblem


_DICE = {name_of(seat, face): (seat, face) for seat in range(len(theme.SEATS)) for face in (None, *Face)}
UNICODE = {
    **{name: _FACES[face] if face else _EMBLEMS[seat] for name, (seat, face) in _DICE.items()},
    SNIP: "✂️",
    GONE: "▪️",
}


def draw(name: str, size: int) -> Image.Image:
    canvas = Canvas(96, 96, scale=4, centred=True)
    if name == GONE:
        _empty_place(canvas)
    elif name == SNIP:
        _die(canvas, theme.GOLD)
        _scissors(canvas)
    else:
        _seats_die(canvas, *_DICE[name])
    return canvas.image.resize((size, size), Image.Resampling.BOX)


def _die(canvas: Canvas, fill: Rgb) -> None:
    canvas.box((-48, -48, 48, 48), shade(fill, 0.5), 14)
    canvas.box((-46, -46, 46, 46), fill, 12)


def _seats_die(canvas: Canvas, seat: int, face: Face | None) -> None:
    """A button shows it about 20 px wide, so the picture fills it and the emblem takes a corner."""
    livery = theme.SEATS[seat]
    _die(canvas, livery.colour)
    if face is None:
        draw_emblem(canvas, livery.emblem, (0, 0), 34, INK)
        return
    canvas.box((-40, -40, 40, 40), tint(livery.colour, 0.85), 8)
    art.FACES[face](canvas)
    canvas.box((-46, -46, -10, -10), livery.colour, 10)
    draw_emblem(canvas, livery.emblem, (-28, -28), 17, INK)


def _empty_place(canvas: Canvas) -> None:
    for x in (-1, 1):
        for y in (-1, 1):
            corner = curve((40 * x, 28 * y), (40 * x, 40 * y), (28 * x, 40 * y))
            canvas.line([(40 * x, 18 * y), *corner, (18 * x, 40 * y)], 7, _GREY)


def _scissors(canvas: Canvas) -> None:
    for side in (-1, 1):
        canvas.polygon([(25 * side, -37), (8 * side, 2), (-13 * side, 17), (-3 * side, -8)], INK, 1.5)
        canvas.circle((-19 * side, 23), 15, INK)
        canvas.circle((-19 * side, 23), 7.5, theme.GOLD)
