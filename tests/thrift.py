"""Spares each world the work that would come out as it did in an earlier one."""

import json
from threading import Lock

from cachetools import LRUCache

from bot.engine import language
from bot.runtime.process_pool import _Process
from bot.store import database
from bot.ui import command_sync

_ask, _configure, _declared = _Process.ask, database._configure_sqlite, command_sync.declared
_answers, _answering, _translations = LRUCache(200_000_000, getsizeof=len), Lock(), {}


def install(monkeypatch):
    monkeypatch.setattr(_Process, "ask", _ask_once)
    monkeypatch.setattr(command_sync, "declared", _translate_once)
    monkeypatch.setattr(database, "_configure_sqlite", _configure_unsynced)


def _ask_once(process, job):
    """Workers' jobs are pure, and most tests begin with the same seed, so they would draw the same pictures."""
    with _answering:
        answer = _answers.get(job)
    if answer is None and (answer := _ask(process, job)):
        with _answering:
            _answers[job] = answer
    return answer


async def _translate_once(tree):
    key = json.dumps([command.to_dict(tree) for command in tree.get_commands()]), *language.CATALOGUES.items()
    if key not in _translations:
        _translations[key] = json.dumps(await _declared(tree))
    return json.loads(_translations[key])


def _configure_unsynced(connection, record):
    """No world loses power, so its commits need not wait for the disk."""
    _configure(connection, record)
    connection.execute("PRAGMA synchronous = OFF")
