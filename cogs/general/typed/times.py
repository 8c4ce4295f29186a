"""A start time as people type it: `20:00`, `Friday 8pm CET`, `in 2 hours`, `8.1. 19:30`, or a Discord timestamp."""

import re
from collections.abc import Callable, Mapping
from datetime import UTC, date, datetime, time, timedelta, tzinfo

from babel import dates

from bot.engine import language
from bot.engine.game import Refusal
from bot.engine.language import N_
from bot.notices.quiet_hours import zone_named
from bot.tournaments.commands import FURTHEST_START
from cogs.general.typed.place_names import unaccented
from cogs.general.typed.zones import find_zones

_ALLOWED = N_("I cannot read that start time. Write it like `20:00`, `Friday 8pm`, `in 2 hours` or `{day} 19:30`.")
_AMOUNT = re.compile(r"(\d{1,4}(?:[.,]\d+)?) ?([a-z]+)\.?,? ?(?:(?:and|und|y) )?")
_UNITS = {1: "m|mins?|minut[eo][sn]?", 60: "h|hr?s?|hours?|horas?|std|stunden?", 1440: "d|days?|dias?|tage?n?"}
_UNITS[7 * 1440] = "w|weeks?|wochen?|semanas?"
_SPELT_OUT = {
    r"\b(?:half an|einer halben|media)\b": "0.5",
    r"\b(?:an?|one|eine[mr]?|una?)(?= (?:min|hour|hora|stunde|day|dia|tag|week|woche|semana))": "1",
    r"\b(?:12 (?:del |uhr )?)?(?:noon|midday|mittags?|mediodia)\b": "12:00",
    r"\b(?:12 )?(?:midnight|mitternacht|medianoche)\b": "24:00",
    r"\b(?:pasado manana|day after tomorrow)\b": "ubermorgen",
    r"\btonight\b": "today night",
    r"\besta(?= noche| tarde)": "hoy",
    r"(?<=\d) ?uhr (?=[0-5]\d$)": ":",
    r"(?<=tag|och)(?=abend|morgen|nacht|[nv]\w+mittag)": " ",
    r"(?<=-\d\d)t([\d:]+) ?(?:z|([+-][\d:]+))$": r" \1 utc\2",
}
_PARTS_OF_DAY = {
    r"\b(?:morning|morgens|fruh|vormittags?|(?:de|por) la manana)\b|(?<=tag |och |ute )morgen\b": range(1, 12),
    r"\b(?:afternoon|nachmittags?|tarde)\b": range(12, 24),
    r"\b(?:evening|night|abends?|nachts?|noche)\b": range(16, 25),
}
_NEXT = r"\b(?:next|nachste[nr]?|kommende[nr]?|proximo)\b"
_FILLER = r"\b(?:at|on|in the|the|this|of|o.?clock|am(?= [a-z\d])(?<!\d am)|um|de[nm]|diesen)\b|,"
_SPANISH_FILLER = r"\b(?:el|este|al|(?:a|de|por) las?|a(?= 24:)|del?)\b"
_TIME = re.compile(r"(?:^| |(?<=\d)t)(\d\d?)(?:[:.h]([0-5]\d))?(?::00)? ?(hr?s?\.?|horas|uhr|[ap]\.? ?m\.?)?(?= |$)")
_DAYS_AHEAD = {"today": 0, "heute": 0, "hoy": 0, "tomorrow": 1, "morgen": 1, "manana": 1, "ubermorgen": 2}
_DATE = re.compile(r"(?P<a>\d\d?|[a-z]+)(?:st|nd|rd|th)?(?P<gap>[ ./-]+)(?P<b>\d\d?|[a-z]+)(?:st|nd|rd|th)?\b[ ./-]*")


def read_start(typed: str, now: datetime, zone: tzinfo) -> list[datetime]:
    """Each next moment that the words can mean. It may read files, so call it off the event loop."""
    text = " ".join(re.sub("[()]", " ", unaccented(typed)).split())
    if stamp := re.fullmatch(r"<t:(\d{1,10})(?::\w)?>", text):
        return [datetime.fromtimestamp(int(stamp[1]), UTC)]
    for words, meaning in _SPELT_OUT.items():
        text = re.sub(words, meaning, text)
    hour = int(found[1]) if (found := re.fullmatch(r"(\d\d?) ?(?:hr?s?|horas)(?:\d\d)?", text)) else 0
    meant = [] if found and (13 <= hour <= 24 or text[0] == "0") else _after_a_wait(text, now)
    if not meant or 7 <= hour <= 12:  # `2h` is a wait and `20h` is on the clock, but `10h` may be either
        meant += _on_the_clock(text, now, zone) or _in_a_named_zone(text, now)
    if not meant:
        raise Refusal(_ALLOWED, day=now.date() + timedelta(days=2), code="unreadable")
    return sorted({moment for moment in meant if now < moment <= now + FURTHEST_START}) or meant[:1]


def _after_a_wait(text: str, now: datetime) -> list[datetime]:
    amounts, minutes = re.sub(r"(?<=\dh)\d\d$", r"\g<0>m", re.sub("^(?:in|en|dentro de) ", "", text)), 0.0
    for number, word in _AMOUNT.findall(amounts):
        if not (unit := next((unit for unit, words in _UNITS.items() if re.fullmatch(words, word)), None)):
            return []
        minutes += unit * float(number.replace(",", "."))
    return [now + timedelta(minutes=minutes)] if amounts and not _AMOUNT.sub("", amounts) else []


def _in_a_named_zone(text: str, now: datetime) -> list[datetime]:
    for gap in reversed([*re.finditer(r" (?:in |en |hora de |hora )?(?=[a-z+])", text)]):
        when, where = text[: gap.start()], text[gap.end() :]
        is_a_zone = _on_the_clock(when, now, UTC) and not _numbers_named(where, dates.get_day_names)
        if is_a_zone and (found := find_zones(where, now)).exact:
            return [moment for each in found.zones for moment in _on_the_clock(when, now, zone_named(each.name))]
    return []


def _on_the_clock(text: str, now: datetime, zone: tzinfo) -> list[datetime]:
    parts = [hours for words, hours in _PARTS_OF_DAY.items() if re.search(words, text)]
    first_day = now.astimezone(zone).date() + timedelta(bool(re.search(_NEXT, text)))
    for words in (*_PARTS_OF_DAY, _NEXT, _FILLER, _SPANISH_FILLER):
        text = " ".join(re.sub(words, " ", text).split())
    meant = []
    for found in sorted(_TIME.finditer(text), key=lambda each: (":" in each[0], bool(each[3]), each.start()))[-1:]:
        day_words = f"{text[: found.start()]} {text[found.end() :]}".strip(" .")
        for hour in _hours(found, parts, bool(re.search(r"\d[.-]\d", day_words))):
            clock = timedelta(hours=hour, minutes=int(found[2] or 0))
            for days in filter(None, _days(day_words, first_day)):
                moments = [datetime.combine(day, time(), zone) + clock for day in days]
                local = next((moment for moment in moments if moment > now), moments[0])
                meant += [local.replace(fold=fold).astimezone(UTC) for fold in (0, 1)]  # two, as the clocks change
    return meant


def _hours(found: re.Match[str], parts_of_day: list[range], is_formal: bool) -> list[int]:
    """24 is the midnight that ends a day."""
    digits, hour, half = found[1], int(found[1]), (found[3] or "")[:1]
    if half in ("a", "p"):
        hour = hour % 12 + 12 * (half == "p") if hour <= 12 else 25
        hours = [24 if parts_of_day and not hour else hour]
    elif parts_of_day:
        hours = [hour, hour + 12, hour + 24] if hour <= 12 else [hour]
    else:
        is_24_hour = not 1 <= hour <= 11 or digits.startswith("0") or half or (found[2] and (hour > 9 or is_formal))
        hours = [hour] if is_24_hour else [hour, hour + 12]
    return [each for each in hours if each <= 24 and all(each in part for part in parts_of_day)]


def _days(words: str, today: date) -> list[list[date]]:
    """For each way to read the words, the days that fit it, the soonest first."""
    ahead = [today + timedelta(days) for days in range(367)]
    if not words or words in _DAYS_AHEAD:
        return [[ahead[_DAYS_AHEAD[words]]] if words else ahead[:2]]
    first, _, rest = words.partition(" ")
    weekdays = _numbers_named(first.rstrip("."), dates.get_day_names)
    on_weekdays = [[day for day in ahead if day.weekday() == weekday] for weekday in weekdays]
    return [days for on in on_weekdays for days in (_dated(rest, on) if rest else [on])] + _dated(words, ahead)


def _dated(words: str, ahead: list[date]) -> list[list[date]]:
    """For `8 Jan`, `Jan 8th`, `8.1.27`, `2027-01-08`, and `8/1`, which English also writes month first."""
    words = re.sub(r"^(\d{4})[-/](\d\d?)[-/](\d\d?)$", r"\3.\2.\1", words)
    if not (found := _DATE.match(words)) or not re.fullmatch(r"(?:\d\d){0,2}", year := words[found.end() :]):
        return []
    pairs = [(found["a"], found["b"]), (found["b"], found["a"])]
    is_day_first = found["a"].isdigit() and found["b"].isdigit() and ("." in found["gap"] or language.current() != "en")
    days = [day for day in ahead if len(year) < 2 or (day.year % 10 ** len(year) == int(year))]
    return [
        [each for each in days if day.isdigit() and (each.day, each.month) == (int(day), number)]
        for day, month in pairs[: 2 - is_day_first]
        for number in ([int(month)] if month.isdigit() else _numbers_named(month, dates.get_month_names))
    ]


def _numbers_named(word: str, names_in: Callable[..., Mapping[int, str]]) -> list[int]:
    """The weekdays or months whose names begin so, in the asker's own language if any do."""
    for languages in [language.current()], ["en", "de", "es"]:
        names = (item for each in languages for item in names_in("wide", locale=each).items())
        if found := {number for number, name in names if len(word) >= 2 and unaccented(name).startswith(word)}:
            return sorted(found)
    return []
