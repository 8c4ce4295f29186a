"""The public picture: the park, the players, the snowball's path and the cards in play."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from PIL import Image

from bot.engine.language import N_, tr, trc
from bot.engine.scene import Picture
from bot.games.elf.cards import Card, Cards
from bot.games.elf.model import KNOCK_DOWN, Face, Landing, Snowball, View
from renderers.elf import deck, figures, park, words
from renderers.elf.figures import Pose
from renderers.kit import furniture, theme
from renderers.kit.encode import still
from renderers.kit.palette import Ground, Palette
from renderers.kit.stage import LEFT, RIGHT, TOP_LEFT, Placed
from renderers.kit.swatches import common_swatches, swatch
from renderers.kit.text import NAME, label, names_of, phrase
from renderers.kit.theme import MARGIN, XY, Rgb

PLATE = (226, 92)
TRAY_TOP, TRAY_HEIGHT = 58, 190  # the top is from the foot of the park
SLOTS = ((MARGIN, 330), (356, 204), (570, 374))
"""Left and width of the tray's places for the throw, the die and the answers."""

_NEWS = {Landing.BLOCKED: N_("Blocked!"), Landing.DODGED: N_("Dodged!"), Landing.COUNTERED: N_("Counter!")}


@cache
def background(seats: int) -> Ground:
    return palette().ground(_scenery(seats))


def _scenery(seats: int) -> Image.Image:
    top = park.bottom(seats) + TRAY_TOP
    slots = (furniture.card(width, TRAY_HEIGHT).at((left, top), TOP_LEFT) for left, width in SLOTS)
    return furniture.backdrop(top + TRAY_HEIGHT + MARGIN, park.scenery(seats).at((0, 0), TOP_LEFT), *slots)


@cache
def palette() -> Palette:
    pieces = [figures.elf(seat, pose) for seat in range(len(theme.SEATS)) for pose in (Pose.THROWING, Pose.DOWN)]
    pieces += [figures.spotlight(), figures.splat(96), figures.snowball(), furniture.chip("Hit", theme.BAD)]
    pieces += [figures.arrowhead(0, figures.TRAIL), furniture.chip("Blocked", theme.GOOD)]
    cards = [*map(deck.face, Card), deck.back(deck.SMALL), *map(deck.die, Face), figures.splat(40)]
    swatches = swatch(theme.SNOW, *pieces), swatch(theme.CARD, *cards)
    return Palette(_scenery(6), *swatches, *common_swatches())


def heading(view: View, names: Sequence[str]) -> list[Placed]:
    position = view.position
    if position.over:
        winner = position.standing[0]
        return furniture.headline(names[winner], tr("{name} is left standing", name=NAME), winner)
    task = tr("{name} defends", name=NAME) if position.flying else tr("{name}'s throw", name=NAME)
    return furniture.headline(names[position.to_act], task, position.to_act, tr("Draw pile {cards}", cards=view.pile))


def plate(view: View, seat: int, name: str, spot: XY) -> list[Placed]:
    """A player's name, hits and hand size."""
    position, (x, y), width = view.position, spot, PLATE[0]
    left, right = x - width / 2, x + width / 2
    down, active = seat in position.fallen, seat in (position.to_act, *view.givers) and not position.over
    frame = furniture.player_card(*PLATE, True) if active else furniture.card(*PLATE, edge=figures.SNOW_EDGE)
    pieces = [
        frame.at(spot),
        furniture.badge(seat, 36).at((left + 29, y - 20)),
        label(name, theme.SMALL, theme.MIST if down else theme.SNOW, width - 62).at((left + 52, y - 20), LEFT),
    ]
    for number in range(KNOCK_DOWN):
        mark = figures.splat(40) if number < position.hits[seat] else furniture.dot(12, theme.NIGHT, figures.SNOW_EDGE)
        pieces.append(mark.at((left + 29 + 38 * number, y + 21)))
    if down and seat not in view.givers:
        return [
            *pieces,
            phrase(trc("knocked down", "Down"), theme.SMALL, theme.MIST, 88).at((right - 12, y + 21), RIGHT),
        ]
    count = label(str(view.sizes[seat]), theme.MEDIUM, theme.GOLD).at((right - 14, y + 21), RIGHT)
    return [*pieces, count, deck.back(26).at((count.box[0] - 6, y + 21), RIGHT)]


def _pose(view: View, seat: int) -> Pose:
    position = view.position
    if seat in position.fallen:
        return Pose.DOWN
    if position.over:
        return Pose.CHEERING
    if seat != position.to_act:
        return Pose.READY
    return Pose.BRACED if position.flying else Pose.THROWING


def players(view: View, names: Sequence[str]) -> list[Placed]:
    position, seats, pieces = view.position, len(names), []
    for seat, (x, y) in enumerate(park.SPOTS[seats]):
        if seat == position.to_act and not position.over:
            pieces.append(figures.spotlight().at((x, y + 72)))
        pieces += [figures.elf(seat, _pose(view, seat)).at((x, y))]
        pieces += plate(view, seat, names[seat], park.plate_spot(seat, seats))
    return pieces


def token(view: View) -> list[Placed]:
    """Over the Thrower's head, or over their plate if that is in the way."""
    seat, seats = view.position.thrower, len(view.sizes)
    x, y = park.SPOTS[seats][seat]
    lift = 204 if park.plate_spot(seat, seats)[1] < y else 112
    return [] if view.position.over else [furniture.chip(tr("Thrower"), theme.GOLD).at((x, y - lift))]


def legs(snowball: Snowball) -> list[tuple[int, int]]:
    """Every stretch that snow has flown, a counter's too."""
    back = (snowball.thrower,) if snowball.landing is Landing.COUNTERED else ()
    return list(pairwise(snowball.path + back))


def _leg(points: Sequence[XY], colour: Rgb) -> list[Placed]:
    (x0, y0), (x1, y1) = points[-2:]
    head = figures.arrowhead(round(math.degrees(math.atan2(y1 - y0, x1 - x0)) / 5) * 5, colour)
    return [*(furniture.dot(6, colour).at(point) for point in points[:-1]), head.at(points[-1])]


def trail(snowball: Snowball, seats: int, count: int | None = None) -> list[Placed]:
    """The first `count` legs. Where there are several they are numbered, and the earlier ones are paler."""
    flown = legs(snowball)
    numbers: dict[tuple[int, int], list[int]] = {}
    for number, leg in enumerate(flown[:count], 1):
        numbers.setdefault(leg, []).append(number)
    pieces, tags = [], []
    for leg, times in sorted(numbers.items(), key=lambda item: item[1][-1]):
        latest = theme.BAD if snowball.landing is Landing.COUNTERED else figures.TRAIL
        colour = latest if len(flown) in times else figures.SNOW_EDGE
        points = park.flight(*leg, seats)
        pieces += _leg(points, colour)
        if len(flown) > 1:
            tags.append(furniture.chip(",".join(map(str, times[-3:])), colour).at(points[len(points) * 2 // 5]))
    return pieces + tags


def _landing(snowball: Snowball, seats: int) -> list[Placed]:
    if snowball.landing is None:
        points = park.flight(*snowball.path[-2:], seats)
        return [figures.snowball().at(points[max(0, len(points) - 3)])]
    pieces = []
    if news := _NEWS.get(snowball.landing):
        x, y = park.SPOTS[seats][snowball.defender]
        pieces.append(furniture.chip(tr(news), theme.GOOD).at((x, y + 66)))
    if snowball.victim is not None:
        x, y = park.SPOTS[seats][snowball.victim]
        pieces += [figures.splat(76).at((x - 46, y + 44)), furniture.chip(tr("Hit!"), theme.BAD).at((x + 22, y + 66))]
    return pieces


def _fan(cards: Cards, slot: tuple[int, int], y: float) -> list[Placed]:
    left, width = slot
    step = min(deck.SMALL + 8, (width - 24 - deck.SMALL) / max(1, len(cards) - 1))
    first = left + width / 2 - step * (len(cards) - 1) / 2
    return [deck.face(card, deck.SMALL).at((first + step * index, y)) for index, card in enumerate(cards)]


def _need(snowball: Snowball) -> str:
    if snowball.landing:
        return tr("No cards played")
    if snowball.colour:
        return tr("{same} blocks, {more}+ hits back", same=snowball.strength, more=snowball.strength + 1)
    return tr("Only a Buddy")


def tray(snowball: Snowball | None, seats: int) -> list[Placed]:
    top = park.bottom(seats) + TRAY_TOP
    titles, pieces, y = [trc("the cards thrown", "Throw"), tr("Die"), tr("Defence")], [], top + 116
    if snowball and snowball.roll:
        throw = N_("Last throw: {throw}") if snowball.landing else N_("Throw: {throw}")
        titles[:2] = tr(throw, throw=words.power(snowball.cards, snowball.colour)), tr(words.FACES[snowball.roll])
        pieces += [*_fan(snowball.cards, SLOTS[0], y), *_fan(snowball.answers, SLOTS[2], y)]
        pieces.append(deck.die(snowball.roll).at((SLOTS[1][0] + SLOTS[1][1] / 2, y)))
    if snowball is None:
        notes = [tr("One colour"), tr("Rolls itself"), tr("Match it or beat it")]
    else:
        notes = ["", "", "" if snowball.answers else _need(snowball)]
    for title, note, (left, width) in zip(titles, notes, SLOTS, strict=True):
        pieces.append(phrase(title, theme.SMALL, theme.GOLD, width - 8).at((left + width / 2, top + 26)))
        if note:
            pieces.append(phrase(note, theme.SMALL, theme.MIST, width - 8).at((left + width / 2, y - 6)))
    return pieces


def caption(text: str, seats: int) -> Placed:
    return furniture.caption(text, park.bottom(seats) + TRAY_TOP / 2)


def layout(scene: words.ElfScene) -> list[Placed]:
    view, names = scene.view, names_of(scene)
    snowball, seats = view.position.snowball, len(names)
    pieces = [*heading(view, names), *players(view, names), *tray(snowball, seats)]
    if snowball:
        pieces += [*trail(snowball, seats), *_landing(snowball, seats)]
    return [*pieces, *token(view), caption(words.latest_throw(snowball, names), seats)]


def picture(scene: words.ElfScene) -> Picture:
    return still(background(len(scene.players)), layout(scene), words.alt(scene))
