"""The hours in which a person wants no pings."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from bot.store.rows import PersonRow


def next_audible(person: PersonRow | None, moment: datetime) -> datetime:
    """The moment itself, or the end of the quiet hours that it falls in."""
    if person is None or person.quiet_from is None or person.quiet_until is None:
        return moment
    local = moment.astimezone(ZoneInfo(person.timezone))
    if (local.hour - person.quiet_from) % 24 >= (person.quiet_until - person.quiet_from) % 24:
        return moment
    end = local.replace(hour=person.quiet_until, minute=0, second=0, microsecond=0)
    return (end if end > local else end + timedelta(days=1)).astimezone(UTC)
