"""Snowp taught in one picture."""

from bot.engine.language import cache_by_language, tr
from bot.engine.scene import Picture
from bot.games.snowp.model import Colour
from bot.games.snowp.scoring import set_points
from renderers.kit import furniture, pages, theme
from renderers.kit.aid import AID
from renderers.kit.text import label
from renderers.snowp import art


@cache_by_language()
def picture() -> Picture:
    ice = furniture.card(*pages.STEP_ART, theme.ICE).at((0, 0))
    catch = [
        ice,
        *furniture.dotted((-145, 70), (-20, 22), furniture.dot(4, AID, theme.SNOW)),
        art.bell(Colour.GREEN).at((-96, -44)),
        art.bell(Colour.BLUE).at((22, -18)),
        art.bell(Colour.PINK).at((70, 12)),
        art.ring(0, 68).at((46, -4)),
    ]
    sets = []
    for count in range(1, 6):
        x = 64 * (count - 3)
        sets += [art.bell(Colour.YELLOW, 40).at((x, 34 - 28 * n)) for n in reversed(range(count))]
        sets.append(label(str(set_points(count)), theme.MEDIUM, theme.GOLD).at((x, 82)))
    last = [ice, *(art.bell(Colour.PINK).at(spot) for spot in ((-110, -40), (-50, 34), (-24, -50)))]
    last.append(label("= 0", theme.HUGE, theme.INK).at((80, 0)))
    bonus = [ice, art.bell(Colour.GRAY).at((-88, 0)), art.ring(0, 52).at((-88, 0)), art.halo().at((86, 0))]
    bonus += [label("+", theme.HUGE, theme.INK).at((8, 0)), art.bell(Colour.BLUE).at((86, 0))]
    return pages.guide(
        "Snowp",
        [
            (
                tr("Flick your ring"),
                tr("Bells inside it when it stops are yours. Too soft or too hard misses."),
                catch,
            ),
            (
                tr("Collect sets"),
                tr("The more bells of one colour, the more they score."),
                sets,
            ),
            (
                tr("Clear a colour"),
                tr("Catch the last bell of a colour, and you pick a bonus bell."),
                bonus,
            ),
            (
                tr("Mind the last colour"),
                tr("With one colour left, the round ends. That colour scores nothing for anyone."),
                last,
            ),
        ],
    )
