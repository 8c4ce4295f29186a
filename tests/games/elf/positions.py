"""Positions written as text, and a die that can be loaded."""

from dataclasses import replace
from random import Random

from bot.games.elf import GAME
from bot.games.elf.cards import DECK, Card, in_order, without
from bot.games.elf.model import Defend, Face, Position, State, Throw
from tests.games.elf.invariants import check

A, B, C, D = range(4)


class Loaded(Random):
    """Rolls the given faces, and then Draw 1."""

    def __init__(self, rolls=""):
        super().__init__(0)
        self.rolls = [Face(roll) for roll in rolls.split()]

    def choice(self, faces):
        return self.rolls.pop(0) if self.rolls else Face.DRAW_1


def cards(text):
    return in_order(map(Card, text.split()))


def table(*hands, hits=None, top="", pile=None):
    """A throws. The pile is `top` and then yellows first; beyond `pile` cards, the rest are discards."""
    hands, top, hits = tuple(map(cards, hands)), tuple(map(Card, top.split())), hits or (0,) * len(hands)
    rest = top + tuple(sorted(without(DECK, sum(hands, top)), key=lambda card: card[0] != "y"))
    pile, zeros = len(rest) if pile is None else pile, (0,) * len(hands)
    fallen = tuple(seat for seat, count in enumerate(hits) if count == 3)
    return State(Position(hits, A, zeros, zeros, played=rest[pile:], fallen=fallen), hands, rest[:pile])


def hoarding(state, seat, leave=0):
    """The seat takes all but a few of the discards."""
    played, hands = state.position.played, list(state.hands)
    hands[seat] = in_order(hands[seat] + played[leave:])
    return replace(state, hands=tuple(hands), position=replace(state.position, played=played[:leave]))


def act(state, seat, action, rolls=""):
    after = GAME.apply(state, seat, action, Loaded(rolls)).state
    check(after)
    return after


def throw(state, text, target, rolls="", colour=None):
    return act(state, state.position.thrower, Throw(cards(text), target, colour), rolls)


def defend(state, text="", rolls=""):
    return act(state, state.position.to_act, Defend(cards(text)), rolls)


def with_secrets_swapped(state, viewer, chance):
    """Every card that the viewer cannot see is dealt again."""
    hidden = [card for seat, hand in enumerate(state.hands) if seat != viewer for card in hand]
    hidden += [*state.pile, *state.buried]
    chance.shuffle(hidden)

    def again(old):
        return tuple(hidden.pop() for _ in old)

    hands = tuple(hand if seat == viewer else in_order(again(hand)) for seat, hand in enumerate(state.hands))
    gifts = tuple(g if viewer in (g.giver, g.to) else replace(g, card=chance.choice(DECK)) for g in state.gifts)
    return replace(state, hands=hands, pile=again(state.pile), buried=again(state.buried), gifts=gifts)
