import asyncio
from contextlib import AsyncExitStack

import pytest

from bot.ui.interactions import admission
from bot.ui.interactions.admission import Admission, TooBusy, Urgency


async def test_under_congestion_a_turn_goes_on_and_new_turns_wait_ahead_of_everything_else():
    is_congested = True
    gate, handled = Admission(lambda: is_congested), []

    async def press(name, urgency):
        async with gate.place(urgency):
            handled.append(name)

    presses = {"play": Urgency.OTHER, "first": Urgency.STARTS_A_TURN, "second": Urgency.STARTS_A_TURN}
    waiting = [asyncio.create_task(press(*each)) for each in presses.items()]
    await asyncio.create_task(press("flick", Urgency.IN_A_TURN))
    assert (handled, gate.waiting) == (["flick"], 3)
    is_congested = False
    await asyncio.gather(*waiting)
    assert (handled, gate.waiting, gate.in_flight) == (["flick", "first", "second", "play"], 0, 0)


async def test_a_press_that_has_used_up_its_wait_takes_only_a_place_that_is_free():
    gate = Admission(iter([False, True, False]).__next__)
    async with gate.place(Urgency.STARTS_A_TURN, waited=admission.LONGEST_WAIT):
        assert gate.in_flight == 1
    with pytest.raises(TooBusy):
        await gate.place(Urgency.STARTS_A_TURN, waited=admission.LONGEST_WAIT).__aenter__()


@pytest.mark.parametrize("limit", ["LONGEST_WAIT", "MOST_WAITING"])
async def test_the_last_places_are_kept_for_turns_that_have_begun(limit, monkeypatch):
    monkeypatch.setattr(admission, limit, 0)
    gate = Admission(lambda: False)
    async with AsyncExitStack() as held:
        places = admission.MOST_IN_FLIGHT - admission.KEPT_FOR_TURNS, admission.KEPT_FOR_TURNS
        for urgency, count in zip((Urgency.STARTS_A_TURN, Urgency.IN_A_TURN), places, strict=True):
            for _ in range(count):
                await held.enter_async_context(gate.place(urgency))
            with pytest.raises(TooBusy):
                await held.enter_async_context(gate.place(urgency))
    assert gate.in_flight == gate.waiting == 0
