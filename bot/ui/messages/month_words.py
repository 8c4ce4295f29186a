"""A server's table for the month, in words."""

from datetime import datetime

from bot.daily import month
from bot.daily.month import Month
from bot.engine.language import tr, trn
from bot.engine.phrases import day_named, listed, ordinal, shortened
from bot.store.audience import Viewer
from bot.store.database import Database
from bot.ui.names import plain

LEADERS, WINNERS = 10, 3
NAME_ROOM = 32  # characters


async def table(db: Database, readers: Viewer, now: datetime, asker_id: int | None = None) -> str:
    """Whoever asks is in it, wherever they stand."""
    this, last = await month.table(db, readers, now), await month.table(db, readers, now, last_month=True)
    lines = [
        trn(
            "{place}: {name}, {count} point.",
            "{place}: {name}, {count} points.",
            line.points,
            place=ordinal(line.place),
            name=f"**{_name(line)}**" if line.user_id == asker_id else _name(line),
        )
        for index, line in enumerate(this.lines)
        if index < LEADERS or line.user_id == asker_id
    ]
    holders = [f"{title(last)}: {listed(map(_name, last.winners[:WINNERS]))}"] if last.winners else []
    hidden = tr("A game in a private channel counts only there.")
    heading = f"### 🏆 {tr('This month')}"
    return "\n".join([heading, *(lines or [tr("Nobody has a point yet.")]), *holders, f"-# {rule()} {hidden}"])


def title(won: Month) -> str:
    return f"👑 **{tr('Player of the month, {month}', month=day_named(won.first_day, 'yMMMM'))}**"


def rule() -> str:
    first, second, third = month.A_PODIUM.values()
    return tr(
        "You get {win} points for each person whom you finish ahead of in a game, up to {times} times a month for "
        "any one of them, and {daily} for each daily puzzle. The top three of a night or a tournament that at least "
        "{people} people played in get {first}, {second} and {third}.",
        win=month.A_WIN,
        times=month.WINS_OVER_ONE_PERSON,
        daily=month.A_DAILY,
        people=month.PEOPLE_FOR_A_PODIUM,
        first=first,
        second=second,
        third=third,
    )


def _name(line: month.Line) -> str:
    return plain(shortened(line.name, NAME_ROOM))
