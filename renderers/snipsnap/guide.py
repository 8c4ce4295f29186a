"""Snip Snap taught in one picture."""

from collections.abc import Sequence

from bot.engine.language import cache_by_language, tr
from bot.engine.scene import Picture
from bot.games.snipsnap.model import Face
from renderers.kit import furniture, pages, theme
from renderers.kit.stage import Placed
from renderers.kit.text import label
from renderers.snipsnap import art


def _rows(mine: Sequence[Face], theirs: Sequence[Face]) -> list[Placed]:
    pieces = []
    for seat, row in enumerate((mine, theirs)):
        y = -50 + 100 * seat
        pieces.append(furniture.badge(seat, 40).at((-144, y)))
        for place, face in enumerate(row):
            if face in mine and face in theirs:
                pieces.append(furniture.card(96, 96, theme.GOLD).at((-70 + 94 * place, y)))
            pieces.append(art.die(face, 82).at((-70 + 94 * place, y)))
    return pieces


@cache_by_language()
def picture() -> Picture:
    match = _rows((Face.SOCK, Face.SHARK, Face.SUN), (Face.STAR, Face.SNAKE, Face.SHARK))
    none = _rows((Face.SNOW, Face.SHOE), (Face.SURF, Face.SPLAT))
    none += [label(word, 34, theme.GOLD).at((120, y)) for word, y in (("SNIP", -22), ("SNAP", 22))]
    wrong = [art.barred_sign(110).at((-80, 0)), label("+", theme.HUGE).at((4, 0)), art.hidden_die(0).at((90, 0))]
    return pages.guide(
        "Snip Snap!",
        [
            (
                tr("Spot a match"),
                tr("You and a rival have the same picture? Press it first to get rid of a die."),
                match,
            ),
            (tr("No match at all?"), tr("Press SNIP SNAP instead. Whoever runs out of dice wins."), none),
            (tr("Don't guess"), tr("A wrong call puts you out of the roll, and you take a die back."), wrong),
        ],
    )
