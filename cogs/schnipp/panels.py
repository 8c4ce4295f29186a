"""Schnipp's private panels, but for placing. Those that aim go above the shared controls."""

from functools import partial

from bot.engine.phrases import listed
from bot.games.schnipp import plays
from bot.ui.address import Row
from bot.ui.panel import Layout
from cogs.schnipp import aiming
from cogs.schnipp.draft import SchnippDesk, draft_of, pawn_of
from renderers.schnipp import board, private


def flick(desk: SchnippDesk) -> Layout:
    draft = draft_of(desk)
    pawn = pawn_of(desk, draft.pawn)
    flag, warning = aiming.warning(desk.view.position, pawn, draft.aim)
    return [
        aiming.instructions(desk),
        partial(private.aiming, desk.scene, pawn, draft.aim, flag),
        warning,
        aiming.pawn_buttons(desk, draft.pawn),
    ]


def throw(desk: SchnippDesk) -> Layout:
    position = desk.view.position
    aim = draft_of(desk).aim
    risky = position.options.aim_aid and not plays.is_safe_throw(position, aim)
    return [
        "**Throw the die. It stays where it stops, as the referee.**\n"
        "-# If it hits a pawn, a goal or the ball, or leaves the board, you lose the move and get a yellow card.",
        partial(private.throwing, desk.scene, aim, "Risk of a card" if risky else ""),
    ]


def send_off(desk: SchnippDesk) -> Layout:
    pawns = desk.view.position.team(desk.seat % 2)
    return [
        "**Two yellow cards make a red, so one of your pawns leaves for the rest of the match.**",
        partial(board.picture, desk.scene),
        Row(*(desk.controls.button("off", f"Send off pawn {p.number}", p.number) for p in pawns)),
    ]


def waiting(desk: SchnippDesk) -> Layout:
    standing = desk.view.position.standing[desk.seat % 2]
    setting = (
        "At their throw-ins, goal kicks and corners, the suggested placement stands for your side."
        if standing
        else "At their throw-ins, goal kicks and corners, you are asked whether to move a pawn. "
        "Let the suggestion stand, and they need not wait for you."
    )
    label = "Ask me each time" if standing else "Always take the suggestion"
    return [
        f"It is not your turn: the table is waiting on {listed(desk.names[seat] for seat in desk.scene.waiting)}.",
        f"-# {setting}",
        Row(desk.controls.button("stand", label, int(not standing))),
    ]
