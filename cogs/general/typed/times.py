"""A start time as people type it: `20:00`, `Friday 8pm`, `in 2 hours`, `2027-01-08 19:30`, or a Discord timestamp."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, tzinfo

from babel import dates

from bot.engine.game import Refusal
from bot.engine.language import N_
from cogs.general.typed.place_names import unaccented

_ALLOWED = N_("I cannot read that start time. Write it like `20:00`, `Friday 8pm`, `in 2 hours` or `2027-01-08 19:30`.")
_LANGUAGES = "en", "de", "es"

_IN = re.compile(r"(?:in|en|dentro de) ")
_AMOUNT = re.compile(r"(\d{1,4}(?:[.,]\d+)?) ?([a-z]+)\.?,? ?(?:(?:and|und|y) )?")
_UNITS = {
    "minutes": r"m|mins?|minut[eo][sn]?",
    "hours": r"h|hr?s?|hours?|horas?|std|stunden?",
    "days": r"d|days?|dias?|tage?n?",
    "weeks": r"w|weeks?|wochen?|semanas?",
}
_ON_THE_CLOCK = re.compile(r"(?:1[3-9]|2[0-3]) ?(?:hr?s?|horas)")
"""As in much of Europe and Latin America, unless "in" comes before it."""

_SPELT_OUT = {
    r"\b(?:half an|einer halben|media)\b": "0.5",
    r"\b(?:an?|one|eine[mr]?|una?)(?= (?:min|hour|hora|stunde|day|dia|tag|week|woche|semana))": "1",
    r"\b(?:12 )?(?:noon|midday|mediodia)\b": "12:00",
    r"\b(?:pasado manana|day after tomorrow)\b": "ubermorgen",
    r"\btonight\b": "today night",
    r"\besta(?= noche| tarde)": "hoy",
    r"(?<=\d) ?uhr (?=[0-5]\d$)": ":",
    r"(?<=tag|och)(?=abend|morgen|nachmittag)": " ",
}
_PARTS_OF_DAY = {
    r"\b(?:morning|morgens|fruh|vormittags?|(?:de|por) la manana)\b|(?<=tag |och |ute )morgen\b": range(1, 12),
    r"\b(?:afternoon|nachmittags?|tarde)\b": range(12, 24),
    r"\b(?:evening|night|abends?|noche)\b": range(16, 24),
}
"""With the hours that each can mean. "Tonight at 12" is refused, as it may be on either of two days."""
_NEXT = r"\b(?:next|nachste[nr]?|kommende[nr]?|proximo)\b"
_FILLER = r"\b(?:at|on|in the|the|this|of|o.?clock|am(?= [a-z\d])(?<!\d am)|um|de[nm]|diesen)\b|,"
_SPANISH_FILLER = r"\b(?:el|este|al|(?:a|de|por) las?|de)\b"
_TIME = re.compile(r"(?:^|[ t])(\d{1,2})(?:[:.h]([0-5]\d))?(?::00)? ?(hr?s?|horas|uhr|[ap]\.? ?m\.?)?(?= |$)")
_DAYS_AHEAD = {"today": 0, "heute": 0, "hoy": 0, "tomorrow": 1, "morgen": 1, "manana": 1, "ubermorgen": 2}


def read_start(typed: str, now: datetime, zone: tzinfo) -> datetime:
    """The next moment that the words can mean."""
    text = " ".join(unaccented(typed).split())
    if stamp := re.fullmatch(r"<t:(\d{1,10})(?::\w)?>", text):
        return datetime.fromtimestamp(int(stamp[1]), UTC)
    for words, meaning in _SPELT_OUT.items():
        text = re.sub(words, meaning, text)
    if (wait := _wait(text)) is not None:
        return now + wait
    hours = next((hours for words, hours in _PARTS_OF_DAY.items() if re.search(words, text)), None)
    is_not_today = bool(re.search(_NEXT, text))
    for words in (*_PARTS_OF_DAY, _NEXT, _FILLER, _SPANISH_FILLER):
        text = " ".join(re.sub(words, " ", text).split())
    found = max(_TIME.finditer(text), key=lambda match: (bool(match[2] or match[3]), match.start()), default=None)
    if found is None:
        raise Refusal(_ALLOWED, code="unreadable")
    first_day = now.astimezone(zone).date() + timedelta(is_not_today)
    days = _days(f"{text[: found.start()]} {text[found.end() :]}".strip(), first_day)
    clock = _time_of_day(found[1], found[2], found[3], hours)
    try:
        moments = [datetime.combine(day, clock, zone).astimezone(UTC) for day in days]
    except OverflowError:
        raise Refusal(_ALLOWED, code="unreadable") from None
    return next((moment for moment in moments if moment > now), moments[0])


def _wait(text: str) -> timedelta | None:
    """For words such as `in 2 hours` and `1h 30m`."""
    amounts = text[found.end() :] if (found := _IN.match(text)) else text
    if not amounts or _AMOUNT.sub("", amounts) or _ON_THE_CLOCK.fullmatch(text):
        return None
    total = timedelta()
    for number, word in _AMOUNT.findall(amounts):
        unit = next((unit for unit, words in _UNITS.items() if re.fullmatch(words, word)), None)
        if unit is None:
            return None
        total += timedelta(**{unit: float(number.replace(",", "."))})
    return total


def _time_of_day(digits: str, minutes: str | None, suffix: str | None, part_of_day: range | None) -> time:
    hour, half = int(digits), (suffix or "")[:1]
    if hour > (12 if half in ("a", "p") else 23):
        raise Refusal(_ALLOWED, code="unreadable")
    if half in ("a", "p"):
        hour = hour % 12 + 12 * (half == "p")
    elif part_of_day:
        hour += 12 * (hour not in part_of_day)
        if hour not in part_of_day:
            raise Refusal(_ALLOWED, code="unreadable")
    elif 1 <= hour <= 11 and not (digits.startswith("0") or suffix):
        raise Refusal(
            "Is that in the morning or the evening? Write `{morning}` or `{evening}`.",
            morning=f"{hour:02}:{minutes or '00'}",
            evening=f"{hour + 12}:{minutes or '00'}",
            code="ambiguous_hour",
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
        raise Refusal(
            "A date such as 1/2 can be read in two ways. Write it like `2027-01-08` or `8 Jan`.", code="ambiguous_date"
        )
    first, _, rest = words.partition(" ")
    weekdays = _numbers_named(first.rstrip("."), dates.get_day_names)
    days = _dated(words, ahead) or [day for day in _dated(rest, ahead) if day.weekday() in weekdays]
    if not days:
        raise Refusal(_ALLOWED, code="unreadable")
    return days


def _dated(words: str, ahead: list[date]) -> list[date]:
    """For words such as `8 Jan` and `8.1.2027`."""
    numbers, name = [*map(int, re.findall(r"\d+", words))], re.sub(r"\d+(?:st|nd|rd|th)?|[. ]", "", words)
    months = _numbers_named(name, dates.get_month_names) if name else numbers[1:2]
    years = [number for number in numbers if number > 31]
    return [d for d in ahead if [d.day] == numbers[:1] and d.month in months and years in ([], [d.year])]


def _numbers_named(word: str, names_in: Callable[..., Mapping[int, str]]) -> list[int]:
    """The weekday or month whose name begins so."""
    names = (item for language in _LANGUAGES for item in names_in("wide", locale=language).items())
    return [number for number, name in names if len(word) >= 2 and unaccented(name).startswith(word)][:1]
