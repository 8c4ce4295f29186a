"""Whatever an earlier release stored still opens, whole. The dumps in `stored/` are never edited."""

import asyncio
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic import command
from sqlalchemy import MetaData, create_engine
from sqlmodel import select
from typer.testing import CliRunner

from bot.cli import app
from bot.engine.codec import NewerFormat, codec_for
from bot.engine.game import Level
from bot.engine.playout import play_out
from bot.games.snowp.game import Snowp
from bot.store.rows import Status, TableRow
from bot.store.schema import alembic_config
from tests.cogs import snipsnap_player
from tests.cogs.snowp_player import play_to_the_end
from tests.daily.test_daily import play
from tests.database import engine
from tests.world import DAY, HOUR

STORED = Path(__file__).with_name("stored")
DUMPS = sorted(STORED.glob("schema-????.sql"))


def restored(dump, folder, world):
    """SimCord hands out its own ids, so this world's take the place of those in the dump."""
    script = dump.read_text(encoding="utf-8")
    with closing(sqlite3.connect(":memory:")) as old:
        old.executescript(script)
        members = {player.user.name: player.id for player in world.players}
        ids = {user: members[name] for user, name in old.execute("SELECT user_id, username FROM seats") if user}
        ((guild, channel),) = old.execute("SELECT DISTINCT guild_id, channel_id FROM tables WHERE guild_id")
    ids |= {guild: world.guild.id, channel: world.channel.id}
    with closing(sqlite3.connect(folder / "old.db")) as connection:
        # Every other id is moved into the past, clear of those that this world will use.
        connection.executescript(re.sub(r"\b\d{19}\b", lambda n: str(ids.get(int(n[0]), int(n[0]) - 10**17)), script))
    return folder / "old.db"


async def as_stored_in_postgres(file, url):
    """Put the file's rows into PostgreSQL under the file's own schema, so that PostgreSQL does the migrating."""

    def copy(target):
        with create_engine(f"sqlite:///{file}").connect() as source:
            version = source.exec_driver_sql("SELECT * FROM alembic_version").scalar()
            command.upgrade(alembic_config(target), version)
            old = MetaData()
            old.reflect(source, only=lambda name, _: name != "alembic_version")
            for table in old.sorted_tables:
                if rows := source.execute(table.select()).mappings().all():
                    target.execute(table.insert(), rows)
        for name in {"tables", "seats", "pings", "tournaments", "entrants"} & old.tables.keys():
            if "id" in old.tables[name].columns:
                target.exec_driver_sql(f"SELECT setval(pg_get_serial_sequence('{name}', 'id'), max(id)) FROM {name}")

    async with engine(url).begin() as connection:
        await connection.run_sync(copy)
    return url


async def stored_in(url, file):
    return await as_stored_in_postgres(file, url) if url.startswith("postgres") else f"sqlite+aiosqlite:///{file}"


async def restart_on(world, database_url):
    world.settings = world.settings.model_copy(update={"database_url": database_url})
    await world.restart()


async def check_whole(world, file):
    with closing(sqlite3.connect(file)) as connection:
        expected = dict(connection.execute("SELECT table_id, count(*) FROM moves GROUP BY table_id"))
    rows = await world.bot.db.read(lambda s: s.exec(select(TableRow).where(TableRow.state.is_not(None))).unique().all())
    assert {row.id for row in rows} == set(expected)
    for table in map(world.bot.tables.repository.wrap, rows):
        last = expected[table.id] - 1  # a race that was running has been paused since
        scene = (await world.bot.tables.history.excerpt(table, None, last, last=last)).scene
        assert len(scene.turns) == expected[table.id]
        assert world.bot.game_uis[table.row.game].renderer.board(scene).data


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


async def test_a_stored_tournament_goes_on_to_its_podium_and_a_puzzle_to_its_streak(either_database, world, tmp_path):
    """The final, between Cat and Dan, is at table 5. Ann has begun the daily at table 3."""
    file = restored(STORED / "schema-0009.sql", tmp_path, world)
    await world.wait(HOUR)
    await restart_on(world, await stored_in(either_database, file))
    await play(world, world.ann)
    assert (await world.stored(3)).row.status is Status.FINISHED
    await world.slash(world.cat, "games")
    await world.choose(world.cat, "bring", "5")
    await world.lose(world.cat)
    await world.wait(15)
    assert any("Winter cup" in seen.text and "Dan is the champion!" in seen.text for seen in world.boards())


async def test_a_race_whose_calls_named_pictures_goes_on_with_grabs_and_replays(world, tmp_path):
    """Table 6 has two rolls of such calls."""
    await restart_on(world, f"sqlite+aiosqlite:///{restored(STORED / 'schema-0002.sql', tmp_path, world)}")
    table = await world.stored(6)
    before = sum(map(len, table.state.hands))
    player = next(each for each in world.players if each.id == table.seats[0].user_id)
    await world.slash(player, "games")
    await world.choose(player, "bring", "6")
    for each in world.players:
        if each.id in (seat.user_id for seat in table.seats):
            await world.press(each, "Ready")
    await snipsnap_player.until(world, "Grab a match")
    assert sum(map(len, snipsnap_player.rows(world))) == before < 6 * len(table.seats)
    while (await world.stored(6)).playing:
        if "Grab a match" in world.table().text and (call := snipsnap_player.right_call(world, 0)):
            await world.press(player, call)
        await world.wait(1.7)
    await world.slash(player, "replay", table="6")
    assert world.panel(player).media
    table = await world.stored(6)
    turns = (await world.bot.tables.history.excerpt(table, None, table.row.moves)).scene.turns
    renderer = world.bot.game_uis["snipsnap"].renderer
    told = [renderer.narrate(event, table.names) or "" for turn in turns for event in turn.events]
    assert any("called SNOW in 6.44 s" in line for line in told) and "won the game" in told[-1]


@pytest.mark.slow
async def test_whatever_schema_0002_had_in_hand_is_carried_on(either_database, world, tmp_path):
    file = restored(STORED / "schema-0002-in-flight.sql", tmp_path, world)
    url = await stored_in(either_database, file)
    with closing(sqlite3.connect(file)) as connection:
        ((stale,),) = connection.execute("SELECT litter_id FROM tables WHERE id = 4")
    await world.wait(129)  # which is when it was stored
    await restart_on(world, url)
    await check_whole(world, file)
    await world.wait(100)
    shown = {seen.number: seen for seen in world.boards()}

    # Table 2's message was behind, with a ping owed, and table 3 was paused.
    assert f"<@{world.bob.id}> It is your turn" in world.notices()
    assert f"<@{world.dan.id}> It is your turn" in world.notices() and not (await world.stored(3)).paused
    # Table 4 had an old message to delete.
    assert any(r.method == "DELETE" and r.path.endswith(str(stale)) for r in world.env.http_requests)
    # At table 5 a computer was waiting for the last move to be shown.
    assert await world.waited_on(5) == [world.cat]
    # Table 6 was in the middle of a roll, and table 7 had half a minute left to get ready.
    assert await world.waited_on(6) == [world.cat, world.dan] and "Ready" in shown[6].labels
    assert (await world.stored(7)).state.roll > 0
    # Table 8 was a lobby with a week to run.
    await world.wait(6 * DAY)
    assert (await world.stored(8)).open
    await world.wait(DAY)
    assert not (await world.stored(8)).open


@pytest.mark.slow
async def test_a_database_moves_to_postgres_whole_and_only_into_an_empty_one(postgres_url, world, tmp_path):
    file = restored(DUMPS[-1], tmp_path, world)

    def move():
        return CliRunner().invoke(app, ["backup", postgres_url], env={"DATABASE_URL": f"sqlite:///{file}"})

    assert (await asyncio.to_thread(move)).exit_code == 0
    assert "already holds" in (await asyncio.to_thread(move)).stderr
    await restart_on(world, postgres_url)
    await check_whole(world, file)
    assert await world.start("snowp", [world.ann, world.bob]) > 3
    await world.wait(DAY)  # in which new pings are stored beside the old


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
