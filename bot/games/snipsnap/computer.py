"""Snip Snap's computer player: when it calls, and whether it is right."""

from dataclasses import dataclass
from random import Random

from bot.engine.game import Level
from bot.games.snipsnap import judging
from bot.games.snipsnap.model import Call, Face, View

CONNECTION = 400  # ms that a person loses to the network, both ways


@dataclass(frozen=True)
class Reflexes:
    start: int  # ms to take in the table and find the button
    per_die: int  # ms for each die to scan
    slips: float  # the share of calls that are wrong


REFLEXES = {
    Level.EASY: Reflexes(2600, 240, 0.14),
    Level.NORMAL: Reflexes(1600, 140, 0.07),
    Level.HARD: Reflexes(900, 80, 0.02),
}
SPREAD = 0.28  # of the logarithm of a reaction time
BEING_SURE = 1.35  # how much longer it takes to see that nothing matches
SECOND_LOOK = 0.6  # how much of the time is needed after a claim, with the table already half read
CALLS: tuple[Face | None, ...] = (*Face, None)


def next_call(view: View, level: Level, chance: Random) -> Call | None:
    """Timed from when the table as it stands was shown, not from the roll. None if it has nothing to say."""
    state, seat = view.state, view.seat
    if seat is None or seat not in state.playing or seat in state.barred:
        return None
    if level is Level.RANDOM:
        return Call(seat, chance.choice(CALLS), chance.randint(1000, 5000))
    dice, reflexes = judging.lying(state, state.claims), REFLEXES[level]
    right = judging.right_calls(dice, seat)
    time = (reflexes.start + reflexes.per_die * len(dice)) * chance.lognormvariate(0, SPREAD)
    time *= (BEING_SURE if right == [None] else 1) * (SECOND_LOOK if state.claims else 1)
    if chance.random() < reflexes.slips:
        # As people do: a die of its own that matches nothing, or SNIP SNAP too soon.
        own = [face for (owner, _), face in dice.items() if owner == seat]
        right = [call for call in (*own, None) if call not in right] or right
    return Call(seat, chance.choice(right), round(time) + CONNECTION) if right else None
