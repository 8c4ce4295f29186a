"""A start time as people type it: `20:00`, `Friday 8pm`, `in 2 hours`, `2027-01-08 19:30`, or a Discord timestamp."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, tzinfo

from babel import dates

from bot.engine.game import Refusal
from bot.engine.language import N_
from cogs.general.place_names import unaccented

_ALLOWED = N_("I cannot read that start time. Write it like `20:00`, `Friday 8pm`, `in 2 hours` or `2027-01-08 19:30`.")
_FILLER = re.compile(r"\b(?:at|on|next|this|am(?= [a-z\d])(?<!\d am)|um|el|a las?|de|of)\b|,")
_RELATIVE = re.compile(
    r"(?:in |en )?(\d{1,4}(?:[.,]\d+)?) ?(m|min\w*|h|hrs?|hours?|horas?|std|stunden?|d|days?|dias?|tage?n?)"
)
_TIME = re.compile(r"(?:^|[ t])(\d{1,2})(?:[:.h]([0-5]\d))?(?::00)? ?(h|uhr|[ap]\.? ?m\.?)?(?= |$)")
_DAYS_AHEAD = {"today": 0, "tonight": 0, "heute": 0, "hoy": 0, "tomorrow": 1, "morgen": 1, "manana": 1}
_LANGUAGES = "en", "de", "es"


def read_start(typed: str, now: datetime, zone: tzinfo) -> datetime:
    """The next moment that the words can mean."""
    text = " ".join(unaccented(typed).split())
    if stamp := re.fullmatch(r"<t:(\d{1,10})(?::\w)?>", text):
        return datetime.fromtimestamp(int(stamp[1]), UTC)
    relative = _RELATIVE.fullmatch(text)
    if relative and not re.fullmatch(r"(?:1[3-9]|2[0-3]) ?h", text):  # which is a time of day in much of Europe
        unit = {"m": "minutes", "h": "hours", "s": "hours"}.get(relative[2][0], "days")
        return now + timedelta(**{unit: float(relative[1].replace(",", "."))})
    text = " ".join(_FILLER.sub(" ", text).split())
    found = max(_TIME.finditer(text), key=lambda match: (bool(match[2] or match[3]), match.start()), default=None)
    if found is None:
        raise Refusal(_ALLOWED)
    clock, today = _time_of_day(*found.groups()), now.astimezone(zone).date()
    days = _days(f"{text[: found.start()]} {text[found.end() :]}".strip(), today)
    moments = [datetime.combine(day, clock, zone).astimezone(UTC) for day in days]
    return next((moment for moment in moments if moment > now), moments[0])


def _time_of_day(digits: str, minutes: str | None, suffix: str | None) -> time:
    hour, half = int(digits), (suffix or "")[:1]
    if hour > (12 if half in ("a", "p") else 23):
        raise Refusal(_ALLOWED)
    if half in ("a", "p"):
        hour = hour % 12 + 12 * (half == "p")
    elif 1 <= hour <= 11 and not (digits.startswith("0") or suffix):
        raise Refusal(
            "Is that in the morning or the evening? Write `{morning}` or `{evening}`.",
            morning=f"{hour}:{minutes or '00'}am",
            evening=f"{hour + 12}:{minutes or '00'}",
        )
    return time(hour, int(minutes or 0))


def _days(words: str, today: date) -> list[date]:
    """Those that the words can mean, the soonest first."""
    ahead = [today + timedelta(days) for days in range(367)]
    words = words.rstrip(".")
    if not words:
        return ahead[:2]
    if words in _DAYS_AHEAD:
        return [ahead[_DAYS_AHEAD[words]]]
    with suppress(ValueError):
        return [date.fromisoformat(words)]
    if weekdays := _numbers_named(words, dates.get_day_names):
        return [day for day in ahead if day.weekday() in weekdays]
    if "/" in words:
        raise Refusal("A date such as 1/2 can be read in two ways. Write it like `2027-01-08` or `8 Jan`.")
    numbers, name = [*map(int, re.findall(r"\d+", words))], re.sub(r"\d+(?:st|nd|rd|th)?|[. ]", "", words)
    months = _numbers_named(name, dates.get_month_names) if name else numbers[1:2]  # as in 8.1.
    years = [number for number in numbers if number > 31]
    days = [d for d in ahead if [d.day] == numbers[:1] and d.month in months and years in ([], [d.year])]
    if not days:
        raise Refusal(_ALLOWED)
    return days


def _numbers_named(word: str, names_in: Callable[..., Mapping[int, str]]) -> list[int]:
    """The weekday or month whose name begins so."""
    names = (item for language in _LANGUAGES for item in names_in("wide", locale=language).items())
    return [number for number, name in names if len(word) >= 2 and unaccented(name).startswith(word)][:1]
