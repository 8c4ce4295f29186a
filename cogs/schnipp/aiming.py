"""The parts of the aim panel that are Schnipp's own."""

from dataclasses import replace

from discord import ButtonStyle

from bot.engine.language import tr, trn
from bot.games.schnipp import budget, shots
from bot.games.schnipp.draft import Draft, aiming_at, aiming_with, draft_of, pawn_of
from bot.games.schnipp.model import Flick, Pawn, Position
from bot.ui.address import Button, Row
from cogs.schnipp.desk import SchnippDesk
from renderers.schnipp import words
from renderers.schnipp.commentary import SchnippCommentary

TAUGHT_MOVES = 1
"""After this many, the panel no longer explains its aid."""


def pawn_buttons(desk: SchnippDesk, chosen: int) -> Row | None:
    position = desk.view.position
    pawns = budget.playable(position, desk.seat)
    buttons = [
        desk.controls.button(
            "pawn",
            _label(position, pawn),
            pawn.number,
            style=ButtonStyle.primary if pawn.number == chosen else ButtonStyle.secondary,
        )
        for pawn in pawns
    ]
    return Row(*buttons) if len(buttons) > 1 else None


def _label(position: Position, pawn: Pawn) -> str:
    """It gives a limit only once the pawn has been used, and may not take all the flicks that are left."""
    left = budget.left_for(position, pawn.number)
    used = any(number == pawn.number for _, number in position.flicks)
    if used and left < budget.flicks_left(position):
        return tr("Pawn {number} ({left} left)", number=pawn.number, left=left)
    return words.own_pawn(pawn.number)


def other_choices(desk: SchnippDesk) -> list[Button]:
    position = desk.view.position
    buttons = []
    if len(budget.flickers(position)) > 1:
        buttons.append(desk.controls.button("partner", tr("Let my partner flick")))
    # In a puzzle, ending could only throw the attempt away. When it is suggested, it has the green button.
    if not (position.par or budget.why_not_stop(position) or draft_of(desk).stopping):
        buttons.append(desk.controls.button("end", tr("End the move")))
    return buttons


def instructions(desk: SchnippDesk) -> str:
    position = desk.view.position
    side, left = desk.seat % 2, budget.flicks_left(position)
    if position.par:
        return trn(
            "**Score on the right in {count} flick.** The ball should follow the arrow.",
            "**Score on the right in {count} flicks.** The ball should follow the arrow.",
            left,
        )
    way = tr("You attack the left goal.") if side else tr("You attack the right goal.")
    lines = [f"**{words.flicks_left(left)}. {way}**"]
    if draft_of(desk).stopping:
        lines.append(tr(words.NOTHING_LEFT))
    elif position.options.aim_aid and position.moves[side] <= TAUGHT_MOVES:
        lines.append(
            "-# "
            + tr("The red ring is where your pawn first hits something, or stops. The ball should follow the arrow.")
        )
    if budget.why_not_stop(position):
        lines.append("-# " + tr("In each move both partners flick, and at least two pawns are used."))
    return "\n".join(lines)


def hint(desk: SchnippDesk, flick: Flick) -> tuple[Draft, str]:
    """The computer tries its flicks with a wobble, so its choice may be an own goal for a steady hand."""
    position = desk.view.position
    pawn = pawn_of(desk, flick.pawn)
    if shots.shoot(position, pawn, flick.aim).enters_goal_of(pawn.side):
        aimed = tr("I have set the aim for pawn {number}.", number=flick.pawn)
        return aiming_with(desk, pawn), f"{aimed} {tr('It keeps clear of an own goal.')}"
    why = SchnippCommentary().explain(desk.view, desk.seat, flick, desk.names)
    return replace(aiming_at(flick.pawn, flick.aim), fine_tuning=True), why
