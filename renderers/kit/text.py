"""Lettering, and people's names in the letters that we have."""

import math
import re
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import accumulate
from typing import Any

from font_fredoka_one import FredokaOne
from font_source_sans_pro import SourceSansProBold
from PIL import Image, ImageDraw, ImageFont

from bot.engine.language import tr
from bot.engine.names import told_apart
from bot.engine.scene import Player, Scene
from renderers.kit.stage import LEFT, Placed, Sprite
from renderers.kit.theme import GOLD, SMALL, SNOW, Rgb

_FACES: tuple[str, ...] = (FredokaOne, SourceSansProBold)
LEAST_SIZE = 18  # pixels; a phrase shrinks no further
NAME_ROOM = 200  # pixels that a sentence leaves for a long name
SMALL_LABEL = 5000  # letters times the square of their size
NAME = "\ufffc"
"""Stands in for a name in a sentence that is given to `naming`."""


@cache
def _font(face: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(face, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def _has(face: str, letter: str) -> bool:
    """A missing letter is drawn exactly like one that Unicode promises never to assign."""
    font = _font(face, SMALL)
    glyph, missing = (bytes(font.getmask(each)) for each in (letter, "\U0010ffff"))
    return letter == " " or (glyph != missing and any(glyph))


def _face_for(text: str) -> str | None:
    return next((face for face in _FACES if all(_has(face, letter) for letter in text)), None)


def drawable_name(player: Player) -> str:
    """The name without its emoji or, if the fonts lack its letters, the account's username."""
    return _drawable(player) or tr("Player")


@lru_cache(maxsize=1024)
def _drawable(player: Player) -> str | None:
    for name in (player.name, player.username):
        letters = unicodedata.normalize("NFKC", name).replace("\ufe0f", "")
        plain = " ".join("".join(c for c in letters if unicodedata.category(c) not in ("So", "Cf")).split())
        if plain and _face_for(plain):
            return plain
    return None


def names_of(scene: Scene[Any, Any]) -> list[str]:
    """Names that differ only in what the fonts lack become twins here."""
    return told_apart([Player(drawable_name(player), player.username) for player in scene.players])


def names_in_a_list(players: Sequence[Player], size: int, fit: int) -> list[str]:
    """For labels of that size and width, which are told apart as they will be cut."""
    drawable = [Player(drawable_name(player), player.username) for player in players]
    return told_apart(drawable, lambda name: _cut(name, size, fit))


def _cut(text: str, size: int, fit: int) -> str:
    face = _face_for(text) or _FACES[-1]
    while _width(text, face, size) > fit and len(text) > 1:
        text = text[:-2].rstrip() + "…"
    return text


def label(text: str, size: int = SMALL, colour: Rgb = SNOW, fit: int = 2000, edge: Rgb | None = None) -> Sprite:
    """One line, cut with an ellipsis if it is wider than `fit`, as suits a name. Its middle is that of a capital."""
    return (_small if len(text) * size * size <= SMALL_LABEL else _large)(text, size, colour, fit, edge)


def phrase(text: str, size: int = SMALL, colour: Rgb = SNOW, fit: int = 2000, edge: Rgb | None = None) -> Sprite:
    """A label that shrinks to `fit`, for words whose length depends on the language."""
    return label(text, _size_to_fit(text, size, fit - (size // 4 if edge else 0)), colour, fit, edge)


def naming(sentence: str, name: str, size: int, fit: int) -> list[Sprite]:
    """The parts of a sentence that has `NAME` in it, to be set side by side. The name is gold, and only it is cut."""
    before, _, after = sentence.partition(NAME)
    room = min(NAME_ROOM, math.ceil(width_of(name, size)))
    size = _size_to_fit(before + after, size, fit - room - 8)
    start, end = label(before, size), label(after, size)
    return [start, label(name, size, GOLD, fit - start.width - end.width), end]


def side_by_side(parts: Sequence[Sprite], left: float, y: float) -> list[Placed]:
    lefts = accumulate((part.width - 2 for part in parts), initial=left)  # each has a clear pixel at either end
    return [part.at((x, y), LEFT) for part, x in zip(parts, lefts, strict=False)]


@lru_cache(maxsize=512)
def _size_to_fit(text: str, size: int, fit: int) -> int:
    while size > LEAST_SIZE and width_of(text, size) > fit:
        size -= 2
    return size


def _letter(text: str, size: int, colour: Rgb, fit: int, edge: Rgb | None) -> Sprite:
    face = _face_for(text) or _FACES[-1]
    stroke = size // 8 if edge else 0
    text = _cut(text, size, fit - 2 * stroke)
    width = _width(text, face, size)
    height = round(size * 1.4) + 2 * stroke
    image = Image.new("RGBA", (round(width) + 2 * stroke + 2, height), (*(edge or colour), 0))
    x, baseline = stroke + 1.0, round(height / 2 + size * 0.35)
    for word in text.split(" "):
        for ink, spread in ((edge, stroke), (colour, 0)) if edge else ((colour, 0),):
            mask, (left, top) = _mask(word, face, size, spread)
            image.paste((*ink, 255), (round(x) + left, baseline + top), mask)
        x += _width(f"{word} ", face, size)
    return Sprite(image)


# Names and sentences take much memory and are soon done with, so they must not crowd out numbers and short words.
_small, _large = lru_cache(maxsize=384)(_letter), lru_cache(maxsize=56)(_letter)


@lru_cache(maxsize=1024)
def _mask(word: str, face: str, size: int, stroke: int) -> tuple[Image.Image, tuple[int, int]]:
    """And its corner, from where the word starts on the baseline. A sentence is new, but its words seldom are."""
    font = _font(face, size)
    left, top, right, bottom = map(round, font.getbbox(word, stroke_width=stroke, anchor="ls"))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), word, 255, font, "ls", stroke_width=stroke)
    return mask, (left, top)


def width_of(text: str, size: int) -> float:
    return _width(text, _face_for(text) or _FACES[-1], size)


def _width(text: str, face: str, size: int) -> float:
    return sum(_advance(word, face, size) for word in re.split("( )", text))


@lru_cache(maxsize=4096)
def _advance(word: str, face: str, size: int) -> float:
    return _font(face, size).getlength(word)


def wrapped(text: str, size: int, width: int) -> list[str]:
    font = _font(_face_for(text) or _FACES[-1], size)
    lines: list[str] = []
    for word in text.split():
        if lines and font.getlength(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def wrapped_to_fit(text: str, size: int, width: int, most_lines: int) -> tuple[list[str], int]:
    """The lines, and the size at which they take no more room than `most_lines` would at full size."""
    room = size * most_lines
    while len(lines := wrapped(text, size, width)) * size > room and size > LEAST_SIZE:
        size -= 2
    return lines, size
