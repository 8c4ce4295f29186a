"""A picture as a cached background and the sprites placed on it, so that drawing it is only pasting."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from PIL import Image

from renderers.kit.theme import XY

PixelBox = tuple[int, int, int, int]
_RIM = 24  # pixels; wider than a card's rounded corners


@dataclass(frozen=True, eq=False)
class Sprite:
    """An RGBA image, compared by identity: cache sprites, or a replay will redraw them in every frame."""

    image: Image.Image

    @property
    def width(self) -> int:
        return self.image.width

    @property
    def height(self) -> int:
        return self.image.height

    def at(self, spot: XY, anchor: XY = (0.5, 0.5)) -> "Placed":
        """`anchor` is the point of the sprite that lands on the spot, as shares of its width and height."""
        width, height = self.image.size
        left, top = round(spot[0] - width * anchor[0]), round(spot[1] - height * anchor[1])
        return Placed(self, (left, top, left + width, top + height))

    @cached_property
    def layers(self) -> list[tuple[Image.Image, int, int, bool]]:
        """Parts, their offsets, and whether each needs blending. A card's solid middle can simply be copied."""
        width, height = self.image.size
        middle = _RIM, _RIM, width - _RIM, height - _RIM
        if min(width, height) < 4 * _RIM or self.image.getchannel("A").crop(middle).getextrema() != (255, 255):
            return [(self.image, 0, 0, True)]
        top, bottom = (0, 0, width, _RIM), (0, height - _RIM, width, height)
        left, right = (0, _RIM, _RIM, height - _RIM), (width - _RIM, _RIM, width, height - _RIM)
        return [(self.image.crop(box), box[0], box[1], box is not middle) for box in (top, bottom, left, right, middle)]

    def faded(self, opacity: float) -> "Sprite":
        image = self.image.copy()
        image.putalpha(image.getchannel("A").point(lambda alpha: round(alpha * opacity)))
        return Sprite(image)


LEFT, RIGHT, TOP_LEFT = (0.0, 0.5), (1.0, 0.5), (0.0, 0.0)


class Placed(NamedTuple):
    sprite: Sprite
    box: PixelBox


def compose(background: Image.Image, pieces: Iterable[Placed], box: PixelBox | None = None) -> Image.Image:
    """The whole picture, or the part of it in `box`."""
    left, top, right, bottom = box = box or (0, 0, *background.size)
    image = background.crop(box)
    for sprite, (x0, y0, x1, y1) in pieces:
        if x0 < right and x1 > left and y0 < bottom and y1 > top:
            for part, dx, dy, blend in sprite.layers:
                image.paste(part, (x0 + dx - left, y0 + dy - top), part if blend else None)
    return image
