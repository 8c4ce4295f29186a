"""What every game's picture is furnished with: the night, cards, seat badges and the headline."""

import math
from collections.abc import Callable
from functools import cache, lru_cache
from random import Random

from PIL import Image

from renderers.kit import theme
from renderers.kit.canvas import Canvas, between
from renderers.kit.emblems import draw_emblem
from renderers.kit.stage import LEFT, RIGHT, Placed, Sprite, pasted
from renderers.kit.text import NAME, naming, phrase, side_by_side
from renderers.kit.theme import MARGIN, WIDTH, XY, Rgb

HEADLINE_HEIGHT = 92
LEAST_HEIGHT = math.ceil(WIDTH * 7 / 11)
"""A wider picture collapses while Discord loads it, which moves the buttons below."""
Badge = Callable[[int, int], Sprite]
"""Draws a seat's sign at a size, for a game whose seats have signs of their own."""


@lru_cache(maxsize=3)
def night(height: int) -> Image.Image:
    """The ground of every picture. It is shared: compose onto it, never draw on it."""
    height = max(height, LEAST_HEIGHT)
    canvas, scatter = Canvas(WIDTH, height, scale=2), Random(7)
    canvas.box((0, 0, WIDTH, height), theme.NIGHT)
    for _ in range(height // 14):
        spot = scatter.uniform(0, WIDTH), scatter.uniform(HEADLINE_HEIGHT, height * 0.8)
        if scatter.random() < 0.18:
            draw_emblem(canvas, "flake", spot, scatter.uniform(9, 16), theme.CARD_LIT)
        else:
            canvas.circle(spot, scatter.uniform(1.5, 3.5), theme.CARD_LIT)
    skyline = height * 0.74
    canvas.ellipse((-380, skyline, 620, height * 2), theme.HILL)
    canvas.ellipse((340, skyline - 24, 1400, height * 2), theme.HILL)
    for x, lift, size in ((40, 30, 62), (118, 8, 42), (846, 36, 46), (922, 56, 66)):
        draw_emblem(canvas, "tree", (x, skyline - lift), size, theme.HILL)
    return canvas.sprite().image.convert("RGB").quantize(method=Image.Quantize.MAXCOVERAGE)  # small, and exact


def backdrop(height: int, *fixtures: Placed) -> Image.Image:
    return pasted(night(height), fixtures)


@lru_cache(maxsize=40)
def card(width: int, height: int, fill: Rgb = theme.CARD, edge: Rgb | None = None, radius: int = 22) -> Sprite:
    canvas = Canvas(width, height, scale=3)
    canvas.box((0, 0, width, height), edge or fill, radius)
    canvas.box((4, 4, width - 4, height - 4), fill, max(0, radius - 4))
    return canvas.sprite()


def player_card(width: int, height: int, active: bool) -> Sprite:
    return card(width, height, theme.CARD_LIT, theme.GOLD) if active else card(width, height)


def blank_badge(colour: Rgb, size: int) -> Canvas:
    canvas = Canvas(size, size, centred=True)
    canvas.circle((0, 0), size / 2, theme.shade(colour))
    canvas.circle((0, -size * 0.03), size * 0.45, colour)
    return canvas


@cache
def badge(seat: int, size: int = 44) -> Sprite:
    livery = theme.SEATS[seat]
    canvas = blank_badge(livery.colour, size)
    draw_emblem(canvas, livery.emblem, (0, -size * 0.02), size * 0.29, theme.readable_on(livery.colour))
    return canvas.sprite()


@cache
def emblem(name: str, size: int, colour: Rgb) -> Sprite:
    canvas = Canvas(size, size, centred=True)
    draw_emblem(canvas, name, (0, 0), size * 0.44, colour)
    return canvas.sprite()


@lru_cache(maxsize=32)
def chip(text: str, fill: Rgb = theme.CARD, size: int = theme.SMALL, fit: int = WIDTH - 80) -> Sprite:
    """A few words on a pill."""
    words, height = phrase(text, size, theme.readable_on(fill), fit), round(size * 1.4) + 4
    pill = card(max(height, words.width + size * 3 // 4), height, fill, None, height // 2)
    return pill.bearing(words.at((pill.width / 2, height / 2)))


def headline(name: str, task: str, seat: int | None = None, corner: str = "", badge: Badge = badge) -> list[Placed]:
    """The top line: a badge, a name and what is asked of them; on the right, the round or the like.

    The name goes where the task has `text.NAME`, or else in front. A long name is cut so that the task never is.
    """
    middle, left, right = HEADLINE_HEIGHT / 2 + 2, MARGIN + 8, WIDTH - MARGIN
    pieces = []
    if corner:
        pieces.append(chip(corner, fit=300).at((right, middle), RIGHT))
        right = pieces[-1].box[0] - 12
    if seat is not None:
        pieces.append(badge(seat, 56).at((left, middle), LEFT))
        left += 70
    if not name:
        return [*pieces, phrase(task, theme.LARGE, theme.SNOW, right - left).at((left, middle), LEFT)]
    sentence = task if NAME in task else f"{NAME} {task}"
    return pieces + side_by_side(naming(sentence, name, theme.LARGE, right - left), left, middle)


def caption(text: str, y: float) -> Placed:
    """What the last move did."""
    return phrase(text, 30, theme.MIST, WIDTH - 2 * MARGIN).at((WIDTH / 2, y))


@cache
def dot(radius: int, colour: Rgb, edge: Rgb | None = None) -> Sprite:
    canvas = Canvas(2 * radius + 6, 2 * radius + 6, centred=True)
    if edge:
        canvas.circle((0, 0), radius + 2, edge)
    canvas.circle((0, 0), radius, colour)
    return canvas.sprite()


def dotted(start: XY, end: XY, mark: Sprite, spacing: float = 22) -> list[Placed]:
    """A line of any direction that costs only pastes."""
    steps = max(1, round(math.dist(start, end) / spacing))
    return [mark.at(between(start, end, step / steps)) for step in range(steps + 1)]
