"""A table's one public message. Everything in it comes from a spectator's view."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from discord import ButtonStyle
from discord.utils import format_dt

from bot.engine.phrases import listed
from bot.engine.scene import Picture
from bot.store.rows import Ending, Ping, SeatRow, Status
from bot.tables import history, pings, ratings
from bot.tables.table import Table
from bot.ui import chronicle, lobby_message
from bot.ui.address import Button, Controls, Row
from bot.ui.names import seat_names
from bot.ui.panel import Part

if TYPE_CHECKING:
    from bot.ui.game_cog import AnyGameCog

LINGER = 3.0  # seconds that a live replay stays up after it ends
LOG_LINES, LOG_LINES_UNDER_THE_PICTURE = 3, 5
LOG_ROOM = 2000  # characters, of the 4000 that a message may hold
LONGEST_CATCH_UP = 30  # moves

PING_WORDS = {
    Ping.TURN: "it is your turn",
    Ping.REMINDER: "the table is still waiting on you",
    Ping.LAST_CALL: "your time is nearly up",
    Ping.INVITED: "you are invited: press Join to play, or Leave to decline",
    Ping.CAN_START: "your table is ready to start",
    Ping.ENDED: "the game has ended",
}
_CLOSED = {
    Ending.AGREED: "The players agreed to end this game unscored.",
    Ending.CANCELLED: "The host cancelled this table.",
    Ending.DESERTED: "Everyone has left, so this table is closed.",
    Ending.EXPIRED: "Nobody came back to this table, so it is closed.",
    Ending.BY_MANAGER: "A server manager closed this table.",
}


@dataclass(frozen=True)
class Drawn:
    parts: Sequence[Part]
    hold_seconds: float = 0.0
    """At live pace, how long the message should be left as it is."""


def ping_lines(table: Table, seats: Sequence[SeatRow]) -> str:
    lines = []
    for ping, words in PING_WORDS.items():
        if users := dict.fromkeys(pings.recipient(table, seat, ping).user_id for seat in seats if seat.ping is ping):
            lines.append(f"🔔 {listed(f'<@{user}>' for user in users)}, {words}.")
    return "\n".join(lines)


async def draw(cog: "AnyGameCog", table: Table) -> Drawn:
    if table.row.status is Status.CLOSED:
        assert table.row.ending is not None
        again = f"-# `/{table.game.name} play` starts another."
        return Drawn([f"{cog.emoji} **{table.game.title}** · {_CLOSED[table.row.ending]}\n{again}"])
    if table.row.status is Status.LOBBY:
        return Drawn(lobby_message.parts(cog, table, await cog.club.painter.draw(cog.renderer.thumbnail)))
    return await (cog.draw_table(table) if table.playing else _finished(cog, table))


async def in_play(cog: "AnyGameCog", table: Table) -> Drawn:
    chapter, log = await _story(cog, table)
    picture = await _board(cog, table, chapter)
    view, names = chapter.scene.view, seat_names(table)
    buttons = cog.table_buttons(view, Controls(table.game.name, table.id, table.row.moves))
    position: list[Part] = [f"### {cog.renderer.prompt(view, names)}", picture]
    # A phone shows the foot of a message, so a long story must not come between the picture and the buttons.
    story = [log, *position] if log.count("\n") >= LOG_LINES_UNDER_THE_PICTURE else [*position, log]
    parts = [*story, footer(table), Row(*buttons, menu_button(table))]
    return Drawn(parts, picture.seconds and picture.seconds + LINGER)


def menu_button(table: Table) -> Button:
    return Controls("table", table.id).button("menu", "Menu")


async def _finished(cog: "AnyGameCog", table: Table) -> Drawn:
    chapter, log = await _story(cog, table)
    played_out = table.row.ending is Ending.PLAYED_OUT
    board = await _board(cog, table, chapter) if played_out else None  # or it would still ask for a move
    outcome, names = table.outcome, seat_names(table)
    assert outcome is not None
    if played_out and all(seat.left is None for seat in table.seats):
        verdict = cog.renderer.verdict(chapter.scene.view, outcome, names)
    else:
        winners = outcome.winners
        verdict = f"{listed(names[seat] for seat in winners)} {'wins' if len(winners) == 1 else 'win'}!"
    results = await cog.club.painter.draw(cog.renderer.results, chapter.scene)
    rematch = Controls("table", table.id).button("rematch", "Rematch", style=ButtonStyle.primary)
    replay = Controls("replay", table.id).button("step", "Replay")
    note = f"-# {table.game.title} · Table {table.id}" + ("" if ratings.is_rated(table) else " · Unrated")
    return Drawn([board, log, f"### 🏆 {verdict}", results, _rating_changes(table), note, Row(rematch, replay)])


def _rating_changes(table: Table) -> str:
    names = seat_names(table)
    return "\n".join(
        f"{names[seat.number]}: rating **{seat.rating_after}** ({seat.rating_after - seat.rating_before:+})"
        for seat in sorted(table.seats, key=lambda seat: seat.rank or 0)
        if seat.rating_after is not None and seat.rating_before is not None
    )


async def _story(cog: "AnyGameCog", table: Table) -> tuple[history.Chapter, str]:
    """An async table catches its player up on all that has happened since their last move."""
    row = table.row
    since = row.shown_move
    if not table.live:
        people = (seat for seat in table.seats if seat.waiting and not table.is_computers(seat))
        waited = (table.player_of(s).last_move for s in people if not table.game.is_aside(table.state, s.number))
        since = min(since, *waited, row.moves - 1)
    unseen = min(row.moves - since, LONGEST_CATCH_UP)
    chapter = await cog.club.history.chapter(table, None, max(unseen, LOG_LINES), unseen)
    told = chronicle.briefly(chronicle.lines_by_turn(cog.renderer, chapter, seat_names(table)))
    return chapter, chronicle.latest(told, unseen, LOG_LINES, LOG_ROOM)


async def _board(cog: "AnyGameCog", table: Table, chapter: history.Chapter) -> Picture:
    replay = await cog.club.painter.replay(cog.renderer, chapter.scene, table.id, table.row.moves)
    return replay or await cog.club.painter.draw(cog.renderer.board, chapter.scene)


def footer(table: Table) -> str:
    names, lines = seat_names(table), []
    for seat in table.seats:
        name = names[seat.number]
        if seat.left is not None:
            lines.append(f"{'A computer' if seat.stand_in is None else names[seat.stand_in]} plays for {name}.")
        if seat.clock_from and seat.clock_from > table.now:
            lines.append(f"{name} is away, with the clock stopped until {format_dt(seat.clock_from, 'f')}.")
        if seat.deadline:
            lines.append(f"⏳ Time runs out for {name} {format_dt(seat.deadline, 'R')}.")
    if proposers := [names[seat.number] for seat in table.people if seat.wants_to_end]:
        lines.append(f"🤝 {listed(proposers)} would like to end this game unscored. Agree in the Menu.")
    untimed = table.solo and not table.game.race and not any(seat.deadline for seat in table.seats)
    pace = "No clock" if untimed else lobby_message.pace_words(table)
    return "\n".join([*lines, f"-# {table.game.title} · {pace} · Table {table.id}"])
