"""PNG and GIF through one cached palette, which is several times quicker than choosing colours each time."""

from collections import Counter
from collections.abc import Iterable, Sequence
from io import BytesIO
from typing import NamedTuple

from PIL import GifImagePlugin, Image

from bot.engine.phrases import shortened
from bot.engine.scene import Picture
from renderers.kit import theme
from renderers.kit.stage import PixelBox, Placed, compose

ALT_LIMIT = 1024
FRAME_MS = 40
POSTER_MS = 20
"""Clients that do not play a GIF show its first frame, so it opens on the final position."""
HOLD_MS = 300_000
"""Clients that loop a GIF regardless stay on the final position this long. The demo plays no GIF over ten minutes."""

_CLEAR = 255  # the palette's last index is kept for "as in the frame before"
_EXACT = 120
_BAND_GAP = 60  # pixels


class Frame(NamedTuple):
    pieces: Sequence[Placed]
    ms: int = FRAME_MS


class Palette:
    """The samples' flat colours exactly, and the rest shared among their blends. Show it every sprite."""

    def __init__(self, *samples: Image.Image) -> None:
        counts: Counter[theme.Rgb] = Counter()
        for sample in samples:
            counts.update({colour: n for n, colour in sample.getcolors(1 << 24) or ()})  # type: ignore[misc]
        exact = [theme.SNOW, theme.INK, theme.GOLD, theme.GOOD, theme.BAD, theme.MIST]
        exact += [seat.colour for seat in theme.SEATS]
        for colour, count in counts.most_common(4 * _EXACT):
            if len(exact) < _EXACT and count > 24 and all(_differ(colour, other) for other in exact):
                exact.append(colour)
        blends = Image.new("RGB", (len(counts), 1))
        blends.putdata(list(counts))
        shared = blends.quantize(_CLEAR - len(exact), Image.Quantize.MEDIANCUT, kmeans=2).getpalette() or []
        self.colours = [channel for colour in exact for channel in colour] + shared
        self._image = Image.new("P", (1, 1))
        self._image.putpalette(self.colours)

    def apply(self, image: Image.Image) -> Image.Image:
        return image.quantize(palette=self._image, dither=Image.Dither.NONE)


def _differ(a: theme.Rgb, b: theme.Rgb) -> bool:
    return any(abs(x - y) > 4 for x, y in zip(a, b, strict=True))


def still(background: Image.Image, pieces: Iterable[Placed], alt: str, palette: Palette | None) -> Picture:
    """Without a palette the picture keeps all its colours, at several times the cost: for rare pictures."""
    image, file = compose(background, pieces), BytesIO()
    (palette.apply(image) if palette else image).save(file, "PNG", compress_level=1 if palette else 6)
    return Picture(file.getvalue(), shortened(alt, ALT_LIMIT))


def animation(
    background: Image.Image, frames: Sequence[Frame], final: Sequence[Placed], alt: str, palette: Palette
) -> Picture:
    """Only the boxes of sprites that come, go or move are drawn again in each frame."""
    poster = palette.apply(compose(background, final))
    poster.putpalette(palette.colours + [0] * (768 - len(palette.colours)))
    header, _ = GifImagePlugin.getheader(poster, info={"optimize": False, "duration": POSTER_MS})
    chunks = [*header, *GifImagePlugin.getdata(poster, duration=POSTER_MS, disposal=1)]
    shown = set(final)
    for pieces, ms in (*frames, Frame(final, HOLD_MS)):
        wanted = set(pieces)
        boxes = _merged(_clipped(piece.box, background.size) for piece in shown ^ wanted) or [(0, 0, 1, 1)]
        # An empty pixel costs as much to encode as any, so where a long frame has changes far apart, such as in
        # the headline and in the scores, each part gets a moment of its own.
        bands = _bands(boxes) if ms > FRAME_MS * 2 else [boxes]
        for band in bands:
            left, top, right, bottom = _union(band)
            patch = Image.new("P", (right - left, bottom - top), _CLEAR)
            for box in band:
                patch.paste(palette.apply(compose(background, pieces, box)), (box[0] - left, box[1] - top))
            rest = ms if ms == HOLD_MS else ms - POSTER_MS * (len(bands) - 1)
            duration = rest if band is bands[-1] else POSTER_MS
            chunks += GifImagePlugin.getdata(patch, (left, top), duration=duration, disposal=1, transparency=_CLEAR)
        shown = wanted
    seconds = (sum(frame.ms for frame in frames) + POSTER_MS * (len(bands) - 1)) / 1000
    return Picture(b"".join(chunks) + b";", shortened(alt, ALT_LIMIT), "gif", seconds)


def _clipped(box: PixelBox, size: tuple[int, int]) -> PixelBox:
    return max(0, box[0]), max(0, box[1]), min(size[0], box[2]), min(size[1], box[3])


def _union(boxes: Sequence[PixelBox]) -> PixelBox:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _area(box: PixelBox) -> int:
    return max(0, box[2] - box[0]) * max(0, box[3] - box[1])


def _merged(boxes: Iterable[PixelBox]) -> list[PixelBox]:
    """Join boxes where drawing the two as one is no more work, as for a sprite that has moved a little."""
    merged: list[PixelBox] = []
    for box in sorted(filter(_area, boxes)):
        for index, other in enumerate(merged):
            touching = box[0] <= other[2] and box[1] <= other[3] and box[3] >= other[1]
            if touching and _area(both := _union((box, other))) <= _area(box) + _area(other):
                merged[index] = both
                break
        else:
            merged.append(box)
    return merged


def _bands(boxes: Sequence[PixelBox]) -> list[list[PixelBox]]:
    """Up to three groups, from top to bottom, parted by rows in which nothing changes."""
    bands: list[list[PixelBox]] = []
    bottom = -_BAND_GAP
    for box in sorted(boxes, key=lambda box: box[1]):
        if box[1] >= bottom + _BAND_GAP and len(bands) < 3:
            bands.append([])
        bands[-1].append(box)
        bottom = max(bottom, box[3])
    return bands
