"""Telling an outage, which is retried and logged in a line, from a bug of ours, which gets a traceback."""

import logging
import sqlite3

from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeout

log = logging.getLogger(__name__)

_SQLITE_OUTAGES = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_NOMEM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}
_POSTGRES_OUTAGES = (
    "08",  # the connection failed
    "25006",  # a standby, which is read-only
    "28",  # our login was refused
    "40",  # a deadlock
    "53",  # out of disk, memory or connections
    "55P03",  # a lock was not to be had
    "57",  # starting up, shutting down or timed out
    "58",  # an I/O error
)


def is_outage(error: BaseException) -> bool:
    """Whether the database was locked, full, restarting, unreachable or overloaded, and our SQL not to blame."""
    if isinstance(error, PoolTimeout | OSError) or (isinstance(error, DBAPIError) and error.connection_invalidated):
        return True
    cause = getattr(error, "orig", error)
    if isinstance(cause, sqlite3.Error):
        return getattr(cause, "sqlite_errorcode", 0) & 0xFF in _SQLITE_OUTAGES
    return str(getattr(cause, "sqlstate", "")).startswith(_POSTGRES_OUTAGES)


def reason(error: BaseException) -> str:
    """A driver's own words, without the SQL. A timeout has none."""
    cause = getattr(error, "orig", error)
    return str(cause) or type(cause).__name__


def report(what: str, error: BaseException) -> None:
    if is_outage(error):
        log.warning("%s failed in an outage: %s", what, reason(error))
    else:
        log.error("%s failed", what, exc_info=error)
