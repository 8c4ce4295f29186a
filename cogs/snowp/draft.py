"""What a player has put together so far, and the bells that they can aim at."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from bot.engine.aim import Aim
from bot.engine.game import Refusal
from bot.engine.phrases import plural
from bot.games.snowp import computer, field, scoring, shots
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
    """The saved draft, or else the aim for the nearest bell that is not a long shot."""
    position = desk.view.position
    if desk.saved:
        return desk.saved
    if position.phase is Phase.CARRY:
        return Draft(Aim(0, 50), computer.best_carry(position, position.sides[desk.seat]))
    if position.phase is Phase.BONUS:
        return Draft(Aim(0, 50))
    nearest_first = (desk.study[index] for index in words.letters(position))
    return Draft(min(nearest_first, key=lambda shot: shot.long_shot).aim)


def study_of(view: View) -> partial[tuple[shots.PlainShot, ...]] | None:
    position = view.position
    if position.phase not in (Phase.FLICK, Phase.GLOVE):
        return None
    return partial(shots.plain_shots, position.bells, field.launcher(position.turn, len(position.sides)))


def targets_of(desk: SnowpDesk) -> Sequence[Target]:
    position = desk.view.position
    if not desk.study:
        raise Refusal("There is nothing to aim at just now. Open your panel again from the table.")
    sled = position.sleds[position.sides[desk.seat]]
    targets = []
    for index, letter in words.letters(position).items():
        colour, shot = position.bells[index].colour, desk.study[index]
        left = sum(bell.colour is colour for bell in position.bells)
        note = f"+{plural(scoring.gain(sled, colour), 'point')} · you hold {sled.count(colour)} · "
        note += f"{left} on the ice" if left > 1 else "the last one"
        label = f"{letter}: {colour} bell" + (" (long shot)" if shot.long_shot else "")
        targets.append(Target(label, shot.aim, note, words.EMOJI[colour]))
    return targets


def warning_of(desk: SnowpDesk) -> str | None:
    if shots.PlainShot(draft_of(desk).aim, long_shot=True) in desk.study:
        return "⚠️ **This is a long shot: a small wobble may miss that bell.**"
    return None
