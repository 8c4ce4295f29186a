"""A computer's choice as a hint: the draft that it sets, and why."""

from dataclasses import replace

from bot.games.snowp import field, scoring
from bot.games.snowp.model import Action, Carry, Flick, TakeBonus
from cogs.snowp.panels import SnowpDesk
from renderers.snowp import words
from renderers.snowp.draft import Draft, draft_of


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
    caught = field.shoot(position.bells, field.launcher(desk.seat, len(position.sides)), action.aim).caught
    if caught:
        prize = words.bells(scoring.in_order([bell.colour for bell in caught]))
        why = f"I have set the aim for {prize}, the best catch I found for your sled. A wobble may still spoil it."
    else:
        why = "I have set the aim for the best result I found, though with a steady hand it catches nothing."
    return replace(draft, aim=action.aim), why
