"""Who is told of a change to a tournament, once, in the transaction that makes it."""

from dataclasses import dataclass

from sqlmodel import Session

from bot.notices.outbox import Outbox
from bot.store.rows import PostKind
from bot.tournaments.tournament import Tournament


@dataclass(frozen=True)
class Before:
    was_open: bool
    removed: frozenset[int]

    @classmethod
    def of(cls, tournament: Tournament) -> "Before":
        return cls(tournament.open, frozenset(tournament.row.removed))


def tell(session: Session, outbox: Outbox, before: Before, tournament: Tournament) -> None:
    """The end is news to its organiser and to all who have not withdrawn, but not to whoever cancelled it."""
    row = tournament.row
    for user_id in sorted({*row.removed} - before.removed):
        outbox.notify(session, user_id, PostKind.TOURNAMENT_REMOVED, tournament.id, tournament.place)
    if before.was_open and not tournament.open:
        people = [*(entrant.user_id for entrant in row.entrants if not entrant.withdrawn), row.organiser_id]
        for user_id in dict.fromkeys(filter(None, people)):
            if user_id != tournament.ended_by:
                outbox.notify(session, user_id, PostKind.TOURNAMENT_ENDED, tournament.id, tournament.place)
