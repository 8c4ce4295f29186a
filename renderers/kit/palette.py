"""Boards are put together in palette indices, a byte a pixel, so that no finished picture has to be quantised.

A sprite is laid on by looking each pixel up in a table of every colour, at every opacity, over every other colour.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from renderers.kit import theme
from renderers.kit.stage import PixelBox, Placed, Sprite

Pixels = NDArray[np.uint8]

CLEAR = 255
"""The last index is kept for a GIF's "as in the frame before"."""
_EXACT, _MOST_IN_A_SAMPLE = 120, 1 << 18  # colours
_OPAQUE = 31  # the highest of the steps of opacity
_RIM = 24  # pixels; wider than a card's rounded corners


class _Part(NamedTuple):
    box: PixelBox
    """Within its sprite."""
    values: NDArray[Any]
    """Indices if it is solid, or else each pixel's place in the table, short of the index that lies under it."""
    solid: bool


class Palette:
    """The samples' flat colours exactly, and the rest shared among their blends. Show it every sprite."""

    def __init__(self, *samples: Image.Image) -> None:
        chosen, self._image = bytes(_choose(samples)), Image.new("P", (1, 1))
        self._image.putpalette(chosen)
        self.colours = chosen.ljust(3 * 256, b"\0")
        self._blends = self._blend_table()
        self._parts = WeakKeyDictionary[Sprite, list[_Part]]()

    def ground(self, image: Image.Image) -> "Ground":
        return Ground(self._nearest(image), self)

    def _nearest(self, image: Image.Image) -> Pixels:
        return np.asarray(image.convert("RGB").quantize(palette=self._image, dither=Image.Dither.NONE))

    def _blend_table(self) -> Pixels:
        colours = np.frombuffer(self.colours, np.uint8).reshape(256, 3).astype(np.float32)
        over, under, indices = colours[:, None], colours[None, :], np.arange(256)
        mixes = (np.rint(under + (over - under) * step / _OPAQUE).astype(np.uint8) for step in range(_OPAQUE + 1))
        table = np.stack([self._nearest(Image.fromarray(mix)) for mix in mixes])
        table[0], table[_OPAQUE], table[:, indices, indices] = indices, indices[:, None], indices
        return table.ravel()

    def _split(self, sprite: Sprite) -> list[_Part]:
        """A card's solid middle can simply be copied."""
        indices = self._nearest(sprite.image)
        opacity = (np.asarray(sprite.image.getchannel("A"), np.int32) * _OPAQUE + 127) // 255
        places, (width, height) = opacity << 16 | indices.astype(np.int32) << 8, sprite.image.size
        middle = _RIM, _RIM, width - _RIM, height - _RIM
        if opacity.min() == _OPAQUE:
            return [_Part((0, 0, width, height), indices, True)]
        if min(width, height) < 4 * _RIM or _within(opacity, middle).min() < _OPAQUE:
            inked = sprite.image.getbbox()
            return [_Part(inked, _within(places, inked).copy(), False)] if inked else []
        top, bottom = (0, 0, width, _RIM), (0, height - _RIM, width, height)
        left, right = (0, _RIM, _RIM, height - _RIM), (width - _RIM, _RIM, width, height - _RIM)
        rim = [_Part(box, _within(places, box).copy(), False) for box in (top, bottom, left, right)]
        return [*rim, _Part(middle, _within(indices, middle).copy(), True)]

    def lay(self, pixels: Pixels, sprite: Sprite, x: int, y: int) -> None:
        """With its top left corner at (x, y), which may be outside the pixels."""
        if (parts := self._parts.get(sprite)) is None:
            parts = self._parts[sprite] = self._split(sprite)
        height, width = pixels.shape
        for (left, top, right, bottom), values, solid in parts:
            left, top, right, bottom = left + x, top + y, right + x, bottom + y
            if left < 0 or top < 0 or right > width or bottom > height:
                if left >= width or top >= height or right <= 0 or bottom <= 0:
                    continue
                values = values[max(0, -top) : height - top, max(0, -left) : width - left]
                left, top = max(0, left), max(0, top)
            under = pixels[top:bottom, left:right]
            under[:] = values if solid else self._blends.take(values + under)


@dataclass(frozen=True, eq=False)
class Ground:
    """A background in a palette's indices. Cache it."""

    pixels: Pixels
    palette: Palette

    @property
    def box(self) -> PixelBox:
        height, width = self.pixels.shape
        return 0, 0, width, height

    def compose(self, pieces: Iterable[Placed], box: PixelBox | None = None, into: Pixels | None = None) -> Pixels:
        """The whole picture, or the part of it in `box`."""
        left, top, right, bottom = box = box or self.box
        pixels = np.empty((bottom - top, right - left), np.uint8) if into is None else into
        pixels[:] = _within(self.pixels, box)
        for sprite, (x0, y0, x1, y1) in pieces:
            if x0 < right and x1 > left and y0 < bottom and y1 > top:
                self.palette.lay(pixels, sprite, x0 - left, y0 - top)
        return pixels


def _within(values: NDArray[Any], box: PixelBox) -> NDArray[Any]:
    return values[box[1] : box[3], box[0] : box[2]]


def _choose(samples: Iterable[Image.Image]) -> list[int]:
    counts: Counter[theme.Rgb] = Counter()
    for sample in samples:
        counts.update({colour: n for n, colour in sample.getcolors(_MOST_IN_A_SAMPLE) or ()})  # type: ignore[misc]
    exact = [theme.SNOW, theme.INK, theme.GOLD, theme.GOOD, theme.BAD, theme.MIST]
    exact += [seat.colour for seat in theme.SEATS]
    for colour, count in counts.most_common(4 * _EXACT):
        if len(exact) < _EXACT and count > 24 and all(_differ(colour, other) for other in exact):
            exact.append(colour)
    blends = Image.new("RGB", (len(counts), 1))
    blends.putdata(list(counts))
    shared = blends.quantize(CLEAR - len(exact), Image.Quantize.MEDIANCUT, kmeans=2).getpalette() or []
    return [channel for colour in exact for channel in colour] + shared


def _differ(a: theme.Rgb, b: theme.Rgb) -> bool:
    return any(abs(x - y) > 4 for x, y in zip(a, b, strict=True))
