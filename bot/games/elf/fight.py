"""A working copy of the state for one action, and the moving of cards within it."""

from dataclasses import replace
from random import Random
from typing import Literal

from bot.engine.game import Refusal, Step
from bot.engine.language import public_button
from bot.games.elf.cards import Card, Cards, holds, in_order, without
from bot.games.elf.model import Drew, Event, Face, Reshuffled, Snowball, State


class Fight:
    def __init__(self, state: State, chance: Random) -> None:
        self.position, self.chance = state.position, chance
        self.hands, self.pile, self.buried = list(state.hands), list(state.pile), list(state.buried)
        self.gifts = list(state.gifts)
        self.events: list[Event] = []

    @property
    def snowball(self) -> Snowball:
        assert self.position.snowball is not None
        return self.position.snowball

    @snowball.setter
    def snowball(self, snowball: Snowball) -> None:
        self.position = replace(self.position, snowball=snowball)

    def step(self) -> Step[State, Event]:
        state = State(self.position, tuple(self.hands), tuple(self.pile), tuple(self.buried), tuple(self.gifts))
        return Step(state, tuple(self.events))

    def take(self, seat: int, cards: Cards) -> None:
        if not holds(self.hands[seat], cards):
            raise Refusal(
                "You do not hold those cards. Press {button} to see what you have.",
                button=public_button("My hand"),
                code="cards_not_held",
            )
        self.hands[seat] = without(self.hands[seat], cards)

    def add(self, seat: int, *cards: Card) -> None:
        self.hands[seat] = in_order((*self.hands[seat], *cards))

    def bury_hand(self, seat: int) -> None:
        self.buried += self.hands[seat]
        self.hands[seat] = ()

    def draw(self, seat: int, count: int, why: Face | Literal["empty", "gift"]) -> None:
        """As many as there are, after shuffling the discards if the pile runs out."""
        if len(self.pile) < count:
            self._reshuffle()
        drawn, self.pile = in_order(self.pile[:count]), self.pile[count:]
        self.add(seat, *drawn)
        self.events.append(Drew(seat, why, len(drawn), drawn))

    def _reshuffle(self) -> None:
        if discards := [*self.position.played, *self.buried]:
            self.chance.shuffle(discards)
            self.pile += discards
            self.position, self.buried = replace(self.position, played=()), []
            self.events.append(Reshuffled())
