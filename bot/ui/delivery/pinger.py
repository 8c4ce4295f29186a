"""Sending pings, merging one person's that fall together, and taking back those that are out of date.

A message may tell one person of several tables, or several people of one. Each table has a row for its part in it.
"""

import logging
from collections.abc import Sequence
from datetime import timedelta
from functools import partial

import discord

from bot.runtime.locks import KeyedLock
from bot.store.rows import Notify, Ping, PingRow, SeatRow
from bot.tables.changes import pings
from bot.tables.presence import Presence
from bot.tables.table import Table
from bot.ui import api
from bot.ui.delivery import messages
from bot.ui.delivery.deliveries import Deliveries
from bot.ui.delivery.notifier import Notifier, Sent
from bot.ui.delivery.ping_queries import PingQueries
from bot.ui.delivery.state import Delivery
from bot.ui.messages.ping_message import Notice, PingMessages

TOGETHER = timedelta(minutes=5)
"""A turn that comes this soon after an unanswered ping is added to that ping, which notifies nobody again."""
BETWEEN_REMINDERS = timedelta(hours=24)
BETWEEN_LAST_CALLS = timedelta(hours=6)
REMINDERS = (Ping.REMINDER, Ping.LAST_CALL)

Told = tuple[Delivery, SeatRow, Ping]
"""A seat that a message speaks for, and what it says."""


class Pinger:
    def __init__(
        self,
        client: discord.Client,
        notifier: Notifier,
        deliveries: Deliveries,
        queries: PingQueries,
        messages: PingMessages,
        presence: Presence,
    ) -> None:
        self._client = client
        self._notifier = notifier
        self._deliveries = deliveries
        self._queries = queries
        self._messages = messages
        self._presence = presence
        self._people = KeyedLock[int | None]()

    async def send_next(self, delivery: Delivery) -> Delivery:
        """Deal with the first ping that is due, and those that can share its message."""
        table = delivery.table
        seat = pings.due(table)[0]
        if until := self._presence.is_there_until(table, seat):
            return await self._deliveries.update(table.id, lambda latest: pings.put_off(latest.table, seat, until))
        if way_for(table, seat) is Notify.NOTHING:
            return await self._drop(table, seat)
        async with self._people.hold(_user(table, seat)):
            delivery = await self._deliveries.load(table.id)  # another table's ping may just have spoken for this one
            due = [each for each in pings.due(delivery.table) if each.id == seat.id]
            return await self._send(delivery, due[0]) if due and not delivery.behind else delivery

    async def _send(self, delivery: Delivery, seat: SeatRow) -> Delivery:
        table = delivery.table
        standing = [] if table.live else await self._queries.pings_to(_user(table, seat), table.guild_id)
        if _has_been_reminded(delivery, seat, standing):
            return await self._drop(table, seat)
        told = await self._gather(delivery, seat)
        try:
            sent = await self._add_to_earlier(told, standing) or await self._post(told)
        except api.DISCORD_ERRORS as error:
            api.report(f"A ping for table {table.id}", error)
            if api.is_outage(error) or api.is_barred(error):
                barred = api.is_barred(error)
                return await self._deliveries.update(table.id, lambda latest: latest.mark_failed(barred))
            return await self._drop(table, seat)
        # Its own table comes last, so that after a crash here the same nonce finds the same message.
        for each, its_seat, ping in reversed(told):
            record = partial(_mark_pinged, told=(each, its_seat, ping), sent=sent)
            delivery = await self._deliveries.update(each.table.id, record, announce=each.table.id != table.id)
        return delivery

    async def _drop(self, table: Table, seat: SeatRow) -> Delivery:
        return await self._deliveries.update(table.id, lambda latest: pings.mark_delivered(latest.table, seat))

    async def _gather(self, delivery: Delivery, seat: SeatRow) -> list[Told]:
        """Everyone here who is told the same or else, at async pace, all that the one person is to hear of."""
        table, ping, user_id = delivery.table, seat.ping, _user(delivery.table, seat)
        assert ping is not None
        is_shared = self._can_share(table, seat)
        alike = [
            other
            for other in pings.due(table)
            if other.ping is ping and way_for(table, other) is way_for(table, seat)
            if _user(table, other) == user_id or (is_shared and self._can_share(table, other))
        ]
        told = [(delivery, other, ping) for other in alike]
        if table.live or any(_user(table, other) != user_id for other in alike):
            return told
        lists_all = ping in REMINDERS or pings.has_digest(table, seat)
        for other in await self._queries.async_tables_of(user_id, table, also_waiting=lists_all):
            if not (other.behind or other.table.paused):
                told += [
                    (other, its, its_ping)
                    for its, its_ping in _news_for(user_id, other.table, lists_all)
                    if not self._presence.is_there_until(other.table, its)
                ]
        return told

    def _can_share(self, table: Table, seat: SeatRow) -> bool:
        """With other people. An async turn, and all that goes in a digest, joins the person's other tables instead."""
        is_personal = (not table.live and seat.ping in pings.FOR_A_TURN) or pings.has_digest(table, seat)
        return way_for(table, seat) is Notify.MENTION and not (
            is_personal or self._presence.is_there_until(table, seat)
        )

    async def _post(self, told: Sequence[Told]) -> Sent:
        delivery, seat, ping = told[0]
        table, notices = delivery.table, _notices(told)
        nonce, words = delivery.nonce(seat.id, ping, seat.ping_at, seat.decision), partial(self._messages.text, notices)
        return await self._notifier.notify(_readers(notices), way_for(table, seat), table.row.channel_id, words, nonce)

    async def _add_to_earlier(self, told: Sequence[Told], standing: Sequence[PingRow]) -> Sent | None:
        delivery, _, _ = told[0]
        table = delivery.table
        if any(ping is not Ping.TURN for _, _, ping in told):
            return None
        recent = [row for row in standing if row.ping is Ping.TURN and abs(table.now - row.sent_at) < TOGETHER]
        if not recent:
            return None
        earlier = await self._still_true(recent[-1].message_id)
        notices = [*earlier, *_notices(told)]
        # One from before a table switched to async may be to several people.
        if earlier and 1 in (len({each.user_id for each in notices}), len({each.table.id for each in notices})):
            with api.best_effort("Adding to a ping"):
                return await self._rewrite(recent[-1], notices)
        return None

    async def tidy_next(self, delivery: Delivery) -> Delivery:
        """Delete a message that is out of date or, if some of it still holds, write it again."""
        table = delivery.table
        row = delivery.pings_to_tidy[0]
        async with self._people.hold(row.user_id):
            try_again = False
            try:
                notices = await self._still_true(row.message_id)
                await (self._rewrite(row, notices) if notices else api.in_time(self._message(row).delete()))
            except api.DISCORD_ERRORS as error:
                api.report(f"Tidying a ping for table {table.id}", error, logging.INFO)
                try_again = api.is_outage(error)
            return await self._deliveries.update(table.id, lambda latest: latest.mark_tidied(delivery, row, try_again))

    async def _still_true(self, message_id: int) -> list[Notice]:
        return [
            Notice(delivery.table, delivery.link, row.user_id, row.ping)
            for delivery in await self._queries.told_in(message_id)
            for row in delivery.row.pings
            if row.message_id == message_id and row.user_id and delivery.still_holds(row)
        ]

    async def _rewrite(self, row: PingRow, notices: Sequence[Notice]) -> Sent:
        words = partial(self._messages.text, notices)
        return await self._notifier.rewrite(_readers(notices), self._message(row), row.private, words)

    def _message(self, row: PingRow) -> discord.PartialMessage:
        return messages.partial(self._client, row.channel_id, row.message_id)


def way_for(table: Table, seat: SeatRow) -> Notify:
    """How the seat's ping should go. A DM would take someone away from a live game that they are at."""
    player = pings.recipient(table, seat, seat.ping)
    if player.absent:
        return Notify.NOTHING
    wish = player.person.notify if player.person else Notify.MENTION
    return Notify.MENTION if wish is Notify.DM and table.live and table.playing and player.present_at else wish


def _news_for(user_id: int, table: Table, also_waiting: bool) -> list[tuple[SeatRow, Ping]]:
    """The seats are those that the person plays, which after a resignation are not those that they sat down in."""
    theirs = [seat for seat in table.seats if pings.recipient(table, seat, seat.ping).user_id == user_id]
    due = [(seat, seat.ping) for seat in theirs if seat.ping and seat.ping_at and seat.ping_at <= table.now]
    waiting = [seat for seat in theirs if also_waiting and seat.waiting and not table.is_computers(seat)]
    return due or [(seat, Ping.TURN if seat.ping is Ping.TURN else Ping.REMINDER) for seat in waiting]


def _has_been_reminded(delivery: Delivery, seat: SeatRow, standing: Sequence[PingRow]) -> bool:
    """A reminder names all the tables that wait on a person, so one that they have not answered stands for the next."""
    table = delivery.table
    theirs = [row for row in delivery.row.pings if row.user_id == _user(table, seat) and row.ping in pings.FOR_A_TURN]
    here = [row for row in theirs if delivery.still_holds(row)]
    if not here or seat.ping not in REMINDERS:
        return False
    if table.live:
        return seat.ping is Ping.REMINDER
    if seat.ping is Ping.REMINDER:
        reminded = any(row.ping in REMINDERS and table.now - row.sent_at < BETWEEN_REMINDERS for row in standing)
        return reminded and not pings.has_digest(table, seat)
    last_calls = (row for row in standing if row.ping is Ping.LAST_CALL and row.message_id == here[0].message_id)
    return any(table.now - row.sent_at < BETWEEN_LAST_CALLS for row in last_calls)


def _mark_pinged(delivery: Delivery, told: Told, sent: Sent) -> None:
    seen, seat, ping = told
    delivery.mark_pinged(ping, _user(seen.table, seat), *sent, seen)
    pings.mark_delivered(delivery.table, seat)


def _user(table: Table, seat: SeatRow) -> int:
    user_id = pings.recipient(table, seat, seat.ping).user_id
    assert user_id is not None
    return user_id


def _notices(told: Sequence[Told]) -> list[Notice]:
    return [Notice(each.table, each.link, _user(each.table, seat), ping) for each, seat, ping in told]


def _readers(notices: Sequence[Notice]) -> list[int]:
    return [notice.user_id for notice in notices]
