"""What is different about the message of a table that is a tournament's match."""

from datetime import datetime

from discord import ButtonStyle
from discord.utils import format_dt

from bot.engine.language import tr, trn
from bot.engine.phrases import listed
from bot.engine.scene import Picture
from bot.store.rows import SeatRow
from bot.tables.changes import clocks, matches
from bot.tables.table import Table
from bot.ui.address import Button, Controls, Row
from bot.ui.messages import rating_words
from bot.ui.names import seat_names, table_title
from bot.ui.panel import Heading, Part

SCOPE = "tournament"


def waiting(table: Table, emblem: Picture) -> list[Part]:
    """Until both players of a live match have said that they are here."""
    names, controls = seat_names(table), Controls("table", table.id)
    closes = clocks.closes_at(table)
    assert closes is not None
    return [
        Heading(
            f"## {tr('Tournament match')}\n{tr('{first} against {second}', first=names[0], second=names[1])}", emblem
        ),
        tr(
            "Waiting for {names}. Press **I'm here**: anyone who has not done so {when} loses the match.",
            names=listed(names[seat.number] for seat in table.seats if seat.invited),
            when=format_dt(closes, "R"),
        ),
        rating_words.why_unrated(table),
        f"-# {table_title(table)}",
        Row(
            controls.button("join", tr("I'm here"), style=ButtonStyle.success),
            controls.button("rules", tr("Rules")),
            way_back(table),
        ),
    ]


def in_a_break(table: Table, guide: Picture) -> list[Part]:
    """Before a round's game begins."""
    names, controls, sides = seat_names(table), Controls("table", table.id), table.sides
    starts = clocks.closes_at(table)
    assert starts is not None
    marked = [f"{'▫️' if seat.invited else '✅'} {names[seat.number]}" for seat in table.seats]
    teams = [" + ".join(name for name, its in zip(marked, sides, strict=True) if its == side) for side in {*sides}]
    return [
        f"## {tr('Next: {game}', game=table.game.title)}",
        guide,
        "\n".join(teams),
        tr("It starts {when}, or as soon as everyone has pressed **I'm here**.", when=format_dt(starts, "R")),
        rating_words.why_unrated(table),
        f"-# {tr(table.game.at_the_bell)}\n-# {table_title(table)}",
        Row(
            controls.button("join", tr("I'm here"), style=ButtonStyle.success),
            controls.button("rules", tr("Rules")),
            way_back(table),
        ),
    ]


def way_to_come_back(table: Table) -> Row | None:
    is_wanted = any(matches.may_come_back(table, seat) for seat in table.seats)
    return Row(Controls(SCOPE).button("join", tr("I'm back"), table.row.tournament_id)) if is_wanted else None


def bell(table: Table) -> list[str]:
    row = table.row
    if row.bell_at:
        return [tr("🔔 The bell rings {when}.", when=format_dt(row.bell_at, "R"))]
    if row.ends_by:
        rung = tr("🔔 **Last turns!** The game ends when turns are even, or {when}.", when=format_dt(row.ends_by, "R"))
        return [f"{rung} {tr(table.game.at_the_bell)}"]
    return []


def ready_by(table: Table, seat: SeatRow) -> datetime | None:
    """A race has no turn clocks, but whoever keeps its match waiting for too long loses."""
    return (
        clocks.closes_at(table)
        if table.policy.needs_result and table.game.race and seat.waiting and seat.user_id
        else None
    )


def walkover(table: Table) -> str:
    names = seat_names(table)
    if stayed := [names[seat.number] for seat in table.seats if seat.left is None]:
        return trn(
            "{winner} wins by walkover. No rating changes.",
            "{winner} win by walkover. No rating changes.",
            len(stayed),
            winner=listed(stayed),
        )
    return tr(
        "{first} and {second} both ran out of time or left, so both lose. No rating changes.",
        first=names[0],
        second=names[1],
    )


def way_back(table: Table) -> Button:
    label = tr("Standings") if table.policy.is_brisk else tr("Tournament")
    return Controls(SCOPE).button("look", label, table.row.tournament_id, emoji="🏆")
