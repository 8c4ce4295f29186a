"""The parts of the aim panel that are Schnipp's own."""

import math

from discord import ButtonStyle

from bot.engine.aim import Aim
from bot.engine.phrases import plural
from bot.games.schnipp import budget, pitch, plays, shots
from bot.games.schnipp.model import Flick, Pawn, Position
from bot.games.schnipp.plays import Intent, Play
from bot.ui.address import Button, Row
from bot.ui.flick_cog import Target
from cogs.schnipp.draft import SchnippDesk, pawn_of
from renderers.schnipp import words

TAUGHT_MOVES = 1
"""After this many, the panel no longer explains its aid."""
_EMOJI = {
    **dict.fromkeys(plays.SHOTS, "🥅"),
    **dict.fromkeys((Intent.FORWARD, Intent.LEFT, Intent.RIGHT, Intent.PASS, Intent.TAP), "⚽"),
    Intent.GET_BEHIND: "🏃",
    Intent.BLOCK: "🛡️",
    Intent.KEEP_GOAL: "🧤",
}


def flick_targets(position: Position, pawn: Pawn) -> list[Target]:
    return [
        Target(words.play_name(play), play.aim, _note(position, pawn, play), _EMOJI[play.intent])
        for play in plays.plays(position, pawn)
    ]


def _note(position: Position, pawn: Pawn, play: Play) -> str:
    """Left and right are the pawn's, so they are also given as the picture has them."""
    notes = [str(play.aim)]
    if play.intent in (Intent.LEFT, Intent.SHOOT_LEFT, Intent.RIGHT, Intent.SHOOT_RIGHT):
        up = (play.intent in (Intent.LEFT, Intent.SHOOT_LEFT)) == (pawn.side == 0)
        notes.append("up the picture" if up else "down the picture")
    if position.options.aim_aid and play.intent is not Intent.TAP and not plays.is_open(position, pawn, play):
        notes.append("something is in the way")
    return " · ".join(notes)


def throw_targets(position: Position) -> list[Target]:
    start = shots.die_launcher(position)
    return [Target(name, start.aim_at(spot), emoji="🎲") for name, spot in plays.landings(position).items()]


def warning(position: Position, pawn: Pawn, aim: Aim) -> tuple[str, str]:
    """A few words for the picture and a sentence for the panel, or nothing for a safe flick."""
    tumble, foul = plays.risks(position, pawn, aim) if position.options.aim_aid else (False, False)
    if foul:
        return "Risk of a foul", "⚠️ This may knock an opponent over: a yellow card, and the end of your move."
    if aim.power > plays.SAFE_POWER:
        return "May tumble", f"⚠️ Above power {plays.SAFE_POWER} your pawn may tumble, which ends your move."
    if tumble:
        return "May tumble", "⚠️ Your pawn may hit something hard or leave the board, which ends your move."
    return "", ""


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
            "-# Your pawn meets the ball at the red ring. The ball should follow the arrow, and roll well past it."
        )
    if budget.why_not_stop(position):
        lines.append("-# In each move both partners flick, and at least two pawns are used.")
    return "\n".join(lines)


def why(desk: SchnippDesk, flick: Flick) -> str:
    """What the flick would do with no wobble."""
    position = desk.view.position
    pawn = pawn_of(desk, flick.pawn)
    shot = shots.shoot(position, pawn, flick.aim)
    goal = pitch.goal_of(1 - pawn.side)
    if shot.out and shot.out.in_goal and shot.out.end != pawn.side:
        reason = "it has a shot at goal"
    elif shot.ball == position.ball:
        last = budget.flicks_left(position) == 1
        reason = "it should get in their way before their move" if last else "it should find a better place first"
    elif math.dist(shot.ball, goal) < math.dist(position.ball, goal):
        reason = "it can bring the ball nearer to their goal"
    else:
        reason = "it can put the ball where it is harder for them to use"
    return f"I have set the aim for pawn {flick.pawn}: {reason}."
