"""What each press on the placing panel does to the draft."""

from dataclasses import replace

from bot.engine.game import Refusal
from bot.engine.physics import Point
from bot.games.schnipp import lineups, pitch, placing
from bot.games.schnipp.model import Phase, Place, Spot
from cogs.schnipp.draft import Draft, SchnippDesk, draft_of, placing_as


def takes(place: Place, number: int) -> bool:
    return place.taker is not None and place.taker.pawn == number


def _as_taker(desk: SchnippDesk, draft: Draft) -> bool:
    """At kick-off there is no other way to be moved."""
    return takes(draft.place, draft.pawn) or not placing.most_moved(desk.view.position, desk.seat % 2)


def places(desk: SchnippDesk, draft: Draft) -> dict[str, Point]:
    side = desk.seat % 2
    position = placing.placed(desk.view.position, side, draft.place)
    if _as_taker(desk, draft):
        return lineups.run_ups(position, side)
    posts = lineups.posts(position, side).items()
    anywhere = position.phase is not Phase.SET_UP
    return {name: spot for name, spot in posts if anywhere or pitch.depth_of(side, spot) < pitch.LENGTH / 2}


def with_choice(desk: SchnippDesk, choice: str) -> Draft:
    position = desk.view.position
    side = desk.seat % 2
    place = draft_of(desk).place
    what, which = choice.split(" ", 1)
    if what == "formation":
        return placing_as(desk, Place(placing.formation(which, side, [pawn.number for pawn in position.team(side)])))
    if what == "none":
        return placing_as(desk, Place(other_corner=place.other_corner))
    if what == "only":
        return placing_as(desk, replace(place, moved=()))
    number = int(which)
    if what == "take" and not takes(place, number):
        place = lineups.with_taker(position, side, place, number)
    elif what == "move" and all(spot.pawn != number for spot in place.moved):
        place = lineups.with_moved(position, side, place, number, _where(desk, place, number))
    return Draft(number, place=place)


def at_named_place(desk: SchnippDesk, name: str) -> Draft:
    draft = draft_of(desk)
    wanted = places(desk, draft).get(name)
    if wanted is None:
        raise Refusal("That place was offered for another pawn. Pick again.")
    put = lineups.with_taker if _as_taker(desk, draft) else lineups.with_moved
    return replace(draft, place=put(desk.view.position, desk.seat % 2, draft.place, draft.pawn, wanted))


def held_at(desk: SchnippDesk) -> Point:
    draft = draft_of(desk)
    return _where(desk, draft.place, draft.pawn)


def at_spot(desk: SchnippDesk, x: float, y: float) -> Draft:
    """Legal or not, so that a pawn can be walked across a forbidden place. It stops at the board's edge."""
    draft = draft_of(desk)
    edge = pitch.MARGIN - 1
    spot = Spot(
        draft.pawn,
        (round(min(max(x, -edge), pitch.LENGTH + edge), 1), round(min(max(y, -edge), pitch.WIDTH + edge), 1)),
    )
    if _as_taker(desk, draft):
        return replace(draft, place=replace(draft.place, taker=spot))
    return replace(draft, place=lineups.moving(desk.view.position, desk.seat % 2, draft.place, spot))


def at_other_corner(desk: SchnippDesk) -> Draft:
    position = desk.view.position
    side = desk.seat % 2
    place = draft_of(desk).place
    return placing_as(desk, lineups.suggestion(position, side, not place.other_corner))


def _where(desk: SchnippDesk, place: Place, number: int) -> Point:
    pawn = placing.placed(desk.view.position, desk.seat % 2, place).pawn(desk.seat % 2, number)
    assert pawn is not None
    return pawn.at
