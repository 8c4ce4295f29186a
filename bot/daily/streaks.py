"""Runs of days on which a person has finished the daily. A day that the bot was down neither counts nor breaks one."""

from datetime import date, timedelta

from sqlmodel import Session, col, select

from bot.daily import days
from bot.daily.days import DAY
from bot.engine.standings import Habit
from bot.store.rows import AttemptRow, ServerRow
from bot.store.uptime import OUTAGES_KEPT, Outages

DOWN = timedelta(hours=1)
"""With this much of a day lost, somebody may well have tried to play and failed."""


def excused_before(session: Session, outages: Outages, server: ServerRow, day: date) -> int:
    """How many days in a row, up to the one before `day`, the bot was down."""
    spans = outages.since(session, server.guild_id, outages.now - OUTAGES_KEPT)
    for back in range(OUTAGES_KEPT.days):
        begins, ends = days.start_of(server, day - DAY * (back + 1)), days.start_of(server, day - DAY * back)
        lost = (min(end, ends) - max(start, begins) for start, end in spans)
        if sum((part for part in lost if part > timedelta()), timedelta()) < DOWN:
            return back
    return OUTAGES_KEPT.days


def habit(session: Session, outages: Outages, server: ServerRow, user_id: int, today: date) -> Habit:
    columns = select(col(AttemptRow.day), col(AttemptRow.over_par), col(AttemptRow.excused))
    attempts = session.exec(columns.where(col(AttemptRow.user_id) == user_id)).all()
    over_par: dict[date, int] = {}
    for day, result, _ in attempts:
        if result is not None:
            over_par[day] = max(result, over_par.get(day, result))
    # The ledger of outages is not kept for long, so each attempt remembers the days before it.
    gaps = [(day, excused) for day, _, excused in attempts] + [(today, excused_before(session, outages, server, today))]
    excused = frozenset(day - DAY * back for day, length in gaps for back in range(1, length + 1)) - over_par.keys()
    run = best = 0
    day = min(over_par, default=today)
    while day <= max([today, *over_par]):
        if day in over_par:
            run += 1
        elif day not in excused and day < today:
            run = 0
        best = max(best, run)
        day += DAY
    return Habit(today, over_par, frozenset(excused), run, best)
