"""`snowflick doctor` against the stand-in, with each fault planted."""

import asyncio
import re
import shutil
import socket
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from aiohttp import web
from sqlalchemy import make_url
from typer.testing import CliRunner

from benchmarks.standin.server import API, TOKEN, Rejected, StandIn, _json
from benchmarks.standin.world import OWNER_ID
from bot import __version__
from bot.app import create_bot
from bot.cli import app
from bot.demo.simulation import free_port
from bot.engine.scene import Player
from bot.ops.claim import Claim
from bot.ops.copies import Copies
from bot.ops.doctor import channel
from bot.store.database import Database
from bot.store.deletions import DeletionRecord
from bot.store.shards import Shards
from bot.ui.command_sync import declared
from bot.ui.emoji_pictures import uploads_of
from renderers.kit import text
from tests.database import engine
from tests.slow import slow_after_the_first


class Report:
    def __init__(self, result):
        assert result.exception is None or isinstance(result.exception, SystemExit), result.exception
        self.text, self.exit_code = result.output, result.exit_code
        found = re.findall(r"^(ok|WARNING|FAILED|skipped) +(\w+) +(.*(?:\n  .*)*)", self.text, re.MULTILINE)
        self.verdicts = {name: verdict for verdict, name, _ in found}
        self.words = {name: words for _, name, words in found}
        self.problems = {name: verdict for verdict, name, _ in found if verdict in ("WARNING", "FAILED")}

    def has_only(self, name, verdict, advice):
        assert self.problems == {name: verdict} and advice in self.words[name], self.text
        assert self.exit_code == (verdict == "FAILED") and "secret" not in self.text
        return True


class WithServerList(StandIn):
    commands_only = 0
    """Servers that have installed the application without its bot."""

    @web.middleware
    async def _front_door(self, request, handler):
        async def servers(_):
            own = self.gateway.guilds[: int(request.query["limit"])]
            return _json([{"id": str(guild), "name": "secret"} for guild in own])

        async def application(_):
            return _json(self.application | {"approximate_guild_count": len(self.gateway.guilds) + self.commands_only})

        answers = {f"{API}/users/@me/guilds": servers, f"{API}/oauth2/applications/@me": application}
        return await super()._front_door(request, answers.get(request.path, handler))


@pytest.fixture
async def discord():
    async with WithServerList(guilds=2) as standin:
        yield standin
    assert standin.complaints == []


@pytest.fixture
async def db(tmp_path):
    async with Database(f"sqlite+aiosqlite:///{tmp_path / 'snowflick.db'}") as db:
        yield db


@pytest.fixture
async def doctor(discord, db, env_file, monkeypatch):
    """For an application with nothing wrong."""
    usual = {
        "DISCORD_TOKEN": TOKEN,
        "DISCORD_API_URL": f"http://{discord.address}{API}",
        "DISCORD_GATEWAY_URL": f"ws://{discord.address}/gateway",
        "DATABASE_URL": str(db.url),
        "DATA_DIR": str(env_file.parent),
    }
    async with create_bot() as bot:
        await bot.load_cogs()
        discord.commands = await declared(bot.tree)
    uploads = [upload for game, source in bot.sources.items() for upload in uploads_of(game, source.renderer).values()]
    discord.emojis = {number: {"id": str(number), "name": upload.name} for number, upload in enumerate(uploads, 1)}
    free_space(monkeypatch, 10_000)

    async def run(*arguments, **settings):
        arguments = ["doctor", *map(str, arguments)]
        return Report(await asyncio.to_thread(CliRunner().invoke, app, arguments, env=usual | settings))

    return run


def free_space(monkeypatch, megabytes):
    usage = shutil.disk_usage(".")._replace(free=megabytes * 10**6)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: usage)


async def test_with_nothing_wrong_it_tries_every_request_and_leaves_no_trace(discord, doctor, tmp_path):
    room, shown = discord.new_room(), []
    discord.on_shown = lambda message: shown.append(message.payload())
    report = await doctor("--channel", f"https://discord.com/channels/{room.guild}/{room.channel}")
    assert (report.exit_code, report.problems) == (0, {}), report.text
    assert all(" ms." in report.words[name] for name in ("post", "upload", "edit", "ping", "thread", "delete"))
    assert (
        report.words["versions"].startswith(f"snowflick {__version__},") and "in 2 servers" in report.words["servers"]
    )
    (ping,) = [message for message in shown if message["mentions"]]
    assert ping["content"].startswith(f"<@{OWNER_ID}> This is") and not ping["components"]
    assert ".gif" in str(next(message for message in shown if message["edited_timestamp"]))
    assert discord.boards == {room.channel: {}} and discord.gateway.identified == 0 and not [*tmp_path.iterdir()]


@pytest.mark.parametrize(
    ("settings", "name", "advice"),
    slow_after_the_first(
        [
            ({"LOG_LEVEL": "loud"}, "settings", "LOG_LEVEL: Input should be"),
            ({"DISCORD_TOKEN": ""}, "token", "is not set"),
            ({"DISCORD_TOKEN": "old.secret"}, "token", "Reset Token"),
            ({"DATABASE_URL": "sqlite:///."}, "database", "names a folder"),
        ]
    ),
)
async def test_a_bad_setting(doctor, settings, name, advice):
    assert (await doctor(**settings)).has_only(name, "FAILED", advice)


def installs(scopes, permissions):
    defaults = {"scopes": scopes, "permissions": permissions}
    return {"integration_types_config": {"0": {"oauth2_install_params": defaults}}}


@pytest.mark.parametrize(
    ("planted", "finding"),
    [
        (installs(["applications.commands"], "0"), ("install", "WARNING", "client_id=999&scope=bot")),
        (installs(["bot"], "309237648384"), ("install", "WARNING", "add Attach Files.")),
        ({"bot_require_code_grant": True}, ("install", "FAILED", "Code Grant")),
        ({"interactions_endpoint_url": "https://secret.example"}, ("presses", "FAILED", "Interactions Endpoint URL")),
    ],
)
async def test_a_fault_in_the_developer_portal(discord, doctor, planted, finding):
    discord.application |= planted
    assert (await doctor()).has_only(*finding)


async def test_faults_at_discord_are_all_found_in_one_run(discord, doctor):
    discord.gateway.down, discord.gateway.logins_left, discord.gateway.guilds = True, 12, []
    discord.commands = []
    report = await doctor()
    assert report.problems == {"gateway": "FAILED", "logins": "WARNING", "servers": "WARNING", "commands": "WARNING"}
    assert "503" in report.words["gateway"] and "127.0.0.1" not in report.text

    discord.gateway.guilds = range(2501)
    assert "SHARD_COUNT to 2" in (await doctor()).words["servers"]
    discord.fault = lambda request: Rejected(404, 0) if request.path.endswith("/gateway/bot") else None
    assert "would not be slowed" in (await doctor()).words["logins"]
    discord.fault = lambda request: "503"
    assert (await doctor()).has_only("token", "FAILED", "Cannot reach Discord")
    discord.fault, discord.retry_after = lambda request: "429", 600
    assert (await doctor()).has_only("token", "FAILED", "Try again in 600 seconds")


async def test_a_server_that_has_the_commands_but_no_bot_is_not_counted(discord, doctor):
    discord.gateway.guilds, discord.commands_only = [], 1
    report = await doctor()
    assert report.has_only("servers", "WARNING", "is in 0 servers") and "scope=bot" in report.words["servers"]


async def test_an_emoji_that_was_deleted(discord, doctor):
    discord.emojis.popitem()
    assert (await doctor()).has_only("emojis", "WARNING", "lacks 1 of")


async def test_a_stale_command_or_a_taken_port_means_something_else_while_a_bot_runs(discord, doctor, db):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert (await doctor(METRICS_PORT=port)).has_only("metrics", "FAILED", "already in use")
        next(command for command in discord.commands if command["name"] == "snowp")["options"].pop()
        assert (await doctor()).has_only("commands", "WARNING", ": /snowp.")
        async with Claim(db.url, Shards()):
            assert (await doctor(METRICS_PORT=port)).has_only("commands", "FAILED", "Restart the bot")


async def test_the_pages_address_must_lead_to_its_port(discord, doctor):
    port = str(free_port())
    assert (await doctor(WEB_URL=f"http://127.0.0.1:{port}/a", WEB_PORT=port)).has_only("page", "WARNING", "answers")
    assert (await doctor(WEB_URL=f"http://{discord.address}", WEB_PORT=port)).has_only("page", "FAILED", "your proxy")


@pytest.mark.slow
async def test_a_database_that_is_incomplete_newer_damaged_emptied_or_gone(doctor, db, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    await db.migrate()
    assert "at ~/snowflick.db is up to date" in (await doctor()).words["database"]
    file = tmp_path / "snowflick.db"
    for statement, advice in [
        ("DROP TABLE moves", "no table named moves"),
        ("UPDATE alembic_version SET version_num = '9999'", "newer Snowflick"),
    ]:
        with closing(sqlite3.connect(file, isolation_level=None)) as connection:
            connection.execute(statement)
        assert (await doctor()).has_only("database", "FAILED", advice)
    (tmp_path / "snowflick.db.used").touch()
    for data in (file.read_bytes()[:10_000], b""):
        file.write_bytes(data)
        assert (await doctor()).has_only("database", "FAILED", "snowflick restore")
    file.unlink()
    assert (await doctor()).has_only("database", "WARNING", "is gone")


async def test_the_age_of_the_last_backup_and_its_name_when_it_is_needed(doctor, db, tmp_path):
    await db.migrate()
    file = tmp_path / "snowflick.db"
    copy = Copies(file, tmp_path / "snowflick-backups", 7).make_if_due(datetime.now(UTC) - timedelta(hours=30))
    report = await doctor()
    assert "30 hours ago" in report.words["backups"] and not report.problems
    async with Claim(db.url, Shards()):
        assert (await doctor()).has_only("backups", "WARNING", "one a day")
    assert (await doctor(BACKUP_DIR=str(file))).has_only("backups", "WARNING", "BACKUP_DIR")
    assert (await doctor(BACKUP_DAYS="off")).verdicts["backups"] == "skipped"
    file.write_bytes(b"rubbish" * 1000)
    assert (await doctor()).has_only("database", "FAILED", copy.name)


async def test_a_record_of_deletions_that_has_lost_its_key(doctor, tmp_path):
    DeletionRecord.beside(tmp_path / "snowflick.db").add("token", 1)
    assert "1 deletion," in (await doctor()).words["deletions"]
    (tmp_path / "snowflick.db.deletions-key").unlink()
    assert (await doctor()).has_only("deletions", "WARNING", "bring back")


@pytest.mark.slow
async def test_postgres_is_checked_without_giving_away_its_address(doctor, postgres_url):
    report = await doctor(DATABASE_URL=postgres_url)
    assert "is new" in report.words["database"] and "yours to make" in report.words["backups"]
    stranger = make_url(postgres_url).set(username="secret_user", password="secret").render_as_string(False)
    assert (await doctor(DATABASE_URL=stranger)).has_only("database", "FAILED", '"***"')
    async with engine(postgres_url).begin() as connection:
        await connection.exec_driver_sql(
            f"ALTER DATABASE {connection.engine.url.database} SET default_transaction_read_only = on"
        )
    assert (await doctor(DATABASE_URL=postgres_url)).has_only("database", "FAILED", "read-only")


@pytest.mark.parametrize(("megabytes", "verdict"), [(1, "FAILED"), (100, "WARNING")])
async def test_a_full_disk(doctor, monkeypatch, megabytes, verdict):
    free_space(monkeypatch, megabytes)
    assert (await doctor()).has_only("disk", verdict, "Make room")


async def test_a_missing_font_or_a_pillow_that_encodes_differently(doctor, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("renderers.kit.encode.putchunk", lambda file, *chunk: file.write(b"something else"))
        assert (await doctor()).has_only("pictures", "FAILED", "pip install")
    monkeypatch.setattr(text, "_FACES", (text._FACES[0], "gone.ttf"))
    monkeypatch.setattr("bot.ops.doctor.machine.PLAYERS", (Player("Zoë"), Player("Юлия")))  # whom no cache knows
    assert (await doctor()).has_only("pictures", "FAILED", "cannot open resource")


def is_upload(request):
    return request.content_type.startswith("multipart/")


@pytest.mark.parametrize(
    ("refused", "status", "code", "finding"),
    slow_after_the_first(
        [
            (lambda r: r.method == "GET" and "/channels" in r.path, 403, 50001, ("channel", "FAILED", "scope=bot")),
            (lambda r: r.method == "POST", 403, 50013, ("post", "FAILED", "Send Messages")),
            (is_upload, 403, 50013, ("upload", "FAILED", "Attach Files")),
            (is_upload, 400, 400001, ("upload", "FAILED", "limited uploads")),
            (lambda r: r.method == "PATCH", 400, 50035, ("edit", "FAILED", "report it")),
            (lambda r: "/members" in r.path, 404, 10007, ("member", "WARNING", "notify nobody")),
            (lambda r: r.path.endswith("/threads"), 403, 50013, ("thread", "WARNING", "Create Public Threads")),
        ]
    ),
)
async def test_a_refused_request_gets_advice_and_the_rest_is_cleared_away(
    discord, doctor, refused, status, code, finding
):
    room = discord.new_room()
    discord.fault = lambda request: Rejected(status, code) if refused(request) else None
    assert (await doctor("--channel", f"<#{room.channel}>")).has_only(*finding)
    assert discord.boards == {room.channel: {}}


async def test_a_slow_request_and_a_thread_that_the_bot_may_only_close(discord, doctor, monkeypatch):
    room = discord.new_room()
    monkeypatch.setattr(channel, "SLOW_SECONDS", 0.99)

    def fault(request):
        if request.method == "DELETE" and "/messages" not in request.path:
            return Rejected(403, 50013)
        return "slow" if "/members" in request.path else None

    discord.fault = fault
    report = await doctor("--channel", room.channel)
    assert "slow" in report.words["member"] and "thread closed" in report.words["delete"] and report.exit_code == 0
    (thread,) = [each for each in discord.channels.values() if "parent_id" in each]
    assert thread["thread_metadata"]["archived"] and not any(discord.boards.values())

    discord.fault = lambda request: Rejected(403, 50001) if request.method == "DELETE" else None
    other = discord.new_room().channel
    discord.channels[other] = thread | {"id": str(other)}
    report = await doctor("--channel", other)
    assert (report.verdicts["thread"], report.verdicts["delete"]) == ("skipped", "FAILED")


async def test_a_channel_that_is_mistyped_unknown_or_a_category(discord, doctor):
    report = await doctor("--channel", "#games")
    assert report.exit_code == 2 and "Copy" in report.text
    assert (await doctor("--channel", 123)).has_only("channel", "FAILED", "Check the id")
    room = discord.new_room()
    discord.channels[room.channel]["type"] = 4
    assert (await doctor("--channel", room.channel)).has_only("channel", "FAILED", "text channel")
