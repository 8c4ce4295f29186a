"""Time zones and quiet hours as people type them."""

from datetime import UTC, datetime
from zoneinfo import available_timezones

import pytest

from bot.engine import language
from bot.notices.quiet_hours import next_audible, zone_named
from bot.store.rows import PersonRow
from cogs.general.typed.hours import read_hours
from cogs.general.typed.place_names import gazetteer
from cogs.general.typed.zones import find_zones, title
from tests.database import store
from tests.refusals import refused

NOW = datetime(2027, 1, 1, tzinfo=UTC)
HOURS = {
    (22, 7): [
        "22-7",
        "22:00 – 07:00",
        "10pm to 7am",
        "10 P.M. - 7 a.m.",
        " 22h-7h ",
        "22.00-7.00",
        "10pm-7",
        "2200-0700",
        "from 10 pm till 7 am",
    ],
    (23, 7): ["11-7am", "between 11 and 7am", "11pm-07:00"],
    (0, 8): ["12-8am", "midnight to 8", "24-8", "12 midnight - 8"],
    (21, 23): ["9-11pm"],
    (22, 10): ["10pm-10"],
    (12, 14): ["noon to 2"],
    (1, 9): ["01:00-09:00"],
    (7, 22): ["7-22"],
}
ZONES = {
    "Europe/Berlin": ["europe/berlin", "Germany", "Deutschland", "München, Deutschland", "Berlin, Germany (01:00)"],
    "America/New_York": [" new   YORK ", "US/Eastern", "New York, USA"],
    "America/Sao_Paulo": ["São Paulo", "sao paulo", "BRT"],
    "America/Bogota": ["Bogotá"],
    "Europe/Zurich": ["Zürich"],
    "Europe/London": ["UK", "Britain"],
    "Europe/Moscow": ["Москва"],
    "Europe/Istanbul": ["İstanbul", "Türkiye", "Turkey"],
    "Asia/Kolkata": ["India", "Calcutta", "India Standard Time"],
    "Asia/Shanghai": ["Beijing"],
    "CET": ["cet"],
    "UTC": ["utc", "GMT", "UTC+0"],
    "UTC+01:00": ["GMT+1", "Etc/GMT-1"],
    "UTC+05:30": ["UTC+5:30", "+5:30", "GMT+0530", "+5.5"],
    "UTC-03:00": ["utc−3", "GMT -03:00"],
}


def cases(table):
    return [(typed, meant) for meant, ways in table.items() for typed in ways]


def names(found):
    return [zone.name for zone in found.zones]


@pytest.mark.parametrize(("typed", "meant"), cases(HOURS))
def test_quiet_hours_are_read_as_they_were_meant(typed, meant):
    assert read_hours(typed).certain and read_hours(typed).meanings == (meant,)


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("11-7", ((23, 7), (11, 19))),
        ("11:00-07:00", ((23, 7), (11, 7))),
        ("22:30-7", ((22, 7), (23, 7))),
        ("22:15-22:45", ((22, 23),)),
    ],
)
def test_unclear_hours_and_minutes_are_never_guessed(typed, offered):
    assert not read_hours(typed).certain and read_hours(typed).meanings == offered


@pytest.mark.parametrize("typed", ["22", "7pm-7pm", "25-7", "22am-7am", "0-24", "22:75-7", "late"])
def test_other_quiet_hours_are_refused(typed):
    with refused("unreadable"):
        read_hours(typed)


@pytest.mark.parametrize(("typed", "meant"), cases(ZONES))
def test_time_zones_are_read_as_people_type_them(typed, meant):
    found = find_zones(typed, NOW)
    assert found.certain and names(found) == [meant]


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("IST", {"Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"}),
        ("CST", {"America/Chicago", "Asia/Shanghai"}),
        ("PST", {"America/Los_Angeles", "Asia/Manila"}),
        ("EST", {"America/New_York"}),
        ("USA", {"America/New_York", "America/Phoenix", "Pacific/Honolulu"}),
        ("LA", {"America/Los_Angeles", "Asia/Vientiane"}),
        ("Berlni", {"Europe/Berlin"}),
        ("Paris, Texas", {"Europe/Paris"}),
    ],
)
def test_an_ambiguous_or_misspelt_zone_is_never_guessed(typed, offered):
    found = find_zones(typed, NOW)
    assert not found.certain and offered <= set(names(found))


def test_pacific_time_is_first_of_all_that_of_los_angeles():
    assert names(find_zones("Pacific time", NOW))[0] == "America/Los_Angeles"


def test_every_zone_that_autocomplete_can_offer_is_taken_as_it_is():
    for zone in gazetteer(NOW.year).places:
        found = find_zones(zone, NOW)
        assert found.certain and names(found) == [zone]


@pytest.mark.parametrize(("stored", "ends"), [("UTC+05:30", (1, 30)), ("UTC-03:00", (10, 0)), ("Etc/GMT-1", (6, 0))])
def test_quiet_hours_end_by_a_stored_offset(stored, ends):
    end = next_audible(PersonRow(user_id=1, timezone=stored, quiet_from=20, quiet_until=7), NOW)
    assert (end.hour, end.minute) == ends


async def test_the_local_time_and_the_hours_understood_are_shown_back(world):
    assert await world.slash(world.ann, "notifications", timezone="UTC+5:30", quiet_hours="11-7am") == ""
    text = world.panel(world.ann).text
    assert "`UTC+5:30`, where it is 05:30" in text and "From 11 pm to 7 am" in text
    await world.slash(world.ann, "notifications", quiet_hours="off")
    assert "no quiet hours" in world.panel(world.ann).text


async def test_an_offset_stored_by_an_earlier_release_is_shown_with_its_usual_sign(world):
    await store(world.bot.db, PersonRow(user_id=world.ann.id, timezone="Etc/GMT-1"))
    await world.slash(world.ann, "notifications")
    assert "`UTC+1`, where it is 01:00" in world.panel(world.ann).text


async def test_questions_outlast_a_restart_and_lose_no_other_option(world):
    await world.slash(world.ann, "notifications", by="dm", timezone="IST", quiet_hours="11-7")
    assert "05:30 in Kolkata, India" in [option["label"] for option in world.panel(world.ann).menu("zone")["options"]]
    await world.restart()
    await world.choose(world.ann, "zone", "Asia/Kolkata")
    assert world.panel(world.ann).labels == ["11 pm to 7 am", "11 am to 7 pm"]
    await world.restart()
    await world.tap(world.ann, "11 pm to 7 am")
    text = world.panel(world.ann).text
    assert "I send you a DM" in text and "From 11 pm to 7 am" in text and "`Asia/Kolkata`, where it is 05:30" in text


async def test_minutes_are_explained_and_lose_nothing(world):
    await world.slash(world.ann, "notifications", quiet_hours="21-6")
    await world.slash(world.ann, "notifications", timezone="Tokyo", quiet_hours="22:30-7")
    panel = world.panel(world.ann)
    assert "only whole hours" in panel.text and "From 9 pm to 6 am" in panel.text and "Asia/Tokyo" in panel.text
    assert panel.labels == ["10 pm to 7 am", "11 pm to 7 am"]


async def test_an_unknown_city_or_offset_says_what_to_give(world):
    assert (await world.slash(world.ann, "notifications", timezone="Munich")).refusal == "unknown_zone"
    assert (await world.slash(world.ann, "notifications", timezone="UTC+15")).refusal == "bad_offset"


async def test_autocomplete_uses_the_same_search(world):
    async def offered(typed):
        return [
            zone["name"] for zone in await world.ann.autocomplete(world.channel, "notifications", "timezone", typed)
        ]

    assert await offered("deutschl") == ["Berlin, Germany (01:00)"]
    assert await offered("+5:30") == ["UTC+5:30 (05:30)"]
    assert (await offered("India"))[0] == "Kolkata, India (05:30)"
    assert await offered("") == await offered("+99") == []
    assert len(await offered("a")) == 25


def test_every_zone_that_an_earlier_release_could_store_is_still_shown():
    for name in available_timezones() - {"localtime", "Factory"}:
        assert zone_named(name) and "GMT" not in title(name, NOW)


def test_a_zone_is_found_and_shown_in_the_persons_language():
    with language.speaking("de"):
        found = find_zones("Kanada", datetime(2026, 1, 1, tzinfo=UTC))
    assert found.exact and "Toronto, Kanada" in [zone.place for zone in found.zones]
