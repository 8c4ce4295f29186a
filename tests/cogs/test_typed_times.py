import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.engine.game import Refusal
from bot.engine.language import speaking, tr
from bot.notices.quiet_hours import zone_named
from bot.tournaments.commands import require_start_in_range
from cogs.general.tournaments.start_time import Start
from cogs.general.typed.hours import read_hours
from cogs.general.typed.times import read_start
from cogs.general.typed.zones import UNKNOWN_ZONE, find_zones
from tests.daily.test_daily import set_zone
from tests.refusals import refused
from tests.world import HOUR

BERLIN = ZoneInfo("Europe/Berlin")
NOW = datetime(2027, 3, 24, 18, 0, tzinfo=BERLIN).astimezone(UTC)  # a Wednesday, before the clocks go forward


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *((typed, "03-24 20:00") for typed in ("20:00", " 8 PM ", "20.00", "20h", "20 Uhr", "tonight at 8pm", "2h")),
        *((typed, "03-24 19:30") for typed in ("in 90 minutes", "in 1,5 Stunden", "en 1.5 horas", "7:30 p.m.")),
        *(
            (typed, "03-26 20:00")
            for typed in ("Friday 8pm", "fri, 20:00", "am Freitag um 20 Uhr", "el viernes a las 20:00")
        ),
        *((typed, "04-08 19:30") for typed in ("2027-04-08 19:30", "2027-04-08T19:30", "8 Apr 19:30", "8.4. 19:30")),
        *((typed, "03-24 20:00") for typed in ("tonight at 8", "8 Uhr abends", "hoy a las 8 de la tarde", "20 hrs")),
        *((typed, "03-24 19:00") for typed in ("in an hour", "in einer Stunde", "dentro de 1 hora", "in 60 Min.")),
        *((typed, "03-24 19:30") for typed in ("in 1 hour and 30 minutes", "1h 30m", "19 Uhr 30")),
        *((typed, "03-26 20:00") for typed in ("Freitagabend um 8", "pasado mañana 20:00", "Friday 26 March 8pm")),
        *((typed, "03-25 09:00") for typed in ("morgen früh um 9", "mañana a las 9 de la mañana")),
        *((typed, "03-31 20:00") for typed in ("next Wednesday 8pm", "el próximo miércoles a las 20 horas")),
        ("April 8th at 7:30pm", "04-08 19:30"),
        ("09:00", "03-25 09:00"),
        *(
            (typed, "03-25 10:00")
            for typed in ("10:00", "10 Uhr", "mañana a las 10:00", "Donnerstag 10:00", "2027-03-25 10:00")
        ),
        *(
            (typed, "04-08 09:30")
            for typed in ("2027-04-08 9:30", "8.4.27 9:30", "09:30 8.4.", "8. April 2027, 9:30 Uhr")
        ),
        *((typed, "03-26 20:00") for typed in ("26/3 20:00", "3/26/2027 8pm", "26 de marzo de 2027 a las 20:00")),
        *(
            (typed, "03-25 00:00")
            for typed in ("midnight", "tonight at midnight", "tonight at 12", "tonight 12am", "24:00", "0:00", "24 Uhr")
        ),
        *((typed, "03-25 00:00") for typed in ("heute um Mitternacht", "a medianoche", "a las 12 de la noche")),
        ("Friday at midnight", "03-27 00:00"),
        *(
            (typed, "03-24 21:00")
            for typed in ("20:00 UTC", "8pm London time", "20 Uhr GMT", "21:00 MEZ", "4pm New York", "22:00 UTC+2")
        ),
        *((typed, "03-24 21:00") for typed in ("21:00 hora de Madrid", "2027-03-24T20:00Z", "2027-03-24T15:00-05:00")),
        *((typed, "03-24 19:30") for typed in ("1h30", "in 1h30", "19h30")),
        ("20:05 8.4", "04-08 20:05"),
        ("today at 8", "03-24 20:00"),
        ("mañana 17:00", "03-25 17:00"),
        ("Wednesday 17:00", "03-31 17:00"),
        ("<t:1806512400:F>", "03-31 19:00"),
    ],
)
def test_a_start_is_read_as_people_type_it(typed, meant):
    assert read(typed) == [meant]


def read(typed):
    return [f"{moment.astimezone(BERLIN):%m-%d %H:%M}" for moment in read_start(typed, NOW, BERLIN)]


DOUBTS = {
    "Friday 8": ["03-26 08:00", "03-26 20:00"],
    "9:30": ["03-24 21:30", "03-25 09:30"],
    "4/5 20:00": ["04-05 20:00", "05-04 20:00"],
    "10h": ["03-25 04:00", "03-25 10:00"],
    "Sunday 02:30": ["03-28 01:30", "03-28 03:30"],
    "do 20:00": ["03-25 20:00", "03-28 20:00"],
    "Friday 8pm PST": ["03-26 13:00", "03-27 04:00"],
}
UNREADABLE = [
    *(
        "soon",
        "Friday",
        "25:00",
        "13pm",
        "31 Feb 20:00",
        "{x} 20:00",
        "0001-01-01 00:00",
        "tonight at 1",
        "in 2 months",
    ),
    *(
        "Monday 26 March 8pm",
        "8am tonight",
        "tomorrow morning evening 8",
        "8 Apr 5 20:00",
        "8.4.31 20:00",
        "8 Apr 2027",
    ),
    *("20:00 Narnia", "09:00 - 11:00", "Friday 8pm Saturday", "20:00 21:00", "12.04.", "next month 20:00"),
]


@pytest.mark.parametrize("typed", DOUBTS)
def test_a_doubt_is_never_guessed(typed):
    assert read(typed) == DOUBTS[typed]


@pytest.mark.parametrize("typed", UNREADABLE)
def test_nothing_typed_is_dropped(typed):
    with refused("unreadable"):
        read(typed)


@pytest.mark.parametrize("tongue", ["de", "es"])
def test_german_and_spanish_put_the_day_first_and_mean_their_own_weekdays(tongue):
    with speaking(tongue):
        assert read("4/5 20:00") == ["05-04 20:00"]
        assert read("do 20:00") == [{"de": "03-25 20:00", "es": "03-28 20:00"}[tongue]]


def advice(reader, *arguments):
    with pytest.raises(Refusal) as refusal:
        reader(*arguments)
    examples = re.findall("`(.+?)`", str(refusal.value))
    assert examples
    return examples


@pytest.mark.parametrize("tongue", ["en", "de", "es"])
def test_the_advice_in_each_refusal_of_the_parsers_is_accepted(tongue):
    with speaking(tongue):
        for example in advice(read, "soon"):
            (moment,) = read_start(example, NOW, BERLIN)
            require_start_in_range(moment, NOW)
        assert all(read_hours(example).certain for example in advice(read_hours, "late"))
        zones = *advice(read, "20:00 UTC+15"), *re.findall("`(.+?)`", tr(UNKNOWN_ZONE))
        assert all(find_zones(example, NOW).certain and len(read(f"20:00 {example}")) == 1 for example in zones)


@pytest.mark.parametrize("tongue", ["en", "de", "es"])
@pytest.mark.parametrize("zone", ["Europe/Berlin", "America/Sao_Paulo", "UTC-03:30", "Etc/GMT-1"])
def test_every_reading_that_is_said_back_can_be_typed_in_again(tongue, zone):
    """Which is the advice when there is a doubt. Berlin has an hour twice on 31 October."""
    first = datetime(2027, 10, 30, 23, 30, tzinfo=UTC)
    with speaking(tongue):
        for hours in (0, 1, 2, 3, *range(4, 24 * 330, 173)):
            at = first + timedelta(hours=hours)
            assert read_start(str(Start(at, zone)), at - timedelta(days=9), zone_named(zone)) == [at]


def start_shown(world):
    return datetime.fromtimestamp(int(re.search(r"<t:(\d+):F>", world.table().text)[1]), UTC)


async def test_a_doubt_is_offered_as_choices_and_its_refusal_advises_the_same(world):
    async def offered(typed):
        return await world.ann.autocomplete(world.channel, "tournament create", "start", typed)

    assert await offered("Fri") == await offered("in 9 weeks") == []
    choices = await offered("Friday 8")
    assert [each["name"] for each in choices] == [f"Friday 2 January, {hour}:00 (UTC)" for hour in ("08", "20")]
    answer = await world.slash(world.ann, "tournament create", game="elf", start="Friday 8")
    assert answer.refusal == "ambiguous_start" and re.findall("`(.+?)`", answer) == [each["name"] for each in choices]
    for start in choices[1]["value"], choices[1]["name"]:
        assert choices[1]["name"] in await world.slash(world.ann, "tournament create", game="elf", start=start)
        assert start_shown(world) == datetime(2026, 1, 2, 20, tzinfo=UTC)


async def test_each_choice_of_quiet_hours_is_taken_as_it_is(world):
    for typed, spans in ("11-7", [(23, 7), (11, 19)]), ("11:00-07:00", [(23, 7), (11, 7)]), ("10am-11am", [(10, 11)]):
        choices = await world.ann.autocomplete(world.channel, "notifications", "quiet_hours", typed)
        assert [read_hours(each["value"]).meanings for each in choices] == [(span,) for span in spans]


async def test_midnight_is_the_next_one(world):
    await world.wait(15 * HOUR)
    await world.slash(world.owner, "tournament create", game="elf", start="midnight")
    assert start_shown(world) == datetime(2026, 1, 2, tzinfo=UTC)


async def test_a_chosen_utc_is_the_organisers_own_time_zone(world):
    await set_zone(world, "New York")
    await world.slash(world.ann, "notifications", timezone="UTC")
    for player, hour in (world.ann, 20), (world.bob, 1):
        await world.slash(player, "tournament create", game="elf", start="20:00")
        assert start_shown(world).hour == hour
