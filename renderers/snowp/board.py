"""Snowp's board: the snowfield, the sleds under it, and the aid of whoever is aiming."""

from collections.abc import Iterable, Sequence
from functools import cache

from PIL import Image

from bot.engine.aim import Aim
from bot.engine.language import N_, tr
from bot.engine.phrases import shortened
from bot.engine.physics import Point
from bot.engine.scene import Picture
from bot.games.snowp import field, rules, scoring, shots
from bot.games.snowp.model import Bell, Colour, Flicked, Phase, Position
from renderers.kit import furniture, theme
from renderers.kit.aid import aid_sprites, aiming_aid
from renderers.kit.encode import still
from renderers.kit.palette import Ground, Palette
from renderers.kit.stage import LEFT, RIGHT, TOP_LEFT, Placed
from renderers.kit.swatches import common_swatches, swatch
from renderers.kit.text import NAME, label, names_of
from renderers.kit.theme import MARGIN, WIDTH, XY
from renderers.snowp import art, marks, words
from renderers.snowp.words import SnowpScene

CENTRE = (WIDTH / 2, furniture.HEADLINE_HEIGHT + 406)
CAPTION_Y = CENTRE[1] + 446
SLEDS_TOP = round(CAPTION_Y) + 30
NAME_LINE, BELL_LINE, GAP = 46, 62, 10
COUNT_LINE = 26

_TASKS = {
    Phase.FLICK: N_("{name}'s turn"),
    Phase.GLOVE: N_("{name} may flick again"),
    Phase.BONUS: N_("{name} picks a bonus"),
}


def pixel(spot: Point) -> XY:
    return CENTRE[0] + spot[0] * art.SCALE, CENTRE[1] + spot[1] * art.SCALE


def _narrow(sides: tuple[int, ...]) -> bool:
    """Three sleds to a row leave no room beside a bell, so its count goes underneath."""
    return len(set(sides)) not in (2, 4)


def _sled_box(sides: tuple[int, ...], side: int) -> tuple[int, int, int, int]:
    """Left, top, width and height."""
    columns = 3 if _narrow(sides) else 2
    width = (WIDTH - 2 * MARGIN - GAP * (columns - 1)) // columns
    height = NAME_LINE * sides.count(0) + BELL_LINE + COUNT_LINE * _narrow(sides) + 12
    row, column = divmod(side, columns)
    return MARGIN + column * (width + GAP), SLEDS_TOP + row * (height + GAP), width, height


def sled_slot(sides: tuple[int, ...], side: int, colour: Colour) -> XY:
    left, top, width, height = _sled_box(sides, side)
    step = (width - 16) / len(Colour)
    x, y = left + 8 + step * (list(Colour).index(colour) + 0.5), top + height - 36
    return (x, y - COUNT_LINE) if _narrow(sides) else (x - 9, y)


@cache
def background(sides: tuple[int, ...]) -> Ground:
    return palette().ground(_scenery(sides))


def _scenery(sides: tuple[int, ...]) -> Image.Image:
    _, top, _, height = _sled_box(sides, max(sides))
    return furniture.backdrop(top + height + MARGIN, art.snowfield(len(sides)).at(CENTRE))


@cache
def palette() -> Palette:
    pieces = [*map(art.bell, Colour), *map(art.ring, range(6)), *map(art.ghost_ring, range(6))]
    pieces += [art.halo(), art.glove(), *aid_sprites(), furniture.chip("A", theme.INK)]
    swatches = (swatch(ground, *pieces) for ground in (theme.ICE, theme.SNOW, theme.CARD))
    return Palette(_scenery(tuple(range(6))), *swatches, *common_swatches())


def heading(position: Position, names: Sequence[str], deed: str = "") -> list[Placed]:
    corner = words.progress(position)
    if position.phase is Phase.OVER:
        return furniture.headline("", tr("Game over"), None, corner)
    if position.phase is Phase.CARRY:
        return furniture.headline("", tr("Choose bells to keep"), None, corner)
    return furniture.headline(
        names[position.turn], deed or tr(_TASKS[position.phase], name=NAME), position.turn, corner
    )


def sleds(position: Position, names: Sequence[str], scores: bool = True) -> list[Placed]:
    active: tuple[int, ...] = () if position.phase is Phase.OVER else (position.sides[position.turn],)
    if position.phase is Phase.CARRY:
        active = rules.choosing_sides(position)
    pieces = []
    for side, sled in enumerate(position.sleds):
        left, top, width, height = _sled_box(position.sides, side)
        pieces.append(furniture.player_card(width, height, side in active).at((left, top), TOP_LEFT))
        scoring_now = scores and sled and position.phase not in (Phase.CARRY, Phase.OVER) and not position.flicks_left
        worth = label(f"+{scoring.sled_points(sled, None)}" if scoring_now else "", theme.SMALL, theme.MIST)
        score = label(str(words.score(position, side)) if scores else "", 40, theme.GOLD)
        pieces.append(worth.at((left + width - 14, top + 36), RIGHT))
        pieces.append(score.at((left + width - 14 - worth.width, top + 33), RIGHT))
        taken = score.width + worth.width
        for line, seat in enumerate(position.seats_of(side)):
            y, gloved = top + 33.0 + NAME_LINE * line, position.gloves[seat]
            name = label(names[seat], 30, fit=width - 80 - (0 if line else taken) - 34 * gloved).at(
                (left + 60, y), LEFT
            )
            pieces += [furniture.badge(seat, 40).at((left + 33, y)), name]
            if gloved:
                pieces.append(art.glove().at((name.box[2] + 4, y), LEFT))
        for colour in Colour:
            x, y = sled_slot(position.sides, side, colour)
            pieces.append(art.sled_bell(colour, colour in sled).at((x, y)))
            if colour in sled:
                count = label(str(sled.count(colour)), 30)
                pieces.append(count.at((x, y + 40)) if _narrow(position.sides) else count.at((x + 20, y + 2), LEFT))
    return pieces


def circles(position: Position) -> list[Placed]:
    seats = len(position.sides)
    return [furniture.badge(seat, 56).at(pixel(field.circle(seat, seats))) for seat in range(seats)]


def bells(lying: Iterable[Bell]) -> list[Placed]:
    return [art.bell(bell.colour).at(pixel(bell.at)) for bell in sorted(lying, key=lambda bell: bell.at[1])]


def _last_flick(scene: SnowpScene) -> list[Placed]:
    """Where the ring came from and stopped, while the same bells are on the ice."""
    position = scene.view.position
    for event in scene.turns[-1].events if scene.turns and position.phase is not Phase.CARRY else ():
        if isinstance(event, Flicked):
            start = pixel(field.circle(event.seat, len(position.sides)))
            mark = furniture.dot(3, theme.tint(theme.SEATS[event.seat].colour, 0.25))
            stop = pixel(event.ring)
            return [*furniture.dotted(start, stop, mark, 18), art.ghost_ring(event.seat).at(stop)]
    return []


def _table(position: Position) -> list[Placed]:
    pieces = circles(position)
    if position.phase is Phase.BONUS:
        pieces += [art.halo().at(pixel(position.bells[index].at)) for index in rules.bonus_bells(position)]
    pieces += bells(position.bells)
    if position.phase in (Phase.FLICK, Phase.GLOVE):
        pieces.append(art.ring(position.turn).at(pixel(field.circle(position.turn, len(position.sides)))))
    return pieces


def layout(scene: SnowpScene) -> list[Placed]:
    position, names = scene.view.position, names_of(scene)
    pieces = [*_last_flick(scene), *_table(position), *heading(position, names), *sleds(position, names)]
    if scene.turns and (scene.turns[-1].events or scene.turns[-1].before != scene.view):
        news = words.last_move(scene.turns[-1].events, [shortened(name, 16) for name in names])
        pieces.append(furniture.caption(news, CAPTION_Y))
    return pieces


def picture(scene: SnowpScene) -> Picture:
    return still(background(scene.view.position.sides), layout(scene), words.alt(scene))


def choosing(scene: SnowpScene, aim: Aim | None = None, target: int | None = None) -> Picture:
    """The private picture: bells lettered as in the menu and, for a flick, the aid or the marks."""
    position, names = scene.view.position, names_of(scene)
    pieces, letters = _table(position), words.letters(position)
    start, marked = field.launcher(position.turn, len(position.sides)), ""
    news = tr("Aiming {aim}", aim=aim) if aim else tr("Pick one of the ringed bells")
    for index in letters if aim else rules.bonus_bells(position):
        x, y = pixel(position.bells[index].at)
        pieces.append(label(letters[index], 30, theme.INK, edge=theme.SNOW).at((x + 32, y - 20)))
    if aim and position.options.aim_aid:
        # Bells slow and turn the ring, so draw the free slide that would end where it really stops.
        shot = field.shoot(position.bells, start, aim)
        pieces += aiming_aid(start, start.aim_at(shot.ring), pixel, art.RING)
        pieces = [*(art.halo().at(pixel(position.bells[index].at)) for index in shot.taken), *pieces]
        news, marked = words.steady_catch(position, shot), f"{news}."
    elif aim:
        target = shots.meant(target, position.bells, start, aim) if target is not None else None
        pieces += marks.pieces(start, aim, pixel, [bell.at for bell in position.bells])
        news, marked = tr("Each mark is a slide on empty ice"), marks.in_words(start, aim)
        if target is not None:
            pieces.insert(0, art.halo().at(pixel(position.bells[target].at)))
            marked = f"{words.lie(position, position.turn, target)} {marked}"
    pieces += [*heading(position, names), *sleds(position, names), furniture.caption(news, CAPTION_Y)]
    return still(background(position.sides), pieces, " ".join(filter(None, (f"{news}.", marked, words.alt(scene)))))
