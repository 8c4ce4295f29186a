"""What is shown without the aid: the line of a flick, and how far each offered strength slides on empty ice."""

import math
from collections.abc import Callable, Sequence

from bot.engine.aim import Aim, Launcher
from bot.engine.language import tr
from bot.engine.phrases import listed, number
from bot.engine.physics import Point
from bot.games.snowp import field, shots
from renderers.kit import theme
from renderers.kit.aid import AID, button_mark, stroke
from renderers.kit.canvas import between
from renderers.kit.furniture import dot, dotted
from renderers.kit.stage import Placed
from renderers.kit.theme import XY
from renderers.snowp import art

ASIDE, TICK = (58, 76, 94, 112, 130), 14  # pixels from the line to a mark's number, and beyond the line
CLEAR = 42  # pixels between a number's centre and a bell's


def label_of(aim: Aim) -> str:
    return number(aim.power, 1)


def pieces(start: Launcher, middle: Aim, pixel: Callable[[Point], XY], bells: Sequence[Point]) -> list[Placed]:
    aims = [aim for aim in shots.marks(middle) if field.on_board(start.stop(Aim(aim.angle, aim.power - 5)))]
    origin, (x, y) = pixel(start.origin), start.heading(middle)
    stops = [pixel(start.stop(aim)) for aim in aims]
    end = stops[-1] if stops else (origin[0] + 2 * art.RING * x, origin[1] + 2 * art.RING * y)
    length = math.dist(origin, end)
    line = dotted(between(origin, end, (art.RING + 10) / length), end, dot(4, AID, theme.SNOW))
    spots = number_spots(stops, (x, y), [*map(pixel, bells)])
    return [
        *(line if length > art.RING + 10 else []),
        *(
            stroke(between(stop, spot, -TICK / math.dist(stop, spot)), spot)
            for stop, spot in zip(stops, spots, strict=True)
        ),
        *(button_mark(f"{aim.power:.0f}").at(spot) for aim, spot in zip(aims, spots, strict=True)),
    ]


def number_spots(stops: Sequence[XY], heading: XY, bells: Sequence[XY]) -> list[XY]:
    """All on the side of the line that has more room, and each as near to it as it can be without hiding a bell."""

    def nearest_clear(stop: XY, side: int) -> tuple[float, int, XY]:
        spots = {way: (stop[0] - heading[1] * side * way, stop[1] + heading[0] * side * way) for way in ASIDE}
        return min((sum(max(0, CLEAR - math.dist(at, bell)) for bell in bells), way, at) for way, at in spots.items())

    sides = ([nearest_clear(stop, side) for stop in stops] for side in (1, -1))
    best = min(sides, key=lambda marks: (sum(mark[0] for mark in marks), sum(mark[1] for mark in marks)))
    return [spot for *_, spot in best]


def in_words(start: Launcher, middle: Aim) -> str:
    slides = (
        tr("{power} slides {distance} mm", power=label_of(aim), distance=round(start.distance(aim)))
        for aim in shots.marks(middle)
    )
    return tr("On empty ice, {slides}.", slides=listed(slides))
