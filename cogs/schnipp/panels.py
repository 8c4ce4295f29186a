"""Schnipp's private panels, but for placing. Those that aim go above the shared controls."""

from functools import partial

from bot.engine.language import N_, tr
from bot.engine.phrases import listed
from bot.games.schnipp.draft import draft_of, pawn_of
from bot.ui.address import Row
from bot.ui.panel import Layout
from cogs.schnipp import aiming
from cogs.schnipp.desk import SchnippDesk
from renderers.schnipp import board, cautions, closeup, targets, words

LESSON = N_(
    "Each letter is a place to strike the ball, and its green button flicks at once.\n"
    "The ball carries straight on, so pick the line that runs **through the ball to the flag**."
)


def flick(desk: SchnippDesk) -> tuple[Layout, str]:
    """What goes above the controls, and the warning that goes among them."""
    position, draft = desk.view.position, draft_of(desk)
    pawn = pawn_of(desk, draft.pawn)
    risks = targets.risks(position, pawn, draft.aim)
    return [
        aiming.instructions(desk),
        partial(
            closeup.flick, desk.scene, pawn, draft.aim, draft.chosen or draft.aim, cautions.in_brief(risks), draft.to
        ),
        tr(LESSON) if desk.needs_lesson and draft.to else None,
    ], cautions.flick_warning(position, risks)


def throw(desk: SchnippDesk) -> tuple[Layout, str]:
    position, draft = desk.view.position, draft_of(desk)
    faults = targets.faults(position, draft.aim)
    return [
        tr(
            "**Throw the die. It stays where it stops, as the referee.**\n-# If it hits a pawn, a goal or the ball, "
            "or leaves the board, you lose the move and get a yellow card."
        ),
        partial(
            closeup.throw, desk.scene, draft.aim, draft.chosen or draft.aim, tr("risk of a card") if faults else ""
        ),
    ], cautions.throw_warning(position, faults)


def send_off(desk: SchnippDesk) -> Layout:
    pawns = desk.view.position.team(desk.seat % 2)
    return [
        tr("**Two yellow cards make a red, so one of your pawns leaves for the rest of the game.**"),
        partial(board.picture, desk.scene),
        Row(*(desk.controls.button("off", tr("Send off pawn {number}", number=p.number), p.number) for p in pawns)),
    ]


def waiting(desk: SchnippDesk) -> Layout:
    standing = desk.view.position.standing[desk.seat % 2]
    setting = (
        tr("I place a pawn for you at your kick-offs, and when the other side restarts.")
        if standing
        else tr("I ask you to place a pawn at your kick-offs, and when the other side restarts.")
    )
    return [
        tr(
            "It's not your turn. The table is waiting for {names}.",
            names=listed(desk.names[seat] for seat in desk.scene.waiting),
        ),
        f"-# {setting}",
        Row(desk.controls.button("stand", words.standing_label(standing), int(not standing))),
    ]
