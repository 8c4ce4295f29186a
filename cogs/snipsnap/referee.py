"""Keeps time for races: countdowns, windows of calls and computers' reactions.

This is the one place where part of a game lives in memory, and only until its window is committed. Times are
Discord's own: an interaction's id says when a press was made, and a message says when it was shown.
"""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial

from bot.engine.chance import whim_for
from bot.engine.game import TABLE, Refusal
from bot.games.snipsnap import GAME, computer
from bot.games.snipsnap.game import ROLL_TIME, WINDOW
from bot.games.snipsnap.model import (
    Action,
    Call,
    CountDown,
    Face,
    Lapse,
    Pause,
    Phase,
    Ready,
    Roll,
    State,
    View,
    Window,
)
from bot.store import queries
from bot.tables import clocks, play
from bot.tables.errands import Job, Queues
from bot.tables.table import Table
from bot.ui.club import Club
from bot.ui.press import Press

# Seconds.
READY_PATIENCE = 30
COUNTDOWN = (3.0, 4.2)
RECAP, RECAP_PER_CALL, LONGEST_RECAP = 3.0, 0.7, 7.0
BRIEFLY = 2.5
"""A private line pushes the buttons up the screen, so in a race it goes again quickly."""

CALLS_A_WINDOW = 4  # for each player
ROLLS_UNATTENDED = 3


@dataclass(frozen=True)
class _Heard:
    seat: int
    face: Face | None
    at: datetime
    press: Press | None = None


@dataclass
class _Heat:
    """A running race. `state` and `seats` are as last shown."""

    guild_id: int
    state: State
    seats: dict[int, int]
    stage: tuple[int, Phase] | None = None
    rolled_at: datetime | None = None
    claims_shown: list[int] = field(default_factory=list)
    planned_for: dict[int, int] = field(default_factory=dict)
    heard: list[_Heard] = field(default_factory=list)
    attended_roll: int = 0


class Referee:
    def __init__(self, club: Club) -> None:
        self._club = club
        self._heats: dict[int, _Heat] = {}
        self._judging = Queues[int]()

    async def ready(self, press: Press) -> None:
        def edit(table: Table) -> None:
            seat, state = table.require_seat(press.user_id), table.state
            if state.phase is not Phase.READY:
                raise Refusal("The race is already on.")
            if seat.number in state.ready:
                raise Refusal("You are ready. The race starts when the others are.")
            table.touch(seat)
            computers = (other.number for other in table.seats if table.is_computers(other))
            play.apply(table, TABLE, Ready((seat.number, *computers)), interaction_id=press.interaction.id)
            if GAME.waiting_on(table.state):  # a stored timer, which plays the default action and outlives a restart
                table.row.computer_at = table.now + timedelta(seconds=READY_PATIENCE)
            else:
                play.apply(table, TABLE, CountDown())

        await self._club.update((await self._club.table_to_play(press)).id, edit)

    async def hear(self, press: Press, face: Face | None) -> None:
        """No storage and no drawing: the call only joins the window."""
        table_id = press.address.table
        heat = self._heats.get(table_id)
        if heat is None or heat.guild_id != press.guild_id or press.user_id not in heat.seats:
            (await self._club.table_to_play(press)).require_seat(press.user_id)
            await self._interrupt(table_id)
            raise Refusal("That roll is over, and settled calls stand. Press **Ready** for a fresh one.")
        seat, state = heat.seats[press.user_id], heat.state
        heat.attended_roll = state.roll
        if press.address.move != state.roll:
            await press.say("That was for an earlier roll, so it does not count.", BRIEFLY)
        elif seat in state.barred or seat not in state.playing:
            why = "after a wrong call" if seat in state.barred else "while the leaders play off"
            await press.say(f"You are out of this roll {why}.", BRIEFLY)
        elif sum(heard.seat == seat for heard in heat.heard) < CALLS_A_WINDOW:
            self._gather(table_id, heat, _Heard(seat, face, press.interaction.created_at, press))

    def shown(self, table: Table, at: datetime) -> None:
        """Each stage is timed from when people could see it."""
        state: State | None = table.state if table.playing else None
        if state is None or state.phase is Phase.READY:
            self._drop(table.id)
            return
        if table.id not in self._heats and state.phase is not Phase.COUNTDOWN:
            self._club.errands.start(self._interrupt(table.id))
            return
        heat = self._heats.setdefault(table.id, _Heat(table.row.guild_id, state, {}, attended_roll=state.roll - 1))
        heat.state, heat.seats = state, {seat.user_id: seat.number for seat in table.people if seat.user_id}
        if heat.stage != (state.roll, state.phase):
            heat.stage = state.roll, state.phase
            self._begin_stage(table, heat, at)
        if heat.rolled_at and state.phase is Phase.OPEN:
            heat.claims_shown += [_ms(at - heat.rolled_at)] * (len(state.claims) - len(heat.claims_shown))
            self._plan_computers(table, heat, at)

    def _begin_stage(self, table: Table, heat: _Heat, at: datetime) -> None:
        state = heat.state
        action: Action
        if state.phase is Phase.COUNTDOWN:
            heat.rolled_at, heat.claims_shown, heat.planned_for = None, [], {}
            action, seconds = Roll(), whim_for(table.row.seed, state.roll, TABLE).uniform(*COUNTDOWN)
        elif state.phase is Phase.OPEN:
            heat.rolled_at = at
            action, seconds = Lapse(), ROLL_TIME / 1000
        else:
            action, seconds = CountDown(), min(LONGEST_RECAP, RECAP + RECAP_PER_CALL * len(state.calls))
        self._later(table.id, "stage", seconds, partial(self._advance, table.id, state, action))

    def _plan_computers(self, table: Table, heat: _Heat, at: datetime) -> None:
        """A computer looks again whenever a claim is shown."""
        claims = len(heat.state.claims)
        for seat in table.seats:
            if seat.level is None or heat.planned_for.get(seat.number) == claims:
                continue
            heat.planned_for[seat.number] = claims
            whim = whim_for(table.row.seed, table.row.moves, seat.number)
            self._club.errands.cancel((self, table.id, seat.number))
            if call := computer.next_call(View(heat.state, seat.number), seat.level, whim):
                heard = _Heard(seat.number, call.face, at + timedelta(milliseconds=call.at))
                self._later(
                    table.id,
                    seat.number,
                    call.at / 1000,
                    partial(self._computer_calls, table.id, heat.state.roll, heard),
                )

    async def _computer_calls(self, table_id: int, roll: int, heard: _Heard) -> None:
        heat = self._heats.get(table_id)
        if heat and heat.stage == (roll, Phase.OPEN):
            self._gather(table_id, heat, heard)

    def _gather(self, table_id: int, heat: _Heat, heard: _Heard) -> None:
        if not heat.heard:
            self._later(table_id, "window", WINDOW / 1000, partial(self._close_window, table_id, heat))
        heat.heard.append(heard)

    async def _close_window(self, table_id: int, heat: _Heat) -> None:
        heard, heat.heard, roll = heat.heard, [], heat.state.roll
        async with self._judging.turn(table_id):
            if heat.rolled_at is None:  # a quick press can overtake Discord's answer to the edit that showed the dice
                await self._club.presenter.show(table_id)
            rolled_at, shown = heat.rolled_at, tuple(heat.claims_shown)
            in_time = [each for each in heard if rolled_at and each.at >= rolled_at]
            calls = tuple(Call(each.seat, each.face, _ms(each.at - rolled_at)) for each in in_time if rolled_at)

            def edit(table: Table) -> None:
                if table.playing:
                    if any(each.press for each in in_time):
                        table.touch()
                    play.apply(table, TABLE, Window(roll, calls, shown))

            if calls:
                with suppress(Refusal):
                    await self._club.tables.change(table_id, edit)
        await self._club.presenter.show(table_id)
        for press in {each.seat: each.press for each in heard if each not in in_time}.values():
            if press:
                await press.say("Too early: wait for the dice. There is no penalty.", BRIEFLY)

    async def _advance(self, table_id: int, seen: State, action: Action) -> None:
        heat = self._heats.get(table_id)
        if heat and heat.heard and isinstance(action, Lapse):  # calls made in time are still being gathered
            self._later(table_id, "stage", WINDOW / 1000, partial(self._advance, table_id, seen, action))
            return
        if heat and seen.phase is Phase.RECAP and seen.roll - heat.attended_roll >= ROLLS_UNATTENDED:
            action = Pause()

        def edit(table: Table) -> None:
            if table.playing and (table.state.roll, table.state.phase) == (seen.roll, seen.phase):
                play.apply(table, TABLE, action)

        await self._club.update(table_id, edit)

    async def recover(self) -> None:
        """After a restart, offer a fresh roll wherever a race was running."""
        soon = self._club.tables.clock() + clocks.RACE_STALLED
        for table_id in await queries.under_way(self._club.db, GAME.name, self._club.shards, soon):
            await self._interrupt(table_id)

    async def _interrupt(self, table_id: int) -> None:
        def edit(table: Table) -> None:
            if table.playing and table_id not in self._heats and table.state.phase is not Phase.READY:
                play.apply(table, TABLE, Pause())

        await self._club.update(table_id, edit)

    def _later(self, table_id: int, what: object, seconds: float, job: Job) -> None:
        self._club.errands.later((self, table_id, what), seconds, job)

    def _drop(self, table_id: int) -> None:
        if heat := self._heats.pop(table_id, None):
            for what in ("stage", "window", *heat.planned_for):
                self._club.errands.cancel((self, table_id, what))


def _ms(length: timedelta) -> int:
    return round(length.total_seconds() * 1000)
