"""A computer's choice as a hint: the draft that it sets, and why."""

from dataclasses import replace

from bot.engine.language import tr
from bot.games.snowp import field
from bot.games.snowp.model import Action, Carry, Flick, TakeBonus
from cogs.snowp.panels import SnowpDesk
from renderers.snowp import words
from renderers.snowp.commentary import SnowpCommentary
from renderers.snowp.draft import Draft, draft_of


def hint(desk: SnowpDesk, action: Action) -> tuple[Draft, str]:
    position = desk.view.position
    draft = draft_of(desk)
    if isinstance(action, Carry):
        why = tr("Keep {bells}: they have the most to gain from the new ice.", bells=words.bells(action.bells))
        return replace(draft, keep=action.bells), why
    why = SnowpCommentary().explain(desk.view, desk.seat, action, desk.names)
    if isinstance(action, TakeBonus):
        return draft, f"{tr('Take {letter}.', letter=words.letters(position)[action.bell])} {why}"
    assert isinstance(action, Flick)
    shot = field.shoot(position.bells, field.launcher(desk.seat, len(position.sides)), action.aim)
    return replace(draft, aim=action.aim, bell=next(iter(shot.taken), None), fine_tuning=True), why
