"""Reaching into a database, for tests that arrange or inspect it."""

from sqlalchemy import make_url

from bot.store.schema import engine_for


async def execute(db, *statements):
    await db.write(lambda session: [session.exec(statement) for statement in statements])


async def store(db, row):
    await db.write(lambda session: session.merge(row))


def engine(url):
    return engine_for(make_url(url), 5)
