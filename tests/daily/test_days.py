"""Days are where such features break."""

from datetime import UTC, date, datetime, timedelta
from itertools import groupby, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.daily import days
from bot.store.rows import ServerRow

ZONES = ["UTC", "Pacific/Kiritimati", "Pacific/Pago_Pago", "Asia/Kathmandu", "Europe/Berlin", "America/Havana"]
HOUR = timedelta(hours=1)


@pytest.mark.parametrize(
    ("zone", "day", "starts", "hours"),
    [
        ("Europe/Berlin", "2026-03-29", "2026-03-28 23:00", 23),
        ("Europe/Berlin", "2026-10-25", "2026-10-24 22:00", 25),
        ("America/Havana", "2026-03-08", "2026-03-08 05:00", 23),  # which has no midnight
        ("America/Havana", "2025-11-02", "2025-11-02 04:00", 25),  # which has two
        ("Pacific/Kiritimati", "2026-06-01", "2026-05-31 10:00", 24),
        ("Pacific/Pago_Pago", "2026-06-01", "2026-06-01 11:00", 24),
        ("Asia/Kathmandu", "2026-06-01", "2026-05-31 18:15", 24),
    ],
)
def test_a_day_is_a_date_in_the_servers_zone(zone, day, starts, hours):
    server, day = ServerRow(guild_id=1, timezone=zone), date.fromisoformat(day)
    start = datetime.fromisoformat(starts).replace(tzinfo=UTC)
    assert (days.start_of(server, day), days.start_of(server, day + days.DAY)) == (start, start + hours * HOUR)
    assert [days.day_at(server, start - timedelta(seconds=n)) for n in (0, 1)] == [day, day - days.DAY]


@settings(max_examples=25)
@given(st.sampled_from(ZONES), st.dictionaries(st.integers(0, 96), st.sampled_from(ZONES), min_size=1, max_size=4))
def test_however_the_zone_is_changed_no_day_is_skipped_repeated_or_cut_short(first, changes):
    server, seen = ServerRow(guild_id=1, timezone=first), []
    for hour in range(9 * 24):
        now = datetime(2026, 3, 27, tzinfo=UTC) + hour * HOUR
        if hour in changes:
            days.change_zone(server, changes[hour], now, is_in_use=True)
        seen.append(days.day_at(server, now))
        assert (
            now < days.start_of(server, seen[-1] + days.DAY)
            and days.day_at(server, days.start_of(server, seen[-1] + days.DAY)) == seen[-1] + days.DAY
        )
    lengths = [(day, len(list(hours))) for day, hours in groupby(seen)]
    assert all(later - earlier == days.DAY for (earlier, _), (later, _) in pairwise(lengths))
    assert all(hours >= 12 for _, hours in lengths[1:-1])
    assert seen[-1] == days.day_at(ServerRow(guild_id=1, timezone=server.timezone), now)
