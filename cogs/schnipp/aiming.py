"""The parts of the aim panel that are Schnipp's own."""

import math

from discord import ButtonStyle

from bot.engine.aim import Aim
from bot.engine.phrases import plural, shortened
from bot.games.schnipp import budget, forecast, pitch, plays, shots
from bot.games.schnipp.advice import Offer
from bot.games.schnipp.forecast import Risk
from bot.games.schnipp.model import Flick, Pawn, Position
from bot.games.schnipp.plays import Intent
from bot.ui.address import Button, Row
from bot.ui.flick_cog import Target
from cogs.schnipp.draft import Draft, SchnippDesk, aiming_at, aiming_with, menu_of, pawn_of
from renderers.schnipp import cautions, words

TAUGHT_MOVES = 1
"""After this many, the panel no longer explains its aid."""
_EMOJI = {
    **dict.fromkeys(plays.SHOTS, "🥅"),
    **dict.fromkeys((Intent.FORWARD, Intent.LEFT, Intent.RIGHT, Intent.PASS, Intent.TAP), "⚽"),
    Intent.GET_BEHIND: "🏃",
    Intent.BLOCK: "🛡️",
    Intent.KEEP_GOAL: "🧤",
    Intent.STAY: "🧍",
}


def flick_targets(desk: SchnippDesk, number: int) -> list[Target]:
    return [
        Target(words.play_name(offer.play), offer.play.aim, _note(desk, offer), _EMOJI[offer.play.intent])
        for offer in menu_of(desk, number).offers
    ]


def _note(desk: SchnippDesk, offer: Offer) -> str:
    """Left and right are the pawn's, so they are also given as the picture has them."""
    play = offer.play
    notes = [str(play.aim)]
    if play.intent in (Intent.LEFT, Intent.SHOOT_LEFT, Intent.RIGHT, Intent.SHOOT_RIGHT):
        up = (play.intent in (Intent.LEFT, Intent.SHOOT_LEFT)) == (desk.seat % 2 == 0)
        notes.append("up the picture" if up else "down the picture")
    if desk.view.position.options.aim_aid:
        notes += cautions.notes(offer, [risk for risk in Risk if risk in offer.mishaps])
    return shortened(" · ".join(notes), 100)


def throw_targets(position: Position) -> list[Target]:
    start = shots.die_launcher(position)
    return [Target(name, start.aim_at(spot), emoji="🎲") for name, spot in plays.landings(position).items()]


def risks(position: Position, pawn: Pawn, aim: Aim) -> list[Risk]:
    """Without the aid, only what the numbers alone give away."""
    if position.options.aim_aid:
        return forecast.risks(position, pawn, aim)
    return [Risk.TOO_HARD] if aim.power > plays.SAFE_POWER else []


def pawn_buttons(desk: SchnippDesk, chosen: int) -> Row | None:
    position = desk.view.position
    pawns = budget.playable(position, desk.seat)
    buttons = [
        desk.controls.button(
            "pawn",
            f"Pawn {pawn.number}" + _limit(position, pawn),
            pawn.number,
            style=ButtonStyle.primary if pawn.number == chosen else ButtonStyle.secondary,
        )
        for pawn in pawns
    ]
    return Row(*buttons) if len(buttons) > 1 else None


def _limit(position: Position, pawn: Pawn) -> str:
    """Only once the pawn has been used, and may not take all the flicks that are left."""
    left = budget.left_for(position, pawn.number)
    used = any(number == pawn.number for _, number in position.flicks)
    return f" ({left} left)" if used and left < budget.flicks_left(position) else ""


def other_choices(desk: SchnippDesk) -> list[Button]:
    position = desk.view.position
    buttons = []
    if len(budget.flickers(position)) > 1:
        buttons.append(desk.controls.button("partner", "Let my partner flick"))
    if not budget.why_not_stop(position):
        buttons.append(desk.controls.button("end", "End the move"))
    return buttons


def instructions(desk: SchnippDesk) -> str:
    position = desk.view.position
    side = desk.seat % 2
    lines = [f"**{plural(budget.flicks_left(position), 'flick')} left. You attack the {words.ATTACKS[side]} goal.**"]
    if position.options.aim_aid and position.moves[side] <= TAUGHT_MOVES:
        lines.append(
            "-# The red ring is where your pawn first hits something, or stops. The ball should follow the arrow."
        )
    if budget.why_not_stop(position):
        lines.append("-# In each move both partners flick, and at least two pawns are used.")
    return "\n".join(lines)


def hint(desk: SchnippDesk, flick: Flick) -> tuple[Draft, str]:
    """The computer tries its flicks with a wobble, so its choice may be an own goal for a steady hand."""
    position = desk.view.position
    pawn = pawn_of(desk, flick.pawn)
    shot = shots.shoot(position, pawn, flick.aim)
    goal = pitch.goal_of(1 - pawn.side)
    if shot.enters_goal_of(pawn.side):
        return aiming_with(desk, pawn), f"I have set the aim for pawn {flick.pawn}: it keeps clear of an own goal."
    if shot.enters_goal_of(1 - pawn.side):
        reason = "it has a shot at goal"
    elif shot.ball == position.ball:
        last = budget.flicks_left(position) == 1
        reason = "it should get in their way before their move" if last else "it should find a better place first"
    elif math.dist(shot.ball, goal) < math.dist(position.ball, goal):
        reason = "it can bring the ball nearer to their goal"
    else:
        reason = "it can put the ball where it is harder for them to use"
    return aiming_at(flick.pawn, flick.aim), f"I have set the aim for pawn {flick.pawn}: {reason}."
