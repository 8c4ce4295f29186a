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
JERKIEST_MS = 120
"""The longest that a frame of something in motion may last."""
MOST_BYTES = 400_000
"""For a replay, which a phone must fetch before it plays."""
POSTER_MS = 20
"""Clients that do not play a GIF show its first frame, so it opens on the final position."""
FINAL_MS = 200
HOLDS_MS = (1_000, 4_000, 15_000, 40_000, 240_000)
"""Clients that loop a GIF regardless stay on the final position for these, as frames that change nothing.

Discord's resizer drops any frame that crosses its unpublished cap on duration, so no long frame may draw anything.
"""

_AS_IT_IS, _LESS_THE_ROW_ABOVE = 0, 2  # PNG's filters
_BAND_GAP = 60  # pixels
_NOTHING = np.full((1, 1), CLEAR, np.uint8)


class Frame(NamedTuple):
    pieces: Sequence[Placed]
    ms: int = FRAME_MS


def page(background: Image.Image, pieces: Iterable[Placed], alt: str) -> Picture:
    """In all its colours, which needs no palette but costs several times as much: for rare pictures."""
    image = pasted(background, pieces)
    colours = np.asarray(image).reshape(image.height, -1)
    rows = np.empty((image.height, 1 + 3 * image.width), np.uint8)
    rows[:, 0] = _LESS_THE_ROW_ABOVE
    rows[0, 1:] = colours[0]
    np.subtract(colours[1:], colours[:-1], out=rows[1:, 1:])
    return Picture(_png(rows, image.width), shortened(alt, ALT_LIMIT))


def still(ground: Ground, pieces: Iterable[Placed], alt: str) -> Picture:
    height, width = ground.pixels.shape
    rows = np.empty((height, 1 + width), np.uint8)
    rows[:, 0] = _AS_IT_IS
    ground.compose(pieces, into=rows[:, 1:])
    return Picture(_png(rows, width, ground.palette.colours), shortened(alt, ALT_LIMIT))


def _png(rows: Pixels, width: int, palette: bytes | None = None) -> bytes:
    """Each row starts with its filter. ISA-L deflates them six times as fast as Pillow's own encoder."""
    file = BytesIO()
    file.write(b"\x89PNG\r\n\x1a\n")
    putchunk(file, b"IHDR", struct.pack(">IIBB3x", width, len(rows), 8, 3 if palette else 2))  # indexed, or RGB
    if palette:
        putchunk(file, b"PLTE", palette)
    putchunk(file, b"IDAT", isal_zlib.compress(rows.data, 1))
    putchunk(file, b"IEND")
    return file.getvalue()


def animation(ground: Ground, frames: Sequence[Frame], final: Sequence[Placed], alt: str) -> Picture:
    """One that would be over `MOST_BYTES` is made less smooth and, if that is not enough, starts later."""
    poster = ground.compose(final)
    height, width = poster.shape
    header = b"GIF89a" + struct.pack("<HHBxx", width, height, 0xF7)  # a palette of 256 colours follows
    opening = header + ground.palette.colours + _gif_frame(poster, 0, 0, POSTER_MS)
    ending = b"".join(map(_hold, HOLDS_MS)) + b";"
    room = MOST_BYTES - len(opening) - len(ending)
    while True:
        changes, seconds = _changes(poster.copy(), ground, frames, final)
        if len(changes) <= room or not frames:
            return Picture(opening + changes + ending, shortened(alt, ALT_LIMIT), "gif", seconds)
        fewer = _less_smooth(frames)
        frames = fewer if len(fewer) < len(frames) else frames[-(len(frames) * room // len(changes)) :][1:]


def _less_smooth(frames: Sequence[Frame]) -> list[Frame]:
    """Quick frames that follow one another are shown in pairs as the later one, which keeps the timing."""
    fewer: list[Frame] = []
    for frame in frames:
        if fewer and fewer[-1].ms + frame.ms <= JERKIEST_MS:
            fewer[-1] = Frame(frame.pieces, fewer[-1].ms + frame.ms)
        else:
            fewer.append(frame)
    return fewer


def _changes(screen: Pixels, ground: Ground, frames: Sequence[Frame], final: Sequence[Placed]) -> tuple[bytes, float]:
    """From the poster back to the final position, and the seconds until that is up.

    Each frame looks only at the boxes of sprites that come, go or move, and holds only the pixels that change.
    """
    chunks, shown, size = [], set(final), ground.box[2:]
    for pieces, ms in (*frames, Frame(final, FINAL_MS)):
        wanted = set(pieces)
        boxes = _merged(_clipped(piece.box, size) for piece in shown ^ wanted) or [(0, 0, 1, 1)]
        # An empty pixel takes nearly as long to encode as any, so where a long frame has changes far apart, such as
        # in the headline and in the scores, each part gets a moment of its own.
        bands = _bands(boxes) if ms > JERKIEST_MS else [boxes]
        for band in bands:
            duration = ms - POSTER_MS * (len(bands) - 1) if band is bands[-1] else POSTER_MS
            chunks.append(_gif_frame(*_redraw(screen, ground, pieces, band), duration))
        shown = wanted
    return b"".join(chunks), (sum(frame.ms for frame in frames) + POSTER_MS * (len(bands) - 1)) / 1000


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
