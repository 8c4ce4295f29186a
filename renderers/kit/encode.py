"""Finished pictures, as PNG and GIF."""

import struct
from collections.abc import Iterable, Sequence
from io import BytesIO
from typing import NamedTuple

import numpy as np
from isal import isal_zlib
from PIL import GifImagePlugin, Image
from PIL.PngImagePlugin import putchunk

from bot.engine.phrases import shortened
from bot.engine.scene import Picture
from renderers.kit.palette import CLEAR, Ground, Pixels
from renderers.kit.stage import PixelBox, Placed, pasted

ALT_LIMIT = 1024
FRAME_MS = 40
POSTER_MS = 20
"""Clients that do not play a GIF show its first frame, so it opens on the final position."""
FINAL_MS = 200
HOLDS_MS = (1_000, 4_000, 15_000, 40_000, 240_000)
"""Clients that loop a GIF regardless stay on the final position for these, as frames that change nothing.

Discord's resizer drops any frame that crosses its unpublished cap on duration, so no long frame may draw anything.
"""

_BAND_GAP = 60  # pixels


class Frame(NamedTuple):
    pieces: Sequence[Placed]
    ms: int = FRAME_MS


def page(background: Image.Image, pieces: Iterable[Placed], alt: str) -> Picture:
    """In all its colours, which needs no palette but costs several times as much: for rare pictures."""
    file = BytesIO()
    pasted(background, pieces).save(file, "PNG", compress_level=3)
    return Picture(file.getvalue(), shortened(alt, ALT_LIMIT))


def still(ground: Ground, pieces: Iterable[Placed], alt: str) -> Picture:
    """ISA-L deflates a board six times as fast as Pillow's own encoder, which would be half the cost of it."""
    pixels, file = ground.compose(pieces), BytesIO()
    height, width = pixels.shape
    rows = np.zeros((height, 1 + width), np.uint8)  # each starts with its filter: none
    rows[:, 1:] = pixels
    file.write(b"\x89PNG\r\n\x1a\n")
    putchunk(file, b"IHDR", struct.pack(">IIBB3x", width, height, 8, 3))  # eight bits, indexed
    putchunk(file, b"PLTE", ground.palette.colours)
    putchunk(file, b"IDAT", isal_zlib.compress(rows.data, 1))
    putchunk(file, b"IEND")
    return Picture(file.getvalue(), shortened(alt, ALT_LIMIT))


def _indexed(pixels: Pixels) -> Image.Image:
    return Image.frombuffer("P", pixels.shape[::-1], pixels, "raw", "P", 0, 1)


def animation(ground: Ground, frames: Sequence[Frame], final: Sequence[Placed], alt: str) -> Picture:
    """Only the boxes of sprites that come, go or move are drawn again in each frame."""
    poster = _indexed(ground.compose(final))
    poster.putpalette(ground.palette.colours)
    header, _ = GifImagePlugin.getheader(poster, info={"optimize": False, "duration": POSTER_MS})
    chunks = [*header, *GifImagePlugin.getdata(poster, duration=POSTER_MS, disposal=1)]
    shown = set(final)
    for pieces, ms in (*frames, Frame(final, FINAL_MS)):
        wanted = set(pieces)
        boxes = _merged(_clipped(piece.box, poster.size) for piece in shown ^ wanted) or [(0, 0, 1, 1)]
        # An empty pixel costs as much to encode as any, so where a long frame has changes far apart, such as in
        # the headline and in the scores, each part gets a moment of its own.
        bands = _bands(boxes) if ms > FRAME_MS * 2 else [boxes]
        for band in bands:
            left, top, right, bottom = _union(band)
            patch = np.full((bottom - top, right - left), CLEAR, np.uint8)
            for box in band:
                patch[box[1] - top : box[3] - top, box[0] - left : box[2] - left] = ground.compose(pieces, box)
            duration = ms - POSTER_MS * (len(bands) - 1) if band is bands[-1] else POSTER_MS
            chunks += GifImagePlugin.getdata(
                _indexed(patch), (left, top), duration=duration, disposal=1, transparency=CLEAR
            )
        shown = wanted
    nothing = _indexed(np.full((1, 1), CLEAR, np.uint8))
    for ms in HOLDS_MS:
        chunks += GifImagePlugin.getdata(nothing, duration=ms, disposal=1, transparency=CLEAR)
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
