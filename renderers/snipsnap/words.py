"""Snip Snap in sentences."""

from collections.abc import Sequence

from bot.engine.phrases import listed, plural
from bot.engine.scene import Scene
from bot.games.snipsnap import judging, rules
from bot.games.snipsnap.model import WRONG, Event, Face, GameWon, Judged, Paused, Phase, Rolled, State, Verdict, View

SnapScene = Scene[View, Event]

_WHY_IN_FULL = {
    Verdict.BEATEN: "someone was quicker, so there is no penalty",
    Verdict.LATE: "the roll was already over",
    Verdict.NOT_YOURS: "wrong, they had no such die",
    Verdict.NOBODY_ELSE: "wrong, nobody else had one",
    Verdict.MATCH_LEFT: "wrong, there was still a match",
}


def call_name(face: Face | None) -> str:
    return face.upper() if face else "SNIP SNAP"


def seconds(ms: int) -> str:
    return f"{ms / 1000:.2f} s"


def prompt(state: State, names: Sequence[str]) -> str:
    if state.phase is Phase.READY:
        return "Paused. Ready for a fresh roll?" if state.roll else "Ready to race?"
    if state.phase is Phase.COUNTDOWN:
        return "Get ready…"
    if state.phase is Phase.OPEN:
        return "Call your match!"
    return f"Roll {state.roll} is over" if state.winner is None else f"{names[state.winner]} wins the game!"


def claim_time(state: State, number: int) -> str:
    margin, time = judging.margin(state, number), seconds(state.claims[number].call.at)
    if margin is None:
        return time
    places = 2 if margin >= 10 else 3
    return f"{time}, {margin / 1000:.{places}f} ahead" if margin else f"{time}, won a tie"


def mishap(state: State, seat: int) -> Judged | None:
    """A seat's wrong call, or else its last fruitless one."""
    own = [j for j in state.calls if j.call.seat == seat and j.verdict is not Verdict.RIGHT]
    return next((j for j in own if j.verdict in WRONG), own[-1] if own else None)


def why_not(state: State, judged: Judged) -> str:
    """Why a call won nothing, said to its caller in few enough words to fit beside their name."""
    call = judged.call
    if judged.verdict is Verdict.BEATEN:
        return f"Beaten to it, {seconds(call.at)}"
    if judged.verdict is Verdict.LATE:
        return f"Too late, {seconds(call.at)}"
    if call.face is None:
        return "You missed a match"
    if judged.verdict is Verdict.NOBODY_ELSE:
        return f"Only you have {call.face}" if call.face in (Face.SNOW, Face.SURF) else f"Only you have a {call.face}"
    return f"Your {call.face} is gone" if call.face in state.faces[call.seat] else f"You have no {call.face}"


def standing(state: State, seat: int) -> str:
    if seat not in state.playing:
        return "sitting out"
    wins = f", {state.wins[seat]} won" if state.options.games > 1 else ""
    return f"{rules.dice_left(state, seat)} left{wins}"


def narrate(event: Event, names: Sequence[str]) -> str:
    match event:
        case Rolled(roll):
            return f"Roll {roll}."
        case Judged(call, verdict):
            said = f"{names[call.seat]} called {call_name(call.face)} in {seconds(call.at)}"
            if verdict is Verdict.RIGHT:
                return f"{said}, matching {names[event.taken[0]]}." if event.taken else f"{said}: nothing matched."
            return f"{said}: {_WHY_IN_FULL[verdict]}."
        case GameWon(seat):
            return f"{names[seat]} won the game."
        case Paused():
            return "The race was paused."


def alt(scene: SnapScene) -> str:
    state, names = scene.view.state, scene.short_names
    lying, rows = judging.lying(state, state.claims), []
    for seat in state.playing:
        faces = listed(face for (owner, _), face in lying.items() if owner == seat)
        left = plural(rules.dice_left(state, seat), "die", "dice")
        rows.append(f"{names[seat]}, {left} left{', barred' if seat in state.barred else ''}{faces and ': '}{faces}.")
    return " ".join([f"Snip Snap. {prompt(state, names)}", *rows, *(narrate(call, names) for call in state.calls)])
