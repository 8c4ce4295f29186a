"""A computer's choice as a hint: the draft that it sets, and why."""

import math
from dataclasses import replace

from bot.games.snowp import field, scoring
from bot.games.snowp.model import Action, Carry, Flick, TakeBonus
from cogs.snowp.draft import Draft, SnowpDesk, draft_of
from renderers.snowp import words


def hint(desk: SnowpDesk, action: Action) -> tuple[Draft, str]:
    position = desk.view.position
    draft = draft_of(desk)
    if isinstance(action, Carry):
        return replace(
            draft, keep=action.bells
        ), f"Keep {words.bells(action.bells)}: they have the most to gain from the new ice."
    if isinstance(action, TakeBonus):
        bell = f"{words.letters(position)[action.bell]} ({position.bells[action.bell].colour})"
        return draft, f"Take {bell}: that colour does most for your lead."
    assert isinstance(action, Flick)
    start = field.launcher(desk.seat, len(position.sides))
    shot = field.shoot(position.bells, start, action.aim)
    nearest = min(position.bells, key=lambda bell: math.dist(bell.at, start.stop(action.aim)))
    prize = words.bells(scoring.in_order([bell.colour for bell in shot.caught or (nearest,)]))
    why = f"I have set the aim for {prize}, the best catch I found for your sled."
    if math.dist(shot.ring, start.stop(action.aim)) > field.RING_RADIUS / 2:
        why += " Bells on the way will slow the ring, so it should not stop at the marker."
    return replace(draft, aim=action.aim), why
