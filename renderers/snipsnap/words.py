"""Snip Snap in sentences."""

from collections.abc import Sequence
from functools import partial

from bot.engine.language import N_, tr, trc, trn
from bot.engine.phrases import capitalised, listed, number
from bot.engine.scene import Scene
from bot.games.snipsnap import judging, rules
from bot.games.snipsnap.model import WRONG, Event, Face, GameWon, Judged, Paused, Phase, Rolled, State, Verdict, View

SnapScene = Scene[View, Event]

_WHY_IN_FULL = {
    Verdict.BEATEN: N_("{name} called {call} in {time}: someone was quicker, so there is no penalty."),
    Verdict.LATE: N_("{name} called {call} in {time}: the roll was already over."),
    Verdict.NOT_YOURS: N_("{name} called {call} in {time}: wrong, they had no such die."),
    Verdict.NOBODY_ELSE: N_("{name} called {call} in {time}: wrong, nobody else had one."),
    Verdict.MATCH_LEFT: N_("{name} called {call} in {time}: wrong, there was still a match."),
}


def face_name(face: Face) -> str:
    return {
        Face.SNOW: trc("a die's picture", "snow"),
        Face.STAR: trc("a die's picture", "star"),
        Face.SHARK: trc("a die's picture", "shark"),
        Face.SUN: trc("a die's picture", "sun"),
        Face.SHOE: trc("a die's picture", "shoe"),
        Face.SPLAT: trc("a die's picture", "splat"),
        Face.SURF: trc("a die's picture", "surf"),
        Face.SNAKE: trc("a die's picture", "snake"),
        Face.SOCK: trc("a die's picture", "sock"),
    }[face]


def picture_name(face: Face) -> str:
    return capitalised(face_name(face))


def call_name(face: Face | None) -> str:
    return face_name(face).upper() if face else "SNIP SNAP"


def snap_name(face: Face | None) -> str:
    """What is called out."""
    return tr("{picture} SNAP!", picture=call_name(face)) if face else "SNIP SNAP!"


def seconds(ms: int) -> str:
    return tr("{seconds} s", seconds=number(ms / 1000, padded=True))


def dice_left(state: State, seat: int) -> str:
    return trn("{count} die left", "{count} dice left", rules.dice_left(state, seat))


def showing(state: State, seat: int) -> str:
    """The pictures on a seat's dice that are still on the table."""
    return listed(face_name(face) for (owner, _), face in judging.lying(state, state.claims).items() if owner == seat)


def prompt(state: State, names: Sequence[str]) -> str:
    if state.phase is Phase.READY:
        return tr("Paused. Ready for a fresh roll?") if state.roll else tr("Ready to race?")
    if state.phase is Phase.COUNTDOWN:
        return tr("Get ready…")
    if state.phase is Phase.OPEN:
        return tr("Grab a match!")
    if state.winner is None:
        return tr("Roll {roll} is over", roll=state.roll)
    return tr("{name} wins the game!", name=names[state.winner])


def claim_time(state: State, claim: int) -> str:
    margin, time = judging.margin(state, claim), seconds(state.claims[claim].call.at)
    if margin is None:
        return time
    if not margin:
        return tr("{time}, won a tie", time=time)
    return tr("{time}, {margin} ahead", time=time, margin=number(margin / 1000, 2 if margin >= 10 else 3, padded=True))


def mishap(state: State, seat: int) -> Judged | None:
    """A seat's wrong call, or else its last fruitless one."""
    own = [j for j in state.calls if j.call.seat == seat and j.verdict is not Verdict.RIGHT]
    return next((j for j in own if j.verdict in WRONG), own[-1] if own else None)


def why_not(judged: Judged) -> str:
    """Why a call won nothing, in few enough words to fit beside its caller's name. Everyone reads it."""
    call = judged.call
    if judged.verdict is Verdict.BEATEN:
        return tr("Beaten to it, {time}", time=seconds(call.at))
    if judged.verdict is Verdict.LATE:
        return tr("Too late, {time}", time=seconds(call.at))
    if call.face is None:
        return tr("Missed a match, +1 die") if judged.die_back else tr("Missed a match")
    if judged.verdict is Verdict.NOBODY_ELSE:
        return tr("{picture}: no match", picture=picture_name(call.face))
    return tr(N_("No {face}, +1 die") if judged.die_back else N_("No {face}"), face=face_name(call.face))


def standing(state: State, seat: int) -> str:
    if seat not in state.playing:
        return tr("sitting out")
    left = rules.dice_left(state, seat)
    if state.options.games > 1:
        return tr("{dice} left, {games} won", dice=left, games=state.wins[seat])
    return tr("{dice} left", dice=left)


def narrate(event: Event, names: Sequence[str]) -> str:
    match event:
        case Rolled(roll):
            return tr("Roll {roll}.", roll=roll)
        case Judged(call, verdict):
            said = partial(tr, name=names[call.seat], call=call_name(call.face), time=seconds(call.at))
            if verdict is not Verdict.RIGHT:
                back = f" {tr('{name} takes a die back.', name=names[call.seat])}" if event.die_back else ""
                return said(_WHY_IN_FULL[verdict]) + back
            if event.taken:
                return said(
                    N_("{name} called {call} in {time}, grabbing a die from {rival}."), rival=names[event.taken[0]]
                )
            return said(N_("{name} called {call} in {time}: nothing matched."))
        case GameWon(seat):
            return tr("{name} won the game.", name=names[seat])
        case Paused():
            return tr("The race was paused.")


def alt(scene: SnapScene) -> str:
    state, names, rows = scene.view.state, scene.short_names, []
    for seat in state.playing:
        facts = [names[seat], dice_left(state, seat), *([tr("out of this roll")] if seat in state.barred else [])]
        faces = showing(state, seat)
        rows.append(f"{', '.join(facts)}{faces and ': '}{faces}.")
    told = [f"Snip Snap. {prompt(state, names)}", *rows, *(narrate(call, names) for call in state.calls)]
    return " ".join(told)
