"""The log of `snowflick run`."""

import logging
import platform

import discord

from bot import __version__
from bot.ops.connection import CONNECTION_ERRORS
from bot.store.failures import reason

log = logging.getLogger(__name__)


def set_up_logging(level: str) -> None:
    logging.basicConfig(level=level, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    log.setLevel(logging.INFO)  # at any level, a log that is pasted into a bug report says which release wrote it
    log.info("Snowflick %s, on Python %s and %s", __version__, platform.python_version(), platform.system())
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    # Below these levels the libraries log whole payloads, with tokens and hidden hands in them.
    for library, floor in (("discord", "INFO"), ("aiosqlite", "INFO"), ("PIL", "INFO"), ("alembic", "WARNING")):
        logging.getLogger(library).setLevel(max(getattr(logging, floor), getattr(logging, level)))
    for name in ("discord.client", "discord.shard"):
        logging.getLogger(name).addFilter(_outage_in_one_line)


def _outage_in_one_line(record: logging.LogRecord) -> bool:
    """discord.py logs each failed try at the gateway as an error, with a traceback."""
    if record.exc_info and isinstance(error := record.exc_info[1], CONNECTION_ERRORS):
        record.msg, record.args, record.exc_info = f"{record.getMessage()} ({reason(error)})", None, None
        record.levelno, record.levelname = logging.WARNING, "WARNING"
    return True
