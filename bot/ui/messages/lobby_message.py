"""A table's message before the game starts."""

from datetime import timedelta

from discord import ButtonStyle, SelectOption
from discord.utils import format_dt

from bot.engine.game import Level, Refusal
from bot.engine.scene import Picture
from bot.tables import practice
from bot.tables.changes import clocks, lobby
from bot.tables.table import Table
from bot.ui.address import Controls, Row
from bot.ui.game_ui import AnyGameUI
from bot.ui.messages.game_log import span
from bot.ui.names import plain
from bot.ui.panel import Heading, Part

LEVELS = (Level.EASY, Level.NORMAL, Level.HARD)


def pace_words(table: Table) -> str:
    if table.game.race:
        return "Live"
    if table.live:
        return f"Live, {span(clocks.LIVE_TURN)} a decision"
    limit = table.row.turn_seconds
    return f"Async, {span(timedelta(seconds=limit))} a turn" if limit else "Async, no time limit"


def parts(game_ui: AnyGameUI, table: Table, emblem: Picture) -> list[Part]:
    controls = Controls("table", table.id)
    counts = table.game.seat_counts
    full = len(table.seats) == counts[-1]
    why_not = lobby.why_not_start(table)
    closes = clocks.closes_at(table)
    assert closes is not None
    next_step = why_not or f"{plain(table.people[0].name)} can press **Start**" + (
        "." if full else ", or wait for more."
    )
    if table.row.rematch_of and any(seat.invited for seat in table.seats):
        next_step = "The rematch starts when everyone has pressed **Join**."
    warm_up = Controls(table.game.name, table.id, practice.DECISION).button("open", "Warm up", emoji="🎯")
    return [
        Heading(f"## {table.game.title}{' rematch' if table.row.rematch_of else ''}\n{game_ui.tagline}", emblem),
        f"**Players** ({counts[0]} to {counts[-1]})\n{_roster(table)}\n\n{next_step}",
        f"-# {game_ui.describe(table.options, max(counts[0], len(table.seats)))}\n"
        f"-# {pace_words(table)} · Table {table.id} · Closes {format_dt(closes, 'R')} unless started",
        _computers(table, controls),
        Row(
            controls.button("join", "Join", style=ButtonStyle.primary),
            controls.button("leave", "Leave"),
            controls.button("computer", "Add computer", disabled=full),
        ),
        Row(
            controls.button("start", "Start", style=ButtonStyle.success),
            *([warm_up] if game_ui.warm_up else []),
            controls.button("rules", "Rules"),
            controls.button("cancel", "Cancel", style=ButtonStyle.danger),
        ),
    ]


def _roster(table: Table) -> str:
    try:
        sides = table.sides if len(table.seats) in table.game.seat_counts else ()
    except Refusal:
        sides = ()
    lines = []
    for seat in table.seats:
        notes = [
            "host" if seat is table.people[0] else "invited" if seat.invited else "",
            f"{seat.level} computer" if seat.level else "",
            f"team {sides[seat.number] + 1}" if len(set(sides)) < len(sides) else "",
        ]
        lines.append(" · ".join(filter(None, (f"{seat.number + 1}. {plain(seat.name)}", *notes))))
    return "\n".join(lines)


def _computers(table: Table, controls: Controls) -> Row | None:
    options = []
    for seat in (seat for seat in table.seats if seat.level):
        others = (level for level in LEVELS if level is not seat.level)
        options += [SelectOption(label=f"Make {seat.name} {level}", value=f"{seat.name} {level}") for level in others]
        options.append(SelectOption(label=f"Remove {seat.name}", value=seat.name))
    return controls.menu("level", "Change a computer's level", options) if options else None
