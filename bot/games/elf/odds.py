"""How a throw is likely to be met, from hands dealt out of the cards that a seat cannot see."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from bot.games.elf.cards import BUDDIES, COLOUR, DECK, SNOWBALLS, Card, Cards, Colour, without
from bot.games.elf.model import View

Holdings = dict[Colour | None, Counter[tuple[int, bool]]]
"""For each colour, how many deals gave each total, with or without a Buddy."""


@dataclass(frozen=True)
class Odds:
    """For a Defender who has drawn. The rest of the time they are hit."""

    counter: float
    block: float
    dodge: float

    @property
    def hit(self) -> float:
        return 1 - self.counter - self.block - self.dodge


def unseen(view: View, remembers_discards: bool) -> Cards:
    flying = view.position.flying
    seen = view.hand + (flying.cards + flying.answers if flying else ())
    return without(DECK, seen + (view.position.played if remembers_discards else ()))


def deal(cards: Cards, size: int, deals: int, chance: Random) -> Holdings:
    """A hand of this size, after Draw 1 and Draw 2 by turns."""
    holdings: Holdings = {colour: Counter() for colour in (*Colour, None)}
    for number in range(deals):
        hand = chance.sample(cards, min(len(cards), size + 1 + number % 2))
        totals = dict.fromkeys(COLOUR.values(), hand.count(Card.WILD))
        for card in hand:
            if card in COLOUR:
                totals[COLOUR[card]] += SNOWBALLS[card]
        has_buddy = any(buddy in hand for buddy in BUDDIES)
        holdings[None][0, has_buddy] += 1
        for colour, count in totals.items():
            holdings[colour][count, has_buddy] += 1
    return holdings


def odds(holdings: Holdings, colour: Colour | None, strength: int) -> Odds:
    counter = block = dodge = 0
    for (count, has_buddy), deals in holdings[colour].items():
        if colour and count > strength:
            counter += deals
        elif colour and count == strength:
            block += deals
        elif has_buddy:
            dodge += deals
    deals = holdings[colour].total()
    return Odds(counter / deals, block / deals, dodge / deals)
