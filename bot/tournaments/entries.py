"""Coming to a tournament and leaving it, and what its organiser may do. These change it in memory only."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from bot.engine.game import Level, Refusal
from bot.engine.language import later_n, public_button
from bot.engine.rivals import known_level, names_for
from bot.store.rows import Departure, Ending, EntrantRow, Status
from bot.tables.results.ratings import NEWCOMER
from bot.tables.table import Person
from bot.tournaments.tournament import Tournament


@dataclass(frozen=True)
class Asker:
    person: Person
    guild_id: int
    is_manager: bool = False
    """Only the face can know who is one."""


def require_open(tournament: Tournament) -> None:
    if not tournament.open:
        raise Refusal("This tournament is over. `/tournament list` shows the others.", code="tournament_over")


def require_lobby(tournament: Tournament) -> None:
    require_open(tournament)
    if tournament.running:
        raise Refusal(
            "This tournament has already started. `/lobbies` shows what you can join.", code="already_started"
        )


def may_organise(tournament: Tournament, asker: Asker) -> bool:
    return asker.is_manager or asker.person.id == tournament.row.organiser_id


def require_organiser(tournament: Tournament, asker: Asker) -> None:
    require_open(tournament)
    if not may_organise(tournament, asker):
        raise Refusal("Only the organiser or a server manager can do that.", code="not_organiser")


def join(tournament: Tournament, person: Person) -> None:
    """When it is full, a computer gives way. Someone who has left a night or a Swiss comes back with their points."""
    require_open(tournament)
    row, entrant = tournament.row, tournament.entrant(person.id)
    if not tournament.has_rounds:
        require_lobby(tournament)
    if person.id in row.removed:
        raise Refusal("You were removed from this tournament, so you cannot join it again.", code="removed")
    if entrant and not entrant.withdrawn:
        raise Refusal("You are already in this tournament.", code="already_entered")
    if not (tournament.takes_entries or (entrant and tournament.may_come_back(entrant))):
        raise Refusal("The last round has been seated, but you are welcome to watch.", code="last_round")
    if entrant:
        entrant.departure = None
        for sitting in (each for each in tournament.this_round if each.is_open):
            sitting.gone = [seed for seed in sitting.gone if seed != entrant.seed]
    elif len(row.entrants) == tournament.sizes[-1]:
        raise Refusal("This tournament is full.", code="tournament_full")
    else:
        seed = len(row.entrants) if tournament.running else None
        _add(tournament, user_id=person.id, name=person.name, username=person.username, seed=seed)
    row.computers = min(row.computers, tournament.sizes[-1] - len(row.entrants))
    tournament.changed()


def _add(tournament: Tournament, **values: Any) -> None:
    number = max((entrant.number for entrant in tournament.row.entrants), default=0) + 1
    tournament.row.entrants.append(EntrantRow(tournament_id=tournament.id, number=number, **values))


def require_still_in(tournament: Tournament, user_id: int) -> EntrantRow:
    require_open(tournament)
    entrant = tournament.entrant(user_id)
    if entrant is None or not tournament.is_still_in(entrant):
        raise Refusal("You are not in this tournament, so there is nothing to leave.", code="not_entered")
    return entrant


def leave(tournament: Tournament, user_id: int, why: Departure = Departure.CHOSEN) -> None:
    """Once it has started, this gives away every match that the person has left to play."""
    entrant = require_still_in(tournament, user_id)
    if tournament.in_lobby:
        tournament.row.entrants = [other for other in tournament.row.entrants if other is not entrant]
    entrant.departure = why
    tournament.changed()


def require_may_remove(tournament: Tournament, asker: Asker, user_id: int) -> EntrantRow:
    require_organiser(tournament, asker)
    if tournament.running and not asker.is_manager:
        raise Refusal("Once a tournament has started, only a server manager can remove a player.", code="managers_only")
    entrant = tournament.entrant(user_id)
    if entrant is None or not tournament.is_still_in(entrant):
        raise Refusal("They are no longer in this tournament.", code="not_entered")
    own = tournament.entrant(asker.person.id)
    if own and own is not entrant and any(own.seed in row.seeds for row in tournament.open_matches_of(entrant)):
        raise Refusal("You are playing them just now, so only another manager can remove them.", code="own_opponent")
    return entrant


def remove(tournament: Tournament, asker: Asker, user_id: int) -> None:
    """To remove yourself is to withdraw."""
    require_may_remove(tournament, asker, user_id)
    if user_id == asker.person.id:
        leave(tournament, user_id)
    else:
        leave(tournament, user_id, Departure.REMOVED)
        tournament.row.removed = [*tournament.row.removed, user_id]


def forget(tournament: Tournament, user_id: int) -> None:
    """For someone who deletes their data."""
    row = tournament.row
    if entrant := tournament.entrant(user_id):
        if tournament.is_still_in(entrant):
            leave(tournament, user_id)
        entrant.sqlmodel_update({"user_id": None, "name": "", "username": ""})
    if row.organiser_id == user_id:
        row.organiser_id = None
        row.name = ""
        row.weekly_zone = None
    row.removed = [other for other in row.removed if other != user_id]
    if tournament.open:
        tournament.changed()


def set_computers(tournament: Tournament, asker: Asker, number: int | None, level: Level | None) -> None:
    """What is given as None stays as it is."""
    require_organiser(tournament, asker)
    require_lobby(tournament)
    row = tournament.row
    if number is not None:
        row.computers = max(0, min(number, tournament.sizes[-1] - max(1, len(row.entrants))))
    row.level = known_level(tournament.game, level or row.level)
    tournament.changed()


def set_games(tournament: Tournament, asker: Asker, names: Sequence[str]) -> None:
    require_organiser(tournament, asker)
    require_lobby(tournament)
    keep_games(tournament, names)


def keep_games(tournament: Tournament, names: Sequence[str]) -> None:
    """A night's."""
    if not names:
        raise Refusal("A night needs at least one game that is switched on here.", code="no_games")
    tournament.row.games = [*names]
    tournament.changed()


def set_weekly(tournament: Tournament, asker: Asker, zone: str | None) -> None:
    require_organiser(tournament, asker)
    tournament.row.weekly_zone = zone and (tournament.row.weekly_zone or zone)
    tournament.changed()


def why_not_start(tournament: Tournament) -> Refusal | None:
    if not tournament.row.entrants:
        return Refusal("Nobody has joined yet.", code="too_few")
    if (missing := tournament.sizes[0] - tournament.size) > 0:
        return Refusal(
            later_n(
                "It needs {count} more player. Under {button}, the organiser can add computers.",
                "It needs {count} more players. Under {button}, the organiser can add computers.",
                missing,
                button=public_button("Manage"),
            ),
            code="too_few",
        )
    return None


def start(tournament: Tournament, ratings: Mapping[int | None, int]) -> None:
    """People are seeded by rating, then by who joined first. Computers come last."""
    require_lobby(tournament)
    if refusal := why_not_start(tournament):
        raise refusal
    row = tournament.row
    for name in _computer_names(tournament):
        _add(tournament, name=name, level=row.level)
    row.computers = 0
    order = sorted(row.entrants, key=lambda e: (e.level is not None, -ratings.get(e.user_id, NEWCOMER), e.number))
    for seed, entrant in enumerate(order):
        entrant.seed = seed
    row.ends_at = tournament.now + tournament.length if tournament.length else None
    row.first_start = row.first_start or tournament.now
    row.remind_at = None
    row.status = Status.PLAYING
    tournament.changed(needs_attention=True)


def _computer_names(tournament: Tournament) -> list[str]:
    level = tournament.row.level
    names = names_for(level)
    turns = (divmod(number, len(names)) for number in range(tournament.row.computers))
    return [f"{names[index]} {lap + 1}" if lap else names[index] for lap, index in turns]


def require_may_cancel(tournament: Tournament, asker: Asker) -> None:
    """Nobody cancels their way out of a loss, and no player but a manager takes the title from whoever beat them."""
    require_organiser(tournament, asker)
    entrant = tournament.entrant(asker.person.id)
    if not (tournament.running and entrant):
        return
    if not asker.is_manager:
        raise Refusal(
            "You are one of its players, so now that it has started only a server manager can cancel it.",
            code="own_tournament",
        )
    if tournament.is_still_in(entrant) or tournament.open_matches_of(entrant):
        raise Refusal(
            "You are still in this tournament. Withdraw first, or ask another manager to cancel it.",
            code="own_tournament",
        )


def cancel(tournament: Tournament, asker: Asker) -> None:
    require_may_cancel(tournament, asker)
    tournament.ended_by = asker.person.id
    is_theirs = asker.person.id == tournament.row.organiser_id
    tournament.end(Status.CLOSED, Ending.CANCELLED if is_theirs else Ending.BY_MANAGER)


def require_may_finish(tournament: Tournament, asker: Asker) -> None:
    """Nobody stops the clock because they are ahead, or to keep a game that they are losing from being rated."""
    require_organiser(tournament, asker)
    if tournament.is_knockout or not tournament.running:
        raise Refusal("This tournament has no standings to finish on.", code="no_standings")
    entrant = tournament.entrant(asker.person.id)
    if entrant is None:
        return
    if not tournament.is_night and tournament.open_matches_of(entrant):
        raise Refusal(
            "You have a match in play. Finish it first, or ask a manager who has none.", code="own_tournament"
        )
    if _leads_alone(tournament, entrant) and not asker.is_manager:
        raise Refusal("You are in the lead, so only a server manager can finish it early.", code="own_tournament")


def _leads_alone(tournament: Tournament, entrant: EntrantRow) -> bool:
    """Whether they would be the only champion as things stand, be it on the tie-break."""
    if tournament.has_rounds:
        leaders = [(line.seed, line.points) for line in tournament.points_table if line.place == 1]
    else:
        leaders = [(line.seed, line.points) for line in tournament.standings[:1]]
    return [seed for seed, points in leaders if points] == [entrant.seed]


def finish(tournament: Tournament, asker: Asker) -> None:
    require_may_finish(tournament, asker)
    tournament.row.ends_at = tournament.now
    tournament.changed()
