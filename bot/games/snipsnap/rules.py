"""Snip Snap's rolls, games and series, a function to a rule."""

from dataclasses import replace
from random import Random

from bot.engine.game import Outcome, Refusal, Step, changed, ranking
from bot.games.snipsnap import judging
from bot.games.snipsnap.model import (
    Call,
    Event,
    Face,
    GameWon,
    Judged,
    Options,
    Paused,
    Phase,
    Reason,
    Rolled,
    State,
    Verdict,
    Window,
)

# With the faces laid out three by three, each die lacks one row or one column.
DICE = tuple(
    tuple(face for n, face in enumerate(Face) if divmod(n, 3)[axis] != line) for axis in (0, 1) for line in range(3)
)
SILENT_ROLLS_TO_PAUSE = 3
LONGEST_GAME = 30
"""House rule: from this roll on, whoever alone has the fewest dice wins. Guessers would otherwise never finish."""

Played = Step[State, Event]


def set_up(options: Options, seats: int, first: int, chance: Random) -> State:
    nothing = ((),) * seats
    return deal(State(options, first, nothing, nothing, tuple(range(seats)), (0,) * seats, nothing), chance)


def deal(state: State, chance: Random) -> State:
    """Six dice each; with five or six players, five."""
    count, seats = (6 if len(state.playing) <= 4 else 5), range(len(state.hands))
    hands = tuple(tuple(sorted(chance.sample(range(6), count))) if s in state.playing else () for s in seats)
    return replace(state, hands=hands, removed=((),) * len(hands), rolls=0, winner=None)


def get_ready(state: State, seats: tuple[int, ...]) -> Played:
    ready = tuple(sorted({*state.ready, *seats} & set(state.playing)))
    return Step(replace(state, ready=ready))


def stand_in(state: State, seats: tuple[int, ...]) -> Played:
    return Step(replace(state, stand_ins=seats))


def count_down(state: State, chance: Random) -> Played:
    return Step(replace(gather_dice(state, chance), phase=Phase.COUNTDOWN, roll=state.roll + 1, ready=()))


def roll(state: State, chance: Random) -> Played:
    """The dice land in any order, so that a die's place says nothing about its pictures."""
    hands = tuple(tuple(chance.sample(hand, len(hand))) for hand in state.hands)
    faces = tuple(tuple(chance.choice(DICE[die]) for die in hand) for hand in hands)
    rolled = replace(state, phase=Phase.OPEN, hands=hands, faces=faces, rolls=state.rolls + 1)
    return Step(rolled, (Rolled(state.roll),))


def hear(state: State, window: Window, chance: Random) -> Played:
    """Calls are judged in the order they were made, whatever order they arrived in. Chance breaks a tie."""
    if window.roll != state.roll:
        raise Refusal("That call was for another roll.", code="other_roll")
    calls = sorted(window.calls, key=lambda call: (call.at, call.seat, call.die or ()))
    chance.shuffle(calls)
    events: list[Event] = []
    for made in sorted(calls, key=lambda call: call.at):
        call = judging.as_heard(state, made)
        if call is None or call.seat not in state.playing or call.seat in state.barred:
            continue
        if state.phase is Phase.OPEN:
            if judged := judging.judge(state, call, window.shown, chance):
                step = _after_call(replace(state, calls=(*state.calls, judged), silent_rolls=0), judged)
                state = step.state
                events += (judged, *step.events)
        elif late := _too_late(state, call):
            events.append(late)
            state = replace(state, calls=(*state.calls, late))
    return Step(state, tuple(events))


def _too_late(state: State, call: Call) -> Judged | None:
    """It is ignored, right or wrong. A player's first call is noted, so that the recap can give their time."""
    if any(judged.call.seat == call.seat for judged in state.calls):
        return None
    return Judged(call, Verdict.LATE, lost_to=judging.spoiled_by(state, call))


def _after_call(state: State, judged: Judged) -> Played:
    seat, right = judged.call.seat, judged.verdict is Verdict.RIGHT
    if right:
        times = changed(state.snap_times, seat, (*state.snap_times[seat], judged.call.at))
        state = replace(state, snap_times=times)
        if dice_left(state, seat) == 0:
            return win_the_game(state, seat)
    dice = judging.lying(state, state.claims)
    over = (
        (right and judged.call.die is None)
        or len(state.claims) == judging.snap_limit(state)
        or not any(judging.right_calls(dice, other) for other in state.playing if other not in state.barred)
    )
    return end_the_roll(state) if over else Step(state)


def contenders(state: State) -> tuple[int, ...]:
    """Who may win this game. Stand-ins may only where nobody else is playing, as in a tie-break."""
    return tuple(seat for seat in state.playing if seat not in state.stand_ins) or state.playing


def dice_after(state: State, seat: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The hand and the removed dice. A wrong call brings back the last die removed in an earlier roll.

    A stand-in keeps its last die, so that it cannot end the game for those who stayed.
    """
    hand, removed = state.hands[seat], state.removed[seat]
    snapped = tuple(hand[c.own] for c in state.claims if c.call.seat == seat and c.own is not None)
    if seat in state.playing and seat not in contenders(state) and seat != state.winner:
        snapped = snapped[: len(hand) - 1]
    back = removed[-1:] if seat in state.barred else ()
    return (*(die for die in hand if die not in snapped), *back), (*removed[: len(removed) - len(back)], *snapped)


def dice_left(state: State, seat: int) -> int:
    return len(dice_after(state, seat)[0])


def win_the_game(state: State, seat: int) -> Played:
    wins = changed(state.wins, seat, state.wins[seat] + 1)
    decided = sum(wins) >= state.options.games and wins.count(max(wins)) == 1
    return Step(replace(state, wins=wins, winner=seat, phase=Phase.OVER if decided else Phase.RECAP), (GameWon(seat),))


def end_the_roll(state: State) -> Played:
    stayed = contenders(state)
    counts = [dice_left(state, seat) for seat in stayed]
    if state.rolls >= LONGEST_GAME and counts.count(min(counts)) == 1:
        return win_the_game(state, stayed[counts.index(min(counts))])
    return Step(replace(state, phase=Phase.RECAP))


def gather_dice(state: State, chance: Random) -> State:
    """Settle the last roll. After a won game deal again; a tied series gets one more game among its leaders."""
    hands, removed = zip(*(dice_after(state, seat) for seat in range(len(state.hands))), strict=True)
    gathered = replace(state, hands=hands, removed=removed, faces=(), calls=())
    if state.winner is None:
        return gathered
    leaders = tuple(seat for seat, wins in enumerate(state.wins) if wins == max(state.wins))
    return deal(replace(gathered, playing=leaders) if sum(state.wins) >= state.options.games else gathered, chance)


def lapse(state: State, chance: Random) -> Played:
    state = replace(state, silent_rolls=0 if state.calls else state.silent_rolls + 1)
    return pause(state, chance) if state.silent_rolls == SILENT_ROLLS_TO_PAUSE else end_the_roll(state)


def pause(state: State, chance: Random) -> Played:
    """Settled calls stand, and the next roll is a fresh one."""
    return Step(replace(gather_dice(state, chance), phase=Phase.READY, silent_rolls=0), (Paused(),))


def final_outcome(state: State) -> Outcome:
    """Most games won, then fewest dice left in the last."""
    merits = [(wins, seat in state.playing, -dice_left(state, seat)) for seat, wins in enumerate(state.wins)]
    reason = Reason.FEWEST_DICE if max(merits)[2] else Reason.LAST_DIE
    return Outcome(ranking(merits), reason if state.options.games == 1 else Reason.MOST_GAMES)
