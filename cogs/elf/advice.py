"""A computer's choice as a draft, and one line on why."""

from dataclasses import replace
from random import Random

from bot.engine.language import N_, tr, trn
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
    return draft_of(desk), tr("Give it to {name}: nobody standing is closer to going down.", name=desk.names[action.to])


def _how_often(share: float) -> str:
    tenths = round(10 * share)
    if tenths in (0, 10):
        return tr("nearly always") if tenths else tr("hardly ever")
    return trn("about {count} time in 10", "about {count} times in 10", tenths)


def _why_throw(desk: ElfDesk, throw: Throw) -> str:
    hands = odds.deal(odds.unseen(desk.view, True), desk.view.sizes[throw.target], DEALS, Random(0))
    met = odds.odds(hands, throw.colour, total(throw.cards))
    if throw.colour:
        why = N_("Throw {throw} at {name}: unless the die dodges it, it hits {hits}, and is countered {counters}.")
    else:
        why = N_("Throw {throw} at {name}: unless the die dodges it, it hits {hits}, and cannot be countered.")
    return tr(
        why,
        throw=words.thrown(throw.cards, throw.colour),
        name=desk.names[throw.target],
        hits=_how_often(met.hit),
        counters=_how_often(met.counter),
    )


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
