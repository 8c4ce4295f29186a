"""Cached sprites, and where a picture places them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from PIL import Image

from renderers.kit.theme import XY

PixelBox = tuple[int, int, int, int]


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

    def bearing(self, *pieces: "Placed") -> "Sprite":
        image = self.image.copy()
        for sprite, box in pieces:
            image.alpha_composite(sprite.image, box[:2])
        return Sprite(image)

    def faded(self, opacity: float) -> "Sprite":
        image = self.image.copy()
        image.putalpha(image.getchannel("A").point(lambda alpha: round(alpha * opacity)))
        return Sprite(image)


LEFT, RIGHT, TOP_LEFT = (0.0, 0.5), (1.0, 0.5), (0.0, 0.0)


class Placed(NamedTuple):
    sprite: Sprite
    box: PixelBox


def pasted(background: Image.Image, pieces: Iterable[Placed]) -> Image.Image:
    """In full colour. Boards go through `Ground.compose`."""
    image = background.convert("RGB")
    for sprite, box in pieces:
        image.paste(sprite.image, box[:2], sprite.image)
    return image
