"""Quiet hours as people type them: `22-7`, `11-7am`, `from 10 pm till midnight`."""

import re
import unicodedata
from dataclasses import dataclass
from typing import NamedTuple

from bot.engine.game import Refusal
from bot.engine.language import N_

_OFF = ("off", "none", "no", "never", "aus", "nie", "keine", "nunca", "ninguna")
_WORDS = dict.fromkeys(("midnight", "mitternacht", "medianoche"), "12am")
_WORDS |= dict.fromkeys(("noon", "midday", "mittag", "mediodía", "mediodia"), "12pm")
_WORD = re.compile(rf"(?:12 ?)?({'|'.join(_WORDS)})")
_TIME = r"(\d{1,2})(?:[:.h]?([0-5]\d))? ?(?:h|uhr|o.?clock)? ?(?:(p|(?<! )a|a(?! l| \d))\.? ?(?:m\.?)?)?"
_FROM = "from|between|von|de|de las?|desde las?"
_TO = "[-‐‑–—−~]+|to|until|'?till?|through|and|bis|a|a las?|hasta las?| "
_RANGE = re.compile(rf"(?:(?:{_FROM}) )?{_TIME} ?(?:{_TO}) ?{_TIME}\.?")
_ALLOWED = N_("Give quiet hours as two different whole hours, such as `22-7` or `10pm to 7am`, or `off`.")


class Hours(NamedTuple):
    start: int
    end: int

    @property
    def length(self) -> int:
        return (self.end - self.start) % 24


@dataclass(frozen=True)
class Reading:
    """What the typed hours may mean, the likeliest first. With no meanings, they are switched off."""

    meanings: tuple[Hours, ...] = ()
    rounded: bool = False
    """Minutes were typed, which cannot be stored, so the meanings are the whole hours on either side."""

    @property
    def certain(self) -> bool:
        return len(self.meanings) < 2 and not self.rounded


@dataclass(frozen=True)
class _Time:
    digits: str
    minutes: int
    half: str | None
    """`a` or `p`."""

    @property
    def only_on_24_hour_clock(self) -> bool:
        return not 1 <= int(self.digits) <= 12

    @property
    def padded(self) -> bool:
        return self.digits.startswith("0") and not self.half

    def hours(self, literally: bool) -> list[int]:
        """The hours of the day that it may be."""
        number = int(self.digits)
        if number > 24 or (self.half == "a" and number > 12):
            raise Refusal(_ALLOWED, code="unreadable")
        if self.half:
            return [number % 12 + 12 * (self.half == "p")]
        return [number % 24] if literally or self.padded else [number % 12, number % 12 + 12]

    def round(self, hour: int) -> list[int]:
        return [hour, (hour + 1) % 24] if self.minutes else [hour]


def read_hours(typed: str) -> Reading:
    text = " ".join(unicodedata.normalize("NFKC", typed).casefold().split())
    if text in _OFF:
        return Reading()
    match = _RANGE.fullmatch(_WORD.sub(lambda word: _WORDS[word[1]], text))
    if match is None:
        raise Refusal(_ALLOWED, code="unreadable")
    start, end = (_Time(match[n], int(match[n + 1] or 0), match[n + 2]) for n in (1, 4))
    meanings = tuple(dict.fromkeys(hours for meant in _meanings(start, end) for hours in _whole(meant, start, end)))
    if not meanings:
        raise Refusal(_ALLOWED, code="unreadable")
    return Reading(meanings, rounded=bool(start.minutes or end.minutes))


def _meanings(start: _Time, end: _Time) -> list[Hours]:
    """An hour with no am or pm is the one nearest to the other end, unless the 24-hour clock is plainly in use."""
    literally = start.only_on_24_hour_clock or end.only_on_24_hour_clock or (start.padded and not end.half)
    spans = [Hours(a, b) for a in start.hours(literally) for b in end.hours(literally)]
    if end.padded and not start.half:  # `11:00-07:00` is written as on the 24-hour clock, but seldom meant so
        return sorted(spans, key=lambda hours: hours.length)
    shortest = min(hours.length or 24 for hours in spans)
    nearest = [hours for hours in spans if (hours.length or 24) == shortest]
    return sorted(nearest, key=lambda hours: hours.end)  # a night ends earlier in the day


def _whole(meant: Hours, start: _Time, end: _Time) -> list[Hours]:
    """Each way to round the minutes away that leaves some hours, and does not turn the span inside out."""
    ways = (Hours(first, last) for first in start.round(meant.start) for last in end.round(meant.end))
    return [hours for hours in ways if hours.length and abs(hours.length - meant.length) <= 1]
