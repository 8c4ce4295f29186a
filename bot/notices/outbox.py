"""Messages that are to be sent once: posts to a channel, and notices to a person.

Each is stored in the transaction that makes it necessary, and stays until a face has sent it or it has expired.
"""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import delete, update
from sqlmodel import Session, col, select

from bot.engine.game import Refusal
from bot.store.database import Database, put_if_new
from bot.store.places import Place
from bot.store.rows import OPEN, LeftoverRow, PostKind, PostRow, TournamentRow
from bot.store.timers import Timers
from bot.store.uptime import Clock

POST_TIMER, NOTICE_TIMER = "post", "notice"
LIFETIME = timedelta(days=1)
ABOUT_A_TOURNAMENT = {
    PostKind.ROLE_CALL: timedelta(),
    PostKind.STARTING_SOON: timedelta(),
    PostKind.MISSED_START: timedelta(),
    PostKind.SEAT_LAPSED: timedelta(),
    PostKind.TOURNAMENT_REMOVED: LIFETIME,
    PostKind.TOURNAMENT_ENDED: LIFETIME,
}
"""These are deleted when it is over, once they have been up for this long."""


class Outbox:
    def __init__(self, db: Database, timers: Timers, clock: Clock) -> None:
        self._db = db
        self._timers = timers
        self.clock = clock
        self.undo_steps: dict[PostKind, Callable[[PostRow], Awaitable[object]]] = {}
        """For a kind that uses something up, what gives that back when the post is abandoned."""

    def post(self, session: Session, kind: PostKind, subject: int, place: Place, **more: Any) -> int:
        """`more` may give `sender_id`, and `due_at` and `expires_at` if it is not to be sent within a day from now."""
        now = self.clock()
        values: dict[str, Any] = {
            "guild_id": place.guild_id,
            "channel_id": place.channel_id,
            "due_at": now,
            "expires_at": now + LIFETIME,
        }
        post = PostRow(kind=kind, subject=subject, **values | more)
        session.add(post)
        session.flush()
        self._set_timer(session, post, post.due_at)
        return post.id or 0

    def notify(self, session: Session, user_id: int, kind: PostKind, subject: int, place: Place, **more: Any) -> int:
        """Tell a person, when and how they wish to be told. `place` is where they can be mentioned."""
        return self.post(session, kind, subject, place, user_id=user_id, **more)

    def withdraw(self, session: Session, kind: PostKind, guild_id: int) -> bool:
        """Says whether the server had any of that kind waiting. Their timers clear themselves."""
        waiting = col(PostRow.kind) == kind, col(PostRow.guild_id) == guild_id
        return session.exec(delete(PostRow).where(*waiting)).rowcount > 0

    async def note_sent(self, post: PostRow, message_id: int) -> None:
        """It is up in its channel."""

        def write(session: Session) -> None:
            if tournament := session.get(TournamentRow, post.subject):
                until = now + ABOUT_A_TOURNAMENT[post.kind]
                where = {"tournament_id": post.subject, "message_id": message_id, "channel_id": post.channel_id}
                put_if_new(session, LeftoverRow, kept_until=until, **where)
                if until > now or tournament.status not in OPEN:
                    place = Place(post.guild_id, post.channel_id)
                    self.post(
                        session, PostKind.TIDY_NOTICES, post.subject, place, due_at=until, expires_at=until + LIFETIME
                    )

        now = self.clock()
        if post.kind in ABOUT_A_TOURNAMENT:
            await self._db.write(write)

    async def get(self, post_id: int) -> PostRow | None:
        return await self._db.read(lambda session: session.get(PostRow, post_id))

    async def alike(self, post: PostRow) -> Sequence[PostRow]:
        """Those that say the same in the same channel, itself among them."""
        same = (getattr(PostRow, name) == getattr(post, name) for name in ("guild_id", "channel_id", "kind", "subject"))
        query = select(PostRow).where(*same).order_by(col(PostRow.id))
        return await self._db.read(lambda session: session.exec(query).all())

    async def save(self, posts: Sequence[PostRow]) -> None:
        """Store how their tries have gone, and when the next is due."""

        def write(session: Session) -> None:
            for post in posts:
                progress = post.model_dump(include={"due_at", "failures", "tried_at"})
                session.exec(update(PostRow).where(col(PostRow.id) == post.id).values(progress))
                self._set_timer(session, post, post.due_at)

        await self._db.write(write)

    async def abandon(self, posts: Sequence[PostRow]) -> None:
        await self.remove(posts)
        for post in posts:
            if undo := self.undo_steps.get(post.kind):
                with suppress(Refusal):  # what it is about has been erased
                    await undo(post)

    async def remove(self, posts: Sequence[PostRow]) -> None:
        def write(session: Session) -> None:
            for post in posts:
                session.exec(delete(PostRow).where(col(PostRow.id) == post.id))
                self._set_timer(session, post, None)

        await self._db.write(write)

    def _set_timer(self, session: Session, post: PostRow, due_at: datetime | None) -> None:
        self._timers.set(session, NOTICE_TIMER if post.user_id else POST_TIMER, post.id or 0, post.guild_id, due_at)
