"""A pseudo-language: English with accents, 40% longer. Any plain word that a player meets in it was not marked."""

import math
import re

from bot.engine import language
from bot.locales import extraction

LOCALE = "fr"
"""It borrows a locale that Discord and Babel know, and that has no catalogue."""
_ACCENTS = str.maketrans("aeiouyAEIOUY", "àéîõüýÀÉÎÕÜÝ")
_KEPT = re.compile(r"(\{[^{}]*\}|`[^`]*`|<[^<> ]*>)")


def lengthened(text):
    pieces = _KEPT.split(text)
    pieces[::2] = (re.sub(r"[A-Za-z][A-Za-z' ,]*[A-Za-z]|[A-Za-z]", _stretched, piece) for piece in pieces[::2])
    return "".join(pieces)


def _stretched(run):
    """Each word grows with the space before it, so that a whole sentence is 40% longer."""
    words, total, grown = run[0].split(" "), 0, 0
    for index, word in enumerate(words):
        total += len(word) + bool(index)
        extra = math.ceil(0.4 * total) - grown
        grown += extra
        words[index] = re.sub(r"[A-Za-z']+", r"\g<0>" + "é" * extra, word, count=1).translate(_ACCENTS)
    return " ".join(words)


def install(monkeypatch, folder):
    """Worker processes do not see it, so draw on a thread."""
    catalogue = extraction.updated(LOCALE)
    for message in (message for message in catalogue if message.id):
        if message.pluralizable:
            one, other = map(lengthened, message.id)
            message.string = (one, *[other] * (catalogue.num_plurals - 1))
        else:
            message.string = lengthened(message.id)
    file = folder / f"{LOCALE}.po"
    file.write_bytes(extraction.written(catalogue))
    monkeypatch.setitem(language.CATALOGUES, LOCALE, file)


def english_in(text, allowed=()):
    """The words that no catalogue has touched, apart from code, links, mentions and those `allowed`."""
    for phrase in sorted(allowed, key=len, reverse=True):
        text = text.replace(phrase, " ")
    text = re.sub(r"`[^`]*`|<[^<>]*>|https?://\S+|/\w+", " ", text)
    return [word for word in re.findall(r"[^\W\d_]{2,}", text) if word.isascii() and re.search("(?i)[aeiouy]", word)]
