"""Schnipp's table picture: the pitch and its pieces, with the scoreboard under it."""

from collections.abc import Iterable, Sequence
from functools import cache

from PIL import Image

from bot.engine.language import N_, tr
from bot.engine.phrases import listed, shortened
from bot.engine.physics import Point
from bot.engine.scene import Picture
from bot.games.schnipp import budget, lineups, pitch, placing, plays
from bot.games.schnipp.events import Flicked, Scored
from bot.games.schnipp.model import Pawn, Phase, Position, Restart
from renderers.kit import furniture, theme
from renderers.kit.aid import aid_sprites
from renderers.kit.encode import still
from renderers.kit.palette import Ground, Palette
from renderers.kit.stage import LEFT, RIGHT, TOP_LEFT, Placed
from renderers.kit.swatches import common_swatches, swatch
from renderers.kit.text import NAME, label, names_of, phrase
from renderers.kit.theme import MARGIN, WIDTH
from renderers.schnipp import art, ground, narration, words
from renderers.schnipp.ground import pixel
from renderers.schnipp.words import SchnippScene

CAPTION_Y = ground.MIDDLE[1] + ground.SIZE[1] / 2 + 22
CARDS_TOP = round(CAPTION_Y) + 30
CARD_WIDTH, NAME_LINE, STATUS_LINE = 364, 46, 62
SCORE_WIDTH = WIDTH - 2 * (MARGIN + CARD_WIDTH + 10)
BANNER, BANNER_WIDTH = pixel((pitch.LENGTH / 2, 52)), 720
DEEPEST = 25.0  # mm beyond a line at which the ball is drawn, to keep it in the picture
_TASKS = {
    Phase.SET_UP: N_("{name} sets up"),
    Phase.RESTART: N_("{name}: {restart}"),
    Phase.REPLY: N_("{name} defends"),
    Phase.THROW: N_("{name} throws"),
    Phase.FLICK: N_("{name} flicks"),
    Phase.SEND_OFF: N_("{name}: red card"),
    Phase.RETURN: N_("{name} places a pawn"),
}


def _card_height(seats: int) -> int:
    return NAME_LINE * ((seats + 1) // 2) + STATUS_LINE + 14


def _scenery(surface: str, seats: int) -> Image.Image:
    score = furniture.card(SCORE_WIDTH, _card_height(seats), theme.INK, theme.CARD_LIT)
    fixtures = ground.board(surface).at(ground.MIDDLE), score.at((WIDTH / 2, CARDS_TOP), (0.5, 0))
    return furniture.backdrop(CARDS_TOP + _card_height(seats) + MARGIN, *fixtures)


@cache
def _background(surface: str, seats: int) -> Ground:
    return palette(surface).ground(_scenery(surface, seats))


def background(position: Position) -> Ground:
    return _background(position.options.surface, len(position.goals))


@cache
def palette(surface: str) -> Palette:
    pieces = [draw(side, 2) for side in (0, 1) for draw in (art.pawn, art.ghost)]
    pieces += [art.ball(), art.die(5), art.poodle(), art.card(True), art.card(False), art.star(), *aid_sprites()]
    pieces += [
        furniture.dot(12, theme.SNOW).faded(0.28),
        art.halo(),
        art.halo(theme.BAD),
        *map(art.confetti, range(6)),
        banner("GOAL!").sprite,
    ]
    turf = ground.SURFACES[surface]
    swatches = (swatch(under, *pieces) for under in (turf, theme.shade(turf, 0.2), theme.CARD))
    return Palette(_scenery(surface, 4), *swatches, *common_swatches())


def banner(text: str, size: int = 88) -> Placed:
    return phrase(text, size, theme.GOLD, BANNER_WIDTH, theme.INK).at(BANNER)


def heading(position: Position, names: Sequence[str], seat: int | None = None) -> list[Placed]:
    """`seat` picks one of several who are waited on."""
    corner, seats = words.clock(position), words.deciders(position) if seat is None else [seat]
    if position.phase is Phase.OVER or len({each % 2 for each in seats}) > 1:
        return furniture.headline("", tr("Set up your pawns") if seats else words.whistle(True), None, corner)
    who = listed((shortened(names[each], 32 if len(seats) == 1 else 7) for each in seats), "or")
    task = tr(_TASKS[position.phase], name=NAME, restart=words.restart_name(position.restart))
    return furniture.headline(who, task, seats[0], corner)


def scoreboard(position: Position, names: Sequence[str], score: bool = True) -> list[Placed]:
    height = _card_height(len(names))
    middle, room = CARDS_TOP + height / 2, SCORE_WIDTH - 16
    pieces = [phrase(tr("Highlight"), 40, theme.GOLD, room).at((WIDTH / 2, middle))]
    if score:
        pieces = [
            label(words.scoreline(position.score), 60, theme.GOLD).at((WIDTH / 2, middle - 17)),
            phrase(words.target(position), theme.SMALL, theme.MIST, room).at((WIDTH / 2, middle + 33)),
        ]
    for side in (0, 1):
        left = WIDTH - MARGIN - CARD_WIDTH if side else MARGIN
        pieces.append(
            furniture.player_card(CARD_WIDTH, height, side in position.deciding).at((left, CARDS_TOP), TOP_LEFT)
        )
        for line, seat in enumerate(position.seats_of(side)):
            y = CARDS_TOP + 33 + NAME_LINE * line
            pieces += [
                furniture.badge(seat, 40).at((left + 33, y)),
                label(names[seat], 30, fit=225).at((left + 60, y), LEFT),
            ]
        pieces.append(art.pawn(side, 0, 0, 0.62).at((left + CARD_WIDTH - 36, CARDS_TOP + 46)))
        pieces += _status(position, side, left, CARDS_TOP + height - 36)
    return pieces


def _status(position: Position, side: int, left: float, y: float) -> list[Placed]:
    """The die and the flicks that are left of it, or the way the side plays; then its cards."""
    reds, yellow = position.cards(side)
    cards = [True] * reds + [False] * yellow
    pieces = [art.card(red).at((left + CARD_WIDTH - 12 - 34 * n, y), RIGHT) for n, red in enumerate(cards)]
    if position.phase is not Phase.FLICK or side != position.mover:
        way = tr("Attacking left") if side else tr("Attacking right")
        room = CARD_WIDTH - 32 - 34 * len(cards)
        return [*pieces, phrase(way, theme.SMALL, theme.MIST, room).at((left + 16, y), LEFT)]
    pips = (art.pip(n < budget.flicks_left(position)) for n in range(budget.flicks_allowed(position)))
    return [
        *pieces,
        art.die(position.roll).at((left + 35, y)),
        *(p.at((left + 80 + 28 * n, y)) for n, p in enumerate(pips)),
    ]


def fixtures(position: Position) -> list[Placed]:
    referee = [art.die(position.roll).at(pixel(position.referee))] if position.referee else []
    return [*referee, *(art.poodle().at(pixel(poodle)) for poodle in position.poodles)]


def in_view(spot: Point, beyond: float = pitch.MARGIN - 12) -> theme.XY:
    """The picture ends with the board, so a piece on its very end is drawn a little inside."""
    return pixel((min(max(spot[0], -beyond), pitch.LENGTH + beyond), spot[1]))


def pawns(standing: Iterable[Pawn]) -> list[Placed]:
    """One that has left the board lies at its edge."""
    return [
        art.pawn(p.side, p.number, 0 if pitch.on_board(p.at) else inwards(p.at) * art.FALL_STEPS).at(in_view(p.at))
        for p in sorted(standing, key=lambda pawn: pawn.at[1])
    ]


def inwards(spot: Point) -> int:
    return 1 if spot[0] < pitch.LENGTH / 2 else -1


def ball(spot: Point, spin: int = 0, netted: bool = False) -> Placed:
    """The solver lets a ball roll on to the board's edge, but in a goal the net should hold it."""
    in_the_net = netted and not pitch.on_pitch(spot)
    aside = plays.INSIDE_THE_POST if in_the_net else pitch.WIDTH / 2 + DEEPEST
    y = min(max(spot[1], pitch.WIDTH / 2 - aside), pitch.WIDTH / 2 + aside)
    return art.ball(art.BALL, spin).at(in_view((spot[0], y), DEEPEST))


def flicks_left(position: Position) -> list[Placed]:
    """Under each pawn of the side that is flicking."""
    pieces = []
    for pawn in position.team(position.mover) if position.phase is Phase.FLICK else ():
        (x, y), left = in_view(pawn.at), budget.left_for(position, pawn.number)
        pieces += [
            furniture.dot(5, theme.GOLD, theme.INK).at((x + 7 * (2 * n + 1 - left), y + 33)) for n in range(left)
        ]
    return pieces


def table(position: Position) -> list[Placed]:
    the_ball = ball(position.ball, netted=position.restart is Restart.KICK_OFF)
    return [*fixtures(position), *pawns(position.pawns), *flicks_left(position), the_ball]


def trail(start: Point, end: Point, colour: theme.Rgb) -> list[Placed]:
    return furniture.dotted(in_view(start), in_view(end), furniture.dot(3, colour), 16)


def _last_flick(scene: SchnippScene) -> list[Placed]:
    """Where the ball and the pawns came from, while play goes on from there."""
    position, happened = scene.view.position, scene.turns[-1].events if scene.turns else ()
    pieces = []
    for flick in (event for event in happened if isinstance(event, Flicked) and position.phase is not Phase.SET_UP):
        before = scene.turns[-1].before.position.pawns
        for track in flick.motion.tracks:
            colour = theme.tint(theme.SEATS[before[track.disc - 1].side].colour, 0.25) if track.disc else theme.SNOW
            for leg, following in zip(track.legs[:4], track.legs[1:], strict=False):
                pieces += trail(leg[1:3], following[1:3], colour)
    return pieces


def _suggested(position: Position) -> list[Placed]:
    """So that the suggestion can be taken from the table, without opening a panel to see it."""
    if position.phase not in (Phase.RESTART, Phase.REPLY, Phase.RETURN):
        return []
    side, pieces = position.deciding[0], []
    place = lineups.suggestion(position, side)
    if place.other_corner:
        pieces.append(art.ghost_ball().at(pixel(placing.placed(position, side, place).ball)))
    for spot in placing.spots_of(place):
        pieces += [art.halo(theme.SNOW).at(in_view(spot.at)), art.ghost(side, spot.pawn).at(in_view(spot.at))]
    return pieces


def layout(scene: SchnippScene) -> list[Placed]:
    position, names = scene.view.position, names_of(scene)
    pieces = [*_last_flick(scene), *_suggested(position), *table(position)]
    pieces += [*heading(position, names), *scoreboard(position, names)]
    if scene.turns:
        happened = scene.turns[-1].events
        pieces.append(furniture.caption(narration.last_move(happened, [shortened(n, 12) for n in names]), CAPTION_Y))
        pieces += [banner(narration.shout(e)) for e in happened if isinstance(e, Scored)]
    return pieces


def picture(scene: SchnippScene) -> Picture:
    return still(background(scene.view.position), layout(scene), words.alt(scene))
