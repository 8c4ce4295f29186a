"""Checks of this machine. They change nothing."""

import errno
import os
import platform
import socket
import sqlite3
from importlib import import_module
from importlib.metadata import version
from io import BytesIO

from PIL import Image

from bot import __version__
from bot.app import create_bot
from bot.engine.game import Level
from bot.engine.playout import play_out
from bot.engine.scene import Player
from bot.engine.story import scene_of
from bot.ops import claim
from bot.ops.connection import point_at
from bot.ops.copies import Copies
from bot.ops.doctor.case import Case
from bot.ops.doctor.findings import Finding, failed, ok, skipped, warning
from bot.ops.problems import database_problem, how_to_restore, missing_extra, read_settings
from bot.settings import Settings
from bot.store import files, schema
from bot.store.database import BUSY_SECONDS

AMPLE_ROOM = 200 << 20  # bytes
PLAYERS = Player("Zoë"), Player("Жанна")
"""Between them, they need both fonts."""


async def versions(case: Case) -> Finding:
    packages = ", ".join(f"{name} {version(name)}" for name in ("discord.py", "Pillow"))
    machine = f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}, {platform.system()}"
    text = f"snowflick {__version__}, {packages}, {machine}."
    if sqlite3.sqlite_version_info < (3, 27):
        return warning(text, "Backups need SQLite 3.27 or later.")
    return ok(text)


async def settings(case: Case) -> Finding:
    case.settings = read_settings()
    point_at(case.settings)
    try:
        case.bot = await case.stack.enter_async_context(create_bot(case.settings))
    except ModuleNotFoundError as error:
        raise missing_extra("PostgreSQL", "postgres", error) from None
    given = [name.upper() for name in Settings.model_fields if name in case.settings.model_fields_set]
    return ok(f"These are set: {', '.join(given)}." if given else "None is set.")


async def database(case: Case) -> Finding:
    url = case.bot.db.url
    file = files.sqlite_file(url)
    where = case.safe(file) if file else "PostgreSQL's address"
    try:
        case.is_running = await claim.is_claimed(url)
        if file:
            files.require_not_emptied(file)
            files.require_writable(file)
            await files.scan(file)
        elif not await _may_write_to_postgres(case):
            raise PermissionError("it is read-only, or this user may not create tables in it")
        state = await schema.look_at(url, BUSY_SECONDS)
    except Exception as error:  # drivers raise errors of their own while connecting
        copy = _newest_sound(case) if files.is_damage(error) else None
        raise database_problem(error, where, case.safe(error), copy) from None
    subject = f"The database at {where}" if file else "The PostgreSQL database"
    if state is schema.State.EMPTY and file and files.was_used(file):
        advice = "Restore a backup, or `snowflick run` will begin again with no games."
        copy = _newest_sound(case)
        return warning(f"{subject} is gone.", f"{advice}\n{how_to_restore(copy)}" if copy else advice)
    text = {
        schema.State.EMPTY: f"{subject} is new. `snowflick run` will set it up.",
        schema.State.OLDER: f"{subject} is from an earlier release. `snowflick run` will migrate it.",
        schema.State.CURRENT: f"{subject} is up to date.",
    }[state]
    return ok(f"{text} A bot is running on it." if case.is_running else text)


def _newest_sound(case: Case) -> str | None:
    copies = Copies.of(case.settings)
    copy = copies.newest_sound() if copies else None
    return case.safe(copy) if copy else None


async def _may_write_to_postgres(case: Case) -> bool:
    query = "SELECT current_setting('transaction_read_only') = 'off' AND has_schema_privilege(current_schema, 'CREATE')"
    return bool(await case.bot.db.read(lambda session: session.connection().exec_driver_sql(query).scalar()))


async def disk(case: Case) -> Finding:
    file = files.sqlite_file(case.bot.db.url)
    if file is None:
        return skipped("PostgreSQL's disk cannot be seen from here.")
    free, size = files.free_bytes(file), files.size_of(file)
    text = f"{free / 1e6:,.0f} MB are free, and the database takes {size / 1e6:,.1f} MB."
    if free < files.LEAST_ROOM:
        return failed(text, "Make room: no move can be stored on a full disk.")
    if free < max(AMPLE_ROOM, 2 * size):
        return warning(text, "Make room. An upgrade or a restore can need twice the size of the database.")
    return ok(text)


async def pictures(case: Case) -> Finding:
    """Draws as a game does, and decodes the result: the encoders lean on parts of Pillow that may change."""
    try:
        _draw(case)
        for picture in (case.still, case.animation):
            with Image.open(BytesIO(picture.data)) as image:
                image.seek(getattr(image, "n_frames", 1) - 1)
                image.load()
    except Exception as error:
        return failed(
            f"The fonts or Pillow do not work: {case.safe(error)}",
            "In the project's folder, run: pip install --force-reinstall --constraint constraints.txt .",
        )
    return ok("The fonts load, and a board and a replay were drawn and read back.")


def _draw(case: Case) -> None:
    for source in case.bot.sources.values():
        plies = []
        for ply in play_out(source.game, [Level.RANDOM] * len(PLAYERS), "doctor"):
            plies.append(ply)
            scene = scene_of(source.game, plies[-2:], PLAYERS)
            if replay := source.renderer.replay(scene):
                case.still, case.animation = source.renderer.board(scene), replay
                return


async def metrics(case: Case) -> Finding:
    host, port = case.settings.metrics_host, case.settings.metrics_port
    if port is None:
        return skipped("METRICS_PORT is not set.")
    try:
        import_module("bot.ops.metrics")
    except ModuleNotFoundError as error:
        raise missing_extra("METRICS_PORT", "metrics", error) from None
    return port_is_free(case, host, port, "Check METRICS_PORT and METRICS_HOST.")


def port_is_free(case: Case, host: str, port: int, advice: str) -> Finding:
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except OSError as error:
        if case.is_running and error.errno == errno.EADDRINUSE:
            return ok(f"Port {port} is in use, as it should be while the bot runs.")
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "The host's name is unknown"
        return failed(f"Cannot listen on port {port}: {cause}.", advice)
    return ok(f"Port {port} is free.")
