"""Finished pictures, as PNG and GIF."""

import struct
from collections.abc import Iterable, Sequence
from functools import cache
from io import BytesIO
from typing import NamedTuple

import numpy as np
from isal import isal_zlib
from PIL import Image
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
_NOTHING = np.full((1, 1), CLEAR, np.uint8)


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
    height, width = ground.pixels.shape
    rows, file = np.empty((height, 1 + width), np.uint8), BytesIO()
    rows[:, 0] = 0  # each starts with its filter: none
    ground.compose(pieces, into=rows[:, 1:])
    file.write(b"\x89PNG\r\n\x1a\n")
    putchunk(file, b"IHDR", struct.pack(">IIBB3x", width, height, 8, 3))  # eight bits, indexed
    putchunk(file, b"PLTE", ground.palette.colours)
    putchunk(file, b"IDAT", isal_zlib.compress(rows.data, 1))
    putchunk(file, b"IEND")
    return Picture(file.getvalue(), shortened(alt, ALT_LIMIT))


def animation(ground: Ground, frames: Sequence[Frame], final: Sequence[Placed], alt: str) -> Picture:
    """Each frame looks only at the boxes of sprites that come, go or move, and holds only the pixels that change."""
    screen = ground.compose(final)
    height, width = screen.shape
    header = b"GIF89a" + struct.pack("<HHBxx", width, height, 0xF7)  # a palette of 256 colours follows
    chunks = [header, ground.palette.colours, _gif_frame(screen, 0, 0, POSTER_MS)]
    shown = set(final)
    for pieces, ms in (*frames, Frame(final, FINAL_MS)):
        wanted = set(pieces)
        boxes = _merged(_clipped(piece.box, (width, height)) for piece in shown ^ wanted) or [(0, 0, 1, 1)]
        # An empty pixel takes nearly as long to encode as any, so where a long frame has changes far apart, such as
        # in the headline and in the scores, each part gets a moment of its own.
        bands = _bands(boxes) if ms > FRAME_MS * 2 else [boxes]
        for band in bands:
            duration = ms - POSTER_MS * (len(bands) - 1) if band is bands[-1] else POSTER_MS
            chunks.append(_gif_frame(*_redraw(screen, ground, pieces, band), duration))
        shown = wanted
    chunks += map(_hold, HOLDS_MS)
    seconds = (sum(frame.ms for frame in frames) + POSTER_MS * (len(bands) - 1)) / 1000
    return Picture(b"".join([*chunks, b";"]), shortened(alt, ALT_LIMIT), "gif", seconds)


def _redraw(
    screen: Pixels, ground: Ground, pieces: Sequence[Placed], boxes: Sequence[PixelBox]
) -> tuple[Pixels, int, int]:
    """Bring some boxes of the screen up to date. Returns a patch that does the same, and its top left corner."""
    left, top, right, bottom = _union(boxes)
    area = screen[top:bottom, left:right]
    before = area.copy()
    for box in boxes:
        ground.compose(pieces, box, into=screen[box[1] : box[3], box[0] : box[2]])
    unchanged = area == before
    rows, columns = (np.flatnonzero(~unchanged.all(axis)) for axis in (1, 0))
    if not rows.size:
        return _NOTHING, 0, 0
    changed = np.s_[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    patch = area[changed] | unchanged[changed].view(np.uint8) * np.uint8(CLEAR)  # which has every bit set
    return patch, left + int(columns[0]), top + int(rows[0])


def _gif_frame(pixels: Pixels, left: int, top: int, ms: int) -> bytes:
    """It is drawn over the frames before it, which show through wherever it is `CLEAR`."""
    height, width = pixels.shape
    timing = struct.pack("<3sBHBx", b"!\xf9\x04", 0b101, ms // 10, CLEAR)
    place = struct.pack("<c4HxB", b",", left, top, width, height, 8)  # eight bits to a pixel
    image = Image.frombuffer("L", (width, height), pixels, "raw", "L", 0, 1)
    return b"".join([timing, place, image.tobytes("gif", "L"), b"\0"])


@cache
def _hold(ms: int) -> bytes:
    return _gif_frame(_NOTHING, 0, 0, ms)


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
