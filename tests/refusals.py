"""Refusals by their codes, so that a test outlasts their wording."""

import logging
from contextlib import contextmanager

import pytest

from bot.engine.game import Refusal


def refused(code):
    return pytest.raises(Refusal, check=lambda refusal: refusal.code == code)


class Answer(str):
    """The private line that an action brought, which may be empty."""

    refusal = None
    """Its code, if the action was refused."""


@contextmanager
def refusals_logged():
    codes, log, handler = [], logging.getLogger("bot.ui.interactions.errors"), logging.Handler()
    handler.emit = lambda record: codes.extend([record.refusal] if hasattr(record, "refusal") else [])
    log.setLevel(logging.DEBUG)
    log.addHandler(handler)
    try:
        yield codes
    finally:
        log.removeHandler(handler)
