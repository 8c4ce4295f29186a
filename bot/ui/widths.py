"""Keeping a line of text from wrapping on a phone. Fonts differ, so widths are generous guesses, in ems."""

import re
import unicodedata

SMALL_LINE = 18.5
"""The room for a `-# ` line in a table's message, on a screen 390 px wide."""
_EMOJI = re.compile(r"<:\w+:\d+>")
_GIANTS = re.compile("[\u2e3a\u2e3b\ufdfa-\ufdfd\ua9c1-\ua9c5\U00012000-\U0001254f]")  # each as wide as a word


def width(text: str) -> float:
    """Of plain text and emojis, with no markdown."""
    return sum(map(_letter_width, _EMOJI.sub("🎲", text)))


def fitted(name: str, room: float) -> str:
    """As much of a name as fits, in bold."""
    cuts = (name, *(name[:length].rstrip() + "…" for length in range(len(name) - 1, 0, -1)))
    return next((cut for cut in cuts if 1.08 * width(cut) <= room), "…")


def _letter_width(letter: str) -> float:
    if unicodedata.category(letter) in ("Mn", "Me", "Cf"):
        return 0
    if letter in " .,:!'ijlI":
        return 0.28
    if letter in "frt":
        return 0.4
    if letter in "mwMW@%…":
        return 0.95
    if letter.isascii():
        return 0.74 if letter.isupper() else 0.59
    if _GIANTS.match(letter):
        return 10
    if letter < "\u0250":  # Latin, with accents
        return 0.95 if letter.isupper() else 0.7
    return 1.05 if letter.isalpha() else 1.45
