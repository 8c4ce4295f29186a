"""A seat's chance of winning at Elf, from the hits taken and from the expert's worth of a hand."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from random import Random
from statistics import mean

from bot.engine.analysis import Analyst, from_margin
from bot.engine.game import Level
from bot.games.elf import choices, computer
from bot.games.elf.cards import in_order
from bot.games.elf.model import KNOCK_DOWN, Action, Defend, Give, State, Throw, View

SKILL = computer.SKILLS[Level.EXPERT]
A_CARD = 0.2  # hits, for a card that cannot be seen
A_HIT = 0.8
"""The variance of what is to come, for each hit that a seat and its usual rival can still take."""


class ElfAnalyst(Analyst[State, Action, View]):
    def standing(self, view: View, seat: int) -> float:
        return 0.0 if seat in view.position.fallen else _chance(view, seat, SKILL.worth(view.hand))

    def is_judged(self, view: View, action: Action) -> bool:
        return not isinstance(action, Give) and len(choices.legal(view)) > 1

    def choice(self, view: View, seat: int, chance: Random, thorough: bool) -> Action:
        return computer.choose(view, Level.EXPERT, chance)

    def chances(self, view: View, seat: int, actions: Sequence[Action], chance: Random, thorough: bool) -> list[float]:
        judge, flying = computer.Judge(view, seat, SKILL, chance), view.position.flying

        def after(action: Action) -> float:
            if isinstance(action, Throw):
                return _chance(view, seat, judge.throw(action))
            assert isinstance(action, Defend)
            assert flying is not None
            is_the_end = not action.cards and view.position.hits[seat] == KNOCK_DOWN - 1
            return 0.0 if is_the_end else _chance(view, seat, judge.defence(flying, in_order(action.cards)))

        return [*map(after, actions)]

    def dealt_afresh(self, state: State, seat: int, chance: Random) -> State:
        others = (card for other, hand in enumerate(state.hands) if other != seat for card in hand)
        hidden = sorted([*others, *state.pile, *state.buried])
        dealer = iter(chance.sample(hidden, len(hidden)))
        hands = tuple(h if s == seat else in_order([*islice(dealer, len(h))]) for s, h in enumerate(state.hands))
        buried, gifts = tuple(islice(dealer, len(state.buried))), tuple(g for g in state.gifts if g.to == seat)
        return replace(state, hands=hands, buried=buried, pile=tuple(dealer), gifts=gifts)


def _chance(view: View, seat: int, worth: float) -> float:
    """`worth` is that of the seat's hand, and of whatever it is doing."""
    hits, rivals = view.position.hits, view.position.rivals(seat)
    theirs = mean(sum(computer.HIT_WORTH[: hits[rival]]) - A_CARD * view.sizes[rival] for rival in rivals)
    to_come = 2 * KNOCK_DOWN - hits[seat] - mean(hits[rival] for rival in rivals)
    margin = theirs - sum(computer.HIT_WORTH[: hits[seat]]) + worth
    return from_margin(margin, math.sqrt(A_HIT * to_come), len(rivals))
