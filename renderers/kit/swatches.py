"""Samples that show a `Palette` the colours it will need."""

from PIL import Image

from renderers.kit import theme
from renderers.kit.furniture import badge, chip, player_card
from renderers.kit.stage import Sprite
from renderers.kit.text import label
from renderers.kit.theme import Rgb


def swatch(ground: Rgb, *sprites: Sprite) -> Image.Image:
    """Sprites side by side, to show them to a `Palette`."""
    size = sum(sprite.width for sprite in sprites), max(sprite.height for sprite in sprites)
    image, left = Image.new("RGB", size, ground), 0
    for sprite in sprites:
        image.paste(sprite.image, (left, 0), sprite.image)
        left += sprite.width
    return image


def common_swatches() -> list[Image.Image]:
    """The furniture's own colours, for every game's `Palette`."""
    words = [label("Snowflick", theme.LARGE, colour) for colour in (theme.SNOW, theme.GOLD, theme.MIST)]
    sprites = [
        *words,
        *map(badge, range(len(theme.SEATS))),
        player_card(60, 60, True),
        chip("Aa", theme.GOLD),
    ]
    return [swatch(ground, *sprites) for ground in (theme.NIGHT, theme.CARD, theme.CARD_LIT)]
