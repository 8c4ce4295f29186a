"""The private picture: every tile that a snowman can reach, what it costs, and the turn as chosen so far."""

from dataclasses import replace

from bot.engine.game import changed
from bot.engine.language import N_, tr, trc
from bot.engine.scene import Picture
from bot.games.meltdown import comet, rules, threats
from bot.games.meltdown.model import MeltOwn, Move, Shield, Snowman, Square, State
from renderers.kit import furniture, theme
from renderers.kit.encode import still
from renderers.kit.stage import LEFT, RIGHT, Placed
from renderers.kit.text import names_of
from renderers.kit.theme import XY
from renderers.meltdown import art, board, crowd, terrain, trail, words

PRICE_AND_HIT = 164  # pixels of a tile's foot, for the price's letters and the whole of the tag beside them


def picture(scene: words.MeltdownScene, plan: Move | MeltOwn | Shield) -> Picture:
    state, names = scene.view, names_of(scene)
    under, over = board.fields(replace(state, fields=changed(state.fields, state.turn, plan.field)))
    alt, news = words.alt(scene), tr("Nobody else can land inside a force field")
    if not isinstance(plan, Shield):
        left, _, right, bottom = crowd.find(state.snowmen, plan.snowman).box
        under.append(art.spotlight().at(((left + right) / 2, bottom - 12)))
        over += _reach(state, plan)
        alt = f"{words.options_alt(state, plan.snowman, scene.names)} {alt}"
        news = words.melting(
            plan.snowman, N_("Your snowman on {tile} melts down to {balls}"), N_("Your snowman on {tile} melts away")
        )
    if isinstance(plan, Move):
        start, route = plan.snowman.square, rules.destinations(state, plan.snowman)[plan.to]
        over += trail.signs(start, route)
        under += trail.line(start, route)
        risk = threats.worth_a_warning(state, plan)
        over += _risk(state, plan.to, risk)
        alt = " ".join([*words.warnings(plan, risk, scene.short_names), alt])
        news = tr(
            "{start} to {end}: {way}, {price}",
            start=comet.name_of(start),
            end=comet.name_of(plan.to),
            way=words.way(start, route),
            price=words.price(route),
        )
    pieces = [*under, *crowd.everyone(state.snowmen), *over, *board.heading(state, names), *board.cards(state, names)]
    pieces.append(furniture.caption(news, board.CAPTION_Y))
    return still(board.background(state.tiles, len(names)), pieces, alt)


def _reach(state: State, plan: Move | MeltOwn) -> list[Placed]:
    routes, start = rules.destinations(state, plan.snowman), plan.snowman.square
    lit = {start, *routes, plan.field} if routes else {snowman.square for snowman in state.snowmen_of(state.turn)}
    pieces = [terrain.dusk().at(terrain.middle(square)) for square in comet.SQUARES if square not in lit]
    chosen, victim = (plan.to, plan.victim) if isinstance(plan, Move) else (start, plan.snowman)
    pieces.append(terrain.frame().at(terrain.middle(chosen)))
    if victim:
        pieces.append(board.aimed_at(state.snowmen, victim))
    for square, route in routes.items():
        if square != chosen or isinstance(plan, MeltOwn):  # or else the route's arrow lies on it
            hits = square != chosen and bool(rules.victims(state, square))
            pieces += _price_tags(square, route.cost, hits, crowd.is_packed(state.snowmen, square))
    if start not in routes or not rules.victims(state, start):  # or else its price and "hit" take up the room
        pieces.append(
            terrain.tag(trc("a small tag on a tile", "you"), theme.SNOW).at(terrain.within(start, 92, 74), RIGHT)
        )
    return pieces


def _risk(state: State, square: Square, risk: threats.Risk) -> list[Placed]:
    """Tags on the destination, and a warning sign by each snowman that could hit it."""
    pieces = (
        [terrain.tag(trc("a small tag on a tile", "trap"), theme.INK).at(terrain.within(square, -92, 74), LEFT)]
        if risk.trap
        else []
    )
    if risk.attackers:
        pieces.append(
            terrain.tag(trc("a small tag on a tile", "risk"), theme.INK).at(terrain.within(square, 92, 74), RIGHT)
        )
    return pieces + [terrain.warning().at(_shoulder(state, attacker)) for attacker in risk.attackers]


def _shoulder(state: State, snowman: Snowman) -> XY:
    """A spot for a sign that hides neither the tile's price tags nor the counters of a packed tile."""
    x, y = terrain.middle(snowman.square)
    if crowd.is_packed(state.snowmen, snowman.square):
        return x, y + terrain.SIGN_Y
    # The move's own victim is still drawn with the ball that it is about to lose.
    drawn = snowman if snowman in state.snowmen else snowman._replace(size=snowman.size + 1)
    _, top, right, _ = crowd.find(state.snowmen, drawn).box
    return right - 14, min(top + 30, y + 24)


def _price_tags(square: Square, cost: int, hits: bool, is_packed: bool) -> list[Placed]:
    hit = terrain.tag(trc("a small tag on a tile", "hit"), theme.BAD)
    room = PRICE_AND_HIT - hit.width
    price = (
        terrain.tag(trc("a small tag on a tile", "coin"), theme.GOLD, room)
        if cost
        else terrain.tag(trc("a small tag on a tile", "free"), theme.GOOD, room)
    )
    if is_packed:  # its counters begin on the left
        return [price.at(terrain.within(square, 92, 74), RIGHT)]
    pieces = [price.at(terrain.within(square, -92, 74), LEFT)]
    return [*pieces, hit.at(terrain.within(square, 92, 74), RIGHT)] if hits else pieces
