"""Reading and writing the rows of managed messages, always together with their subject and their timer."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from datetime import datetime, timedelta
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from cachetools import LRUCache
from sqlalchemy import delete, update
from sqlmodel import Session, col, select
from sqlmodel.sql.expression import SelectOfScalar

from bot.engine.game import Refusal
from bot.store import restored
from bot.store.database import Database, after_commit
from bot.store.rows import OPEN, PostRow
from bot.store.timers import Timers
from bot.ui.delivery.managed import ManagedMessage

Managed = TypeVar("Managed", bound=ManagedMessage[Any, Any])

SPACING = timedelta(seconds=0.5)
"""Between the messages that an outage has piled up, or a restore has made necessary."""
LOST_POSTS = 1000


class Mark(NamedTuple):
    """How far a subject has got, which is enough to tell whether a pressed message belongs to it."""

    guild_id: int | None
    channel_id: int
    began: int | None
    """An id of Discord's that none of its controls is older than. None if it can have no control yet."""
    revision: int
    message_id: int | None

    @staticmethod
    def of(managed: ManagedMessage[Any, Any]) -> "Mark":
        own, row = managed.subject.row, managed.row
        began = own.opening_key if own.opening_key > 0 else row.first_message_id  # no press opens a match
        return Mark(own.guild_id, own.channel_id, began, own.revision, row.message_id)


class MessageStore(ABC, Generic[Managed]):
    """For one kind of subject."""

    TIMER: ClassVar[str]
    KIND: type[Managed]
    ROWS: ClassVar[Any]
    SUBJECTS: ClassVar[Any]
    MISSING: ClassVar[type[Refusal]]
    """What is raised when there is no such subject."""

    def __init__(self, db: Database, timers: Timers) -> None:
        self._db = db
        self._timers = timers
        self._marks = LRUCache[int, Mark](4096)

    @abstractmethod
    async def load(self, subject_id: int) -> Managed: ...

    @abstractmethod
    async def update(self, subject_id: int, edit: Callable[[Managed], object], *, announce: bool = False) -> Managed:
        """With `announce`, for a caller that will not show the change itself."""

    @abstractmethod
    def _new_row(self, subject_id: int) -> Any: ...

    def _with_row(self, session: Session, subject: Any) -> Managed:
        """A new subject's row is made here, and stored by `record`."""
        key = self.ROWS, subject.id
        if key not in session.info:
            session.info[key] = session.get(self.ROWS, subject.id) or self._new_row(subject.id)
        return self.KIND(subject, session.info[key])

    def record(self, session: Session, subject: Any) -> None:
        """Part of every change to a subject: store what it asks of the message, and the timer that will see to it."""
        managed = self._with_row(session, subject)
        managed.mark_changed()
        session.add(managed.row)
        self._timers.set(session, self.TIMER, subject.id, subject.row.guild_id, managed.due_at)
        after_commit(session, lambda: self._marks.update({subject.id: Mark.of(managed)}))

    async def mark(self, subject_id: int) -> Mark | None:
        """From memory for a subject in use. None if there is no such subject."""
        if subject_id not in self._marks:
            try:
                self._marks.setdefault(subject_id, Mark.of(await self.load(subject_id)))
            except self.MISSING:
                return None
        return self._marks.get(subject_id)

    def _open(self) -> SelectOfScalar[int]:
        return select(self.SUBJECTS.id).join(self.ROWS).where(col(self.SUBJECTS.status).in_(OPEN))

    def shown_in(self, session: Session, message_ids: Collection[int]) -> Sequence[int]:
        """The open subjects that have one of these messages."""
        return session.exec(self._open().where(col(self.ROWS.message_id).in_(message_ids))).all()

    def repost_all(self, session: Session, start: datetime) -> datetime:
        """Have every open subject posted afresh, the newest first. Returns when the last will have been."""
        (key,) = self.ROWS.__table__.primary_key
        # The posts that were lost have used the next nonces.
        afresh = {"shown_revision": 0, "repost_revision": 1, "posts": self.ROWS.posts + LOST_POSTS}
        session.connection().execute(update(self.ROWS).where(key.in_(self._open().correlate(None))).values(afresh))
        newest_first = self._open().add_columns(self.SUBJECTS.guild_id).order_by(self.SUBJECTS.id.desc())
        for subject_id, guild_id in session.connection().execute(newest_first).all():
            self._timers.set(session, self.TIMER, subject_id, guild_id, start)
            start += SPACING
        return start


async def repost_after_a_restore(
    db: Database, stores: Sequence[MessageStore[Any]], skip_overdue: Callable[[Session], None], now: datetime
) -> None:
    """If the database has been put back from a backup, any of its messages may show what it has lost."""

    def mark_behind(session: Session) -> None:
        if restored.has_mark(session):
            start = now
            for store in stores:
                start = store.repost_all(session, start)
            session.exec(delete(PostRow))  # they were sent soon after the backup was made
            skip_overdue(session)
            restored.clear_mark(session)

    if db.is_sqlite:
        await db.write(mark_behind)
