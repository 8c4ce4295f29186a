"""A table's message before the game starts."""

from datetime import timedelta

from discord import ButtonStyle
from discord.utils import format_dt

from bot.engine.language import tr
from bot.engine.phrases import duration, listed
from bot.engine.rivals import level_name
from bot.engine.scene import Picture
from bot.store.rows import Status
from bot.tables import aim_aid, practice
from bot.tables.changes import clocks, lobby, seating, teams
from bot.tables.results import ladder
from bot.tables.table import Table
from bot.ui.address import Controls, Row
from bot.ui.game_ui import AnyGameUI
from bot.ui.messages import rating_words
from bot.ui.names import plain, seat_names
from bot.ui.panel import Heading, Panel, Part


def pace_words(table: Table) -> str:
    if table.game.race:
        return tr("Live")
    if table.live:
        return tr("Live, {limit} a turn", limit=duration(clocks.live_turn(table)))
    return slow_pace_words(table.row.turn_seconds)


def slow_pace_words(turn_seconds: int | None) -> str:
    if turn_seconds:
        return tr("Slow game, {limit} a turn", limit=duration(timedelta(seconds=turn_seconds)))
    return tr("Slow game, no time limit")


def aid_words(on: bool) -> str:
    return tr("Aim aid on: flicks are solved for you") if on else tr("Aim aid off: you judge each flick")


def _about_the_clock(table: Table) -> str:
    could_start_alone = len(table.seats) > 1 and not (table.has_clock or table.game.race)
    return f"{pace_words(table)} · {tr('No clock if nobody joins')}" if could_start_alone else pace_words(table)


def _about_the_aid(table: Table) -> str:
    if not table.game.has_aim_aid:
        return ""
    cost = tr("A win with it will not climb the ladder") if ladder.is_barred_by_the_aim_aid(table) else ""
    return f"-# {' · '.join(filter(None, (aid_words(aim_aid.is_on(table)), cost)))}\n"


def parts(game_ui: AnyGameUI, table: Table, emblem: Picture) -> list[Part]:
    controls = Controls("table", table.id)
    counts = table.game.seat_counts
    locked = table.row.invited_only
    players = tr("**Players** ({fewest} to {most})", fewest=counts[0], most=counts[-1])
    lock = f" · 🔒 {tr('Invited only')}" if locked else ""
    title = tr("{game} rematch", game=table.game.title) if table.row.rematch_of else table.game.title
    closes = clocks.closes_at(table)
    assert closes is not None
    return [
        Heading(f"## {title}\n{tr(game_ui.tagline)}", emblem),
        f"{players}{lock}\n{_roster(table)}\n\n{_next_step(table)}",
        rating_words.why_unrated(table),
        f"-# {game_ui.describe(table.options, max(counts[0], len(teams.line_up(table))))}\n"
        f"{_about_the_aid(table)}"
        f"-# {_about_the_clock(table)} · {tr('Table {table}', table=table.id)} · "
        f"{tr('Closes {when} unless started', when=format_dt(closes, 'R'))}",
        Row(
            controls.button("join", tr("Join"), style=ButtonStyle.primary),
            controls.button("leave", tr("Leave")),
        ),
        Row(
            controls.button("guide", tr("How to play")),
            controls.button("manage", tr("Teams and options") if teams.on_offer(table) else tr("Options")),
        ),
        Row(controls.button("start", tr("Start"), style=ButtonStyle.success)),
    ]


def guide(game_ui: AnyGameUI, table: Table, picture: Picture, above: str = "", below: str = "") -> Panel:
    """The game in one picture, for someone in its lobby."""
    controls, practising = Controls("table", table.id), Controls(table.game.name, table.id, practice.DECISION)
    can_warm_up = game_ui.warm_up and table.row.status is Status.LOBBY
    buttons = Row(
        controls.button("dismiss", tr("Got it"), style=ButtonStyle.primary),
        *([practising.button(game_ui.warm_up_verb, tr("Warm up"), emoji="🎯")] if can_warm_up else []),
        controls.button("rules", tr("Full rules")),
    )
    return Panel([above, picture, below, buttons])


def _roster(table: Table) -> str:
    """Numbers and teams are exactly what Start would play, so those who are only invited have neither."""
    names = table.names
    seats = teams.line_up(table)
    sides = teams.sides_for(table, len(seats))
    lines = []
    for place, seat in enumerate(seats):
        side = sides[place] if teams.has_partners(sides) else None
        waits_for_a_place = seat.user_id and seat.side not in (None, side) and teams.on_offer(table)
        notes = [
            f"{place + 1}. {plain(names[seat.number])}",
            tr("host") if seat is table.host else "",
            tr("computer, {level}", level=level_name(seat.level)) if seat.level else "",
            "" if side is None else tr("team {team}", team=side + 1),
            tr("wants team {team}", team=seat.side + 1) if waits_for_a_place and seat.side is not None else "",
        ]
        lines.append(" · ".join(filter(None, notes)))
    lines += [f"✉️ {plain(names[seat.number])} · {tr('invited')}" for seat in table.seats if seat.invited]
    return "\n".join(lines)


def _next_step(table: Table) -> str:
    names = seat_names(table)
    invited = listed(names[seat.number] for seat in table.seats if seat.invited)
    if table.row.rematch_of and invited and teams.all_get_their_choice(table):
        sides = teams.members(table, with_invited=True).values()
        starts = tr("The rematch starts when everyone has pressed **Join**.")
        line_up = "; ".join(listed(names[seat.number] for seat in seats) for seats in sides)
        return f"{starts} {tr('The teams stay: {teams}.', teams=line_up)}" if len(sides) < len(table.seats) else starts
    if why_not := lobby.why_not_start(table):
        return str(why_not)
    host = names[table.host.number]
    if invited:
        step = tr("{host} can wait, or press **Start** to play without {invited}.", host=host, invited=invited)
    elif seating.empty_seats(table) and not table.row.invited_only:
        step = tr("{host} can press **Start**, or wait for more.", host=host)
    else:
        step = tr("{host} can press **Start**.", host=host)
    is_changed = table.row.rematch_of and not teams.all_get_their_choice(table)
    return f"{tr('The teams cannot be the same as last time.')} {step}" if is_changed else step
