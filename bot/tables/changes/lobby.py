"""Opening a table, coming and going, what its host may do, and starting the game."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from bot.engine.chance import new_seed
from bot.engine.codec import codec_for
from bot.engine.game import AnyGame, Level, Refusal
from bot.engine.language import public_button
from bot.notices.quiet_hours import next_audible
from bot.store.places import Place
from bot.store.rows import Ending, LeaverRow, Pace, PersonRow, Ping, PlaceKind, TableRow
from bot.tables import aim_aid
from bot.tables.changes import clocks, endings, matches, pings, play, seating, teams
from bot.tables.table import Person, Table

HOST_IS_WATCHING = timedelta(minutes=1)
HOST_RETURNS_WITHIN = timedelta(days=1)


def new_table(
    game: AnyGame, options: Any, pace: Pace, turn_seconds: int | None, place: Place, key: int, now: datetime
) -> Table:
    row = TableRow(
        opening_key=key,
        game=game.name,
        place=PlaceKind.DM if place.is_dm else PlaceKind.SERVER,
        guild_id=None if place.is_dm else place.guild_id,
        channel_id=place.channel_id,
        audience_id=place.audience_id,
        pace=Pace.LIVE if place.is_dm else pace,  # with nobody waiting, it has no clock either way
        turn_seconds=turn_seconds,
        seed=new_seed(),
        format=game.format,
        options=codec_for(game).options.dump(options),
        created_at=now,
        touched_at=now,
        settled_at=now,
    )
    return Table(row, game, now)


def seat_party(table: Table, host: Person, guests: Sequence[Person], computers: int, level: Level) -> None:
    seating.sit_down(table, host)
    for guest in {guest.id: guest for guest in guests if guest.id != host.id}.values():
        pings.owe(table, seating.keep_seat(table, guest), Ping.INVITED)
    for _ in range(computers):
        seating.add_computer(table, level)


def in_private(old: Table, host: Person, place: Place, key: int) -> Table:
    """A lobby of one person and computers, laid out again in their DM."""
    table = new_table(old.game, old.options, old.row.pace, None, place, key, old.now)
    seating.sit_down(table, host).side = old.host.side
    for seat in old.seats:
        if seat.level:
            seating.add_computer(table, seat.level).side = seat.side
    return table


def rematch(old: Table, asker: Person, place: Place, key: int, level: Level | None = None) -> Table:
    """The same seats, teams and options, kept for those who played. A `level` replaces the computers' own."""
    if not old.has_rematch or all(seat.user_id != asker.id for seat in old.seats):
        raise Refusal(
            "A rematch is for those who played. Start a new game with `/{game} play`.",
            game=old.game.name,
            code="did_not_play",
        )
    options = aim_aid.for_rung(old.game, old.options, level) if level else old.options
    table = new_table(old.game, options, old.row.pace, old.row.turn_seconds, place, key, old.now)
    table.row.rematch_of = old.id
    table.row.unrated = old.row.unrated  # the day's limit is looked at afresh when it is stored
    table.row.starter = old.row.starter
    table.row.invited_only = True
    for was, side in zip(old.seats, old.sides, strict=True):
        if was.user_id == asker.id:
            seat = seating.sit_down(table, asker)
        elif was.user_id:
            seat = seating.keep_seat(table, Person(was.user_id, was.name, was.username))
            pings.owe(table, seat, Ping.INVITED)
        elif was.level and was.left is None:
            seat = seating.add_computer(table, level or was.level)
        else:
            continue
        seat.side = side if teams.has_partners(old.sides) else None
    return table


def join(table: Table, person: Person, leaver: LeaverRow) -> None:
    seating.require_lobby(table)
    if not table.policy.has_host:
        matches.check_in(table, person)
        return
    if table.own_seat(person.id):
        raise Refusal("You already have a seat at this table.", code="already_seated")
    if seating.seat_of(table, person.id) is None:
        _require_welcome(table, leaver)
        if leaver.may_return and table.host.ping is Ping.DECLINED:
            pings.clear(table.host)
    was_invited = seating.seat_of(table, person.id) is not None
    could_start = why_not_start(table) is None
    pings.clear(seating.sit_down(table, person))
    seating.edited(table)
    if start_if_all_are_back(table, person.id) or leaver.was_announced or why_not_start(table):
        return
    if (not could_start or _all_are_back(table)) and table.host.ping is None:
        _tell_host(table, Ping.CAN_START, was_invited, table.row.created_at + HOST_IS_WATCHING)


def _require_welcome(table: Table, leaver: LeaverRow) -> None:
    if leaver.removed:
        raise Refusal("The host has removed you from this table. `/lobbies` shows what you can join.", code="removed")
    if table.row.invited_only and not leaver.may_return:
        if table.row.rematch_of:
            raise Refusal(
                "This table is for those who played. Ask the host for an invitation, or try `/lobbies`.",
                code="invited_only",
            )
        raise Refusal(
            "This table is for those who are invited. Ask the host for an invitation, or try `/lobbies`.",
            code="invited_only",
        )


def start_if_all_are_back(table: Table, user_id: int) -> bool:
    """A rematch starts by itself, unless it would put somebody in another team."""
    if not _all_are_back(table) or not teams.all_get_their_choice(table):
        return False
    _begin(table, user_id)
    return True


def _all_are_back(table: Table) -> bool:
    return table.row.rematch_of is not None and not any(seat.invited for seat in table.seats)


def leave(table: Table, leaver: LeaverRow) -> None:
    """Give up a seat, or decline an invitation."""
    seating.require_lobby(table)
    if not table.policy.has_host:
        matches.concede(table, [matches.require_player(table, leaver.user_id)], by_choice=True)
        return
    seat = seating.seat_of(table, leaver.user_id)
    if seat is None:
        raise Refusal(
            "You have no seat at this table. Press {button} to take one.",
            button=public_button("Join"),
            code="not_seated",
        )
    was_host = seat is table.host
    leaver.removed = False
    leaver.may_return |= seat.invited or table.row.invited_only
    seating.vacate(table, seat, leaver)
    if not table.people:
        endings.close(table, Ending.DESERTED)
    elif was_host:
        _tell_host(table, Ping.HOSTING, awaited=False)
    elif seat.invited and table.host.ping is not Ping.HOSTING:
        _tell_host(table, Ping.DECLINED, awaited=True)


def _tell_host(table: Table, ping: Ping, awaited: bool, not_before: datetime | None = None) -> None:
    """Even a live lobby can wait days for an `awaited` answer. A host who has gone keeps their quiet hours."""
    host = table.host
    is_around = host.present_at is not None and table.now - host.present_at < pings.STILL_WATCHING
    pings.owe(table, host, ping, not_before if is_around else next_audible(host.person, table.now))
    if host.ping_at and not is_around:
        clocks.keep_open(table, host.ping_at + (HOST_RETURNS_WITHIN if awaited else clocks.LIVE_LOBBY))


def start(table: Table, user_id: int, first: int | None = None) -> None:
    """Those who were invited and have not answered are left out."""
    seating.require_host(table, user_id)
    if refusal := why_not_start(table):
        raise refusal
    _begin(table, user_id, first)


def why_not_start(table: Table) -> Refusal | None:
    seated = sum(not seat.invited for seat in table.seats)
    fewest = table.game.seat_counts[0]
    if seated < fewest:
        return Refusal(
            "{game} needs at least {fewest} players. Wait for someone to join, or add a computer under **{button}**.",
            button=public_button("Options"),
            game=table.game.title,
            fewest=fewest,
            code="too_few",
        )
    try:
        table.game.sides(table.options, seated)
    except Refusal as refusal:
        return refusal
    return None


def _begin(table: Table, user_id: int, first: int | None = None) -> None:
    seating.reseat(table, teams.line_up(table))
    table.touch(table.own_seat(user_id))
    if (last := table.row.starter) is not None:
        seats = len(table.seats)
        sides = table.sides
        clockwise = ((last + step) % seats for step in range(1, seats))
        first = next(seat for seat in clockwise if sides[seat] != sides[last % seats])
    play.begin(table, first)


def set_invited_only(table: Table, user_id: int, invited_only: bool) -> None:
    seating.require_host(table, user_id)
    if table.row.invited_only != invited_only:
        table.row.invited_only = invited_only
        seating.edited(table)


def invite(table: Table, user_id: int, guest: Person, leaver: LeaverRow, preferences: PersonRow | None) -> None:
    """A table pings a guest only once, however often they are invited."""
    seating.require_host(table, user_id)
    if seating.seat_of(table, guest.id):
        raise Refusal("They already have a seat or an invitation at this table.", code="already_invited")
    seat = seating.keep_seat(table, guest)
    seat.person = preferences
    if not leaver.was_called:
        pings.owe(table, seat, Ping.INVITED)
    seating.edited(table)


def withdraw(table: Table, user_id: int, leaver: LeaverRow) -> None:
    seating.require_host(table, user_id)
    seat = seating.seat_of(table, leaver.user_id)
    if seat is None or not seat.invited:
        raise Refusal("That invitation has already been answered or withdrawn.", code="no_invitation")
    leaver.may_return = False
    seating.vacate(table, seat, leaver)


def remove(table: Table, user_id: int, leaver: LeaverRow) -> None:
    """They cannot come back unless they are invited."""
    seating.require_host(table, user_id)
    seat = table.own_seat(leaver.user_id)
    if seat is None:
        raise Refusal("They have already left the table.", code="already_left")
    if seat is table.host:
        raise Refusal("To give up your own seat, press {button}.", button=public_button("Leave"), code="own_seat")
    leaver.removed = True
    seating.vacate(table, seat, leaver)


def add_computers(table: Table, user_id: int, fill: bool) -> None:
    """One, or one for each empty seat."""
    seating.require_host(table, user_id)
    levels = [seat.level for seat in table.seats if seat.level]
    seating.add_computer(table, levels[-1] if levels else Level.NORMAL)
    while fill and seating.empty_seats(table):
        seating.add_computer(table, levels[-1] if levels else Level.NORMAL)
    seating.edited(table)


def set_computer(table: Table, user_id: int, name: str, level: Level | None) -> None:
    """Change a computer's level or, with None, send it away."""
    seating.require_host(table, user_id)
    seat = next((seat for seat in table.seats if seat.level and seat.name == name), None)
    if seat is None:
        raise Refusal(
            "That computer has already left the table, or has been changed for another.", code="no_such_computer"
        )
    if level is None:
        seating.remove(table, seat)
    else:
        seating.set_level(table, seat, level)
        seating.edited(table)


def cancel(table: Table, user_id: int) -> None:
    seating.require_host(table, user_id)
    table.touch(table.host)
    endings.close(table, Ending.CANCELLED)
