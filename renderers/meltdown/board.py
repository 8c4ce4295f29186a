"""The public picture: the comet, the last move, and a card for each player."""

from collections.abc import Sequence
from functools import cache, lru_cache

from PIL import Image

from bot.engine.language import tr
from bot.engine.phrases import shortened
from bot.engine.scene import Picture
from bot.games.meltdown import comet, rules
from bot.games.meltdown.model import Event, Melted, MeltedOwn, Moved, Phase, Snowman, State, Suit, Tile
from renderers.kit import furniture, theme
from renderers.kit.encode import still
from renderers.kit.palette import Ground, Palette
from renderers.kit.stage import LEFT, RIGHT, TOP_LEFT, Placed, pasted
from renderers.kit.swatches import common_swatches, swatch
from renderers.kit.text import NAME, label, names_of, phrase
from renderers.kit.theme import MARGIN, WIDTH, XY
from renderers.meltdown import art, crowd, terrain, trail, words
from renderers.meltdown.words import MeltdownScene

CAPTION_Y = terrain.HEIGHT + 10
CARDS_TOP, GAP = CAPTION_Y + 28, 10
CARD = ((WIDTH - 2 * MARGIN - GAP) // 2, 108)


def _card_corner(seat: int) -> XY:
    row, column = divmod(seat, 2)
    return MARGIN + column * (CARD[0] + GAP), CARDS_TOP + row * (CARD[1] + GAP)


def purse(seat: int) -> XY:
    left, top = _card_corner(seat)
    return left + 118, top + 78


def _sky(seats: int) -> Image.Image:
    height = round(_card_corner(seats - 1)[1]) + CARD[1] + MARGIN
    return furniture.backdrop(height, terrain.body().at((0, 0), TOP_LEFT))


@cache
def _bare_comet(seats: int) -> Ground:
    return palette().ground(_sky(seats))


def _laid(tiles: tuple[Tile, ...]) -> list[Placed]:
    pieces = []
    for square, tile in enumerate(tiles):
        name = label(comet.name_of(square), theme.SMALL, theme.shade(art.flavour(tile.suit), 0.62))
        pieces.append(terrain.laid(tile).at(terrain.middle(square)))
        pieces.append(name.at(terrain.within(square, -51, terrain.SIGN_Y), LEFT))
    return pieces


@lru_cache(maxsize=4)
def background(tiles: tuple[Tile, ...], seats: int) -> Ground:
    """Every table has its own, so only enough are kept for one move's pictures."""
    return Ground(_bare_comet(seats).compose(_laid(tiles)), palette())


@cache
def palette() -> Palette:
    pieces = [*(art.snowman(seat, 3) for seat in Suit), *map(terrain.dome, Suit), art.puddle(), art.dryer(), art.coin()]
    pieces += [terrain.tag("free", fill) for fill in (theme.GOOD, theme.GOLD, theme.BAD, theme.SNOW)]
    lit = pasted(_sky(len(Suit)), _laid(comet.TILES))
    full = pasted(lit, (art.snowman(at % 4, 3).at(terrain.middle(at)) for at in comet.SQUARES))
    dimmed = pasted(full, (terrain.dusk().at(terrain.middle(at)) for at in comet.SQUARES))
    return Palette(full, dimmed, swatch(theme.CARD, *pieces), *common_swatches())


def _task(state: State) -> str:
    if state.phase is Phase.ANSWER:
        return tr("{name} is held up", name=NAME)
    if state.phase is Phase.FIELD:
        return tr("{name} may raise a field", name=NAME)
    return tr("{name}'s turn", name=NAME) if rules.movers(state) else tr("{name} must melt", name=NAME)


def heading(state: State, names: Sequence[str]) -> list[Placed]:
    if state.phase is Phase.OVER:
        return furniture.headline("", tr("Game over"))
    seat, corner = rules.decider(state), "" if rules.hold_ups_are_on(state) else tr("No hold-ups")
    # Tiles and hats carry the suit, so here it stands in for the seat's usual emblem.
    return furniture.headline(names[seat], _task(state), seat, corner, art.badge)


def cards(state: State, names: Sequence[str]) -> list[Placed]:
    pieces = []
    for seat, name in enumerate(names):
        (left, top), active = _card_corner(seat), state.phase is not Phase.OVER and seat == rules.decider(state)
        suit = label(words.suit_of(seat), theme.SMALL, theme.MIST)
        pieces += [
            furniture.player_card(*CARD, active).at((left, top), TOP_LEFT),
            art.badge(seat, 40).at((left + 33, top + 32)),
            label(name, 30, fit=CARD[0] - 90 - suit.width).at((left + 60, top + 32), LEFT),
            suit.at((left + CARD[0] - 16, top + 32), RIGHT),
        ]
        pieces += _belongings(state, seat, left, top + 78)
    return pieces


def _belongings(state: State, seat: int, left: float, y: float) -> list[Placed]:
    if seat in state.out:
        return [label(tr("Melted away"), theme.SMALL, theme.MIST).at((left + 16, y), LEFT)]
    warning = (
        tr("must melt") if rules.must_melt(state, seat) else tr("last chance") if rules.last_chance(state, seat) else ""
    )
    clock = terrain.tag(warning, theme.BAD, 164) if warning else phrase(tr("thaw"), theme.SMALL, theme.MIST, 164)
    right = left + CARD[0] - 26
    return [
        art.snowball().at((left + 32, y)),
        label(str(state.balls_of(seat)), theme.MEDIUM).at((left + 53, y), LEFT),
        art.coin().at(purse(seat)),
        label(str(state.coins[seat]), theme.MEDIUM, theme.GOLD).at((left + 138, y), LEFT),
        clock.at((right - 76, y), RIGHT),
        *(art.drip(turn < state.clocks[seat]).at((right - 58 + 29 * turn, y - 1)) for turn in range(rules.CLOCK)),
    ]


def fields(state: State) -> tuple[list[Placed], list[Placed]]:
    """The domes, which go behind the snowmen, and their owners' badges, which go in front."""
    domes, badges, squares = [], [], state.fields
    for seat, square in enumerate(squares):
        if square is not None:
            nested = squares[:seat].count(square)
            domes.append(terrain.dome(seat, nested).at(terrain.within(square, 0, 22)))
            aside = 108 if crowd.is_packed(state.snowmen, square) else 76
            badges.append(art.badge(seat, 38).at(terrain.within(square, aside, -26 + 34 * nested)))
    return domes, badges


def aimed_at(snowmen: Sequence[Snowman], victim: Snowman) -> Placed:
    sprite, (left, top, right, bottom) = crowd.find(snowmen, victim)
    size = 96 if sprite.width > 70 else 64
    return terrain.target(size).at(((left + right) / 2, (top + bottom) / 2))


def last_turn(scene: MeltdownScene) -> list[Event]:
    """From the latest move or self-melt on, since a hold-up spreads one turn over several decisions."""
    events: list[Event] = []
    for event in (event for turn in scene.turns for event in turn.events):
        events = [event] if isinstance(event, Moved | MeltedOwn) else [*events, event]
    return events


def _melted_at(state: State, victim: Snowman) -> XY:
    """At the feet of what is left of the snowman."""
    x, y = terrain.within(victim.square, 0, crowd.GROUND)
    if (rest := victim._replace(size=victim.size - 1)) in state.snowmen:
        left, _, right, _ = crowd.find(state.snowmen, rest).box
        x = (left + right) / 2
    return x, y


def layout(scene: MeltdownScene) -> list[Placed]:
    state, names, events = scene.view, names_of(scene), last_turn(scene)
    under, over = fields(state)
    for event in events:
        if isinstance(event, Moved):
            seat, square, size = event.snowman
            under += trail.line(square, event.route)
            if not any(snowman.square == square for snowman in state.snowmen):
                under.append(art.ghost(seat, size).at(terrain.within(square, 0, crowd.GROUND), art.FEET))
            over += trail.signs(square, event.route)
        elif isinstance(event, Melted | MeltedOwn):
            x, y = _melted_at(state, event.victim)
            under.append(art.puddle().at((x, y - 18)))
            over.append(terrain.tag("−1", theme.BAD).at((x, y + 2)))
    if state.held_up:
        over.append(aimed_at(state.snowmen, state.held_up))
    news = furniture.caption(words.last_move(events, [shortened(name, 14) for name in names]), CAPTION_Y)
    return [*under, *crowd.everyone(state.snowmen), *over, *heading(state, names), *cards(state, names), news]


def picture(scene: MeltdownScene) -> Picture:
    return still(background(scene.view.tiles, len(scene.players)), layout(scene), words.alt(scene))
