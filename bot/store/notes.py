"""What the bot remembers about itself, by key."""

from bot.store.database import Database, put
from bot.store.rows import NoteRow


async def get(db: Database, key: str) -> str | None:
    note = await db.read(lambda session: session.get(NoteRow, key))
    return note.value if note else None


async def keep(db: Database, key: str, value: str) -> None:
    await db.write(lambda session: put(session, NoteRow, key=key, value=value))
