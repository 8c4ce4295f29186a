import re

from tests.cogs.snipsnap_player import SNIP, die, right_call, rows, wrong_call
from tests.cogs.test_snipsnap import delayed_press
from tests.wording import said


async def warm_up_dice(world, player):
    for _ in range(10):
        await world.wait(0.5)
        if "Grab a match" in (panel := world.panel(player)).text:
            return panel
    raise AssertionError(panel.text)


async def test_a_warm_up_is_private_and_shows_reaction_times(world):
    await world.slash(world.ann, "snipsnap play")
    lobby = world.table().text
    await world.warm_up(world.bob)
    assert await world.tap(world.bob, SNIP) == ""
    calls, times = [], []
    for number in range(5):
        panel = await warm_up_dice(world, world.bob)
        assert ("Too early" in panel.text) == (number == 0)
        calls.append(right_call(world, 0, panel))
        await world.tap(world.bob, die(world, 0, on=panel))
        assert "Own die" in world.panel(world.bob).text and rows(world, world.panel(world.bob)) == rows(world, panel)
        await world.wait(1 + number)
        second_tap = await delayed_press(world, world.bob, calls[-1], panel)
        await world.tap(world.bob, wrong_call(world, 0, panel) if number == 0 else calls[-1])
        answer = world.panel(world.bob).text
        await world.dispatch("interaction", second_tap)
        assert world.panel(world.bob).text == answer
        if number == 0:
            assert "🚫" in answer and f"die to grab: {rows(world, panel)[1][int(calls[0][-1])]}" in answer
        else:
            times.append(float(re.findall(r"✅ \S+ (\S+) s", answer)[-1]))
            assert 1 + number <= times[-1] <= 1.51 + number
    assert "4 of 5 right" in answer and f"fastest was **{times[0]:.2f} s**" in answer
    assert calls.count("SNIP SNAP") == 1
    assert world.table().text == lobby and (await world.stored()).row.moves == 0
    await world.tap(world.bob, "Warm up again", "Stop")
    await world.wait(5)
    assert world.private(world.bob) == []


async def test_a_warm_up_starts_afresh_after_a_restart_and_gives_way_to_the_race(world):
    await world.slash(world.ann, "snipsnap play")
    await world.press(world.bob, "Join")
    await world.warm_up(world.ann)
    await warm_up_dice(world, world.ann)
    await world.restart()
    await world.tap(world.ann, SNIP)
    assert "Get ready" in world.panel(world.ann).text
    await world.warm_up(world.bob)
    await world.press(world.ann, "Start")
    await world.press(world.bob, "Ready")
    assert (await world.tap(world.ann, SNIP)).refusal == "warm_up_over"
    await world.wait(5)
    assert not any(said("warm-up") in seen.text.lower() for seen in world.private(world.ann) + world.private(world.bob))


async def test_a_warm_up_left_from_before_a_restart_is_not_judged_by_a_newer_ones_dice(world):
    await world.slash(world.ann, "snipsnap play")
    await world.warm_up(world.ann)
    old = await warm_up_dice(world, world.ann)
    await world.restart()
    await world.warm_up(world.ann)
    await warm_up_dice(world, world.ann)
    await world.press(world.ann, SNIP, old)
    (panel,) = world.private(world.ann)
    assert "Warm-up 1 of 5" in panel.text
