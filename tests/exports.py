"""A person's export, without going through Discord."""

from bot.tables.commands.export_files import PLAIN_BYTES


async def exported(tables, user_id):
    """The JSON of an export that is small enough for one plain file."""
    (file,) = [file async for file in tables.exporter.files(user_id, PLAIN_BYTES)]
    return file.data
