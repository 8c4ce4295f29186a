"""Telling a person why somebody was not invited, or not pinged."""

from discord.utils import format_dt

from bot.engine.language import N_, tr
from bot.notices.approaches import Bar, Reason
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


async def tell(press: Press, table: Table) -> None:
    if table.left_alone:
        lines = [why(table.names[seat], bar) for seat, bar in table.left_alone.items()]
        await press.say("\n".join([*lines, tr("They can see at the table what you asked.")]))
