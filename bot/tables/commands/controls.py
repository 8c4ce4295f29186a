"""What can be done to a table apart from playing it: resigning, ending it, slowing it down and fetching it."""

from bot.engine.game import Refusal
from bot.notices.outbox import Outbox
from bot.store import servers
from bot.store.database import Database
from bot.store.places import Place
from bot.store.rows import Approach, Ending, PostKind
from bot.tables.changes import endings, leaving, lost_time, reach, seating
from bot.tables.commands.lobbies import require_allowed
from bot.tables.repository import TableRepository, session_of
from bot.tables.requests import Request
from bot.tables.table import Table


class TableControls:
    def __init__(self, db: Database, repository: TableRepository, outbox: Outbox) -> None:
        self._outbox = outbox
        self._db = db
        self._repository = repository
        outbox.undo_steps[PostKind.HIGHLIGHT] = lambda post: repository.update(post.subject, _allow_sharing)

    async def resign(self, request: Request) -> Table:
        def edit(table: Table) -> None:
            seat = table.require_seat(request.person.id)
            table.touch(seat)
            leaving.resign(table, seat)

        return await self._repository.update_once(request, edit)

    async def vote_to_end(self, request: Request, agree: bool) -> Table:
        def edit(table: Table) -> None:
            offering = [seat for seat in table.people if seat.wants_to_end and agree]
            leaving.vote_to_end(table, request.person.id, agree)
            self._repository.asking.yes(session_of(table), Approach.REQUEST, offering, request.person.id)

        return await self._repository.update_once(request, edit)

    async def switch_to_async(self, request: Request) -> Table:
        return await self._repository.update_once(request, lambda t: leaving.switch_to_async(t, request.person.id))

    async def close(self, request: Request) -> Table:
        """For a server manager. Only the face can know who is one."""

        def edit(table: Table) -> None:
            require_may_close(table, request.person.id)
            table.touch(table.own_seat(request.person.id))
            endings.close(table, Ending.BY_MANAGER)

        return await self._repository.update_once(request, edit)

    async def share(self, request: Request, place: Place) -> int:
        """Have a finished game's highlight posted, once. Returns the post's id."""
        posts: list[int] = []

        def edit(table: Table) -> None:
            if table.row.shared:
                raise Refusal("This game's highlight has already been shared.", code="already_shared")
            table.row.shared = True
            table.changed()
            post = self._outbox.post(
                session_of(table), PostKind.HIGHLIGHT, table.id, place, sender_id=request.person.id
            )
            posts.append(post)

        await self._repository.update(request.table_id, edit, request)
        return posts[-1]

    async def excuse(self, user_id: int, guild_id: int, table_id: int | None = None) -> None:
        """The face has failed a person's press, at this table or at one that it cannot tell."""
        for table in await self._repository.open_tables_of(user_id, guild_id):
            if table_id == table.id or (table_id is None and table.waits_on(user_id)):
                await self._repository.update(table.id, lambda latest: lost_time.excuse(latest, user_id))

    async def repost(self, request: Request, place: Place | None = None) -> Table:
        """Have the table shown afresh: at `place` if it may move, and otherwise where it is."""
        server = await servers.settings(self._db, place.guild_id) if place else None

        def edit(table: Table) -> None:
            if place is None:
                table.require_seat(request.person.id)
            elif not table.open or (seat := seating.seat_of(table, request.person.id)) is None or seat.left is not None:
                raise Refusal(
                    "Only someone with a seat or an invitation at an open table can bump it.", code="not_seated"
                )
            if place and server and may_move(table, place, request.person.id):
                require_allowed(server, place)
                table.move_to(place)
            reach.call_attention(table, ping=table.paused)

        return await self._repository.update_once(request, edit)


def require_may_close(table: Table, user_id: int) -> None:
    """Not even a manager can close their way out of a loss."""
    table.require_open()
    is_at_stake = table.policy.needs_result or (table.playing and table.is_rated)
    if is_at_stake and any(seat.user_id == user_id and seat.left is None for seat in table.seats):
        raise Refusal(
            "You have a result at stake at this table, so only another manager can close it. "
            "You can play on or resign.",
            code="own_game",
        )


def may_move(table: Table, place: Place, user_id: int) -> bool:
    """A game that others can see stays in its channel, or one player could hide it from the rest."""
    theirs_alone = table.solo and table.policy.has_host and table.own_seat(user_id) is not None
    is_elsewhere = table.row.channel_id != place.channel_id and not (table.in_dm or place.is_dm)
    return is_elsewhere and (table.paused or theirs_alone)


def _allow_sharing(table: Table) -> None:
    table.row.shared = False
    table.changed()
