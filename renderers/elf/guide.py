"""Elf taught in one picture."""

from functools import cache

from bot.engine.scene import Picture
from bot.games.elf.cards import Card
from bot.games.elf.model import Face
from renderers.elf import deck, figures
from renderers.kit import furniture, pages, theme
from renderers.kit.stage import Placed
from renderers.kit.text import label

THROWN, BLOCK, COUNTER = (Card.RED_1, Card.WILD), Card.RED_2, Card.RED_3


def _cards(*plays: tuple[Card, str]) -> list[Placed]:
    pieces = []
    for x, (card, note) in zip((-112, 0, 112), plays, strict=False):
        pieces += [deck.face(card, deck.SMALL).at((x, -20)), label(note, theme.SMALL, theme.MIST).at((x, 72))]
    return pieces


@cache
def picture() -> Picture:
    throw = _cards((THROWN[0], "Red 1"), (THROWN[1], "+ wild"))
    throw.append(label("= 2", 56, theme.GOLD).at((112, -20)))
    roll = [deck.die(face).at((x, -14)) for x, face in ((-112, Face.LEFT), (0, Face.DRAW_2), (112, Face.RIGHT))]
    roll += [
        label(note, theme.SMALL, theme.MIST).at((x, 62)) for x, note in ((-112, "Dodge"), (0, "Draw"), (112, "Dodge"))
    ]
    defend = _cards((BLOCK, "Block"), (COUNTER, "Counter"), (Card.BUDDY_RIGHT, "Dodge"))
    win = [
        furniture.card(*pages.STEP_ART, theme.SNOW).at((0, 0)),
        figures.elf(1, figures.Pose.DOWN).at((-78, 0)),
        figures.elf(0, figures.Pose.CHEERING).at((80, 0)),
    ]
    return pages.guide(
        "Elf: Snowball Showdown",
        [
            ("Throw", "Throw cards of one colour at a rival. They add up, with any wilds.", throw),
            ("They roll", "They draw cards, or dodge. Then it flies at a neighbour: maybe you!", roll),
            (
                "They defend",
                "In your colour, the same total blocks, and more hits you! Buddy the elf dodges.",
                defend,
            ),
            ("Stay standing", "Three hits knock you down. The last player standing wins.", win),
        ],
    )
