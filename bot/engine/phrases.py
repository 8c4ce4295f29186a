"""Lists, numbers, dates and durations, as the present language writes them."""

import re
from collections.abc import Iterable, Sequence
from datetime import date, time, timedelta
from functools import cache
from typing import Literal

from babel import Locale, dates, lists, numbers, units

from bot.engine import language
from bot.engine.game import Outcome
from bot.engine.language import tr, trc, trn

_UNITS = {"week": timedelta(weeks=1), "day": timedelta(days=1), "hour": timedelta(hours=1)}


def locale() -> Locale:
    return _locale(language.current())


@cache
def _locale(name: str) -> Locale:
    return Locale.parse("en-GB" if name == language.ENGLISH else name, sep="-")


def language_name(name: str) -> str:
    """As its own speakers write it."""
    return capitalised(Locale.parse(name, sep="-").display_name or name)


@cache
def _decimal_mark(name: str) -> str:
    return numbers.get_decimal_symbol(_locale(name))


def listed(items: Iterable[str], last: Literal["and", "or"] = "and") -> str:
    return lists.format_list([*items], "or" if last == "or" else "standard", locale())


def number(value: float, places: int = 2, *, signed: bool = False, padded: bool = False) -> str:
    """With up to `places` decimals, or all of them if `padded`, a real minus sign, and no separator of thousands."""
    rounded = round(value, places) or 0
    whole, _, decimals = f"{abs(rounded):.{places}f}".partition(".")
    decimals = decimals if padded else decimals.rstrip("0")
    digits = whole + _decimal_mark(language.current()) + decimals if decimals else whole
    return f"−{digits}" if rounded < 0 else f"+{digits}" if signed else digits


class Figure(float):
    """A number for a template that has its own format, such as `{:.2f}`, with the language's decimal sign."""

    def __format__(self, spec: str) -> str:
        return super().__format__(spec).replace(".", numbers.get_decimal_symbol(locale()))


def how_often(share: float) -> str:
    tenths = round(10 * share)
    if tenths in (0, 10):
        return tr("nearly always") if tenths else tr("hardly ever")
    return trn("about {count} time in 10", "about {count} times in 10", tenths)


def ordinal(number: int) -> str:
    match _locale(language.ENGLISH).ordinal_form(number):
        case "one":
            return trc("a place that ends in 1", "{number}st", number=number)
        case "two":
            return trc("a place that ends in 2", "{number}nd", number=number)
        case "few":
            return trc("a place that ends in 3", "{number}rd", number=number)
    return trc("any other place", "{number}th", number=number)


def duration(length: timedelta) -> str:
    """In the largest unit that it is a whole number of, down to minutes. Under a minute, in seconds."""
    if timedelta() < length < timedelta(minutes=1):
        return units.format_unit(round(length.total_seconds()), "duration-second", locale=locale())
    minutes = timedelta(minutes=round(length / timedelta(minutes=1)))
    unit, size = next((each for each in _UNITS.items() if not minutes % each[1]), ("minute", timedelta(minutes=1)))
    return units.format_unit(minutes // size, f"duration-{unit}", locale=locale())


def day_named(day: date, skeleton: str = "MMMMEEEEd") -> str:
    """`skeleton` names the fields that are wanted, as Unicode's CLDR does."""
    patterns = locale().datetime_skeletons
    pattern = patterns[skeleton if skeleton in patterns else dates.match_skeleton(skeleton, patterns)].pattern
    # Babel takes the nearest pattern as it is, and in most languages that one cuts the weekday short.
    return dates.format_date(day, re.sub("E+", "EEEE", pattern) if "EEEE" in skeleton else pattern, locale())


def hour_named(hour: int) -> str:
    """English has am and pm, which say more than 11:00 does to someone who typed "11"."""
    fields = "h" if language.current() == language.ENGLISH else "Hm"
    return " ".join(dates.format_skeleton(fields, time(hour), locale=locale()).split())


def shortened(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def capitalised(text: str) -> str:
    """For a sentence that may start with a placeholder. Unlike `str.capitalize`, it leaves the rest alone."""
    return text[:1].upper() + text[1:]


def who_won(outcome: Outcome, names: Sequence[str]) -> str:
    winners = listed(names[seat] for seat in outcome.winners)
    if outcome.drawn:
        return tr("{names} draw!", names=winners)
    return trn("{names} wins!", "{names} win!", len(outcome.winners), names=winners)
