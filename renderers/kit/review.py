"""A review's pictures: how the advantage swung, and the marks for two moves on one board."""

from collections.abc import Sequence

from bot.engine.language import tr
from bot.engine.phrases import listed, number
from bot.engine.scene import AnyRenderer, Picture
from renderers.kit import furniture, theme
from renderers.kit.aid import AID, BUTTON, canvas_for
from renderers.kit.canvas import Canvas
from renderers.kit.encode import page
from renderers.kit.stage import LEFT, TOP_LEFT, Placed
from renderers.kit.standings import HEAD, heading
from renderers.kit.text import label, phrase
from renderers.kit.theme import MARGIN, WIDTH, XY

CHART = WIDTH - 2 * MARGIN, 460
TOLD_POINTS = 8  # in the alt text
YOURS, EXPERTS = AID, BUTTON


def percent(chance: float) -> str:
    return tr("{share}%", share=number(100 * chance, 0))


def swing(renderer: AnyRenderer, title: str, chances: Sequence[tuple[int, float]], mistakes: Sequence[int]) -> Picture:
    """The `mistakes` are move numbers, the worst first."""
    (width, height), last = CHART, max(1, chances[-1][0])

    def spot(move: int, chance: float) -> XY:
        return 110 + (width - 150) * move / last, height - 40 - (height - 80) * chance

    points, canvas = [spot(*each) for each in chances], Canvas(width, height, scale=2)
    canvas.box((0, 0, width, height), theme.CARD, 22)
    canvas.polygon([*points, spot(chances[-1][0], 0), spot(chances[0][0], 0)], theme.CARD_LIT)
    canvas.line([spot(0, 0.5), spot(last, 0.5)], 2, theme.MIST)
    canvas.line(points, 7, theme.ICE)
    pieces = [*heading(renderer, title, tr("Your chance of winning")), canvas.sprite().at((MARGIN, HEAD), TOP_LEFT)]
    pieces += [label(percent(n), colour=theme.MIST).at((MARGIN + 14, HEAD + spot(0, n)[1]), LEFT) for n in (0, 0.5, 1)]
    for place, move in reversed([*enumerate(mistakes, 1)]):
        x, y = spot(*max((each for each in chances if each[0] < move), default=chances[0]))
        disc = furniture.dot(27, theme.BAD, theme.SNOW)
        pieces += [sprite.at((MARGIN + x, HEAD + y)) for sprite in (disc, label(str(place), theme.MEDIUM))]
    told = [*chances[:-1][:: 1 + len(chances) // TOLD_POINTS], chances[-1]]
    alt = tr("Your chance of winning, from start to end: {chances}.", chances=listed(percent(c) for _, c in told))
    return page(furniture.night(HEAD + height + MARGIN), pieces, alt)


def arrow(start: XY, end: XY, is_yours: bool) -> Placed:
    canvas, (left, top) = canvas_for([start, end], 26)
    tail, tip = ((x - left, y - top) for x, y in (start, end))
    for width, colour in ((13, theme.SNOW), (8, YOURS if is_yours else EXPERTS)):
        canvas.arrow(tail, tip, width, colour)
    return canvas.sprite().at((left, top), TOP_LEFT)


def tag(at: XY, is_yours: bool) -> Placed:
    """Yours stands above its spot and the expert's below, so that they do not cover each other."""
    letters = phrase(tr("You") if is_yours else tr("Expert"))
    pill = furniture.card(letters.width + 24, 44, YOURS if is_yours else EXPERTS, theme.SNOW, 22)
    x = min(max(at[0], pill.width / 2), WIDTH - pill.width / 2)
    return pill.bearing(letters.at((pill.width / 2, 22))).at((x, at[1] + (-52 if is_yours else 52)))
