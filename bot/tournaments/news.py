"""Who is told of a change to a tournament, once, in the transaction that makes it."""

from dataclasses import dataclass
from datetime import timedelta

from sqlmodel import Session

from bot.notices.outbox import Outbox
from bot.store.rows import Departure, PostKind, ServerRow
from bot.tournaments.tournament import Tournament

TIDY_AFTER = timedelta(minutes=10)
"""From an event's end, so that its last results can be seen where they are."""
TO_COME_BACK_UNASKED = timedelta(seconds=15)
AFTER_ITS_MESSAGE = timedelta(seconds=5)
"""For news that links to a message which is about to be posted."""
BETWEEN_ROLE_CALLS = timedelta(hours=6)
"""Unless a manager opens the event, or anyone could ping a role by opening one after another."""


@dataclass(frozen=True)
class Before:
    was_open: bool
    removed: frozenset[int]
    lapsed: frozenset[int]

    @classmethod
    def of(cls, tournament: Tournament) -> "Before":
        return cls(tournament.open, frozenset(tournament.row.removed), _lapsed(tournament))


def tell(session: Session, outbox: Outbox, before: Before, tournament: Tournament) -> None:
    """The end is news to its organiser and to all who have not withdrawn, but not to whoever cancelled it."""
    row = tournament.row
    for user_id in sorted({*row.removed} - before.removed):
        outbox.notify(session, user_id, PostKind.TOURNAMENT_REMOVED, tournament.id, tournament.place)
    for user_id in sorted(_lapsed(tournament) - before.lapsed) if tournament.has_rounds else ():
        due_at = tournament.now + TO_COME_BACK_UNASKED
        outbox.notify(session, user_id, PostKind.SEAT_LAPSED, tournament.id, tournament.place, due_at=due_at)
    if before.was_open and not tournament.open:
        outbox.post(session, PostKind.TIDY_NOTICES, tournament.id, tournament.place)
        if tournament.has_started:
            due_at = tournament.now + TIDY_AFTER
            outbox.post(session, PostKind.TIDY_TABLES, tournament.id, tournament.place, due_at=due_at)
        people = [*(entrant.user_id for entrant in row.entrants if not entrant.withdrawn), row.organiser_id]
        for user_id in dict.fromkeys(filter(None, people)):
            if user_id != tournament.ended_by:
                due_at = tournament.now + AFTER_ITS_MESSAGE
                outbox.notify(
                    session, user_id, PostKind.TOURNAMENT_ENDED, tournament.id, tournament.place, due_at=due_at
                )


def remind(session: Session, outbox: Outbox, tournament: Tournament) -> None:
    row = tournament.row
    row.remind_at = None
    if row.starts_at and row.starts_at > tournament.now:
        for user_id in filter(None, (entrant.user_id for entrant in tournament.entrants)):
            outbox.notify(
                session, user_id, PostKind.STARTING_SOON, tournament.id, tournament.place, expires_at=row.starts_at
            )


def call_the_role(session: Session, outbox: Outbox, tournament: Tournament, by_manager: bool) -> None:
    server = session.get(ServerRow, tournament.guild_id)
    if server is None or server.event_role_id is None:
        return
    is_too_soon = server.role_called_at and tournament.now - server.role_called_at < BETWEEN_ROLE_CALLS
    if by_manager or not is_too_soon:
        server.role_called_at = tournament.now
        due_at = tournament.now + AFTER_ITS_MESSAGE
        outbox.post(session, PostKind.ROLE_CALL, tournament.id, tournament.place, due_at=due_at)


def _lapsed(tournament: Tournament) -> frozenset[int]:
    return frozenset(e.user_id for e in tournament.row.entrants if e.user_id and e.departure is Departure.LAPSED)
