"""Anti-aliased drawing: shapes are drawn oversize and scaled down once."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from renderers.kit.stage import Sprite
from renderers.kit.theme import INK, XY, Box, Rgb


class Canvas:
    """Coordinates are in finished pixels from the top left, or from the middle if `centred`."""

    def __init__(self, width: int, height: int, scale: int = 4, centred: bool = False) -> None:
        self.size, self.scale = (width, height), scale
        self.origin = (width / 2, height / 2) if centred else (0.0, 0.0)
        self.image = Image.new("RGBA", (width * scale, height * scale))

    def _xy(self, spot: XY) -> XY:
        return (spot[0] + self.origin[0]) * self.scale, (spot[1] + self.origin[1]) * self.scale

    def _box(self, box: Box) -> Box:
        (left, top), (right, bottom) = self._xy(box[:2]), self._xy(box[2:])
        return left, top, max(left, right - 1), max(top, bottom - 1)

    @property
    def _pen(self) -> ImageDraw.ImageDraw:
        return ImageDraw.Draw(self.image)

    def ellipse(self, box: Box, colour: Rgb) -> None:
        self._pen.ellipse(self._box(box), colour)

    def circle(self, centre: XY, radius: float, colour: Rgb) -> None:
        self.ellipse(around(centre, radius), colour)

    def ring(self, centre: XY, radius: float, width: float, colour: Rgb) -> None:
        box = self._box(around(centre, radius + width / 2))
        self._pen.ellipse(box, outline=colour, width=round(width * self.scale))

    def arc(self, centre: XY, radius: float, start: float, end: float, width: float, colour: Rgb) -> None:
        """Degrees run clockwise from three o'clock."""
        steps = max(2, round(abs(end - start) / 6))
        angles = (start + (end - start) * step / steps for step in range(steps + 1))
        self.line([polar(centre, radius, angle) for angle in angles], width, colour)

    def box(self, box: Box, colour: Rgb, radius: float = 0) -> None:
        self._pen.rounded_rectangle(self._box(box), radius * self.scale, colour)

    def polygon(self, points: Sequence[XY], colour: Rgb, rounding: float = 0) -> None:
        """`rounding` softens the corners, and grows the shape by as much."""
        self._pen.polygon([self._xy(point) for point in points], colour)
        if rounding:
            self.line([*points, points[0]], 2 * rounding, colour)

    def line(self, points: Sequence[XY], width: float, colour: Rgb) -> None:
        for a, b in pairwise(points):
            self._pen.line([self._xy(a), self._xy(b)], colour, round(width * self.scale))
        for point in points:
            self.circle(point, width / 2, colour)

    def arrow(self, start: XY, end: XY, width: float, colour: Rgb) -> None:
        back = math.degrees(math.atan2(start[1] - end[1], start[0] - end[0]))
        self.line([start, polar(end, 2 * width, back)], width, colour)
        barbs = [polar(end, 3 * width, back + turn) for turn in (-30, 30)]
        self.polygon([end, *barbs], colour, width / 4)

    @contextmanager
    def layer(self, inside: bool = False) -> Iterator[None]:
        """Draw a group of shapes, if so asked only `inside` what is already there."""
        below, self.image = self.image, Image.new("RGBA", self.image.size)
        yield
        group, self.image = self.image, below
        if inside:
            group.putalpha(ImageChops.multiply(group.getchannel("A"), below.getchannel("A")))
        below.alpha_composite(group)

    def sprite(self, shadow: float = 0) -> Sprite:
        """`shadow` is how far a soft shadow falls; leave twice that much room around the drawing."""
        image = self.image.reduce(self.scale)
        if not shadow:
            return Sprite(image)
        outline = Image.new("L", image.size)
        outline.paste(image.getchannel("A"), (0, round(shadow)))
        under = Image.new("RGBA", image.size, INK)
        under.putalpha(outline.filter(ImageFilter.GaussianBlur(shadow * 0.6)).point(lambda a: a * 2 // 5))
        under.alpha_composite(image)
        return Sprite(under)


def around(centre: XY, radius: float) -> Box:
    return centre[0] - radius, centre[1] - radius, centre[0] + radius, centre[1] + radius


def polar(centre: XY, distance: float, degrees: float) -> XY:
    angle = math.radians(degrees)
    return centre[0] + distance * math.cos(angle), centre[1] + distance * math.sin(angle)


def between(start: XY, end: XY, share: float) -> XY:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def eased(share: float) -> float:
    return share * share * (3 - 2 * share)


def curve(*controls: XY, steps: int = 14) -> list[XY]:
    """Points along a Bézier curve."""

    def point(share: float) -> XY:
        points = list(controls)
        while len(points) > 1:
            points = [between(a, b, share) for a, b in pairwise(points)]
        return points[0]

    return [point(step / steps) for step in range(steps + 1)]
