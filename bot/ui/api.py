"""How a request to Discord can fail."""

import asyncio
import logging
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

import aiohttp
import discord

log = logging.getLogger(__name__)

Answer = TypeVar("Answer")

_timeouts = ContextVar[tuple[asyncio.Timeout, ...]]("timeouts", default=())

REQUEST_SECONDS = 40.0
"""Long enough for discord.py's own retries and short rate limits. Left alone, it would wait for minutes."""
ANSWER_SECONDS = 20.0
"""For the answer to a press, behind which the same person's next presses are waiting."""

DISCORD_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
"""All that a request to Discord can raise."""

UNKNOWN_CHANNEL = 10003
UNKNOWN_GUILD = 10004
UNKNOWN_MEMBER = 10007
UNKNOWN_MESSAGE = 10008
UNKNOWN_INTERACTION = 10062
TOO_MANY_OLD_EDITS = 30046
ALREADY_ACKNOWLEDGED = 40060
OPENING_DMS_TOO_FAST = 40003
FILE_TOO_LARGE = 40005
NOT_A_TEXT_CHANNEL = 50008
MISSING_PERMISSIONS = 50013
INVALID_FORM = 50035
THREAD_ARCHIVED = 50083
THREAD_LOCKED = 160005
UPLOADS_LIMITED = 400001
_NOT_OUR_FAULT = {
    TOO_MANY_OLD_EDITS,
    ALREADY_ACKNOWLEDGED,
    NOT_A_TEXT_CHANNEL,
    THREAD_ARCHIVED,
    THREAD_LOCKED,
    UPLOADS_LIMITED,
    OPENING_DMS_TOO_FAST,
    50007,  # the person's DMs are closed
    50278,  # the person shares no server with the bot
    160006,  # the server has too many active threads
    200000,  # AutoMod blocked the message
    200001,  # AutoMod blocked the thread's name
}


async def in_time(request: Awaitable[Answer], seconds: float = REQUEST_SECONDS) -> Answer:
    """A request that hangs fails with `TimeoutError`, which is one of `DISCORD_ERRORS`."""
    async with asyncio.timeout(seconds) as timeout:
        outer = _timeouts.set((*_timeouts.get(), timeout))
        try:
            return await request
        finally:
            _timeouts.reset(outer)


def allow_at_least(seconds: float) -> None:
    """From now, for the request that this task is making."""
    until = asyncio.get_running_loop().time() + seconds
    for timeout in _timeouts.get():
        if not timeout.expired():
            timeout.reschedule(max(until, timeout.when() or until))


def is_outage(error: BaseException) -> bool:
    """Whether Discord was failing, too slow or out of reach, as against saying no to this one request."""
    if isinstance(error, discord.HTTPException):
        return error.status >= 429 or error.code == UNKNOWN_INTERACTION
    return isinstance(error, DISCORD_ERRORS)


def may_have_got_through(error: BaseException) -> bool:
    """Whether Discord may have done what it was asked, for all that the request failed."""
    was_refused = isinstance(error, discord.RateLimited) or getattr(error, "status", 0) in (429, 503)
    return is_outage(error) and not was_refused


def is_barred(error: BaseException) -> bool:
    """Whether the channel is gone, locked or forbidden, or takes no messages. A 404 may be about a message alone."""
    codes = UNKNOWN_CHANNEL, UNKNOWN_GUILD, THREAD_LOCKED, NOT_A_TEXT_CHANNEL
    return isinstance(error, discord.Forbidden) or getattr(error, "code", 0) in codes


def may_be_about_uploads(error: BaseException) -> bool:
    """Discord does not say which permission is missing, so only sending the same without files can tell."""
    return getattr(error, "code", 0) in (UPLOADS_LIMITED, MISSING_PERMISSIONS, FILE_TOO_LARGE)


def is_our_bug(error: BaseException) -> bool:
    """A 400 says that our request was malformed, unless its code gives a cause outside the request."""
    return isinstance(error, discord.HTTPException) and error.status == 400 and error.code not in _NOT_OUR_FAULT


def report(what: str, error: BaseException, level: int = logging.WARNING) -> None:
    """Never below INFO: a host who has changed no setting must be able to see what was given up."""
    if is_our_bug(error):
        log.error("%s failed", what, exc_info=error)
    else:
        log.log(max(level, logging.INFO), "%s failed: %r", what, error)


@contextmanager
def best_effort(what: str) -> Iterator[None]:
    """For a request whose failure harms nothing."""
    try:
        yield
    except DISCORD_ERRORS as error:
        report(what, error, logging.INFO)
