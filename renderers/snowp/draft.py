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
    """Without the aid, that of the middle mark."""
    keep: Sled = ()
    bell: int | None = None
    fine_tuning: bool = False


SnowpDecision = Decision[View, Draft]
LONG_SHOT = N_("This is a long shot: a small wobble may miss that bell.")


def draft_of(decision: SnowpDecision) -> Draft:
    """The saved draft, or else the aim for the nearest of the bells that add most and are not long shots."""
    position = decision.view.position
    if decision.saved:
        return decision.saved
    if position.phase is Phase.CARRY:
        return Draft(Aim(0, 50), computer.best_carry(position, position.sides[decision.seat]))
    if position.phase is Phase.BONUS:
        return Draft(Aim(0, 50))
    return aiming_at(decision, decision.study.suggested)


def aiming_at(decision: SnowpDecision, index: int) -> Draft:
    position = decision.view.position
    if position.options.aim_aid:
        return Draft(decision.study.solved[index].aim, bell=index)
    start = field.launcher(position.turn, len(position.sides))
    return Draft(shots.lined_up(position.bells[index], position.bells, start), bell=index)


def study_of(view: View) -> partial[shots.Study] | None:
    return partial(shots.study, view.position) if view.position.phase in (Phase.FLICK, Phase.GLOVE) else None


def targets_of(decision: SnowpDecision) -> Sequence[Target]:
    """In the order of their letters."""
    position = decision.view.position
    if not decision.study:
        raise Refusal("There is nothing to aim at just now. Open your panel again from the table.")
    sled = position.sleds[position.sides[decision.seat]]
    targets = []
    for index, letter in words.letters(position).items():
        colour, aim = position.bells[index].colour, aiming_at(decision, index).aim
        left = sum(bell.colour is colour for bell in position.bells)
        notes = (
            f"+{words.points(scoring.gain(sled, colour))}",
            tr("you hold {count}", count=sled.count(colour)),
            tr("{count} on the ice", count=left) if left > 1 else trc("a bell", "the last one"),
        )
        label = tr(
            N_("{letter}: {colour} bell (long shot)") if is_long_shot(decision, aim) else N_("{letter}: {colour} bell"),
            letter=letter,
            colour=words.colour_name(colour),
        )
        targets.append(Target(label, aim, " · ".join(notes), words.EMOJI[colour]))
    return targets


def is_long_shot(decision: SnowpDecision, aim: Aim) -> bool:
    """Only the aid says so."""
    return shots.PlainShot(aim, long_shot=True) in decision.study.solved
