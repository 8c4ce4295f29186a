"""Practice rolls against a partner who never calls."""

from dataclasses import replace
from random import Random

from bot.games.snipsnap import judging, rules
from bot.games.snipsnap.model import Call, Options, Spot, State, Window

HANDS = (3, 4, 4, 5, 6)
"""How many dice each side has, roll by roll."""


def rolls(chance: Random) -> list[State]:
    """Exactly one has no match, so that SNIP SNAP is practised too."""
    unmatched = chance.randrange(1, len(HANDS) - 1)
    return [_rolled(dice, number != unmatched, chance) for number, dice in enumerate(HANDS)]


def call(state: State, die: Spot | None, at: int) -> State:
    """Judged as in a race. The chance only picks a die to remove."""
    return rules.hear(state, Window(state.roll, (Call.grabbing(0, die, at),)), Random(0)).state


def right_calls(state: State) -> list[Spot | None]:
    return judging.right_calls(judging.lying(state, ()), 0)


def _rolled(dice: int, with_a_match: bool, chance: Random) -> State:
    state = rules.set_up(Options(), 2, 0, chance)
    hands, removed = zip(*((hand[:dice], hand[dice:]) for hand in state.hands), strict=True)
    state = replace(state, hands=hands, removed=removed)
    while True:
        rolled = rules.roll(state, chance).state
        if (right_calls(rolled) != [None]) == with_a_match:
            return rolled
