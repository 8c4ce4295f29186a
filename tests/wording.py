"""For a test that some words are absent, which would otherwise pass after any rewording."""

from functools import cache

from bot.locales import extraction


@cache
def _messages():
    ids = (message.id for message in extraction.read("de"))
    return "\n".join(each if isinstance(each, str) else "\n".join(each) for each in ids)


def said(words):
    """The words, provided that the bot can still say them."""
    assert words in _messages(), f"no message says {words!r} any more"
    return words
