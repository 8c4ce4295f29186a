"""The picture of the placing panel: a placement before it is made."""

from bot.engine.language import N_, tr
from bot.engine.scene import Picture
from bot.games.schnipp import pitch, placing
from bot.games.schnipp.model import Place
from renderers.kit import furniture, theme
from renderers.kit.encode import still
from renderers.kit.stage import Placed
from renderers.kit.text import label, names_of
from renderers.schnipp import art, board, words
from renderers.schnipp.ground import pixel
from renderers.schnipp.words import SchnippScene


def picture(scene: SchnippScene, side: int, place: Place, chosen: int, legal: bool) -> Picture:
    before = scene.view.position
    position, pieces = placing.placed(before, side, place), _rulers()
    for pawn, was in zip(position.pawns, before.pawns, strict=True):
        if pawn.at != was.at:
            pieces += board.trail(was.at, pawn.at, theme.tint(theme.SEATS[side].colour, 0.25))
    held = position.pawn(side, chosen)
    assert held is not None
    pieces += [art.halo(theme.GOLD if legal else theme.BAD).at(board.in_view(held.at)), *board.table(position)]
    where = N_("Pawn {number} at {spot}") if legal else N_("Pawn {number} at {spot}: not allowed")
    names, news = names_of(scene), tr(where, number=chosen, spot=words.spot(held.at))
    pieces += [*board.heading(position, names, scene.view.seat), *board.scoreboard(position, names)]
    refusal = None if legal else furniture.chip(news, theme.BAD).at((theme.WIDTH / 2, board.CAPTION_Y))
    pieces.append(refusal or furniture.caption(news, board.CAPTION_Y))
    return still(board.background(position), pieces, f"{news}. {words.alt(scene, position)}")


def _rulers() -> list[Placed]:
    """The numbers that a typed spot is given in."""
    across = [(x, (x, -pitch.MARGIN / 2)) for x in range(100, int(pitch.LENGTH), 100)]
    down = [(y, (-pitch.MARGIN / 2, y)) for y in (100, 300)]
    return [label(str(number), theme.SMALL, theme.SNOW).at(pixel(spot)) for number, spot in across + down]
