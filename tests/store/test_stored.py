"""Whatever an earlier release stored still opens, whole. The dumps in `stored/` are never edited."""

import asyncio
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlmodel import select
from typer.testing import CliRunner

from bot.cli import app
from bot.engine.codec import NewerFormat, codec_for
from bot.engine.game import Level
from bot.engine.playout import play_out
from bot.games.snowp.game import Snowp
from bot.store.rows import TableRow
from tests.cogs.snowp_player import play_to_the_end

DUMPS = sorted(Path(__file__).with_name("stored").glob("*.sql"))


def restored(dump, folder, world):
    """SimCord hands out its own ids, so this world's take the place of those in the dump."""
    script = dump.read_text(encoding="utf-8")
    with closing(sqlite3.connect(":memory:")) as old:
        old.executescript(script)
        ids = {
            user: getattr(world, name).id for user, name in old.execute("SELECT user_id, username FROM seats") if user
        }
        ((guild, channel),) = old.execute("SELECT DISTINCT guild_id, channel_id FROM tables")
    ids |= {guild: world.guild.id, channel: world.channel.id}
    with closing(sqlite3.connect(folder / "old.db")) as connection:
        # Every other id is moved into the past, clear of those that this world will use.
        connection.executescript(re.sub(r"\b\d{19}\b", lambda n: str(ids.get(int(n[0]), int(n[0]) - 10**17)), script))
    return folder / "old.db"


async def restart_on(world, database_url):
    world.settings = world.settings.model_copy(update={"database_url": database_url})
    await world.restart()


async def check_whole(world, file):
    with closing(sqlite3.connect(file)) as connection:
        expected = dict(connection.execute("SELECT table_id, count(*) FROM moves GROUP BY table_id"))
    async with world.bot.club.db.session() as session:
        rows = (await session.exec(select(TableRow).where(TableRow.state.is_not(None)))).unique().all()
    assert {row.id for row in rows} == set(expected)
    for table in map(world.bot.club.tables.wrap, rows):
        scene = (await world.bot.club.history.chapter(table, None, table.row.moves)).scene
        assert len(scene.turns) == expected[table.id]
        assert world.bot.club.cogs[table.row.game].renderer.board(scene).data


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
async def test_an_earlier_database_opens_whole_and_its_games_go_on(world, dump, tmp_path):
    """In each dump, Ann and Bob have finished table 1 and are in the middle of table 2."""
    file = restored(dump, tmp_path, world)
    await restart_on(world, f"sqlite+aiosqlite:///{file}")
    await check_whole(world, file)
    await world.slash(world.ann, "stats", game="snowp")
    assert "Against Bob" in world.panel(world.ann).alts[0]
    await world.slash(world.ann, "games")
    await world.choose(world.ann, "bring", "2")
    await play_to_the_end(world, 2)
    assert "Ann: rating" in world.table().text


async def test_a_database_moves_to_postgres_whole_and_only_into_an_empty_one(postgres_url, world, tmp_path):
    file = restored(DUMPS[-1], tmp_path, world)

    def move():
        return CliRunner().invoke(app, ["backup", postgres_url], env={"DATABASE_URL": f"sqlite:///{file}"})

    assert (await asyncio.to_thread(move)).exit_code == 0
    assert "already holds" in (await asyncio.to_thread(move)).stderr
    await restart_on(world, postgres_url)
    await check_whole(world, file)
    assert await world.start("snowp", [world.ann, world.bob]) > 3


class Renamed(Snowp):
    """A later Snowp, in whose format 1 the rounds were called laps."""

    format = 2

    def upgrade(self, part, data, format):
        return {"rounds": data["laps"]} if part == "options" else data


def test_an_older_format_is_upgraded_as_it_is_read_and_a_newer_one_is_refused():
    codec, state = codec_for(Renamed()), next(play_out(Snowp(), [Level.EASY] * 2, "s")).state
    assert codec.options.load('{"laps": 1}', 1).rounds == 1
    assert codec.state.load(codec.state.dump(state), 1) == state
    with pytest.raises(NewerFormat):
        codec.options.load("{}", 3)
