"""Elf taught in one picture."""

from bot.engine.language import cache_by_language, tr, trc
from bot.engine.phrases import capitalised
from bot.engine.scene import Picture
from bot.games.elf.cards import Card
from bot.games.elf.model import Face
from renderers.elf import deck, figures, words
from renderers.kit import furniture, pages, theme
from renderers.kit.stage import Placed
from renderers.kit.text import label, phrase

THROWN, BLOCK, COUNTER = (Card.RED_1, Card.WILD), Card.RED_2, Card.RED_3


def _cards(*plays: tuple[Card, str]) -> list[Placed]:
    pieces = []
    for x, (card, note) in zip((-112, 0, 112), plays, strict=False):
        pieces += [deck.face(card, deck.SMALL).at((x, -20)), phrase(note, theme.SMALL, theme.MIST, 114).at((x, 72))]
    return pieces


@cache_by_language()
def picture() -> Picture:
    throw = _cards((THROWN[0], capitalised(words.card(THROWN[0]))), (THROWN[1], f"+ {words.card(THROWN[1])}"))
    throw.append(label("= 2", 56, theme.GOLD).at((112, -20)))
    roll = [deck.die(face).at((x, -14)) for x, face in ((-112, Face.LEFT), (0, Face.DRAW_2), (112, Face.RIGHT))]
    roll += [
        phrase(note, theme.SMALL, theme.MIST, 114).at((x, 62))
        for x, note in ((-112, tr("Dodge")), (0, trc("to take cards", "Draw")), (112, tr("Dodge")))
    ]
    defend = _cards((BLOCK, tr("Block")), (COUNTER, tr("Counter")), (Card.BUDDY_RIGHT, tr("Dodge")))
    win = [
        furniture.card(*pages.STEP_ART, theme.SNOW).at((0, 0)),
        figures.elf(1, figures.Pose.DOWN).at((-78, 0)),
        figures.elf(0, figures.Pose.CHEERING).at((80, 0)),
    ]
    return pages.guide(
        "Elf: Snowball Showdown",
        [
            (
                trc("a step of Elf's guide", "Throw"),
                tr("Throw cards of one colour at a rival. They add up, with any wilds."),
                throw,
            ),
            (tr("They roll"), tr("They draw cards, or dodge. Then it flies at a neighbour: maybe you!"), roll),
            (
                tr("They defend"),
                tr("In your colour, the same total blocks, and more hits you! Buddy the elf dodges."),
                defend,
            ),
            (tr("Stay standing"), tr("Three hits knock you down. The last player standing wins."), win),
        ],
    )
