"""What a seat may do, worked out from its view."""

from bot.games.elf.cards import Card, Cards, Colour, buddies, handfuls, total
from bot.games.elf.model import Action, Defend, Give, Snowball, Throw, View


def legal(view: View) -> list[Action]:
    position, seat = view.position, view.seat
    assert seat is not None
    if seat in position.fallen:
        return [Give(to) for to in (*position.standing, None)]
    if position.flying:
        return [Defend(cards) for cards in defences(view.hand, position.flying)]
    return [Throw(cards, target, colour) for cards, colour in throws(view.hand) for target in position.rivals(seat)]


def throws(hand: Cards) -> list[tuple[Cards, Colour | None]]:
    """Each with the colour that it is thrown as."""
    found: list[tuple[Cards, Colour | None]] = [(cards, c) for c in Colour for cards in handfuls(hand, c)]
    return found + [((buddy,), None) for buddy in buddies(hand)]


def defences(hand: Cards, snowball: Snowball) -> list[Cards]:
    """Counters, blocks, dodges and taking the hit, with the cheapest of each kind first."""
    return [*counters(hand, snowball), *blocks(hand, snowball), *((buddy,) for buddy in buddies(hand)), ()]


def blocks(hand: Cards, snowball: Snowball) -> list[Cards]:
    return [cards for cards in handfuls(hand, snowball.colour) if total(cards) == snowball.strength]


def counters(hand: Cards, snowball: Snowball) -> list[Cards]:
    return [cards for cards in handfuls(hand, snowball.colour) if total(cards) > snowball.strength]


def out_of_time(view: View) -> Action:
    """Throw the lowest card at the next standing seat, take the hit, or discard the gift."""
    position, seat = view.position, view.seat
    assert seat is not None
    if seat in position.fallen:
        return Give(None)
    if position.flying:
        return Defend()
    singles = [(cards, colour) for cards, colour in throws(view.hand) if len(cards) == 1]
    cards, colour = min(singles, key=lambda throw: (throw[1] is None, total(throw[0]), Card.WILD in throw[0]))
    return Throw(cards, position.rivals(seat)[0], colour)
