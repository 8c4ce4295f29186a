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

ASIDE, TICK = 58, 14  # pixels from the line to a mark's number, and beyond the line


def label_of(aim: Aim) -> str:
    return number(aim.power, 1)


def pieces(start: Launcher, middle: Aim, pixel: Callable[[Point], XY], bells: Sequence[Point]) -> list[Placed]:
    """The numbers stand on the side of the line where they cover least."""
    aims = [aim for aim in shots.marks(middle) if field.on_board(start.stop(Aim(aim.angle, aim.power - 5)))]
    origin, (x, y) = pixel(start.origin), start.heading(middle)
    stops = [pixel(start.stop(aim)) for aim in aims]
    end = stops[-1] if stops else (origin[0] + 2 * art.RING * x, origin[1] + 2 * art.RING * y)
    length = math.dist(origin, end)
    line = dotted(between(origin, end, (art.RING + 10) / length), end, dot(4, AID, theme.SNOW))

    def beside(stop: XY, way: float) -> XY:
        return stop[0] - y * way, stop[1] + x * way

    def covered(side: int) -> float:
        gaps = (math.dist(beside(stop, side * ASIDE), pixel(bell)) for stop in stops for bell in bells)
        return sum(max(0, 46 - gap) for gap in gaps)

    side = min((1, -1), key=covered)
    return [
        *(line if length > art.RING + 10 else []),
        *(stroke(beside(stop, -side * TICK), beside(stop, side * ASIDE)) for stop in stops),
        *(
            button_mark(f"{aim.power:.0f}").at(beside(stop, side * ASIDE))
            for aim, stop in zip(aims, stops, strict=True)
        ),
    ]


def in_words(start: Launcher, middle: Aim) -> str:
    slides = (
        tr("{power} slides {distance} mm", power=label_of(aim), distance=round(start.distance(aim)))
        for aim in shots.marks(middle)
    )
    return tr("On empty ice, {slides}.", slides=listed(slides))
