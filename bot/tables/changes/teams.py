"""Who will play with whom.

A game gives out sides by seat number. A lobby keeps its seats in the order they were added, each with the side that
was chosen for it. The line-up is worked out from those, both to show it and to start the game.
"""

from collections import Counter
from collections.abc import Sequence

from bot.engine.game import Refusal
from bot.engine.language import public_button
from bot.store.rows import SeatRow
from bot.tables.changes import seating
from bot.tables.table import Table


def sides_for(table: Table, players: int) -> tuple[int, ...]:
    """Empty if so many cannot play."""
    try:
        return table.game.sides(table.options, players) if players in table.game.seat_counts else ()
    except Refusal:
        return ()


def has_partners(sides: Sequence[int]) -> bool:
    return len(set(sides)) < len(sides)


def line_up(table: Table, with_invited: bool = False) -> list[SeatRow]:
    """The seats in the order in which Start would play them."""
    seats = [seat for seat in table.seats if with_invited or not seat.invited]
    sides = sides_for(table, len(seats))
    if not has_partners(sides):
        return seats
    # A place goes first to whoever chose it first. Computers give way to people.
    choosers = sorted((s for s in seats if s.side is not None), key=lambda s: (s.level is not None, s.side_chosen_at))
    by_default = sorted(zip(seats, sides, strict=True), key=lambda claim: claim[0].level is not None)
    claims = [*((seat, seat.side) for seat in choosers), *by_default, *((s, side) for s in seats for side in sides)]
    room = Counter(sides)
    given: dict[int, int] = {}
    for seat, side in claims:
        if seat.number not in given and side is not None and room[side]:
            given[seat.number] = side
            room[side] -= 1
    members = {side: [seat for seat in seats if given[seat.number] == side] for side in sides}
    return [members[side].pop(0) for side in sides]


def members(table: Table, with_invited: bool = False) -> dict[int, list[SeatRow]]:
    """The line-up by side. Empty if so many cannot play."""
    seats = line_up(table, with_invited)
    sides = sides_for(table, len(seats))
    return {side: [seat for seat, its in zip(seats, sides, strict=True) if its == side] for side in sides}


def all_get_their_choice(table: Table) -> bool:
    """Once those who are invited have joined."""
    teams = members(table, with_invited=True)
    return bool(teams) and all(seat.side in (None, side) for side, seats in teams.items() for seat in seats)


def on_offer(table: Table) -> int:
    """How many teams there are to choose from, now or once the table has the players that it is waiting for."""
    playable = (sides_for(table, players) for players in range(len(table.seats), table.game.seat_counts[-1] + 1))
    now, soon = sides_for(table, len(line_up(table))), next(filter(None, playable), ())
    return max((len(set(sides)) for sides in (now, soon) if has_partners(sides)), default=0)


def require_chooser(table: Table, user_id: int) -> SeatRow:
    seating.require_lobby(table)
    seat = table.own_seat(user_id)
    if seat is None:
        raise Refusal(
            "Press {button} first, and then choose your team.", button=public_button("Join"), code="not_seated"
        )
    if not on_offer(table):
        raise Refusal("With this many players there are no teams.", code="no_teams")
    return seat


def choose(table: Table, user_id: int, side: int | None) -> None:
    """A choice that cannot be met yet is kept until it can. None is for any team."""
    seat = require_chooser(table, user_id)
    if side is not None and side not in range(on_offer(table)):
        raise Refusal(
            "With this many players there is no such team. Press {button} to see those there are.",
            button=public_button("Teams and options"),
            code="no_such_team",
        )
    if side != seat.side:
        seat.side = side
        seat.side_chosen_at = table.row.revision
        seating.edited(table)
