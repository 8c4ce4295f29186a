"""A table's message before the game starts."""

from datetime import timedelta

from discord import ButtonStyle, SelectOption
from discord.utils import format_dt

from bot.engine.language import tr
from bot.engine.names import told_apart, visible_name
from bot.engine.phrases import listed
from bot.engine.scene import Picture
from bot.tables import practice
from bot.tables.changes import clocks, lobby, seating, teams
from bot.tables.commands import calls
from bot.tables.table import Table
from bot.ui.address import Controls, Row, rows_of
from bot.ui.game_ui import AnyGameUI
from bot.ui.messages.game_log import span
from bot.ui.names import plain
from bot.ui.panel import Heading, Part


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
    locked = table.row.invited_only
    lock = " · 🔒 Invited only" if locked else ""
    closes = clocks.closes_at(table)
    assert closes is not None
    practising = Controls(table.game.name, table.id, practice.DECISION)
    warm_up = practising.button(game_ui.warm_up_verb, "Warm up", emoji="🎯")
    call = Controls("lobbies", table.id).button("call", tr("Call for players"), emoji="📣")
    return [
        Heading(f"## {table.game.title}{' rematch' if table.row.rematch_of else ''}\n{game_ui.tagline}", emblem),
        f"**Players** ({counts[0]} to {counts[-1]}){lock}\n{_roster(table)}\n\n{_next_step(table)}",
        f"-# {game_ui.describe(table.options, max(counts[0], len(teams.line_up(table))))}\n"
        f"-# {pace_words(table)} · Table {table.id} · Closes {format_dt(closes, 'R')} unless started",
        _computers(table, controls),
        Row(
            controls.button("join", "Join", style=ButtonStyle.primary),
            controls.button("leave", "Leave"),
            controls.button("computer", "Add computer", disabled=not seating.empty_seats(table)),
        ),
        Row(
            controls.button("start", "Start", style=ButtonStyle.success),
            *([warm_up] if game_ui.warm_up else []),
            controls.button("rules", "Rules"),
        ),
        *rows_of(
            [
                *([controls.button("teams", "Teams")] if teams.on_offer(table) else []),
                *([call] if calls.can_call(table) else []),
                controls.button("lock", "Open to all" if locked else "Invited only", int(not locked)),
                controls.button("manage", "Manage"),
                controls.button("cancel", "Cancel", style=ButtonStyle.danger),
            ]
        ),
    ]


def lobby_names(table: Table) -> dict[int, str]:
    """By seat number. Seats are still moving, so twins are told apart by their usernames."""
    names = [visible_name(seat.name, seat.username) for seat in table.seats]
    return {
        seat.number: f"{name} ({seat.username})" if seat.username and name != shown else name
        for seat, name, shown in zip(table.seats, names, told_apart(names), strict=True)
    }


def _roster(table: Table) -> str:
    """Numbers and teams are exactly what Start would play, so those who are only invited have neither."""
    names = lobby_names(table)
    seats = teams.line_up(table)
    sides = teams.sides_for(table, len(seats))
    lines = []
    for place, seat in enumerate(seats):
        side = sides[place] if teams.has_partners(sides) else None
        waits_for_a_place = seat.user_id and seat.side not in (None, side) and teams.on_offer(table)
        notes = [
            f"{place + 1}. {plain(names[seat.number])}",
            "host" if seat is table.host else "",
            f"{seat.level} computer" if seat.level else "",
            "" if side is None else f"team {side + 1}",
            f"wants team {seat.side + 1}" if waits_for_a_place and seat.side is not None else "",
        ]
        lines.append(" · ".join(filter(None, notes)))
    return "\n".join([*lines, *(f"✉️ {plain(names[seat.number])} · invited" for seat in table.seats if seat.invited)])


def _next_step(table: Table) -> str:
    names = {number: plain(name) for number, name in lobby_names(table).items()}
    invited = listed(names[seat.number] for seat in table.seats if seat.invited)
    if table.row.rematch_of and invited and teams.all_get_their_choice(table):
        sides = teams.members(table, with_invited=True).values()
        match = " against ".join(listed(names[seat.number] for seat in seats) for seats in sides)
        partners = f" It will be {match}." if len(sides) < len(table.seats) else ""
        return f"The rematch starts when everyone has pressed **Join**.{partners}"
    if why_not := lobby.why_not_start(table):
        return why_not
    host = names[table.host.number]
    changed = (
        "The teams cannot be the same as last time. "
        if table.row.rematch_of and not teams.all_get_their_choice(table)
        else ""
    )
    if invited:
        return f"{changed}{host} can wait, or press **Start** to play without {invited}."
    if seating.empty_seats(table) and not table.row.invited_only:
        return f"{changed}{host} can press **Start**, or wait for more."
    return f"{changed}{host} can press **Start**."


def _computers(table: Table, controls: Controls) -> Row | None:
    options = []
    for seat in (seat for seat in table.seats if seat.level):
        others = (level for level in table.game.levels if level is not seat.level)
        options += [SelectOption(label=f"Make {seat.name} {level}", value=f"{seat.name} {level}") for level in others]
        options.append(SelectOption(label=f"Remove {seat.name}", value=seat.name))
    return controls.menu("level", "Change a computer's level", options[:25]) if options else None
