"""A race's review: how quick a player was beside the others, and the matches that they missed."""

from collections.abc import Iterator, Sequence
from statistics import median

from bot.engine.language import tr, trn
from bot.games.snipsnap.model import WRONG, Judged, Rolled, State, Verdict
from renderers.snipsnap import words

MOST_MISSES = 5


def report(scene: words.SnapScene, seat: int, names: Sequence[str]) -> str:
    calls = [event for turn in scene.turns for event in turn.events if isinstance(event, Judged)]
    lines = [f"**{tr('Time to find a match')}**"]
    for each in sorted(range(len(names)), key=lambda each: each != seat):
        found = [judged.call.at for judged in calls if judged.call.seat == each and _was_right(judged)]
        lines.append(_times(names[each], found))
    if wrong := sum(judged.call.seat == seat and judged.verdict in WRONG for judged in calls):
        lines.append(trn("You made {count} wrong call.", "You made {count} wrong calls.", wrong))
    missed = [*_missed(scene, seat, names)]
    if not missed:
        return "\n".join([*lines, tr("You went for a match on every roll that gave you one.")])
    heading = trn("You let {count} match go by", "You let {count} matches go by", len(missed))
    return "\n".join([*lines, f"**{heading}**", *missed[-MOST_MISSES:]])


def _was_right(judged: Judged) -> bool:
    """Or would have been. With two players the first snap ends the roll, so the runner-up's call is always late."""
    return judged.verdict is Verdict.RIGHT or judged.lost_to is not None


def _times(name: str, found: Sequence[int]) -> str:
    if not found:
        return "- " + tr("{name} made no right call.", name=name)
    usual, best = words.seconds(round(median(found))), words.seconds(min(found))
    return "- " + tr("{name} usually took {usual}, and {best} at best.", name=name, usual=usual, best=best)


def _missed(scene: words.SnapScene, seat: int, names: Sequence[str]) -> Iterator[str]:
    rolls: list[tuple[State, list[Judged]]] = []
    for turn in scene.turns:
        for event in turn.events:
            if isinstance(event, Rolled):
                rolls.append((turn.after.state, []))
            elif isinstance(event, Judged) and rolls:
                rolls[-1][1].append(event)
    for state, calls in rolls:
        if seat in state.stand_ins or any(judged.call.seat == seat and _was_right(judged) for judged in calls):
            continue
        pairs = ((other, face) for other, row in enumerate(state.faces) for face in row if other != seat)
        if pair := next(((other, face) for other, face in pairs if face in state.faces[seat]), None):
            told = tr(
                "On roll {roll}, you and {name} both had this picture: {picture}.",
                roll=state.roll,
                name=names[pair[0]],
                picture=words.picture_name(pair[1]),
            )
            yield f"- {told}"
