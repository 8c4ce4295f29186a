"""The cards and the die."""

from functools import cache

from bot.engine.language import cache_by_language, tr
from bot.engine.phrases import capitalised
from bot.games.elf import rules
from bot.games.elf.cards import BUDDIES, COLOUR, SNOWBALLS, Card, Colour
from bot.games.elf.model import Face
from renderers.elf import figures
from renderers.kit import theme
from renderers.kit.canvas import Canvas
from renderers.kit.emblems import draw_emblem
from renderers.kit.stage import Sprite
from renderers.kit.text import label, phrase
from renderers.kit.theme import INK, SNOW, XY, Livery, Rgb, shade, tint

SUITS = {
    Colour.RED: Livery((224, 56, 72), "heart"),
    Colour.GREEN: theme.GREEN,
    Colour.BLUE: theme.BLUE,
    Colour.YELLOW: theme.YELLOW,
}
BUDDY: Rgb = (104, 62, 170)
LARGE, SMALL = 144, 92  # card widths, in pixels

_HEAPS: dict[int, tuple[float, tuple[XY, ...]]] = {
    1: (25, ((0, 22),)),
    2: (20, ((-17, 12), (16, 32))),
    3: (18, ((0, 5), (-18, 36), (18, 36))),
}


def _blank(width: int, colour: Rgb) -> Canvas:
    """Cards are drawn in hundredths of their width, from the middle."""
    unit = width / 100
    canvas = Canvas(width, round(width * 1.4), centred=True)
    canvas.box((-50 * unit, -70 * unit, 50 * unit, 70 * unit), SNOW, 12 * unit)
    canvas.box((-45 * unit, -65 * unit, 45 * unit, 65 * unit), colour, 8 * unit)
    return canvas


def _lettered(canvas: Canvas, words: Sprite, spot: XY) -> Sprite:
    blank = canvas.sprite()
    return blank.bearing(words.at((blank.width / 2 + spot[0], blank.height / 2 + spot[1])))


def face(card: Card, width: int = LARGE) -> Sprite:
    if card in BUDDIES:
        return _buddy(card, width)
    return _wild(width) if card is Card.WILD else _numbered(card, width)


@cache
def _numbered(card: Card, width: int) -> Sprite:
    suit, unit = SUITS[COLOUR[card]], width / 100
    canvas, ink = _blank(width, suit.colour), theme.readable_on(suit.colour)
    canvas.circle((0, 21 * unit), 41 * unit, shade(suit.colour, 0.2))
    radius, spots = _HEAPS[SNOWBALLS[card]]
    for x, y in spots:
        figures.draw_snowball(canvas, (x * unit, y * unit), radius * unit, shade(suit.colour, 0.5))
    draw_emblem(canvas, suit.emblem, (21 * unit, -41 * unit), 17 * unit, ink)
    return _lettered(canvas, label(str(SNOWBALLS[card]), round(46 * unit), ink), (-24 * unit, -41 * unit))


@cache_by_language(8)
def _wild(width: int) -> Sprite:
    canvas, unit = _blank(width, INK), width / 100
    for suit, (x, y) in zip(SUITS.values(), ((-21, -3), (21, -3), (-21, 40), (21, 40)), strict=True):
        canvas.box(((x - 20) * unit, (y - 21) * unit, (x + 20) * unit, (y + 21) * unit), suit.colour, 7 * unit)
        spot = (x * 1.17 * unit, (18.5 + (y - 18.5) * 1.2) * unit)
        draw_emblem(canvas, suit.emblem, spot, 12 * unit, theme.readable_on(suit.colour))
    figures.draw_snowball(canvas, (0, 18.5 * unit), 18 * unit, INK)
    return _lettered(
        canvas, phrase(capitalised(tr("wild")), max(theme.SMALL, round(28 * unit)), fit=width - 6), (0, -44 * unit)
    )


@cache_by_language(16)
def _buddy(card: Card, width: int) -> Sprite:
    canvas, unit = _blank(width, BUDDY), width / 100
    named, way = width >= LARGE, -1 if card is Card.BUDDY_LEFT else 1
    top = -3 if named else -18
    canvas.circle((0, top * unit), 33 * unit, tint(BUDDY, 0.25))
    figures.draw_hat(canvas, (-4 * unit, (top + 18) * unit), 0.8 * unit, theme.GOOD)
    canvas.arrow((-way * 28 * unit, 45 * unit), (way * 32 * unit, 45 * unit), 9 * unit, theme.GOLD)
    return _lettered(canvas, label("Buddy", 34), (0, -49 * unit)) if named else canvas.sprite()


@cache
def back(width: int) -> Sprite:
    canvas = _blank(width, figures.TRAIL)
    draw_emblem(canvas, "flake", (0, 0), width * 0.32, theme.ICE)
    return canvas.sprite()


@cache
def die(roll: Face, size: int = 92) -> Sprite:
    canvas, unit = Canvas(size, size, centred=True), size / 100
    canvas.box((-50 * unit, -50 * unit, 50 * unit, 50 * unit), theme.SNOW_SHADE, 22 * unit)
    canvas.box((-50 * unit, -50 * unit, 44 * unit, 43 * unit), SNOW, 22 * unit)
    if roll in rules.DRAWS:
        return _lettered(
            canvas, label(f"+{rules.DRAWS[roll]}", round(54 * unit), figures.TRAIL), (-3 * unit, -3 * unit)
        )
    way = -1 if roll is Face.LEFT else 1
    canvas.arrow(((-way * 26 - 3) * unit, -3 * unit), ((way * 30 - 3) * unit, -3 * unit), 12 * unit, figures.TRAIL)
    return canvas.sprite()
