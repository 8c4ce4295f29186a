"""The 46 cards, and the ways in which they combine."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from itertools import product

from bot.engine.language import later


class Colour(StrEnum):
    RED = "red"
    GREEN = "green"
    BLUE = "blue"
    YELLOW = "yellow"


COLOUR_NAMES = {
    Colour.RED: later("red"),
    Colour.GREEN: later("green"),
    Colour.BLUE: later("blue"),
    Colour.YELLOW: later("yellow"),
}


class Card(StrEnum):
    RED_3, RED_2, RED_1 = "r3", "r2", "r1"
    GREEN_3, GREEN_2, GREEN_1 = "g3", "g2", "g1"
    BLUE_3, BLUE_2, BLUE_1 = "b3", "b2", "b1"
    YELLOW_3, YELLOW_2, YELLOW_1 = "y3", "y2", "y1"
    WILD = "wild"
    BUDDY_LEFT, BUDDY_RIGHT = "left", "right"


Cards = tuple[Card, ...]

BUDDIES = (Card.BUDDY_LEFT, Card.BUDDY_RIGHT)
COLOUR = {Card(f"{colour[0]}{count}"): colour for colour in Colour for count in (3, 2, 1)}
"""Wilds and Buddies have none."""
SNOWBALLS = {card: int(card[1]) for card in COLOUR} | {Card.WILD: 1} | dict.fromkeys(BUDDIES, 0)
DECK: Cards = (
    *(Card(f"{colour[0]}{count}") for colour in Colour for count in (3, 3, 2, 2, 2, 1, 1, 1, 1)),
    *(Card.WILD,) * 4,
    *(Card.BUDDY_LEFT,) * 3,
    *(Card.BUDDY_RIGHT,) * 3,
)


def in_order(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=DECK.index))


def total(cards: Iterable[Card]) -> int:
    return sum(SNOWBALLS[card] for card in cards)


def holds(hand: Cards, cards: Cards) -> bool:
    return Counter(cards) <= Counter(hand)


def without(hand: Iterable[Card], cards: Iterable[Card]) -> Cards:
    return tuple((Counter(hand) - Counter(cards)).elements())


def matching(hand: Cards, colour: Colour | None) -> Cards:
    """The cards that can be played as a colour, wilds too. Nothing matches a Buddy, which has no colour."""
    return tuple(card for card in hand if colour and (card is Card.WILD or COLOUR.get(card) is colour))


def buddies(hand: Cards) -> Cards:
    return tuple(buddy for buddy in BUDDIES if buddy in hand)


def handfuls(hand: Cards, colour: Colour | None) -> list[Cards]:
    """Every different way to play one or more cards as a colour, cheapest first."""
    held = Counter(matching(hand, colour))
    picks = product(*([(card,) * n for n in range(count + 1)] for card, count in held.items()))
    return sorted(filter(None, (sum(pick, ()) for pick in picks)), key=_price)


def _price(cards: Cards) -> tuple[int, int, int]:
    return total(cards), cards.count(Card.WILD), len(cards)
