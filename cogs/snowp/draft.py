"""What a player has put together so far, and the bells that they can aim at."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.engine.aim import Aim
from bot.engine.phrases import plural
from bot.games.snowp import computer, field, scoring
from bot.games.snowp.model import Phase, Sled, View
from bot.ui.desk import Desk
from bot.ui.flick_cog import Target
from renderers.snowp import words


@dataclass(frozen=True)
class Draft:
    aim: Aim
    keep: Sled = ()


SnowpDesk = Desk[View, Draft]


def draft_of(desk: SnowpDesk) -> Draft:
    position = desk.view.position
    if desk.saved:
        return desk.saved
    if position.phase is Phase.CARRY:
        return Draft(Aim(0, 50), computer.best_carry(position, position.sides[desk.seat]))
    return Draft(targets_of(desk)[0].aim)


def targets_of(desk: SnowpDesk) -> Sequence[Target]:
    position = desk.view.position
    start = field.launcher(desk.seat, len(position.sides))
    sled = position.sleds[position.sides[desk.seat]]
    targets = []
    for index, letter in words.letters(position).items():
        colour = position.bells[index].colour
        held = sled.count(colour)
        left = sum(bell.colour is colour for bell in position.bells)
        gain = scoring.set_points(held + 1) - scoring.set_points(held)
        note = f"+{plural(gain, 'point')} · you hold {held} · " + (f"{left} on the ice" if left > 1 else "the last one")
        targets.append(
            Target(f"{letter}: {colour} bell", start.aim_at(position.bells[index].at), note, words.EMOJI[colour])
        )
    return targets
