"""Time zones as people type them: a city, a country, an abbreviation or an offset."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone
from difflib import get_close_matches

from bot.engine import language
from bot.engine.game import Refusal
from bot.engine.language import N_
from bot.notices.quiet_hours import zone_named
from cogs.general.typed.place_names import Gazetteer, called_in, gazetteer, key

MOST_CHOICES = 25
"""Discord's limit, for a menu and for autocomplete."""
_WESTMOST, _EASTMOST = timedelta(hours=-12), timedelta(hours=14)
_OFFSET = re.compile(r"(?:utc|gmt)?([+-])(\d{1,2})(?:[:.h]?(00|30|45)|[.,](5|75))?h?")
_DASHES = str.maketrans("−–—‐‑", "-----")
UNKNOWN_ZONE = N_(
    "I do not know that time zone, and I know only a few cities in each country. "
    "Give your country, such as `Germany`, or an offset, such as `UTC+1`."
)


@dataclass(frozen=True)
class Zone:
    name: str
    """As it is stored."""
    place: str
    region: str = ""


@dataclass(frozen=True)
class Found:
    zones: list[Zone]
    exact: bool = True
    """Otherwise they are guesses, from half a name or a misspelt one."""

    @property
    def certain(self) -> bool:
        return self.exact and len(self.zones) == 1


def find_zones(typed: str, now: datetime, completing: bool = False) -> Found:
    """The different times that the words may mean. It reads files, so call it off the event loop.

    While `completing`, a whole name may be the start of another, as India is of Indianapolis.
    """
    if offset := _read_offset(typed):
        return Found([Zone(offset, title(offset, now))])
    known = gazetteer(now.year)
    exact = known.zones.get(key(typed)) or _in_country(known, typed)
    names = _distinct(exact, now)
    if completing or not exact:
        names += [name for name in _guesses(known, typed, now) if name not in names]
    return Found([_zone(known, name, now) for name in names[:MOST_CHOICES]], bool(exact))


def is_offset(name: str) -> bool:
    return name.startswith(("UTC", "Etc/", "GMT"))


def title(name: str, now: datetime) -> str:
    """A stored zone as it is shown. The sign in a name such as `Etc/GMT-1` is backwards."""
    if not is_offset(name):
        return name
    sign, hours, minutes = re.findall(r"[+-]|\d\d", f"{now.astimezone(zone_named(name)):%z}")
    offset = f"{sign.replace('-', '−')}{int(hours)}:{minutes}".removesuffix(":00")
    return "UTC" if offset == "+0" else f"UTC{offset}"


def has_summer_time(name: str, now: datetime) -> bool:
    return len(set(_offsets(name, now))) > 1


def _read_offset(typed: str) -> str | None:
    text = "".join(typed.partition("(")[0].casefold().translate(_DASHES).split())
    if text.startswith("etc/gmt"):
        text = text.removeprefix("etc/").translate(str.maketrans("+-", "-+"))
    if text in ("utc", "gmt", "z", "0", "utc0", "gmt0"):
        return "UTC"
    if not re.match(r"(?:utc|gmt)?[+-]?\d", text):
        return None
    if match := _OFFSET.fullmatch(text):
        minutes = int(match[3]) if match[3] else 60 * float(f"0.{match[4] or 0}")
        offset = int(f"{match[1]}1") * timedelta(hours=int(match[2]), minutes=minutes)
        if _WESTMOST <= offset <= _EASTMOST:
            return str(timezone(offset))
    raise Refusal(
        "Give a time zone's offset with its sign, from `UTC-12` to `UTC+14`, such as `UTC+5:30`.", code="bad_offset"
    )


def _in_country(known: Gazetteer, typed: str) -> tuple[str, ...]:
    """For `Munich, Germany`, the country's zones, narrowed to the city's if that is known."""
    city, _, country = typed.partition("(")[0].rpartition(",")
    zones = known.zones.get(key(country), ())
    return tuple(zone for zone in known.zones.get(key(city), ()) if zone in zones) or zones


def _distinct(zones: Iterable[str], now: datetime) -> list[str]:
    """The best known of each group that keeps the same time all year, the largest group first."""
    groups: dict[tuple[timedelta | None, ...], list[str]] = {}
    for zone in zones:
        groups.setdefault(_offsets(zone, now), []).append(zone)
    return [group[0] for group in sorted(groups.values(), key=len, reverse=True)]


def _offsets(name: str, now: datetime) -> tuple[timedelta | None, ...]:
    zone = zone_named(name)
    return tuple((now + timedelta(weeks=week)).astimezone(zone).utcoffset() for week in range(53))


def _guesses(known: Gazetteer, typed: str, now: datetime) -> list[str]:
    found: dict[str, None] = {}
    for name in _similar_names(known, key(typed.partition(",")[0])):
        found |= dict.fromkeys(zone for zone in _distinct(known.zones[name], now) if zone in known.places)
        if len(found) >= MOST_CHOICES:
            break
    return list(found)


def _similar_names(known: Gazetteer, wanted: str) -> list[str]:
    """Those with a word that begins so or, failing that, those among the words or spelt much the same."""
    if not wanted:
        return []
    begun = [name for name in known.zones if f" {wanted}" in f" {name}"]
    rank = {zone: number for number, zone in enumerate(known.places)}
    begun.sort(key=lambda name: (not name.startswith(wanted), rank.get(known.zones[name][0], len(rank))))
    among = [name for name in known.zones if len(name) > 2 and f" {name} " in f" {wanted} "]
    return begun or among or get_close_matches(wanted, known.zones, cutoff=0.8)


def _zone(known: Gazetteer, name: str, now: datetime) -> Zone:
    if name in known.places:
        place = called_in(language.current(), known.places[name])
        return Zone(name, ", ".join(dict.fromkeys((place.city, place.country))), place.region)
    return Zone(name, title(name, now))
