"""Why a flick caught nothing, when there is more to say than that it was badly aimed."""

import math
from collections.abc import Sequence

from bot.engine.aim import Aim, Launcher
from bot.games.snowp import field, scoring
from bot.games.snowp.model import Bell, Cause, Surprise

NOTICEABLY_SHORT = field.RING_RADIUS / 2  # mm


def explain(
    miss: field.Shot, bells: Sequence[Bell], start: Launcher, asked: Aim, flown: Aim, meant: int | None
) -> Surprise | None:
    """`bells` are as they lay before the flick."""
    if steady := field.shoot(bells, start, asked).caught:
        return Surprise(Cause.WOBBLE, scoring.in_order([bell.colour for bell in steady]))
    if miss.off_board:
        return None
    hopped: dict[Bell, bool] = {}
    for contact in miss.slide.contacts:
        if contact.first == 0:
            hopped.setdefault(bells[contact.second - 1], contact.hop)
    if meant is not None and hopped.get(bells[meant]):
        return Surprise(Cause.HOPPED_OFF, (bells[meant].colour,))
    # A fast ring also pushes a bell that it only grazes, so count just those that lay where it stopped.
    if pushed := [bell for bell, hop in hopped.items() if not hop and math.dist(bell.at, miss.ring) < field.TOUCH]:
        return Surprise(Cause.PUSHED, scoring.in_order([bell.colour for bell in pushed]))
    if start.distance(flown) - math.dist(start.origin, miss.ring) > NOTICEABLY_SHORT:
        return Surprise(Cause.SLOWED, scoring.in_order([bell.colour for bell in hopped]))
    return None
