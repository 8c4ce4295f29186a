"""What each press on the placing panel, or a drag on the page, does to the draft."""

import math
from dataclasses import replace

from bot.engine.game import Refusal
from bot.engine.language import Later
from bot.engine.physics import Point
from bot.games.schnipp import lineups, pitch, placing
from bot.games.schnipp.draft import Draft, SchnippDecision, draft_of, placing_as
from bot.games.schnipp.model import Phase, Place, Spot

TAKING_DISTANCE = pitch.PAWN_RADIUS + pitch.BALL_RADIUS + placing.CLOSE


def takes(place: Place, number: int) -> bool:
    return place.taker is not None and place.taker.pawn == number


def _as_taker(decision: SchnippDecision, draft: Draft) -> bool:
    """At kick-off there is no other way to be moved."""
    return takes(draft.place, draft.pawn) or not placing.most_moved(decision.view.position, decision.seat % 2)


def places(decision: SchnippDecision, draft: Draft) -> dict[str, Point]:
    side = decision.seat % 2
    position = placing.placed(decision.view.position, side, draft.place)
    if _as_taker(decision, draft):
        return lineups.run_ups(position, side)
    posts = lineups.posts(position, side).items()
    anywhere = position.phase is not Phase.SET_UP
    return {name: spot for name, spot in posts if anywhere or pitch.depth_of(side, spot) < pitch.LENGTH / 2}


def with_choice(decision: SchnippDecision, choice: str) -> Draft:
    position = decision.view.position
    side = decision.seat % 2
    place = draft_of(decision).place
    what, which = choice.split(" ", 1)
    if what == "formation":
        return placing_as(
            decision, Place(placing.formation(which, side, [pawn.number for pawn in position.team(side)]))
        )
    if what == "none":
        return placing_as(decision, Place(other_corner=place.other_corner))
    if what == "only":
        return placing_as(decision, replace(place, moved=()))
    number = int(which)
    if what == "take" and not takes(place, number):
        place = lineups.with_taker(position, side, place, number)
    elif what == "move" and all(spot.pawn != number for spot in place.moved):
        place = lineups.with_moved(position, side, place, number, _where(decision, place, number))
    return Draft(number, place=place)


def at_named_place(decision: SchnippDecision, name: str) -> Draft:
    draft = draft_of(decision)
    wanted = places(decision, draft).get(name)
    if wanted is None:
        raise Refusal("That place was offered for another pawn. Pick again.", code="other_pawn")
    put = lineups.with_taker if _as_taker(decision, draft) else lineups.with_moved
    return replace(draft, place=put(decision.view.position, decision.seat % 2, draft.place, draft.pawn, wanted))


def held_at(decision: SchnippDecision) -> Point:
    draft = draft_of(decision)
    return _where(decision, draft.place, draft.pawn)


def at_spot(decision: SchnippDecision, x: float, y: float) -> Draft:
    """Legal or not, so that a pawn can be walked across a forbidden place. It stops at the board's edge."""
    draft = draft_of(decision)
    edge = pitch.MARGIN - 1
    spot = Spot(
        draft.pawn,
        (round(min(max(x, -edge), pitch.LENGTH + edge), 1), round(min(max(y, -edge), pitch.WIDTH + edge), 1)),
    )
    if _as_taker(decision, draft):
        return replace(draft, place=replace(draft.place, taker=spot))
    return replace(draft, place=lineups.moving(decision.view.position, decision.seat % 2, draft.place, spot))


def dragged(decision: SchnippDecision, number: int, to: Point) -> tuple[Draft, Later | None]:
    """With a pawn as near to a spot as is legal, and the rule that kept it off the spot. By the ball, it takes."""
    position, side, place = decision.view.position, decision.seat % 2, draft_of(decision).place
    by_the_ball = math.dist(to, placing.placed(position, side, place).ball) <= TAKING_DISTANCE
    if position.phase is Phase.RESTART and (by_the_ball or not placing.most_moved(position, side)):
        others = tuple(spot for spot in place.moved if spot.pawn != number)
        exact, nearest = replace(place, moved=others, taker=Spot(number, to)), lineups.with_taker
    else:
        exact, nearest = lineups.moving(position, side, place, Spot(number, to)), lineups.with_moved  # type: ignore[assignment]
    broken = placing.why_not(position, side, exact)
    return Draft(number, place=nearest(position, side, place, number, to) if broken else exact), broken


def at_other_corner(decision: SchnippDecision) -> Draft:
    position = decision.view.position
    side = decision.seat % 2
    place = draft_of(decision).place
    other = replace(place, other_corner=not place.other_corner, taker=None)
    if place.taker:
        other = lineups.with_taker(position, side, other, place.taker.pawn)
    for spot in place.moved:  # it makes way if it stands too near the new corner
        other = lineups.with_moved(position, side, other, spot.pawn, spot.at)
    return placing_as(decision, other)


def _where(decision: SchnippDecision, place: Place, number: int) -> Point:
    pawn = placing.placed(decision.view.position, decision.seat % 2, place).pawn(decision.seat % 2, number)
    assert pawn is not None
    return pawn.at
