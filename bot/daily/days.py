"""Which day it is in a server: the date in its time zone, except for a while after that zone is changed.

Then the day in progress keeps its old end, and each later day lasts at least half a day until they match the calendar
again. So no day is skipped, cut short or had twice.
"""

from datetime import UTC, date, datetime, time, timedelta

from sqlmodel import Session

from bot.notices.quiet_hours import zone_named
from bot.store import servers
from bot.store.places import NO_SERVER
from bot.store.rows import PersonRow, ServerRow

DAY = timedelta(days=1)
SHORTEST_DAY = timedelta(hours=12)


def calendar_in(session: Session, guild_id: int, user_id: int) -> ServerRow:
    """The settings that a person's daily follows: a server's, or in a DM the usual ones in their own time zone."""
    if guild_id != NO_SERVER:
        return servers.settings_in(session, guild_id)
    person = session.get(PersonRow, user_id) or PersonRow(user_id=user_id)
    return ServerRow(guild_id=NO_SERVER, timezone=person.timezone)


def day_at(server: ServerRow, moment: datetime) -> date:
    by_calendar = moment.astimezone(zone_named(server.timezone)).date()
    if server.held_day is None or server.held_until is None:
        return by_calendar
    if moment < server.held_until:
        return server.held_day
    earliest = server.held_day + DAY
    return min(max(by_calendar, earliest), earliest + DAY * ((moment - server.held_until) // SHORTEST_DAY))


def start_of(server: ServerRow, day: date) -> datetime:
    midnight = hour_of(server, day, 0)
    if server.held_day is None or server.held_until is None or day <= server.held_day:
        return midnight
    days_later = (day - server.held_day).days - 1
    return max(midnight, server.held_until + SHORTEST_DAY * days_later) if days_later else server.held_until


def hour_of(server: ServerRow, day: date, hour: int) -> datetime:
    """By the calendar. An hour that the clocks skip is the moment at which they do."""
    return datetime.combine(day, time(hour), zone_named(server.timezone)).astimezone(UTC)


def change_zone(server: ServerRow, zone: str, now: datetime, is_in_use: bool) -> None:
    """A server where nobody is following the daily has no day to keep."""
    today = day_at(server, now)
    ends_at = start_of(server, today + DAY)
    server.held_day, server.held_until = (today, ends_at) if is_in_use else (None, None)
    server.timezone = zone
