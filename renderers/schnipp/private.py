"""The pictures of the private panels: an aim with its aid, and a placement before it is made."""

from bot.engine.aim import Aim
from bot.engine.scene import Picture
from bot.games.schnipp import pitch, placing, plays, shots
from bot.games.schnipp.model import Pawn, Place, Position
from renderers.kit import furniture, theme
from renderers.kit.aid import aiming_aid
from renderers.kit.encode import still
from renderers.kit.stage import Placed
from renderers.kit.text import label, names_of
from renderers.schnipp import art, board, words
from renderers.schnipp.contact import contact_aid
from renderers.schnipp.ground import pixel
from renderers.schnipp.words import SchnippScene


def aiming(scene: SchnippScene, pawn: Pawn, aim: Aim, warning: str) -> Picture:
    position = scene.view.position
    start, full = shots.launcher(position, pawn), position.options.aim_aid
    contact = start.meets(aim, position.ball, plays.TOUCH) if full else None
    pieces = [art.halo().at(board.in_view(pawn.at)), *board.table(position)]
    if contact:
        pieces += contact_aid(start, aim, position.ball, contact)
    else:
        pieces += aiming_aid(start, aim, pixel, art.PAWN, full)
    # The aid must not hide whose number it starts from.
    pieces += [*board.pawns([pawn]), board.ball(position.ball)]
    return _finished(scene, position, pieces, f"Pawn {pawn.number}, aiming {aim}", warning)


def throwing(scene: SchnippScene, aim: Aim, warning: str) -> Picture:
    position = scene.view.position
    start = shots.die_launcher(position)
    pieces = [*board.table(position), *aiming_aid(start, aim, pixel, art.PAWN, position.options.aim_aid)]
    return _finished(scene, position, [*pieces, art.die(6).at(pixel(start.origin))], f"Throwing {aim}", warning)


def previewing(scene: SchnippScene, side: int, place: Place, chosen: int, legal: bool) -> Picture:
    before = scene.view.position
    position, pieces = placing.placed(before, side, place), _rulers()
    for pawn, was in zip(position.pawns, before.pawns, strict=True):
        if pawn.at != was.at:
            pieces += board.trail(was.at, pawn.at, theme.tint(theme.SEATS[side].colour, 0.25))
    held = position.pawn(side, chosen)
    assert held is not None
    pieces += [art.halo(theme.GOLD if legal else theme.BAD).at(board.in_view(held.at)), *board.table(position)]
    return _finished(scene, position, pieces, f"Pawn {chosen} at {words.spot(held.at)}", "" if legal else "Not allowed")


def _rulers() -> list[Placed]:
    """The numbers that a typed spot is given in."""
    across = [(x, (x, -pitch.MARGIN / 2)) for x in range(100, int(pitch.LENGTH), 100)]
    down = [(y, (-pitch.MARGIN / 2, y)) for y in (100, 300)]
    return [label(str(number), theme.SMALL, theme.SNOW).at(pixel(spot)) for number, spot in across + down]


def _finished(scene: SchnippScene, position: Position, pieces: list[Placed], news: str, warning: str) -> Picture:
    names = names_of(scene)
    pieces += [*board.heading(position, names, scene.view.seat), *board.scoreboard(position, names)]
    if warning:
        news = f"{news}: {warning.lower()}"
        pieces.append(furniture.chip(news, theme.BAD).at((theme.WIDTH / 2, board.CAPTION_Y)))
    else:
        pieces.append(furniture.caption(news, board.CAPTION_Y))
    alt = f"{news}. {words.alt(scene, position)}"
    return still(board.background(position), pieces, alt)
