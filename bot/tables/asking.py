"""Holds every ping that one person has sent to another to the limits of `bot.notices.approaches`."""

from collections.abc import Iterable, Mapping
from datetime import datetime

from sqlmodel import Session

from bot.engine.game import Refusal
from bot.engine.language import N_
from bot.notices.approaches import Approaches, Bar, Reason, is_unwanted
from bot.store.rows import Approach, ApproachRow, Ping, SeatRow
from bot.tables.changes import pings
from bot.tables.table import Table

KINDS = {Ping.INVITED: Approach.INVITATION, Ping.TAKE_BACK: Approach.REQUEST, Ping.END_OFFERED: Approach.REQUEST}
Pings = Mapping[int | None, tuple[Ping | None, datetime | None]]


class LeftAlone(Refusal):
    """Carries who and why, so that a face can name the person and the time in its own way."""

    def __init__(self, name: str, bar: Bar) -> None:
        super().__init__(N_("They cannot be invited just now."), code=bar.reason.name.lower())
        self.name = name
        self.bar = bar


def pings_of(table: Table) -> Pings:
    return {seat.id: (seat.ping, seat.ping_at) for seat in table.seats}


class Asking:
    def __init__(self, approaches: Approaches) -> None:
        self.approaches = approaches

    def limit(self, session: Session, table: Table, sender_id: int, before: Pings) -> None:
        """For a change that a person has made. A barred invitation refuses it, and a barred request has no ping.

        Nor has a barred invitation to a rematch that others are still invited to.
        """
        for seat in table.seats:
            is_new = seat.id not in before
            earlier = before.get(seat.id, (None, None))
            tells_host = seat.ping is Ping.CAN_START and earlier[0] is not Ping.CAN_START
            if seat.ping in KINDS and (seat.ping, seat.ping_at) != earlier:
                row = _row(table, KINDS[seat.ping], sender_id, seat)
                if bar := self.approaches.bar(session, row):
                    seat.ping, seat.ping_at = earlier
                    table.left_alone[seat.number] = bar
                else:
                    self.approaches.record(session, row, table.row.guild_id)
                    if row.kind is Approach.INVITATION:  # which is as good as a yes to theirs
                        self.approaches.welcome(session, row.kind, [row.target_id], sender_id)
            elif is_new and seat.invited and is_unwanted(session, _row(table, Approach.INVITATION, sender_id, seat)):
                table.left_alone[seat.number] = Bar(Reason.UNWANTED)
            elif tells_host and is_unwanted(session, _row(table, Approach.REQUEST, sender_id, seat)):
                seat.ping, seat.ping_at = earlier
        if table.policy.has_host and any(move.number == 0 for move in table.new_moves):  # they are playing together
            for seat in table.people:
                self.yes(session, Approach.INVITATION, table.people, seat.user_id or 0)
        others_come = table.row.rematch_of and not before and any(seat.ping for seat in table.seats)
        for number, bar in table.left_alone.items():
            if table.seats[number].invited and not others_come:
                raise LeftAlone(table.names[number], bar)

    def yes(self, session: Session, kind: Approach, askers: Iterable[SeatRow], user_id: int) -> None:
        self.approaches.welcome(session, kind, [seat.user_id for seat in askers if seat.user_id], user_id)

    def no(self, session: Session, table: Table, kind: Approach, asker: SeatRow, seat: SeatRow) -> None:
        """An invitation may be from an earlier host than `asker`."""
        is_invitation = kind is Approach.INVITATION
        inviter = self.approaches.latest_sender(session, table.id, seat.user_id or 0) if is_invitation else None
        if asker.user_id and asker is not seat:
            row = _row(table, kind, inviter or asker.user_id, seat)
            row.declined = True
            self.approaches.record(session, row, table.row.guild_id)


def drop_if_unwanted(session: Session, table: Table, seat: SeatRow) -> None:
    """For an invitation that was held back, as by quiet hours, until after its guest had refused such things."""
    if seat.ping is Ping.INVITED and is_unwanted(
        session, _row(table, Approach.INVITATION, table.host.user_id or 0, seat)
    ):
        pings.clear(seat)


def _row(table: Table, kind: Approach, sender_id: int, seat: SeatRow) -> ApproachRow:
    return ApproachRow(kind=kind, table_id=table.id, user_id=sender_id, target_id=seat.user_id or 0, at=table.now)
