"""The record of a managed message: what it shows, when it may change, and what to do when it cannot be sent.

Its subject, such as a table or a tournament, counts its visible changes in a revision. A message that shows an earlier
one is behind.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import ClassVar, Generic, TypeVar

import discord
from discord.utils import snowflake_time

from bot.store.rows import MessageRow
from bot.tables.table import Table
from bot.tournaments.tournament import Tournament
from bot.ui.delivery import messages

Subject = TypeVar("Subject", Table, Tournament)
Row = TypeVar("Row", bound=MessageRow)

LONGEST_RETRY = timedelta(hours=6)
SOON_DELETED = timedelta(minutes=2)
TRIES = 3
"""At deleting an old message, or at replacing one that somebody deletes at once."""
GIVE_UP_AFTER = timedelta(days=30)
"""From its subject's end. An open one is tried for as long as it is kept."""
EDITABLE = timedelta(minutes=55)
"""Discord caps edits to messages over an hour old, and discord.py would sleep through the refusals."""
BETWEEN_REFUSED_UPLOADS = timedelta(minutes=10)


@dataclass(frozen=True)
class Shown:
    revision: int
    channel_id: int
    message_id: int
    hold_seconds: float = 0.0
    uploads_refused_at: datetime | None = None


@dataclass(frozen=True)
class ManagedMessage(Generic[Subject, Row]):
    """A subject together with its message's row. The `mark` methods are for use inside `MessageStore.update`."""

    FIRST_ID: ClassVar[int]
    """A message's container has this plus its revision as its id, clear of the ids that Discord hands out."""

    subject: Subject
    row: Row

    @classmethod
    def revision_of(cls, message: discord.Message) -> int:
        """Negative for a message that is not of this kind."""
        return (getattr(message.components[0], "id", None) or 0 if message.components else 0) - cls.FIRST_ID

    @property
    def now(self) -> datetime:
        return self.subject.now

    @property
    def behind(self) -> bool:
        return self.row.shown_revision < self.subject.row.revision

    @property
    def is_old(self) -> bool:
        return self.row.message_id is not None and self.now - snowflake_time(self.row.message_id) > EDITABLE

    @property
    def left_alone_until(self) -> list[datetime | None]:
        """Why a message that is behind may have to stay so."""
        return [self.row.watched_until]

    @property
    def held_until(self) -> datetime | None:
        """Until when nothing may be sent, if there is such a time."""
        moments = [self.row.retry_at, *(self.left_alone_until if self.behind else ())]
        return max((moment for moment in moments if moment and moment > self.now), default=None)

    @property
    def must_repost(self) -> bool:
        """Whether the next showing has to be a new message, not an edit."""
        return self.row.repost_revision > self.row.shown_revision

    @property
    def wants_pictures(self) -> bool:
        refused_at = self.row.uploads_refused_at
        return refused_at is None or abs(self.now - refused_at) >= BETWEEN_REFUSED_UPLOADS

    @property
    def chores(self) -> list[datetime]:
        """When each thing that has to be sent falls due."""
        return [self.now] if self.behind or self.row.stale_message_id else []

    @property
    def has_work(self) -> bool:
        if self.row.stale_message_id:
            return not (self.held_until and self.row.stale_tries)
        return not self.held_until and any(moment <= self.now for moment in self.chores)

    @property
    def due_at(self) -> datetime | None:
        """When there will next be something to send."""
        return max(min(chores), self.held_until or self.now) if (chores := self.chores) else None

    @property
    def link(self) -> str:
        own = self.subject.row
        return messages.link(own.guild_id, self.row.message_channel_id or own.channel_id, self.row.message_id)

    def nonce(self, *what: object) -> str:
        return messages.nonce(self.subject.row.opening_key, *what)

    def mark_changed(self) -> None:
        """Part of every change to the subject."""
        if self.subject.needs_attention:
            self.row.repost_revision = self.subject.row.revision

    def mark_shown(self, shown: Shown) -> None:
        row = self.row
        if shown.message_id != row.message_id:
            row.posts += 1
            if row.message_id:
                row.stale_message_id = row.message_id
                row.stale_channel_id = row.message_channel_id
                row.stale_tries = 0
        if row.first_message_id is None:
            row.first_message_id = shown.message_id
        row.message_id = shown.message_id
        row.message_channel_id = shown.channel_id
        row.shown_revision = shown.revision
        row.uploads_refused_at = shown.uploads_refused_at
        row.failures = 0
        row.retry_at = None

    def mark_failed(self, barred: bool) -> None:
        """`barred` means that the channel is gone, locked or forbidden, and not merely that a request failed."""
        self.row.retry_at = self.now + messages.retry_wait(self.row.failures, barred, LONGEST_RETRY)
        self.row.failures += 1
        if (ended_at := self.subject.row.ended_at) and self.now - ended_at > GIVE_UP_AFTER:
            self.give_up()

    def give_up(self) -> None:
        self.row.shown_revision = self.subject.row.revision
        self.mark_stale_deleted()

    def mark_deleted(self) -> None:
        """Someone deleted the message. If even its replacements go at once, do not race whatever is deleting them."""
        row = self.row
        lasted = self.now - snowflake_time(row.message_id or 0)
        row.message_id = row.retry_at = row.watched_until = None
        row.deletions = row.deletions + 1 if lasted < SOON_DELETED else 1
        self.subject.changed()
        if row.deletions >= TRIES:
            row.failures = row.deletions
            self.mark_failed(barred=True)

    def mark_unwanted(self) -> None:
        """Its message is to be deleted, with none in its place."""
        row = self.row
        row.stale_message_id, row.stale_channel_id, row.stale_tries = row.message_id, row.message_channel_id, 0
        row.message_id = None
        row.shown_revision = self.subject.row.revision

    def mark_stale_deleted(self) -> None:
        self.row.stale_message_id = self.row.stale_channel_id = None

    def mark_stale_remains(self) -> None:
        """An old message that will not go must not hold up the new one."""
        self.row.stale_tries += 1
        self.row.retry_at = self.now + messages.FIRST_RETRY
        if self.row.stale_tries >= TRIES:
            self.mark_stale_deleted()
