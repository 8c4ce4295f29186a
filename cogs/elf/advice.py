"""A computer's choice as a draft, and one line on why."""

from dataclasses import replace

from bot.engine.language import tr
from bot.games.elf.cards import BUDDIES, total
from bot.games.elf.model import Action, Defend, Throw
from cogs.elf.draft import Draft, ElfDesk, draft_of
from renderers.elf import words
from renderers.elf.commentary import likely_result


def hint(desk: ElfDesk, action: Action) -> tuple[Draft, str]:
    if isinstance(action, Throw):
        return Draft(action.cards, action.colour, action.target), likely_result(desk.view, action, desk.names)
    if isinstance(action, Defend):
        return replace(draft_of(desk), cards=action.cards), _why_defend(desk, action)
    assert action.to is not None
    return draft_of(desk), tr("Give it to {name}: nobody standing is closer to going down.", name=desk.names[action.to])


def _why_defend(desk: ElfDesk, defence: Defend) -> str:
    snowball = desk.view.position.flying
    cards = defence.cards
    assert snowball is not None
    if not cards:
        return tr("Take the hit: you have no answer that is worth its cards.")
    if cards[0] in BUDDIES:
        return tr("Dodge with your {buddy}: it is your best way out of this hit.", buddy=words.card(cards[0]))
    if total(cards) == snowball.strength:
        return tr("Block with {cards}: it saves you a hit at the least cost.", cards=words.handful(cards))
    return tr(
        "Counter with {cards}: {name} takes the hit instead of you.",
        cards=words.handful(cards),
        name=desk.names[snowball.thrower],
    )
