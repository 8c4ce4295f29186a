"""The whole of a Snip Snap position in sentences. Like the picture, it leaves the matches for the player to find."""

from collections.abc import Iterator, Sequence

from bot.engine.phrases import listed, plural
from bot.games.snipsnap import judging, rules
from bot.games.snipsnap.model import Phase, State
from renderers.snipsnap import words


def describe(state: State, seat: int | None, names: Sequence[str]) -> str:
    own_first = sorted(range(len(names)), key=lambda player: player != seat)
    called = ["You" if player == seat else name for player, name in enumerate(names)]
    prompt = words.prompt(state, names)
    lines = [prompt if prompt[-1] in "?!…" else f"{prompt}."]
    if state.faces:
        lying = judging.lying(state, state.claims)
        for player in (player for player in own_first if player in state.playing):
            faces = listed(face for (owner, _), face in lying.items() if owner == player)
            lines.append(f"{called[player]} {'show' if player == seat else 'shows'} {faces or 'no dice'}.")
    if state.phase is Phase.OPEN:
        lines.append(f"This roll allows {plural(judging.snap_limit(state) - len(state.claims), 'more right call')}.")
    lines += (words.narrate(call, names) for call in state.calls)
    for player in own_first:
        has, be = ("have", "are") if player == seat else ("has", "is")
        lines.append(f"{called[player]} {listed(_standing(state, player, has, be))}.")
    if state.options.games > 1:
        lines.append(f"The series is of {state.options.games} games.")
    return "\n".join(lines)


def _standing(state: State, seat: int, has: str, be: str) -> Iterator[str]:
    playing = seat in state.playing
    yield f"{has} {plural(rules.dice_left(state, seat), 'die', 'dice')} left" if playing else f"{be} sitting out"
    if seat in state.barred:
        yield f"{be} barred from this roll"
    if state.phase is Phase.READY and playing:
        yield f"{be} ready" if seat in state.ready else f"{be} not ready yet"
    if state.options.games > 1:
        yield f"{has} won {plural(state.wins[seat], 'game')}"
