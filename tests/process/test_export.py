import sqlite3
from contextlib import closing

import pytest

from benchmarks.standin import past
from benchmarks.standin.exports import joined
from benchmarks.standin.process import BotProcess
from bot.store.database import Database

pytestmark = pytest.mark.slow

THEIR_MOVES = "SELECT count(*) FROM moves JOIN seats USING (table_id) WHERE seats.number = seat AND user_id = ?"


async def test_an_export_of_5000_games_arrives_whole_in_parts_while_others_are_answered(discord, tmp_path):
    bot, person, room = BotProcess(discord, tmp_path), past.REGULAR.id, discord.new_room()
    async with Database(f"sqlite+aiosqlite:///{bot.database}") as db:
        await db.migrate()
    await past.fill_for_one(bot.database, 5000)
    discord.upload_limit = 512 << 10
    async with bot:
        asked = await discord.slash(room, person, "privacy")
        (panel,) = await discord.until(lambda: asked.answers)
        made = await discord.press(person, panel, panel.control("export"))
        await discord.until(lambda: made.answers, 120)
        other = await discord.slash(room, 5, "privacy")
        assert await discord.until(lambda: other.answers) and "on its way" in made.answers[-1].text
        await discord.until(lambda: "the last" in made.answers[-1].text, 120)
    assert all(answer.private for answer in made.answers)
    assert set(discord.rejections) <= {429}  # a quick run of parts may be told to wait, and is sent again
    data = joined(file for answer in made.answers for file in answer.files.items())
    with closing(sqlite3.connect(bot.database)) as stored:
        ((moves,),) = stored.execute(THEIR_MOVES, [person])
    assert len({(move["table_id"], move["number"]) for move in data["moves"]}) == len(data["moves"]) == moves
    assert len({seat["id"] for seat in data["seats"]}) == len(data["seats"]) > 5000
