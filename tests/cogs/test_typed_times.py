from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from bot.engine.game import Refusal
from cogs.general.typed.times import read_start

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
        ("mañana 17:00", "03-25 17:00"),
        ("Wednesday 17:00", "03-31 17:00"),
        ("<t:1806512400:F>", "03-31 19:00"),
    ],
)
def test_a_start_is_read_as_people_type_it(typed, meant):
    assert f"{read_start(typed, NOW, BERLIN).astimezone(BERLIN):%m-%d %H:%M}" == meant


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Friday 8", "morning or the evening"),
        *(
            (typed, "cannot read")
            for typed in ("tonight at 1", "in 2 months", "Monday 26 March 8pm", "0001-01-01 00:00")
        ),
        ("4/5 20:00", "two ways"),
        *((typed, "cannot read") for typed in ("soon", "Friday", "25:00", "13pm", "31 Feb 20:00", "{x} 20:00")),
    ],
)
def test_a_start_that_is_unclear_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read_start(typed, NOW, BERLIN)
