"""Snip Snap taught in one picture."""

from collections.abc import Sequence

from bot.engine.language import cache_by_language, tr
from bot.engine.scene import Picture
from bot.games.snipsnap.model import Face
from renderers.kit import furniture, pages, theme
from renderers.kit.canvas import Canvas
from renderers.kit.stage import LEFT, Placed, Sprite
from renderers.kit.text import label
from renderers.snipsnap import art, emojis


def _die(seat: int, face: Face | None, size: int = 68) -> Sprite:
    return Sprite(emojis.draw(emojis.name_of(seat, face), size))


def _pointer() -> Sprite:
    canvas = Canvas(56, 56, centred=True)
    outline = [(-20, -22), (20, -6), (7, 1), (21, 15), (14, 22), (0, 8), (-6, 20)]
    canvas.polygon(outline, theme.INK, 4)
    canvas.polygon(outline, theme.SNOW)
    return canvas.sprite()


def _rows(mine: Sequence[Face], theirs: Sequence[Face]) -> list[Placed]:
    pieces = []
    for seat, (row, whose) in enumerate(((mine, tr("You")), (theirs, tr("Rival")))):
        y = -42 + 110 * seat
        pieces.append(label(whose, 28).at((-160, y - 53), LEFT))
        for place, face in enumerate(row):
            x = -126 + 86 * place
            if seat and face in mine:
                pieces += [furniture.card(82, 82, theme.GOLD).at((x, y)), _die(seat, face).at((x, y))]
                pieces.append(_pointer().at((x + 46, y + 14)))
            else:
                pieces.append(_die(seat, face).at((x, y)))
    return pieces


@cache_by_language()
def picture() -> Picture:
    match = _rows((Face.SOCK, Face.SHARK, Face.SUN), (Face.STAR, Face.SNAKE, Face.SHARK))
    none = _rows((Face.SNOW, Face.SHOE), (Face.SURF, Face.SPLAT))
    none += [label(word, 34, theme.GOLD).at((90, y)) for word, y in (("SNIP", -4), ("SNAP", 40))]
    wrong = [art.barred_sign(110).at((-80, 0)), label("+", theme.HUGE).at((4, 0)), _die(0, None, 82).at((90, 0))]
    return pages.guide(
        "Snip Snap!",
        [
            (
                tr("Grab a match"),
                tr("A rival's die matches one of yours? Press their die first, and you are rid of yours."),
                match,
            ),
            (tr("No match at all?"), tr("Press SNIP SNAP instead. Whoever runs out of dice wins."), none),
            (tr("Don't guess"), tr("A wrong call puts you out of the roll, and you take a die back."), wrong),
        ],
    )
