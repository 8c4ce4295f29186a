"""The rules, in the order of a turn."""

from dataclasses import replace
from random import Random
from typing import Literal

from bot.engine.game import Refusal, Step, changed
from bot.games.elf.cards import BUDDIES, COLOUR, COLOUR_NAMES, DECK, Card, Cards, Colour, in_order, matching, total
from bot.games.elf.fight import Fight
from bot.games.elf.model import (
    KNOCK_DOWN,
    Answered,
    Began,
    Dodged,
    Event,
    Face,
    Gave,
    Gift,
    Landing,
    Position,
    Skipped,
    Snowball,
    State,
    Threw,
    Throw,
    WasHit,
)

FIRST_HAND, REFILL = 4, 2  # cards
DIE = (Face.LEFT, Face.RIGHT, Face.DRAW_1, Face.DRAW_1, Face.DRAW_2, Face.DRAW_2)
DRAWS = {Face.DRAW_1: 1, Face.DRAW_2: 2}

Side = Literal["left", "right"]


def set_up(seats: int, first: int, chance: Random) -> Step[State, Event]:
    deck, nothing = chance.sample(DECK, len(DECK)), (0,) * seats
    hands = tuple(in_order(deck[FIRST_HAND * seat : FIRST_HAND * (seat + 1)]) for seat in range(seats))
    position = Position(hits=nothing, thrower=first, landed=nothing, counters=nothing)
    return Step(State(position, hands, tuple(deck[FIRST_HAND * seats :])), (Began(first),))


def throw(fight: Fight, seat: int, action: Throw) -> None:
    cards = in_order(action.cards)
    colour = colour_of_throw(cards, action.colour)
    if action.target not in fight.position.rivals(seat):
        raise Refusal("Throw at another player who is still standing.", code="bad_target")
    fight.take(seat, cards)
    fight.snowball = Snowball(cards, colour, (seat,))
    fight.events.append(Threw(seat, action.target, cards, colour))
    refill_if_empty(fight, seat)
    fly_at(fight, action.target)


def colour_of_throw(cards: Cards, declared: Colour | None) -> Colour | None:
    if not cards:
        raise Refusal("Choose at least one card to throw.", code="no_cards")
    if any(card in BUDDIES for card in cards):
        if len(cards) > 1:
            raise Refusal("A Buddy is thrown on its own.", code="buddy_goes_alone")
        return None
    colours = {COLOUR[card] for card in cards if card in COLOUR} | ({declared} if declared else set())
    if not colours:
        raise Refusal("Choose a colour for your wilds.", code="wild_needs_colour")
    if len(colours) > 1:
        raise Refusal("Throw cards of one colour. Wilds go with any.", code="mixed_colours")
    return colours.pop()


def fly_at(fight: Fight, seat: int) -> None:
    """A snowball that comes home is a certain hit. Anyone but its Thrower gets to roll."""
    fight.snowball = replace(fight.snowball, path=(*fight.snowball.path, seat))
    if seat == fight.snowball.thrower:
        land(fight, Landing.RETURNED)
    else:
        roll(fight, seat)


def roll(fight: Fight, seat: int) -> None:
    face = fight.chance.choice(DIE)
    fight.snowball = replace(fight.snowball, roll=face)
    if face in DRAWS:
        fight.draw(seat, DRAWS[face], face)
    else:
        dodge(fight, seat, "left" if face is Face.LEFT else "right", with_buddy=False)


def side_of(buddy: Card) -> Side:
    return "left" if buddy is Card.BUDDY_LEFT else "right"


def dodges_to(position: Position, seat: int, side: Side) -> int | None:
    """With two standing, a dodge sends the snowball to nobody."""
    rivals = position.rivals(seat)
    return None if len(rivals) == 1 else rivals[0 if side == "left" else -1]


def dodge(fight: Fight, seat: int, side: Side, with_buddy: bool) -> None:
    to = dodges_to(fight.position, seat, side)
    fight.events.append(Dodged(seat, side, with_buddy, to))
    if with_buddy:
        refill_if_empty(fight, seat)
    if to is None:
        land(fight, Landing.DODGED)
    else:
        fly_at(fight, to)


def defend(fight: Fight, seat: int, cards: Cards) -> None:
    fight.take(seat, cards)
    fight.snowball = replace(fight.snowball, answers=fight.snowball.answers + cards)
    if not cards:
        land(fight, Landing.HIT)
    elif len(cards) == 1 and cards[0] in BUDDIES:
        dodge(fight, seat, side_of(cards[0]), with_buddy=True)
    else:
        counter(fight, seat, cards)


def counter(fight: Fight, seat: int, cards: Cards) -> None:
    colour, strength = fight.snowball.colour, fight.snowball.strength
    if colour is None:
        raise Refusal(
            "A thrown Buddy cannot be countered. Dodge with one Buddy, or take the hit.", code="buddy_not_counterable"
        )
    if matching(cards, colour) != cards:
        raise Refusal(
            "Answer with {colour} cards and wilds, or dodge with one Buddy.",
            colour=COLOUR_NAMES[colour],
            code="wrong_colour",
        )
    if total(cards) < strength:
        raise Refusal(
            "That is not enough: {same} blocks, and {more} or more hits back.",
            same=strength,
            more=strength + 1,
            code="too_weak",
        )
    fight.events.append(Answered(seat, cards, total(cards) > strength))
    refill_if_empty(fight, seat)
    land(fight, Landing.COUNTERED if total(cards) > strength else Landing.BLOCKED)


def refill_if_empty(fight: Fight, seat: int) -> None:
    if not fight.hands[seat]:
        fight.draw(seat, REFILL, "empty")


def land(fight: Fight, landing: Landing) -> None:
    fight.snowball = snowball = replace(fight.snowball, landing=landing)
    if snowball.victim is not None:
        take_hit(fight, snowball.victim, landing)
    fight.position = replace(credited(fight.position, snowball), played=discarded(fight.position, snowball))
    if not fight.position.over:
        pass_the_token(fight)


def take_hit(fight: Fight, seat: int, how: Landing) -> None:
    hits = _one_more(fight.position.hits, seat)
    fight.position = replace(fight.position, hits=hits)
    fight.events.append(WasHit(seat, how, hits[seat]))
    if hits[seat] == KNOCK_DOWN:
        fight.position = replace(fight.position, fallen=(*fight.position.fallen, seat))
        fight.bury_hand(seat)


def discarded(position: Position, snowball: Snowball) -> Cards:
    return position.played + snowball.cards + snowball.answers


def credited(position: Position, snowball: Snowball) -> Position:
    if snowball.landing is Landing.COUNTERED:
        seat = snowball.defender
        return replace(position, landed=_one_more(position.landed, seat), counters=_one_more(position.counters, seat))
    if snowball.landing is Landing.HIT:
        return replace(position, landed=_one_more(position.landed, snowball.thrower))
    return position


def pass_the_token(fight: Fight) -> None:
    """It goes straight past those who are down, so that the next throw never waits for a gift."""
    refill_if_nobody_can_throw(fight)
    seat = fight.position.thrower
    while True:
        seat = (seat + 1) % len(fight.hands)
        if seat in fight.position.fallen:
            draw_a_gift(fight, seat)
        elif fight.hands[seat]:
            fight.position = replace(fight.position, thrower=seat)
            return
        else:
            fight.events.append(Skipped(seat))


def refill_if_nobody_can_throw(fight: Fight) -> None:
    """Skipping every Thrower would never end."""
    if not any(fight.hands[seat] for seat in fight.position.standing):
        for seat in fight.position.standing:
            refill_if_empty(fight, seat)


def draw_a_gift(fight: Fight, seat: int) -> None:
    """A player who has still to give away their last card draws no other."""
    if not fight.hands[seat]:
        fight.draw(seat, 1, "gift")


def give(fight: Fight, seat: int, to: int | None) -> None:
    if to is not None and to not in fight.position.standing:
        raise Refusal("Give your card to a player who is still standing, or discard it.", code="bad_gift")
    (card,) = fight.hands[seat]
    fight.events.append(Gave(seat, to, card))
    if to is None:
        fight.bury_hand(seat)
    else:
        fight.take(seat, (card,))
        fight.add(to, card)
        fight.gifts.append(Gift(seat, to, card))


def _one_more(counts: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return changed(counts, seat, counts[seat] + 1)
