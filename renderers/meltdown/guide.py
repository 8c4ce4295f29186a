"""Snowman Meltdown taught in one picture."""

from bot.engine.language import cache_by_language, tr
from bot.engine.scene import Picture
from bot.games.meltdown.model import Suit, Tile
from renderers.kit import furniture, pages, theme
from renderers.kit.stage import Placed
from renderers.kit.text import label
from renderers.meltdown import art, terrain


def _wrapping() -> list[Placed]:
    """A row of four tiles, and two steps that leave on the right and come back on the left."""
    flavours = (Suit.CROWNS, Suit.ARMS, Suit.SUNS, Suit.MOONS)
    row = [furniture.card(68, 110, theme.tint(art.flavour(suit), 0.72), None, 12) for suit in flavours]
    mark = furniture.dot(4, theme.INK, theme.SNOW)
    return [
        *(tile.at((72 * column - 108, 0)) for column, tile in enumerate(row)),
        *furniture.dotted((108, 0), (144, 0), mark, 16),
        *furniture.dotted((-144, 0), (-72, 0), mark, 16),
        art.snowman(Suit.SUNS, 3, 0.66).faded(0.4).at((100, 0)),
        art.snowman(Suit.SUNS, 3, 0.66).at((-28, 0)),
        *(terrain.tag(number, theme.SNOW).at((x, 0)) for number, x in (("1", 148), ("1", -148), ("2", -76))),
    ]


@cache_by_language()
def picture() -> Picture:
    ice = furniture.card(*pages.STEP_ART, theme.ICE).at((0, 0))
    walk = [terrain.tile(Tile(Suit.MOONS, 2)).at((-62, 0)), art.snowman(Suit.SUNS, 3).at((104, 92), art.FEET)]
    melt = [ice, art.puddle().at((-60, 78))]
    melt += [art.snowman(Suit.MOONS, size).at((x, 88), art.FEET) for size, x in ((1, -122), (2, -52))]
    melt += [art.snowman(Suit.SUNS, 3).at((112, 88), art.FEET), art.dryer().at((36, 18))]
    coins = [ice, terrain.dome(Suit.SUNS).at((56, 8)), art.snowman(Suit.SUNS, 2).at((56, 72), art.FEET)]
    coins += [art.coin(64).at(spot) for spot in ((-112, 24), (-92, -18))]
    clock = [art.drip(True).at((x, -40)) for x in (-128, -92, -56)]
    clock += [label("= −1", theme.LARGE).at((-92, 16)), art.puddle().at((70, 60))]
    clock.append(art.snowman(Suit.SUNS, 2, 1.3).at((70, 72), art.FEET))
    return pages.guide(
        "Snowman Meltdown",
        [
            (
                tr("Follow the tile"),
                tr("Its sign gives a line and the steps. On your own colour, one more or less is free."),
                walk,
            ),
            (tr("The board wraps"), tr("Walk off one edge and you come back on the opposite one."), _wrapping()),
            (
                tr("Land on a rival"),
                tr("Melt a ball off it, or demand a coin. The last player with a snowman wins."),
                melt,
            ),
            (
                tr("Spend your coins"),
                tr("One buys a step any way, a step more or less, or a force field."),
                coins,
            ),
            (tr("Keep attacking"), tr("After three turns without an attack you thaw, and lose a ball."), clock),
        ],
    )
