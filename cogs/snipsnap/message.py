"""The race's message. From countdown to recap it has the same lines, each short enough not to wrap on a phone."""

from discord import ButtonStyle

from bot.engine.names import TELLING_LETTERS
from bot.engine.phrases import listed, shortened
from bot.engine.scene import Picture
from bot.games.snipsnap import judging
from bot.games.snipsnap.model import Face, Phase, State
from bot.tables.changes.racing import READY_PATIENCE
from bot.tables.table import Table
from bot.ui.address import Controls, Row, rows_of
from bot.ui.messages import table_message
from bot.ui.names import plain, seat_names
from bot.ui.panel import Part
from renderers.snipsnap import words

EMOJI = dict(zip((*Face, None), ("❄️", "⭐", "🦈", "🌞", "👟", "💥", "🏄", "🐍", "🧦", "✂️"), strict=True))
SEAT_MARKS = ("🔶", "⚡", "🔺", "➕", "🟩", "🌙")
"""The emblems of the seats' badges in the picture."""
NAME_LENGTH = TELLING_LETTERS + 1  # and an ellipsis


def parts(table: Table, state: State, picture: Picture) -> list[Part]:
    names = [plain(shortened(name, NAME_LENGTH)) for name in table.names]
    controls = Controls(table.game.name, table.id, state.roll)
    menu = table_message.menu_button(table)
    heading = f"### {words.prompt(state, names)}"
    if state.phase is Phase.READY:
        waited = listed(seat_names(table)[s.number] for s in table.seats if s.waiting and not table.is_computers(s))
        patience = f"Once someone is ready, the others have {READY_PATIENCE.seconds} seconds."
        if not all(seat.present_at for seat in table.people if seat.waiting):
            patience = "It has been a while, so the race starts only when everyone is ready."
        return [
            heading,
            picture,
            "When the dice appear, press the picture that **you and someone else** both have. "
            "No match anywhere? Press **SNIP SNAP**.",
            None if table.solo else f"Waiting for {waited}. {patience}",
            table_message.footer(table),
            Row(controls.button("ready", "Ready", style=ButtonStyle.success), menu),
        ]
    calls = [controls.button("call", face.title(), face, emoji=EMOJI[face]) for face in Face]
    snip = controls.button("call", "SNIP SNAP", emoji=EMOJI[None], style=ButtonStyle.primary)
    return [
        "\n".join([heading, *claim_lines(state, names)]),
        picture,
        "\n".join(_row(state, seat, name) for seat, name in enumerate(names)),
        *rows_of(calls),
        Row(snip, menu),
    ]


def claim_lines(state: State, names: list[str]) -> list[str]:
    lines = [
        f"{EMOJI[claim.call.face]} **{names[claim.call.seat]}** {words.claim_time(state, number)}"
        for number, claim in enumerate(state.claims)
    ]
    unclaimed = "not claimed" if state.phase is Phase.RECAP else "up for grabs"
    return lines + [f"▫️ Snap {n + 1}: {unclaimed}" for n in range(len(lines), judging.snap_limit(state))]


def _row(state: State, seat: int, name: str) -> str:
    note = words.standing(state, seat)
    if mishap := words.mishap(state, seat):
        call = mishap[0].call
        why = mishap[1]
        note = (
            f"🚫 {EMOJI[call.face]} {why}"
            if seat in state.barred
            else f"{EMOJI[call.face]} {why}, {words.seconds(call.at)}"
        )
    lying = judging.lying(state, state.claims)
    dice = (
        "🎲" if not state.faces else EMOJI[lying[seat, place]] if (seat, place) in lying else "▪️"
        for place in range(len(state.hands[seat]))
    )
    return f"-# {SEAT_MARKS[seat]} **{name}** · {note}\n# {' '.join(dice) or '💤'}"
