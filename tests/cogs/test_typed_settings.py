import pytest

from bot.engine.game import Refusal
from cogs.general.notifications import read_hours, read_timezone


@pytest.mark.parametrize(
    "typed", ["22-7", "22:00 – 07:00", "10pm to 7am", "10 P.M. - 7 a.m.", " 22h-7h ", "22.00-7.00"]
)
def test_quiet_hours_are_read_as_people_type_them(typed):
    assert read_hours(typed) == (22, 7)


@pytest.mark.parametrize("typed", ["22", "7-7", "25-7", "22:30-7", "13pm-7am", "0-24"])
def test_other_quiet_hours_are_refused(typed):
    with pytest.raises(Refusal, match="22-7"):
        read_hours(typed)


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("europe/berlin", "Europe/Berlin"),
        (" New York ", "America/New_York"),
        ("utc", "UTC"),
        ("UTC+2", "Etc/GMT-2"),
        ("GMT -05:00", "Etc/GMT+5"),
    ],
)
def test_time_zones_are_read_as_people_type_them(typed, zone):
    assert read_timezone(typed) == zone
