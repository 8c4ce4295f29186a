"""The names that time zones go by, gathered from tzdata and from Babel's copy of the CLDR."""

import pickle
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from babel import localedata
from babel.core import get_global

from bot.engine.language import CATALOGUES, ENGLISH
from bot.notices.quiet_hours import zone_named

_FILLER = re.compile(r"\b(?:the|and|standard|time ?zone|time)\b")
_OFFICIAL = ("official", "de_facto_official")

Name = tuple[str, str]
"""A name, and a zone that it may mean."""


@dataclass(frozen=True)
class Place:
    zone: str
    code: str
    """The country's."""
    city: str
    country: str
    region: str
    """The name of the time that it keeps, such as Pacific Time, if that has one."""


@dataclass(frozen=True)
class Gazetteer:
    places: dict[str, Place]
    """By zone, the best known first."""
    zones: dict[str, tuple[str, ...]]
    """By the `key` of each name, the best known first."""


def key(name: str) -> str:
    """A name without its case, accents, punctuation and words such as "time"."""
    letters = re.sub("[.'’]", "", unaccented(name).replace("ı", "i").replace("saint ", "st "))
    return " ".join(_FILLER.sub("", re.sub(r"[\W_]", " ", letters)).split())


def unaccented(text: str) -> str:
    """And in lower case."""
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))


@cache
def gazetteer(year: int) -> Gazetteer:
    """It takes most of a second to build, so call it off the event loop. Abbreviations are those in use in `year`."""
    places = _places()
    zones = _index([*_english_names(places), *_local_names(places), *_abbreviations(places, year)])
    zones = _index([*_lesser_names(places), *_spoken_names(places)]) | zones
    # tzdata gives CET and its like their own rules. Its EST and MST have no summer time, so few people mean those.
    zones |= _index([(zone, zone) for zone in _all_zones() if _is_own_abbreviation(zone, year)])
    zones |= _index([(zone, zone if zone in places else _canonical(zone)) for zone in _all_zones() if "/" in zone])
    rank = {zone: number for number, zone in enumerate(places)}
    ranked = {name: tuple(sorted(found, key=lambda zone: rank.get(zone, len(rank)))) for name, found in zones.items()}
    return Gazetteer(places, ranked)


def _index(names: list[Name]) -> dict[str, set[str]]:
    zones = defaultdict(set)
    for name, zone in names:
        zones[key(name)].add(zone)
    zones.pop("", None)
    return zones


def _places() -> dict[str, Place]:
    english = _locale("en")
    most_populous = {row[2] for row in _table("zonenow.tab")}
    well_known = set(map(_canonical, get_global("windows_zone_mapping").values()))
    places = {}
    for code, _, zone, *_ in sorted(
        _table("zone.tab"), key=lambda r: (r[2] not in most_populous, r[2] not in well_known)
    ):
        region = _time_names(english, zone).get("long", {})
        country = english["territories"].get(code, code)
        places[zone] = Place(zone, code, _city(zone), country, region.get("generic") or region.get("standard", ""))
    return places


def _english_names(places: dict[str, Place]) -> Iterator[Name]:
    countries = {row[0]: row[1] for row in _table("iso3166.tab")}
    most_populous = {row[2] for row in _table("zonenow.tab")}
    for zone, place in places.items():
        names = [place.city, place.country, place.code, *countries[place.code].split("(")]
        if place.country.count(" ") > 1:
            names.append(_initials(place.country))
        if zone in most_populous:
            names.append(_initials(place.city))  # or LA would be Laos alone
        yield from ((name, zone) for name in names if len(name) > 1 and not name.endswith(")"))


def _local_names(places: dict[str, Place]) -> Iterator[Name]:
    """What each place and its time are called in English, and in its country's own languages."""
    speakers = defaultdict(list)
    for place in places.values():
        spoken = get_global("territory_languages").get(place.code, {})
        official = [language for language, use in spoken.items() if use["official_status"] in _OFFICIAL]
        for language in {"en", f"en_{place.code}", *official}:
            speakers[language].append(place)
    for language, spoken_in in speakers.items():
        locale = _locale(language)
        for place in spoken_in:
            yield locale.get("territories", {}).get(place.code, ""), place.zone
            yield locale.get("time_zones", {}).get(place.zone, {}).get("city", ""), place.zone
            for names in _time_names(locale, place.zone).values():
                yield from ((name, place.zone) for name in names.values())


def _spoken_names(places: dict[str, Place]) -> Iterator[Name]:
    """What each place is called in the bot's other languages."""
    for spoken in CATALOGUES:
        for zone, place in places.items():
            called = called_in(spoken, place)
            yield from ((called.city, zone), (called.country, zone))


def called_in(spoken: str, place: Place) -> Place:
    if spoken == ENGLISH:
        return place
    names = _names_in(spoken)
    region = _time_names(names, place.zone).get("long", {})
    city = names["time_zones"].get(place.zone, {}).get("city") or names["time_zones"].get(
        _canonical(place.zone), {}
    ).get("city")
    country = names["territories"].get(place.code, place.country)
    return Place(
        place.zone, place.code, city or place.city, country, region.get("generic") or region.get("standard", "")
    )


@cache
def _names_in(spoken: str) -> dict[str, Any]:
    locale = _locale(spoken)
    return {kind: locale.get(kind, {}) for kind in ("territories", "time_zones", "meta_zones")}


def _abbreviations(places: dict[str, Place], year: int) -> Iterator[Name]:
    return ((name, zone) for zone in places for name in _in_both_seasons(zone, year) if name.isalpha())


def _lesser_names(places: dict[str, Place]) -> Iterator[Name]:
    """These count only where they mean nothing else: EST is not Estonia."""
    for zone in _all_zones():
        if _canonical(zone) in places or "/" not in zone:
            yield _city(zone), _canonical(zone)  # Calcutta, Arizona, Queensland
    for _, _, zone, *comment in _table("zone.tab"):
        yield from ((name, zone) for name in comment if name.replace(" ", "").isalpha())  # Beijing
    for alias, codes in get_global("territory_aliases").items():
        if alias.isalpha():
            yield from ((alias, zone) for zone, place in places.items() if place.code in codes)  # UK, USA


def _is_own_abbreviation(zone: str, year: int) -> bool:
    winter, summer = _in_both_seasons(zone, year)
    return zone == winter != summer


def _in_both_seasons(zone: str, year: int) -> list[str]:
    return [datetime(year, month, 15, tzinfo=zone_named(zone)).tzname() or "" for month in (1, 7)]


def _city(zone: str) -> str:
    return zone.rpartition("/")[2].replace("_", " ")


def _initials(name: str) -> str:
    return "".join(filter(str.isupper, name))


def _canonical(zone: str) -> str:
    return str(get_global("zone_aliases").get(zone, zone))


def _time_names(locale: dict[str, Any], zone: str) -> dict[str, dict[str, str]]:
    """By length, and then by season."""
    return dict(locale.get("meta_zones", {}).get(get_global("meta_zones").get(zone), {}))


def _all_zones() -> list[str]:
    """Without those that are only offsets, since a `key` has no sign."""
    zones = files("tzdata").joinpath("zones").read_text("utf-8").split()
    return [zone for zone in zones if "GMT" not in zone and zone != "Factory"]


def _table(name: str) -> list[list[str]]:
    lines = files("tzdata.zoneinfo").joinpath(name).read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


def _locale(language: str) -> dict[str, Any]:
    """Read from Babel's file, since `Locale` would keep every language in memory for good."""
    file = Path(localedata.resolve_locale_filename(language))
    return dict(pickle.loads(file.read_bytes())) if file.exists() else {}
