"""A computer's choice as a draft, and one line on why."""

from dataclasses import replace
from random import Random

from bot.games.elf import odds
from bot.games.elf.cards import BUDDIES, total
from bot.games.elf.model import Action, Defend, Throw
from cogs.elf.draft import Draft, ElfDesk, draft_of
from renderers.elf import words

DEALS = 300


def hint(desk: ElfDesk, action: Action) -> tuple[Draft, str]:
    if isinstance(action, Throw):
        return Draft(action.cards, action.colour, action.target), _why_throw(desk, action)
    if isinstance(action, Defend):
        return replace(draft_of(desk), cards=action.cards), _why_defend(desk, action)
    assert action.to is not None
    return draft_of(desk), f"Give it to {desk.names[action.to]}: nobody standing is closer to going down."


def _how_often(share: float) -> str:
    tenths = round(10 * share)
    return {0: "hardly ever", 1: "about 1 time in 10", 10: "nearly always"}.get(tenths, f"about {tenths} times in 10")


def _why_throw(desk: ElfDesk, throw: Throw) -> str:
    hands = odds.deal(odds.unseen(desk.view, True), desk.view.sizes[throw.target], DEALS, Random(0))
    met = odds.odds(hands, throw.colour, total(throw.cards))
    back = f"and is countered {_how_often(met.counter)}" if throw.colour else "and cannot be countered"
    return (
        f"Throw {words.thrown(throw.cards, throw.colour)} at {desk.names[throw.target]}: unless the die dodges it, "
        f"it hits {_how_often(met.hit)}, {back}."
    )


def _why_defend(desk: ElfDesk, defence: Defend) -> str:
    snowball = desk.view.position.flying
    cards = defence.cards
    assert snowball is not None
    if not cards:
        return "Take the hit: you have no answer that is worth its cards."
    if cards[0] in BUDDIES:
        return f"Dodge with your {words.card(cards[0])}: it is your best way out of this hit."
    if total(cards) == snowball.strength:
        return f"Block with {words.handful(cards)}: it saves you a hit at the least cost."
    return f"Counter with {words.handful(cards)}: {desk.names[snowball.thrower]} takes the hit instead of you."
