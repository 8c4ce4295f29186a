"""Snip Snap's computer player: when it calls, and whether it is right."""

from dataclasses import dataclass
from random import Random

from bot.engine.game import Level
from bot.games.snipsnap import judging
from bot.games.snipsnap.model import Call, Spot, View

CONNECTION = 400  # ms that a person loses to the network, both ways


@dataclass(frozen=True)
class Reflexes:
    start: int  # ms to take in the table and move a finger
    per_die: int  # ms for each die to scan
    slips: float  # the share of calls that are wrong
    spread: float  # of the logarithm of a reaction time; a wandering eye makes it wide


REFLEXES = {
    Level.EASY: Reflexes(1900, 170, 0.08, 0.55),
    Level.CASUAL: Reflexes(1500, 135, 0.06, 0.5),
    Level.NORMAL: Reflexes(1220, 110, 0.045, 0.45),
    Level.HARD: Reflexes(1020, 90, 0.03, 0.4),
    Level.EXPERT: Reflexes(900, 80, 0.02, 0.28),
}
QUICKEST = 400  # ms; nobody picks out a die sooner
BEING_SURE = 1.35  # how much longer it takes to see that nothing matches
SECOND_LOOK = 0.6  # how much of the time is needed after a claim, with the table already half read
LOOK = 2  # how much longer than scanning a die it takes to check it against one's own


def next_call(view: View, level: Level | Reflexes, chance: Random) -> Call | None:
    """Timed from when the table as it stands was shown, not from the roll. None if it has nothing to say."""
    state, seat = view.state, view.seat
    if seat is None or seat not in state.playing or seat in state.barred:
        return None
    dice = judging.lying(state, state.claims)
    theirs = [spot for spot in dice if spot[0] != seat]
    calls: list[Spot | None] = [*theirs, None]
    if level is Level.RANDOM:
        return Call.grabbing(seat, chance.choice(calls), chance.randint(1000, 5000))
    reflexes = REFLEXES[level] if isinstance(level, Level) else level
    right = judging.right_calls(dice, seat)
    time: float = reflexes.start + reflexes.per_die * len(dice)
    if right == [None]:
        time *= BEING_SURE
    else:  # the dice that a search checks, on average, until it comes to one that matches
        time += LOOK * reflexes.per_die * (len(theirs) + 1) / (len(right) + 1)
    time *= chance.lognormvariate(0, reflexes.spread) * (SECOND_LOOK if state.claims else 1)
    if chance.random() < reflexes.slips:
        right = [call for call in calls if call not in right] or right
    return Call.grabbing(seat, chance.choice(right), max(QUICKEST, round(time)) + CONNECTION) if right else None
