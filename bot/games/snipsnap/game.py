"""Snip Snap behind the shared protocol. Every action is the table's: the players' part is in its windows."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from bot.engine.game import LADDER, TABLE, Game, Level, Outcome, Record, Refusal, Step
from bot.engine.language import N_, tr
from bot.engine.race import Progress, Race, Stage, TimedCall
from bot.games.snipsnap import choices, computer, rules
from bot.games.snipsnap.model import (
    Action,
    Call,
    CountDown,
    Event,
    Lapse,
    Options,
    Pause,
    Phase,
    Ready,
    Roll,
    StandIn,
    State,
    View,
    Window,
)

WINDOW = 500  # ms for which calls are gathered before they are judged
ROLL_TIME = 20_000  # ms
COUNTDOWN = (1700, 2200)  # ms, at least and at most
LEAD_IN = 1500  # ms more for the first countdown
RECAP = 1000  # ms
"""Its result stays up through the countdown. It is shorter than the gap between edits, so late calls delay nothing."""
BETWEEN_GAMES = 10_000  # ms for which a game's result stays up in a series, before the next countdown

_STAGES = {Phase.COUNTDOWN: Stage.COUNTDOWN, Phase.OPEN: Stage.CALLING, Phase.RECAP: Stage.RECAP}


class SnipSnap(Game[Options, State, Action, Event, View], Race[State, Action]):
    name = "snipsnap"
    title = "Snip Snap!"
    seat_counts = range(2, 7)
    levels = LADDER
    race = True
    window = WINDOW
    lead_in = LEAD_IN
    at_the_bell = N_("At the bell, the most games won wins, and then the fewest dice left.")
    records = (
        Record(N_("Fastest snap"), "snap", "min", N_("{:.2f} s")),
        Record(N_("Usual snap"), "snap", "median", N_("{:.2f} s")),
    )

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
            case Phase.READY | Phase.COUNTDOWN | Phase.OPEN | Phase.RECAP, StandIn(seats):
                return rules.stand_in(state, seats)
        raise Refusal("The race has moved on.", code="race_moved_on")

    def view(self, state: State, seat: int | None) -> View:
        return View(state, seat)

    def default_action(self, view: View) -> Action:
        return CountDown() if view.state.phase is Phase.READY else Pause()

    def outcome(self, state: State) -> Outcome | None:
        return rules.final_outcome(state) if state.phase is Phase.OVER else None

    def knocked_out(self, state: State) -> Mapping[int, int]:
        """Those left out of a play-off."""
        return {seat: wins for seat, wins in enumerate(state.wins) if seat not in state.playing}

    def short_form(self, options: Options) -> Options:
        """One game would be over before the break had been."""
        return replace(options, games=3)

    def turns_are_even(self, state: State, starter: int) -> bool:
        return state.phase is not Phase.OPEN

    def as_it_stands(self, state: State, seat: int) -> tuple[int, ...]:
        return (-rules.final_outcome(state).ranks[seat],)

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

    def progress(self, state: State) -> Progress:
        return Progress(state.roll, _STAGES.get(state.phase, Stage.RESTING), len(state.claims))

    def is_ready(self, state: State, seat: int) -> bool:
        return seat in state.ready

    def ready(self, seats: Sequence[int]) -> Action:
        return Ready(tuple(seats))

    def next_stage(self, state: State, chance: Random) -> tuple[float, Action]:
        if state.phase is Phase.COUNTDOWN:
            return chance.uniform(*COUNTDOWN), Roll()
        if state.phase is Phase.OPEN:
            return ROLL_TIME, Lapse()
        return RECAP if state.winner is None else BETWEEN_GAMES, CountDown()

    def stand_in(self, state: State, seats: Sequence[int]) -> Action | None:
        return None if tuple(seats) == state.stand_ins else StandIn(tuple(seats))

    def is_call(self, seat: int, choice: str) -> bool:
        return choices.is_call(seat, choice)

    def why_not_call(self, state: State, seat: int) -> str | None:
        if seat in state.barred:
            return tr("You are out of this roll after a wrong call.")
        return None if seat in state.playing else tr("You are out of this roll while the leaders play off.")

    def computer_call(self, state: State, seat: int, level: Level, chance: Random) -> TimedCall | None:
        call = computer.next_call(View(state, seat), level, chance)
        return TimedCall(seat, choices.choice_of(call.die), call.at) if call else None

    def judge(self, round: int, calls: Sequence[TimedCall], claims_shown: Sequence[int]) -> Action:
        made = (Call.grabbing(call.seat, choices.die_of(call.choice), call.at) for call in calls)
        return Window(round, tuple(made), tuple(claims_shown))
