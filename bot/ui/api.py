"""How a request to Discord can fail."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

log = logging.getLogger(__name__)

DISCORD_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
"""All that a request to Discord can raise."""

UNKNOWN_MEMBER = 10007
UNKNOWN_MESSAGE = 10008
TOO_MANY_OLD_EDITS = 30046
ALREADY_ACKNOWLEDGED = 40060
THREAD_ARCHIVED = 50083
THREAD_LOCKED = 160005
_NOT_OUR_FAULT = {
    TOO_MANY_OLD_EDITS,
    ALREADY_ACKNOWLEDGED,
    THREAD_ARCHIVED,
    THREAD_LOCKED,
    40003,  # DMs are being opened too fast
    50007,  # the person's DMs are closed
    50278,  # the person shares no server with the bot
    160006,  # the server has too many active threads
    200000,  # AutoMod blocked the message
    200001,  # AutoMod blocked the thread's name
    400001,  # uploads are limited in the server
}


def is_our_bug(error: BaseException) -> bool:
    """A 400 says that our request was malformed, unless its code gives a cause outside the request."""
    return isinstance(error, discord.HTTPException) and error.status == 400 and error.code not in _NOT_OUR_FAULT


def report(what: str, error: BaseException, level: int = logging.WARNING) -> None:
    if is_our_bug(error):
        log.error("%s failed", what, exc_info=error)
    else:
        log.log(level, "%s failed: %r", what, error)


@contextmanager
def best_effort(what: str) -> Iterator[None]:
    """For a request whose failure harms nothing."""
    try:
        yield
    except DISCORD_ERRORS as error:
        report(what, error, logging.DEBUG)
