"""How often somebody who presses without looking wins Snip Snap, against easy computers, which look but are slow.

The guesser presses ten times a second from the moment that the dice appear, so they are always first.
"""

from collections.abc import Callable, Sequence
from random import Random

from bot.engine.game import TABLE, Level
from bot.games.snipsnap import GAME
from bot.games.snipsnap.computer import CALLS, next_call
from bot.games.snipsnap.model import Action, Call, CountDown, Face, Lapse, Options, Phase, Roll, State, View, Window

Presses = Callable[[State, Random], Sequence[Face | None]]
BETWEEN_PRESSES = 100  # ms


def every_button(state: State, chance: Random) -> Sequence[Face | None]:
    return chance.sample(CALLS, len(CALLS))


def one_button(state: State, chance: Random) -> Sequence[Face | None]:
    return [chance.choice(CALLS)] * len(CALLS)


def snip_snap(state: State, chance: Random) -> Sequence[Face | None]:
    return [None]


def own_die(state: State, chance: Random) -> Sequence[Face | None]:
    """This one does look, but only at their own dice."""
    return [chance.choice(state.faces[0])]


def share_won(presses: Presses, seats: int, games: int) -> float:
    return sum(_winner(presses, seats, Random(f"mashing:{game}")) == 0 for game in range(games)) / games


def _winner(presses: Presses, seats: int, chance: Random) -> int | None:
    state = GAME.start(Options(), seats, None, chance).state
    while state.phase is not Phase.OVER:
        state = GAME.apply(state, TABLE, _next_action(state, presses, chance), chance).state
    return state.winner


def _next_action(state: State, presses: Presses, chance: Random) -> Action:
    if state.phase is not Phase.OPEN:
        return Roll() if state.phase is Phase.COUNTDOWN else CountDown()
    if not state.calls:
        guesses = (Call(0, face, BETWEEN_PRESSES * n) for n, face in enumerate(presses(state, chance)))
        return Window(state.roll, tuple(guesses))
    plans = (next_call(View(state, seat), Level.EASY, chance) for seat in state.playing[1:])
    first = min(filter(None, plans), key=lambda call: call.at, default=None)
    return Window(state.roll, (first,)) if first else Lapse()


def measure(games: int = 1000) -> dict[str, float]:
    return {
        f"{presses.__name__}_wins_of_{seats}": share_won(presses, seats, games)
        for presses in (every_button, one_button, snip_snap, own_die)
        for seats in (2, 3, 4, 6)
    }
