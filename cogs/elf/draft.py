"""A throw or a defence that is being put together."""

from dataclasses import dataclass

from bot.games.elf.cards import Card, Cards, Colour, buddies, matching, total
from bot.games.elf.model import View
from bot.ui.desk import Desk


@dataclass(frozen=True)
class Draft:
    cards: Cards
    colour: Colour | None
    target: int


ElfDesk = Desk[View, Draft]


def colours_in(hand: Cards) -> list[Colour | None]:
    """What the hand can throw. None stands for a Buddy."""
    return [colour for colour in (*Colour, None) if opening_cards(hand, colour)]


def opening_cards(hand: Cards, colour: Colour | None) -> Cards:
    """All of a colour, keeping wilds back unless there is nothing else."""
    if colour is None:
        return buddies(hand)[:1]
    usable = matching(hand, colour)
    return tuple(card for card in usable if card is not Card.WILD) or usable[:1]


def draft_of(desk: ElfDesk) -> Draft:
    """A throw starts as the strongest colour, at the rival with the most hits and then the fewest cards."""
    view = desk.view
    if desk.saved:
        return desk.saved
    target = max(view.position.rivals(desk.seat), key=lambda seat: (view.position.hits[seat], -view.sizes[seat]))
    if view.position.flying or desk.seat in view.position.fallen:
        return Draft((), None, target)
    throws = [Draft(opening_cards(view.hand, colour), colour, target) for colour in colours_in(view.hand)]
    return max(throws, key=lambda draft: (total(draft.cards), Card.WILD not in draft.cards))
