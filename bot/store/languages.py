"""The language of each server and person, kept for what the bot sends with no press to go by."""

from cachetools import LRUCache
from sqlmodel import Session

from bot.engine.language import ENGLISH
from bot.store.database import Database, put
from bot.store.rows import PersonRow, ServerRow

REMEMBERED = 20_000


class Languages:
    """A server is served by one process, so what is remembered of it here stays true."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._servers = LRUCache[int, tuple[str | None, str]](REMEMBERED)
        self._people = LRUCache[int, str](REMEMBERED)

    async def of_server(self, guild_id: int) -> str:
        chosen, usual = await self._server(guild_id)
        return chosen or usual

    async def of_person(self, user_id: int) -> str:
        person = await self._db.read(lambda session: session.get(PersonRow, user_id))
        return person.language if person else ENGLISH

    async def choose(self, guild_id: int, language: str | None) -> None:
        """With None, the server follows its own locale again."""
        await self._set_server(guild_id, language=language)

    async def note_server(self, guild_id: int, locale: str) -> None:
        if (await self._server(guild_id))[1] != locale:
            await self._set_server(guild_id, locale=locale)

    async def note_person(self, user_id: int, language: str) -> None:
        """Someone who has only ever used English needs no row."""
        if self._people.get(user_id) != language:
            if await self.of_person(user_id) != language:
                await self._db.write(lambda session: put(session, PersonRow, user_id=user_id, language=language))
            self._people[user_id] = language

    def forget_server(self, guild_id: int) -> None:
        self._servers.pop(guild_id, None)

    def forget_person(self, user_id: int) -> None:
        self._people.pop(user_id, None)

    async def _server(self, guild_id: int) -> tuple[str | None, str]:
        if guild_id not in self._servers:
            self._servers.setdefault(guild_id, await self._db.read(lambda session: _read(session, guild_id)))
        return self._servers[guild_id]

    async def _set_server(self, guild_id: int, **values: str | None) -> None:
        def write(session: Session) -> tuple[str | None, str]:
            put(session, ServerRow, guild_id=guild_id, **values)
            return _read(session, guild_id)

        self._servers[guild_id] = await self._db.write(write)


def _read(session: Session, guild_id: int) -> tuple[str | None, str]:
    server = session.get(ServerRow, guild_id)
    return (server.language, server.locale) if server else (None, ENGLISH)
