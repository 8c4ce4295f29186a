"""The placing panel: a suggestion to take, named places to pick, and arrows or numbers for any other spot."""

from functools import partial

from discord import ButtonStyle, SelectOption

from bot.engine.language import tr
from bot.games.schnipp import pitch, placing
from bot.games.schnipp.draft import Draft, draft_of
from bot.games.schnipp.model import Phase, Restart
from bot.games.schnipp.shifting import places, takes
from bot.ui.address import Row
from bot.ui.panel import Layout
from cogs.schnipp.desk import SchnippDesk
from renderers.schnipp import preview, words

STRIDE, STEP = 30, 5  # mm
ARROWS = (("←", -1, 0), ("↑", 0, -1), ("↓", 0, 1), ("→", 1, 0))


def axes() -> tuple[str, str]:
    """What the two numbers of a typed spot mean."""
    return (
        tr("0 is the left goal line and {length} the right", length=round(pitch.LENGTH)),
        tr("0 is the top touchline and {width} the bottom", width=round(pitch.WIDTH)),
    )


def panel(desk: SchnippDesk) -> Layout:
    position = desk.view.position
    side = desk.seat % 2
    controls = desk.controls
    draft = draft_of(desk)
    broken = placing.why_not(position, side, draft.place)
    buttons = [
        controls.button(
            "place", tr("Place them") if position.phase is Phase.SET_UP else tr("Place"), style=ButtonStyle.success
        ),
        controls.button("spot", tr("Type a spot")),
    ]
    if position.phase is Phase.RESTART and position.restart is Restart.GOAL_KICK:
        buttons.append(controls.button("corner", tr("Other corner")))
    if position.phase is Phase.REPLY:
        buttons.append(controls.button("stand", tr("Always take the suggestion"), 1))
    return [
        _instructions(desk),
        partial(preview.picture, desk.scene, side, draft.place, draft.pawn, legal=not broken),
        f"🚫 {broken}" if broken else None,
        _pawn_menu(desk, draft),
        controls.menu(
            "post",
            tr("Put pawn {number}…", number=draft.pawn),
            [SelectOption(label=tr(name), value=name) for name in places(desk, draft)],
        ),
        *(
            Row(*(controls.button("shift", f"{arrow} {size}", f"{x * size} {y * size}") for arrow, x, y in ARROWS))
            for size in (STRIDE, STEP)
        ),
        Row(*buttons),
    ]


def _instructions(desk: SchnippDesk) -> str:
    position = desk.view.position
    task, rule = words.placing_task(position)
    return f"**{task}**\n-# {words.your_side(desk.seat % 2)} {rule}"


def _pawn_menu(desk: SchnippDesk, draft: Draft) -> Row | None:
    position = desk.view.position
    side = desk.seat % 2
    pawns = placing.off_board(position, side) or position.team(side)
    choices: dict[str, str] = {}
    if position.phase is Phase.RESTART:
        restart = words.restart_name(position.restart)
        choices |= {
            f"take {pawn.number}": tr("Pawn {number} takes the {restart}", number=pawn.number, restart=restart)
            for pawn in pawns
        }
        pawns = [pawn for pawn in pawns if not takes(draft.place, pawn.number)]
    if placing.most_moved(position, side):
        choices |= {f"move {pawn.number}": tr("Move pawn {number}", number=pawn.number) for pawn in pawns}
    if position.phase is Phase.SET_UP:
        choices |= {f"formation {name}": tr("Formation: {name}", name=tr(name)) for name in placing.FORMATIONS}
    elif position.phase is not Phase.RETURN:
        if draft.place.taker and draft.place.moved:
            choices[f"only {draft.place.taker.pawn}"] = tr("Move no other pawn")
        choices["none 0"] = tr("Leave every pawn where it is")
    options = [SelectOption(label=text, value=value) for value, text in choices.items()]
    placeholder = tr("Pick a formation, or a pawn to move…") if position.phase is Phase.SET_UP else tr("Pick a pawn…")
    return desk.controls.menu("who", placeholder, options) if len(options) > 1 else None
