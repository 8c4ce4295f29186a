"""When a person may be told something: not while they are away, and not in their quiet hours."""

from datetime import UTC, datetime, timedelta, tzinfo
from functools import lru_cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from bot.store.rows import PersonRow


@lru_cache(128)
def zone_named(name: str) -> tzinfo:
    """A person's time zone is stored as an IANA name, or as a fixed offset such as `UTC+05:30`."""
    if name.startswith(("UTC+", "UTC-")):
        return datetime.strptime(name, "UTC%z").tzinfo or UTC
    # `ZoneInfo(name)` prefers the system's rules, which may be years older than the tzdata that we install.
    with files("tzdata.zoneinfo").joinpath(name).open("rb") as rules:
        return ZoneInfo.from_file(rules, name)


def reachable_from(person: PersonRow | None, moment: datetime, in_a_digest: bool = False) -> datetime:
    if person is None:
        return moment
    moment = max(moment, person.away_until or moment)
    return next_audible(person, _next_digest(person, moment) if in_a_digest else moment)


def next_audible(person: PersonRow | None, moment: datetime) -> datetime:
    """The moment itself, or the end of the quiet hours that it falls in."""
    if person is None or person.quiet_from is None or person.quiet_until is None:
        return moment
    local = moment.astimezone(zone_named(person.timezone))
    if (local.hour - person.quiet_from) % 24 >= (person.quiet_until - person.quiet_from) % 24:
        return moment
    end = local.replace(hour=person.quiet_until, minute=0, second=0, microsecond=0)
    return (end if end > local else end + timedelta(days=1)).astimezone(UTC)


def _next_digest(person: PersonRow, moment: datetime) -> datetime:
    """The first time, from the moment on, that it is the hour of the person's digest."""
    local = moment.astimezone(zone_named(person.timezone))
    today = local.replace(hour=person.digest_hour or 0, minute=0, second=0, microsecond=0)
    return (today if today >= local else today + timedelta(days=1)).astimezone(UTC)
