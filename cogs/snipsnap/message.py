"""The race's message, in which the dice are the buttons.

It has no picture, and through a game it has the same lines and the same buttons with the same ids, so that none moves
and no press meets an id that has been replaced. Each line is kept short enough not to wrap on a phone.
"""

from collections.abc import Mapping, Sequence

import discord
from discord import ButtonStyle, SelectOption

from bot.engine.language import N_, tr, trn
from bot.engine.names import as_read
from bot.engine.phrases import listed, shortened
from bot.games.snipsnap import choices, judging
from bot.games.snipsnap.game import BETWEEN_GAMES
from bot.games.snipsnap.model import Face, Phase, State
from bot.tables.changes.racing import READY_PATIENCE
from bot.tables.table import Table
from bot.ui.address import Button, Controls, Row, rows_of
from bot.ui.messages import table_message
from bot.ui.names import plain, seat_names
from bot.ui.panel import Part
from bot.ui.widths import SMALL_LINE, fitted, width
from renderers.snipsnap import words
from renderers.snipsnap.emojis import GONE, SNIP, UNICODE, name_of

Emojis = Mapping[str, str]

TOO_EARLY = N_("⏱️ Too early: grab again")
OWN_DIE = N_("👉 Own die: grab a rival's")
HOW_TO_GRAB = N_("Press a rival's die that you have too.")
BRIEFLY = 2.0  # seconds; a private line pushes the buttons up the screen, so in a race it goes again quickly
STAND_IN = "🤖"
GAP = "-# \u200b"
"""A blank line above a name, which keeps it nearer to its own dice than to those before."""
NAME_LENGTH = 14
NAME_IN_A_HEADING = 7.0  # ems
NAME_ON_A_DIE = 2.5  # ems, which is what five buttons leave of a phone's width
UNFRAMED_LINE = SMALL_LINE + 2.5  # ems
DISCORDS_ROW = 5  # buttons
MOST_NAMED_ROWS = 5
"""Six rows of dice leave only one of a message's 40 components for text."""
ROLL_IDS = 2**24
"""The last row's numeric id is this plus the roll. It comes back with a press, and is no part of any button's id."""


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
            f"{'✅' if seat in state.ready else '▫️'} {emojis[name_of(seat)]} **{name}** · {words.standing(state, seat)}"
            for seat, name in enumerate(names)
        ),
        how_to_play(emojis),
        None if table.solo else f"{tr('Waiting for {names}.', names=waited)} {patience}",
        table_message.footer(table),
        Row(ready, table_message.menu_button(table)),
    ]


def how_to_play(emojis: Emojis) -> str:
    return tr(
        "When the dice appear, press **a rival's die** that matches one of yours. "
        "With {yours} against {theirs}, press their {match}. No match anywhere? Press **SNIP SNAP**.",
        yours=f"{emojis[name_of(0, Face.SOCK)]} {emojis[name_of(0, Face.SHARK)]}",
        theirs=f"{emojis[name_of(1, Face.SHARK)]} {emojis[name_of(1, Face.SUN)]}",
        match=emojis[name_of(1, Face.SHARK)],
    )


def running(table: Table, state: State, result: State, tips: Mapping[int, str], emojis: Emojis) -> list[Part]:
    """`result` is the roll whose calls are shown: this one or, during a countdown, the one before.

    `tips` are for the seats that have pressed to no effect.
    """
    controls, names = Controls(table.game.name, table.id), table.names
    is_crowded = len(state.playing) > MOST_NAMED_ROWS
    names, tags = _tagged(names) if is_crowded else (names, [])
    short_names = [plain(fitted(name, NAME_IN_A_HEADING)) for name in table.names]
    lines = [f"### {_heading(state, short_names)}", f"-# {_news(state, short_names)}"]
    parts: list[Part] = []
    for seat in state.playing:
        mark = emojis[name_of(seat)] + (STAND_IN if table.seats[seat].left is not None else "")
        said = note(result, seat) or tips.get(seat) or f"· {words.standing(state, seat)}"
        line = name_line(mark, names[seat], said, UNFRAMED_LINE)
        if is_crowded:
            lines.append(line)
        else:
            parts.append(f"{GAP}\n{line}")
        parts += dice(controls, "call", state, seat, emojis, tags[seat] if tags else None)
    last = Row(snip_snap(controls, "call", emojis), table_message.menu_button(table), id=ROLL_IDS + state.roll)
    return ["\n".join(lines), *parts, last]


def in_words(table: Table, state: State, seat: int) -> list[Row]:
    """A die's button has no room for a label, so a screen reader gets the same calls as menus: one for each rival."""
    controls = Controls(table.game.name, table.id)
    if state.phase is Phase.READY and seat in state.playing and seat not in state.ready:
        return [Row(Controls(table.game.name, table.id, state.roll).button("ready", tr("Ready")))]
    if state.phase is not Phase.OPEN or seat not in state.playing or seat in state.barred:
        return []
    rows = []
    for rival in (other for other in state.playing if other != seat):
        options = [
            SelectOption(label=words.picture_name(face), value=f"{state.roll} {choices.choice_of(spot)}")
            for spot, face in judging.lying(state, state.claims).items()
            if spot[0] == rival
        ]
        if options:
            rows.append(controls.menu("grab", tr("Grab a die from {name}…", name=table.names[rival]), options, rival))
    return [*rows, Row(controls.button("grab", "SNIP SNAP", f"{state.roll} {choices.SNIP_SNAP}"))]


def roll_shown(message: discord.Message | None) -> int:
    """Negative if it is not a running race's message."""
    return (getattr(message.components[-1], "id", None) or 0 if message and message.components else 0) - ROLL_IDS


def dice(controls: Controls, verb: str, state: State, seat: int, emojis: Emojis, tag: str | None = None) -> list[Row]:
    """A button for each die that the seat was dealt, even once it has gone. The last has the `tag` as its label."""
    lying, held = judging.lying(state, state.claims), len(state.hands[seat])
    buttons = []
    for place in range(held + len(state.removed[seat])):
        is_there = (seat, place) in lying if state.faces else place < held
        emoji = emojis[name_of(seat, lying.get((seat, place))) if is_there else GONE]
        buttons.append(controls.button(verb, None, choices.choice_of((seat, place)), emoji=emoji))
    buttons[-1].label = tag
    return [Row(*buttons)] if len(buttons) <= DISCORDS_ROW else rows_of(buttons)


def snip_snap(controls: Controls, verb: str, emojis: Emojis) -> Button:
    return controls.button(verb, "SNIP SNAP", choices.SNIP_SNAP, emoji=emojis[SNIP], style=ButtonStyle.primary)


def name_line(mark: str, name: str, note: str, room: float = SMALL_LINE) -> str:
    name = fitted(shortened(name, NAME_LENGTH), room - width(f"{mark}  {note}"))
    return f"-# {mark} **{plain(name)}** {note}".rstrip()


def note(state: State, seat: int) -> str:
    """What came of a seat's calls in a roll, if it has made any. It has no picture, which could pass for a die."""
    if state.winner is not None:
        won = trn("{count} game won", "{count} games won", state.wins[seat])
        return f"{'🏅' if seat == state.winner else '·'} {won}"
    claims = [number for number, claim in enumerate(state.claims) if claim.call.seat == seat]
    faces = [state.claims[number].call.face for number in claims]
    snapped = " + ".join(words.picture_name(face) if face else UNICODE[SNIP] for face in faces)
    mishap = words.mishap(state, seat)
    if mishap and seat in state.barred:
        return f"{'✅' if claims else ''}🚫 {words.why_not(mishap)}"
    if len(claims) == 1:
        return f"✅ {snapped} {words.claim_time(state, claims[0])}"
    if len(claims) == 2:
        return f"✅ {snapped}"
    if claims:
        return f"✅ {tr('Three snaps!')}"
    return f"⏱️ {words.why_not(mishap)}" if mishap else ""


def _tagged(names: Sequence[str]) -> tuple[list[str], list[str]]:
    """The names to list, and a tag for each one's row: its first letters or, if those tell too little, its number."""
    tags = [max((name[:n] for n in range(5) if width(name[:n]) <= NAME_ON_A_DIE), key=len).strip() for name in names]
    if len({as_read(tag) for tag in tags} - {""}) == len(names):
        return list(names), tags
    numbers = [str(seat + 1) for seat in range(len(names))]
    return [f"{number} {name}" for number, name in zip(numbers, names, strict=True)], numbers


def _heading(state: State, names: Sequence[str]) -> str:
    prompt = words.prompt(state, names)
    if state.phase is Phase.OPEN and (limit := judging.snap_limit(state)) > 1:
        return f"{prompt} {trn('{count} snap left', '{count} snaps left', limit - len(state.claims))}"
    return prompt


def _news(state: State, names: Sequence[str]) -> str:
    if state.winner is not None:
        return tr("The next game is in {seconds} seconds.", seconds=BETWEEN_GAMES // 1000)
    if state.claims:
        call = state.claims[-1].call
        return f"{names[call.seat]}: **{words.snap_name(call.face)}**"
    if state.phase is Phase.COUNTDOWN and len(state.playing) < len(names):
        return tr("Only the tied leaders play this game.")
    return tr(HOW_TO_GRAB)
