"""Whether a call is right, on the table as it stood."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from bot.games.snipsnap.model import Call, Face, Judged, Spot, State, Verdict

TIME_TO_SEE = 1000  # ms after a claim is shown, until which others may still be acting on the table before it


def snap_limit(state: State) -> int:
    return (len(state.playing) + 1) // 2


def lying(state: State, claims: Sequence[Judged]) -> dict[Spot, Face]:
    """The dice that these claims leave on the table. A barred player's dice stay."""
    gone = {spot for c in claims if c.taken for spot in (c.taken, (c.call.seat, c.own))}
    return {(s, n): face for s, row in enumerate(state.faces) for n, face in enumerate(row) if (s, n) not in gone}


def right_calls(dice: dict[Spot, Face], seat: int) -> list[Spot | None]:
    """The opponents' dice that match one of a seat's own. With no match between any two players, it is SNIP SNAP."""
    owned = {(owner, face) for (owner, _), face in dice.items()}
    if len(owned) == len(set(dice.values())):
        return [None]
    return [spot for spot, face in dice.items() if spot[0] != seat and (seat, face) in owned]


def as_heard(state: State, call: Call) -> Call | None:
    """The call with its picture. None if it is no call: the caller's own die, an empty place, or a double tap."""
    if any((judged.call.seat, judged.call.die) == (call.seat, call.die) for judged in state.calls):
        return None
    if call.die is None:
        return None if call.face else call
    face = lying(state, ()).get(call.die)
    return replace(call, face=face) if face and call.die[0] != call.seat else None


def judge(state: State, call: Call, shown: Sequence[int], chance: Random) -> Judged | None:
    """None for a grab at a place that could be seen to be empty, or at a match that the caller has just used."""
    dice = lying(state, state.claims)
    if call.die in right_calls(dice, call.seat):
        return _claim(state, call, dice, chance)
    seen = sum(at + TIME_TO_SEE <= call.at for at in shown)
    lost_to = spoiled_by(state, call)
    if lost_to is not None and lost_to >= seen:
        return None if state.claims[lost_to].call.seat == call.seat else Judged(call, Verdict.BEATEN, lost_to=lost_to)
    if call.die and call.die not in lying(state, state.claims[:seen]):
        return None
    return Judged(call, Verdict.NOT_YOURS if call.die else Verdict.MATCH_LEFT, die_back=bool(state.removed[call.seat]))


def spoiled_by(state: State, call: Call) -> int | None:
    """The last claim before which the call was right."""
    claims = state.claims
    earlier = reversed(range(len(claims)))
    return next((n for n in earlier if call.die in right_calls(lying(state, claims[:n]), call.seat)), None)


def _claim(state: State, call: Call, dice: dict[Spot, Face], chance: Random) -> Judged:
    if call.die is None:
        snapped = {claim.own for claim in state.claims if claim.call.seat == call.seat}
        unsnapped = [place for place in range(len(state.faces[call.seat])) if place not in snapped]
        return Judged(call, Verdict.RIGHT, own=chance.choice(unsnapped) if unsnapped else None)
    own = next(place for (owner, place), face in dice.items() if owner == call.seat and face is call.face)
    return Judged(call, Verdict.RIGHT, own, call.die)


def margin(state: State, claim: int) -> int | None:
    """How far a claim was ahead of the next player who had a right call ready."""
    first = state.claims[claim].call
    rivals = (j.call for j in state.calls if j.lost_to == claim and j.call.seat != first.seat)
    return min((call.at - first.at for call in rivals if call.at >= first.at), default=None)
