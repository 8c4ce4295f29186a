"""What a player has put together so far, and the bells that they can aim at."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from bot.engine.aim import Aim
from bot.engine.game import Refusal
from bot.engine.language import N_, tr, trc
from bot.engine.touch import Decision, Target
from bot.games.snowp import computer, field, scoring, shots
from bot.games.snowp.model import Phase, Sled, View
from renderers.snowp import words


@dataclass(frozen=True)
class Draft:
    aim: Aim
    keep: Sled = ()


SnowpDecision = Decision[View, Draft]
LONG_SHOT = N_("This is a long shot: a small wobble may miss that bell.")


def draft_of(decision: SnowpDecision) -> Draft:
    """The saved draft, or else the aim for the nearest bell that is not a long shot."""
    position = decision.view.position
    if decision.saved:
        return decision.saved
    if position.phase is Phase.CARRY:
        return Draft(Aim(0, 50), computer.best_carry(position, position.sides[decision.seat]))
    if position.phase is Phase.BONUS:
        return Draft(Aim(0, 50))
    nearest_first = (decision.study[index] for index in words.letters(position))
    return Draft(min(nearest_first, key=lambda shot: shot.long_shot).aim)


def study_of(view: View) -> partial[tuple[shots.PlainShot, ...]] | None:
    position = view.position
    if position.phase not in (Phase.FLICK, Phase.GLOVE):
        return None
    return partial(shots.plain_shots, position.bells, field.launcher(position.turn, len(position.sides)))


def targets_of(decision: SnowpDecision) -> Sequence[Target]:
    position = decision.view.position
    if not decision.study:
        raise Refusal("There is nothing to aim at just now. Open your panel again from the table.")
    sled = position.sleds[position.sides[decision.seat]]
    targets = []
    for index, letter in words.letters(position).items():
        colour, shot = position.bells[index].colour, decision.study[index]
        left = sum(bell.colour is colour for bell in position.bells)
        notes = (
            f"+{words.points(scoring.gain(sled, colour))}",
            tr("you hold {count}", count=sled.count(colour)),
            tr("{count} on the ice", count=left) if left > 1 else trc("a bell", "the last one"),
        )
        label = tr(
            N_("{letter}: {colour} bell (long shot)") if shot.long_shot else N_("{letter}: {colour} bell"),
            letter=letter,
            colour=words.colour_name(colour),
        )
        targets.append(Target(label, shot.aim, " · ".join(notes), words.EMOJI[colour]))
    return targets


def is_long_shot(decision: SnowpDecision, aim: Aim) -> bool:
    return shots.PlainShot(aim, long_shot=True) in decision.study
