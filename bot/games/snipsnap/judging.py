"""Whether a call is right, on the table as it stood."""

from collections.abc import Sequence
from random import Random

from bot.games.snipsnap.model import Call, Face, Judged, Spot, State, Verdict

TIME_TO_SEE = 1000  # ms after a claim is shown, until which others may still be acting on the table before it


def snap_limit(state: State) -> int:
    return (len(state.playing) + 1) // 2


def lying(state: State, claims: Sequence[Judged]) -> dict[Spot, Face]:
    """The dice that these claims leave on the table. A barred player's dice stay."""
    gone = {spot for c in claims if c.taken for spot in (c.taken, (c.call.seat, c.own))}
    return {(s, n): face for s, row in enumerate(state.faces) for n, face in enumerate(row) if (s, n) not in gone}


def right_calls(dice: dict[Spot, Face], seat: int) -> list[Face | None]:
    """Only dice of different owners match. With no match anywhere, the right call is SNIP SNAP."""
    owners = {face: {owner for (owner, _), shown in dice.items() if shown is face} for face in Face}
    matches = [face for face in Face if len(owners[face]) > 1]
    return [face for face in matches if seat in owners[face]] if matches else [None]


def is_double_tap(state: State, call: Call, shown: Sequence[int]) -> bool:
    """The same button again is a new call only if the player's snap has been shown and they still have that match."""
    again = [judged for judged in state.calls if (judged.call.seat, judged.call.face) == (call.seat, call.face)]
    if not again:
        return False
    seen = [claim for claim, at in zip(state.claims, shown, strict=False) if at <= call.at]
    return again[-1] not in seen or call.face not in right_calls(lying(state, state.claims), call.seat)


def judge(state: State, call: Call, shown: Sequence[int], chance: Random) -> Judged:
    dice = lying(state, state.claims)
    if call.face in right_calls(dice, call.seat):
        return _claim(state, call, dice, chance)
    lost_to = spoiled_by(state, call)
    if lost_to is not None and (lost_to >= len(shown) or call.at < shown[lost_to] + TIME_TO_SEE):
        return Judged(call, Verdict.BEATEN, lost_to=lost_to)
    if call.face is None:
        return Judged(call, Verdict.MATCH_LEFT)
    has_one = any(owner == call.seat and face is call.face for (owner, _), face in dice.items())
    return Judged(call, Verdict.NOBODY_ELSE if has_one else Verdict.NOT_YOURS)


def spoiled_by(state: State, call: Call) -> int | None:
    """The last claim before which the call was right."""
    claims = state.claims
    earlier = reversed(range(len(claims)))
    return next((n for n in earlier if call.face in right_calls(lying(state, claims[:n]), call.seat)), None)


def _claim(state: State, call: Call, dice: dict[Spot, Face], chance: Random) -> Judged:
    if call.face is None:
        snapped = {claim.own for claim in state.claims if claim.call.seat == call.seat}
        unsnapped = [place for place in range(len(state.faces[call.seat])) if place not in snapped]
        return Judged(call, Verdict.RIGHT, own=chance.choice(unsnapped))
    showing = [spot for spot, face in dice.items() if face is call.face]
    own = next(place for owner, place in showing if owner == call.seat)
    others = (spot for spot in showing if spot[0] != call.seat)
    next_clockwise = min(others, key=lambda spot: (spot[0] - call.seat) % len(state.hands))
    return Judged(call, Verdict.RIGHT, own, next_clockwise)


def margin(state: State, claim: int) -> int | None:
    """How far a claim was ahead of the next player who had a right call ready."""
    first = state.claims[claim].call
    rivals = (j.call for j in state.calls if j.lost_to == claim and j.call.seat != first.seat)
    return min((call.at - first.at for call in rivals if call.at >= first.at), default=None)
