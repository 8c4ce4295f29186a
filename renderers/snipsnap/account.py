"""The whole of a Snip Snap position in sentences. Like the picture, it leaves the matches for the player to find."""

from collections.abc import Iterator, Sequence

from bot.engine.language import N_, tr, trn
from bot.games.snipsnap import judging
from bot.games.snipsnap.model import Phase, State
from renderers.snipsnap import words


def describe(state: State, seat: int | None, names: Sequence[str]) -> str:
    own_first = sorted(range(len(names)), key=lambda player: player != seat)
    prompt = words.prompt(state, names)
    lines = [f"{prompt}." if state.phase in (Phase.RECAP, Phase.OVER) and state.winner is None else prompt]
    if state.faces:
        for player in (player for player in own_first if player in state.playing):
            shows = N_("You show {faces}.") if player == seat else N_("{name} shows {faces}.")
            lines.append(tr(shows, name=names[player], faces=words.showing(state, player) or tr("no dice")))
    if state.phase is Phase.OPEN:
        left = judging.snap_limit(state) - len(state.claims)
        lines.append(
            trn("This roll allows {count} more right call.", "This roll allows {count} more right calls.", left)
        )
    lines += (words.narrate(call, names) for call in state.calls)
    for player in own_first:
        name = tr("{name} (you)", name=names[player]) if player == seat else names[player]
        lines.append(f"{name}: {', '.join(_standing(state, player))}.")
    if state.options.games > 1:
        lines.append(tr("The series has {games} games.", games=state.options.games))
    return "\n".join(lines)


def _standing(state: State, seat: int) -> Iterator[str]:
    playing = seat in state.playing
    yield words.dice_left(state, seat) if playing else tr("sitting out")
    if seat in state.barred:
        yield tr("out of this roll")
    if state.phase is Phase.READY and playing:
        yield tr("ready") if seat in state.ready else tr("not ready yet")
    if state.options.games > 1:
        yield trn("{count} game won", "{count} games won", state.wins[seat])
