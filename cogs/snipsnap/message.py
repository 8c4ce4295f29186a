"""The race's message. It has no picture, and the same lines from countdown to recap, so that no button moves.

Each line is kept short enough not to wrap on a phone.
"""

from collections.abc import Container, Mapping, Sequence

from discord import ButtonStyle

from bot.engine.language import N_, tr, trn
from bot.engine.phrases import listed, shortened
from bot.games.snipsnap import judging
from bot.games.snipsnap.model import Face, Phase, State
from bot.tables.changes.racing import READY_PATIENCE
from bot.tables.table import Table
from bot.ui.address import Controls, Row
from bot.ui.messages import table_message
from bot.ui.names import plain, seat_names
from bot.ui.panel import Part
from bot.ui.widths import SMALL_LINE, fitted, width
from renderers.snipsnap import words
from renderers.snipsnap.emojis import GONE, HIDDEN, SNIP, UNICODE

Emojis = Mapping[str, str]

TOO_EARLY = N_("⏱️ Too early: call again")
BRIEFLY = 2.0  # seconds; a private line pushes the buttons up the screen, so in a race it goes again quickly
NAME_LENGTH = 14
NAME_IN_A_HEADING = 7.0  # ems
CALLS_A_ROW = 2
"""Three buttons with a picture and a word each are wider than a phone."""
MOST_ROWS_OF_LARGE_DICE = 4


def resting(table: Table, state: State, emojis: Emojis) -> list[Part]:
    names = seat_names(table)
    waited = listed(names[seat.number] for seat in table.seats if seat.waiting and not table.is_computers(seat))
    patience = tr("Once someone is ready, the others have {seconds} seconds.", seconds=READY_PATIENCE.seconds)
    if not all(seat.present_at for seat in table.people if seat.waiting):
        patience = tr("It has been a while, so the race starts only when everyone is ready.")
    ready = Controls(table.game.name, table.id, state.roll).button("ready", tr("Ready"), style=ButtonStyle.success)
    return [
        f"### {words.prompt(state, names)}",
        "\n".join(
            f"{'✅' if seat in state.ready else '▫️'} **{name}** · {words.standing(state, seat)}"
            for seat, name in enumerate(names)
        ),
        how_to_play(emojis),
        None if table.solo else f"{tr('Waiting for {names}.', names=waited)} {patience}",
        table_message.footer(table),
        Row(ready, table_message.menu_button(table)),
    ]


def how_to_play(emojis: Emojis) -> str:
    return tr(
        "When the dice appear, press the picture that **you and someone else** both have. "
        "With {yours} against {theirs}, that is **Shark**. No match anywhere? Press **SNIP SNAP**.",
        yours=f"{emojis[Face.SOCK]} {emojis[Face.SHARK]}",
        theirs=f"{emojis[Face.SHARK]} {emojis[Face.SUN]}",
    )


def running(table: Table, state: State, result: State, early: Container[int], emojis: Emojis) -> list[Part]:
    """`result` is the roll whose calls are shown: this one or, during a countdown, the one before."""
    size = "#" if len(table.seats) <= MOST_ROWS_OF_LARGE_DICE else "##"
    rows = []
    for seat, name in enumerate(table.names):
        said = note(result, seat) or (tr(TOO_EARLY) if seat in early else f"· {words.standing(state, seat)}")
        rows += [name_line(name, said), f"{size} {dice(state, seat, emojis)}"]
    return [
        "\n".join([f"### {_heading(state, table.names)}", *rows]),
        *calls(Controls(table.game.name, table.id, state.roll), "call", emojis),
        Row(table_message.menu_button(table)),
    ]


def calls(controls: Controls, verb: str, emojis: Emojis, prefix: str = "") -> list[Row]:
    """Each button's argument is `prefix` and then its face, which SNIP SNAP lacks."""
    buttons = [controls.button(verb, words.button_name(face), prefix + face, emoji=emojis[face]) for face in Face]
    buttons.append(controls.button(verb, "SNIP SNAP", prefix, emoji=emojis[SNIP], style=ButtonStyle.primary))
    return [Row(*buttons[first : first + CALLS_A_ROW]) for first in range(0, len(buttons), CALLS_A_ROW)]


def name_line(name: str, note: str) -> str:
    return f"-# **{plain(fitted(shortened(name, NAME_LENGTH), SMALL_LINE - width(f' {note}')))}** {note}".rstrip()


def dice(state: State, seat: int, emojis: Emojis) -> str:
    lying = judging.lying(state, state.claims)
    faces = (lying.get((seat, place), GONE) if state.faces else HIDDEN for place in range(len(state.hands[seat])))
    return " ".join(emojis[face] for face in faces) or "💤"


def note(state: State, seat: int) -> str:
    """What came of a seat's calls in a roll, if it has made any. It has no picture, which could pass for a die."""
    if state.winner == seat:
        return tr("🏅 You won the game")
    claims = [number for number, claim in enumerate(state.claims) if claim.call.seat == seat]
    faces = (state.claims[number].call.face for number in claims)
    snapped = " + ".join(words.button_name(face) if face else UNICODE[SNIP] for face in faces)
    mishap = words.mishap(state, seat)
    if mishap and seat in state.barred:
        return f"{'✅' if claims else ''}🚫 {words.why_not(state, mishap)}"
    if len(claims) == 1:
        return f"✅ {snapped} {words.claim_time(state, claims[0])}"
    if claims:
        return f"✅ {snapped} {words.seconds(state.claims[claims[0]].call.at)}"
    return f"⏱️ {words.why_not(state, mishap)}" if mishap else ""


def _heading(state: State, names: Sequence[str]) -> str:
    prompt = words.prompt(state, [plain(fitted(name, NAME_IN_A_HEADING)) for name in names])
    if state.phase is Phase.OPEN and (limit := judging.snap_limit(state)) > 1:
        return f"{prompt} {trn('{count} snap left', '{count} snaps left', limit - len(state.claims))}"
    return prompt
