"""Telling a person why somebody was not invited, or not pinged."""

from collections.abc import Iterable

from discord.utils import format_dt

from bot.engine.language import N_, tr
from bot.notices.approaches import Bar, Reason
from bot.store.rows import Notify, SeatRow
from bot.tables.table import Table
from bot.ui.interactions.press import Press
from bot.ui.names import plain

_WHY = {
    Reason.UNWANTED: N_("{name} has asked not to be invited or pinged. They can still join an open table."),
    Reason.DECLINED: N_("{name} has said no, so I am leaving them alone until {time}."),
    Reason.UNANSWERED: N_("{name} has not answered you lately, so I am leaving them alone until {time}."),
    Reason.TOO_MANY_PEOPLE: N_("Many people have yet to answer you, so I cannot ask {name} until {time}."),
}


def why(name: str, bar: Bar) -> str:
    return tr(_WHY[bar.reason], name=plain(name), time=format_dt(bar.until, "f") if bar.until else "")


def unheard(table: Table, seats: Iterable[SeatRow]) -> str:
    """For a host: which of these guests have not been pinged. It gives no time, which is the guest's own affair."""
    lines = []
    for seat in (seat for seat in seats if seat.invited):
        name = plain(table.names[seat.number])
        if seat.person and seat.person.notify is Notify.NOTHING:
            lines.append(tr("{name} has switched pings off, so tell them yourself.", name=name))
        elif seat.ping_at and seat.ping_at > table.now:
            lines.append(tr("{name} takes no pings just now, so they will hear of it later.", name=name))
    return "\n".join(lines)


async def tell(press: Press, table: Table) -> None:
    if table.left_alone:
        lines = [why(table.names[seat], bar) for seat, bar in table.left_alone.items()]
        await press.say("\n".join([*lines, tr("They can see at the table what you asked.")]))
