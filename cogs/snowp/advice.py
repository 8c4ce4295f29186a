"""A computer's choice as a hint: the draft that it sets, and why."""

from dataclasses import replace

from bot.engine.language import tr
from bot.games.snowp import field, scoring
from bot.games.snowp.model import Action, Carry, Flick, TakeBonus
from cogs.snowp.panels import SnowpDesk
from renderers.snowp import words
from renderers.snowp.draft import Draft, draft_of


def hint(desk: SnowpDesk, action: Action) -> tuple[Draft, str]:
    position = desk.view.position
    draft = draft_of(desk)
    if isinstance(action, Carry):
        why = tr("Keep {bells}: they have the most to gain from the new ice.", bells=words.bells(action.bells))
        return replace(draft, keep=action.bells), why
    if isinstance(action, TakeBonus):
        letter, colour = words.letters(position)[action.bell], words.colour_name(position.bells[action.bell].colour)
        return draft, tr("Take {letter} ({colour}): that colour helps you most.", letter=letter, colour=colour)
    assert isinstance(action, Flick)
    shot = field.shoot(position.bells, field.launcher(desk.seat, len(position.sides)), action.aim)
    if shot.caught:
        prize = words.bells(scoring.in_order([bell.colour for bell in shot.caught]))
        why = tr("I have set the aim for {bells}, the best catch I found. A wobble may still spoil it.", bells=prize)
    else:
        why = tr("I have set the aim that looks best, though a steady hand would catch nothing with it.")
    return replace(draft, aim=action.aim, bell=next(iter(shot.taken), None), fine_tuning=True), why
