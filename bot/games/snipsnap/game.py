"""Snip Snap behind the shared protocol. Every action is the table's: the players' part is in its windows."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from bot.engine.game import TABLE, Game, Level, Outcome, Record, Refusal, Step
from bot.games.snipsnap import computer, rules
from bot.games.snipsnap.model import (
    Action,
    CountDown,
    Event,
    Lapse,
    Options,
    Pause,
    Phase,
    Ready,
    Roll,
    State,
    View,
    Window,
)

WINDOW = 500  # ms for which calls are gathered before they are judged
ROLL_TIME = 20_000  # ms


class SnipSnap(Game[Options, State, Action, Event, View]):
    name = "snipsnap"
    title = "Snip Snap!"
    seat_counts = range(2, 7)
    race = True
    records = (Record("Fastest snap", "snap", "min", "{:.2f} s"), Record("Median snap", "snap", "median", "{:.2f} s"))

    def start(self, options: Options, seats: int, first: int | None, chance: Random) -> rules.Played:
        return Step(rules.set_up(options, seats, first or 0, chance))

    def starter(self, state: State) -> int:
        return state.starter

    def waiting_on(self, state: State) -> tuple[int, ...]:
        return tuple(seat for seat in state.playing if seat not in state.ready) if state.phase is Phase.READY else ()

    def apply(self, state: State, seat: int, action: Action, chance: Random) -> rules.Played:
        match state.phase, action:
            case Phase.READY, Ready(seats):
                return rules.get_ready(state, seats)
            case Phase.READY | Phase.RECAP, CountDown():
                return rules.count_down(state, chance)
            case Phase.COUNTDOWN, Roll():
                return rules.roll(state, chance)
            case Phase.OPEN | Phase.RECAP, Window():
                return rules.hear(state, action, chance)
            case Phase.OPEN, Lapse():
                return rules.lapse(state, chance)
            case Phase.COUNTDOWN | Phase.OPEN | Phase.RECAP, Pause():
                return rules.pause(state, chance)
        raise Refusal("The race has moved on.")

    def view(self, state: State, seat: int | None) -> View:
        return View(state, seat)

    def default_action(self, view: View) -> Action:
        return CountDown() if view.state.phase is Phase.READY else Pause()

    def outcome(self, state: State) -> Outcome | None:
        return rules.final_outcome(state) if state.phase is Phase.OVER else None

    def choose(self, view: View, level: Level, chance: Random) -> Action:
        call = computer.next_call(view, level, chance)
        return Window(view.state.roll, (call,) if call else ())

    def computers_move(self, state: State, levels: Sequence[Level], chance: Random) -> tuple[int, Action]:
        if state.phase is not Phase.OPEN:
            return TABLE, Roll() if state.phase is Phase.COUNTDOWN else CountDown()
        shown = tuple(claim.call.at + WINDOW for claim in state.claims)
        since, last = max(shown, default=0), max((judged.call.at for judged in state.calls), default=0)
        plans = (computer.next_call(View(state, seat), level, chance) for seat, level in enumerate(levels))
        calls = [replace(call, at=max(since + call.at, last)) for call in plans if call]
        first = min((call.at for call in calls), default=ROLL_TIME)
        if first >= ROLL_TIME:
            return TABLE, Lapse()
        return TABLE, Window(state.roll, tuple(call for call in calls if call.at < first + WINDOW), shown)

    def feats(self, state: State, seat: int) -> Mapping[str, Sequence[float]]:
        return {"snap": [ms / 1000 for ms in state.snap_times[seat]]}
