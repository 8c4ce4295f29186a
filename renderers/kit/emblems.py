"""Small shapes that carry what a colour carries, for those who cannot tell the colours apart."""

from renderers.kit.canvas import Canvas, curve, polar
from renderers.kit.theme import XY, Rgb

_O = (0.0, 0.0)


def _mirrored(half: list[XY]) -> list[XY]:
    return half + [(-x, y) for x, y in reversed(half)]


def _arc(centre: XY, radius: float, start: int, end: int) -> list[XY]:
    return [polar(centre, radius, angle) for angle in range(start, end, 10 if end > start else -10)]


_OUTLINES: dict[str, list[XY]] = {
    "diamond": [(0, -1), (0.78, 0), (0, 1), (-0.78, 0)],
    "square": [(-0.68, -0.68), (0.68, -0.68), (0.68, 0.68), (-0.68, 0.68)],
    "triangle": [(0, -0.9), (0.85, 0.62), (-0.85, 0.62)],
    "bolt": [(0.3, -1), (-0.62, 0.16), (-0.06, 0.16), (-0.3, 1), (0.62, -0.2), (0.06, -0.2)],
    "plus": _mirrored([(0.24, -0.85), (0.24, -0.24), (0.85, -0.24), (0.85, 0.24), (0.24, 0.24), (0.24, 0.85)]),
    "moon": _arc(_O, 0.9, 20, 280) + _arc((0.42, -0.3), 0.68, 230, 50),
    "star": [polar((0, 0.06), 1 if tip % 2 == 0 else 0.46, 36 * tip - 90) for tip in range(10)],
    "heart": _mirrored(curve((0, -0.4), (0.45, -1.3), (1.7, -0.35), (0, 0.88))),
    "drop": _mirrored([(0, -1), *_arc((0, 0.3), 0.64, -30, 100)]),
    "tree": _mirrored([(0, -1), (0.55, -0.15), (0.3, -0.15), (0.82, 0.62), (0.14, 0.62), (0.14, 0.95)]),
    "cloud": _arc((-0.55, 0.2), 0.4, 90, 280) + _arc((0, -0.15), 0.52, 190, 360) + _arc((0.55, 0.2), 0.4, -80, 100),
    "crown": _mirrored([(0, -0.75), (0.42, 0), (0.95, -0.5), (0.72, 0.65)]),
}


def draw_emblem(canvas: Canvas, name: str, centre: XY, radius: float, colour: Rgb) -> None:
    if name == "flake":
        for angle in range(30, 390, 60):
            canvas.line([centre, polar(centre, radius, angle)], radius * 0.2, colour)
            fork = polar(centre, radius * 0.55, angle)
            twigs = [polar(fork, radius * 0.34, angle + turn) for turn in (-50, 50)]
            canvas.line([twigs[0], fork, twigs[1]], radius * 0.16, colour)
        return
    points = [(centre[0] + x * radius * 0.92, centre[1] + y * radius * 0.92) for x, y in _OUTLINES[name]]
    canvas.polygon(points, colour, radius * 0.08)
