import asyncio
import re
from itertools import pairwise

import pytest

from bot.tables.changes import racing
from bot.tables.timing.referee import Referee
from tests.cogs.snipsnap_player import LABELS, race, right_call, rows, until, wrong_call
from tests.wording import said
from tests.world import HOUR


async def delayed_press(world, player, label, on=None):
    """A real press, held up on its way to the bot."""
    held = []

    async def hold(interaction):
        held.append(interaction)

    world.bot.on_interaction = hold
    await player.click((on or world.table()).message, label=label)
    del world.bot.on_interaction
    return held[0]


def shape(seen):
    lines = [re.match(r"(-?#+ )?", line)[0] for line in seen.text.splitlines()]
    return lines, [(c["type"], c.get("label")) for c in seen.components]


async def test_two_players_race_to_the_end_in_a_message_of_one_shape(world):
    await world.start("snipsnap", [world.ann, world.bob])
    await world.press(world.ann, "Ready")
    assert (await world.press(world.ann, "Ready")).refusal == "AlreadyReady"
    await world.wait(2)
    assert "Waiting for Bob" in world.table().text
    await world.press(world.bob, "Ready")
    shapes, mark = [], world.mark()
    for _ in range(6):
        for stage in ("Get ready", "Call your match"):
            await until(world, stage)
            shapes.append(shape(world.table()))
        ids = [button["custom_id"] for button in world.table().buttons]
        await world.wait(1)
        await world.press(world.bob, right_call(world, 1))
        await world.wait(1)
        if "🏆" not in world.table().text:
            shapes.append(shape(world.table()))
            assert [button["custom_id"] for button in world.table().buttons] == ids
            assert not any(
                "attachment://" in str(r.json) for r in world.env.http_requests[mark:] if r.path.startswith("/channels")
            )
    assert "Bob is out of dice, and wins!" in world.table().text and len(world.table().media) == 3
    assert all(each == shapes[0] for each in shapes)
    assert [label for _, label in shapes[0][1] if label] == [*LABELS, "Menu"]


async def test_the_times_and_the_margin_stay_up_until_the_next_dice(world):
    await race(world, [world.ann, world.bob])
    call = right_call(world, 0)
    await world.press(world.ann, call)
    await world.wait(0.08)
    await world.press(world.bob, call)
    await world.wait(0.5)
    result = r"\*\*Ann\*\* ✅ \S+ (\d\.\d\d) s, 0\.08 ahead.*Too late, (\d\.\d\d) s"
    first, second = re.search(result, world.table().text, re.S).groups()
    assert float(second) - float(first) == pytest.approx(0.08, abs=0.011)
    await until(world, "Get ready")
    assert re.search(result, world.table().text, re.S) and rows(world) == [[None] * 5, [None] * 6]
    await until(world, "Call your match")
    assert "**Ann** · 5 left" in world.table().text


async def test_the_next_dice_come_within_five_seconds_of_the_call_that_ends_a_roll(world):
    await race(world, world.players)
    for seat in range(5):
        await world.press(world.players[seat], wrong_call(world, seat))
    await world.wait(0.55)  # the edit that shows those calls holds up the next
    called = world.env.now()
    await world.press(world.players[5], wrong_call(world, 5))
    await until(world, "is over", step=0.1)
    await until(world, "Call your match", step=0.1)
    assert (world.env.now() - called).total_seconds() <= 5


async def test_a_call_at_the_very_end_of_a_recap_is_late_and_not_early(world):
    await race(world, [world.ann, world.bob])
    await world.press(world.ann, right_call(world, 0))
    await world.wait(1.4)
    await world.press(world.bob, "Sun")
    await world.wait(0.7)
    assert "Get ready" in world.table().text and "Too late" in world.table().text and world.private(world.bob) == []


async def test_a_call_counts_though_its_acknowledgement_fails(world):
    await race(world, [world.ann, world.bob])
    call = right_call(world, 0)
    world.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    assert not (await world.ann.click(world.table().message, label=call)).acknowledged
    await world.wait(0.1)
    await world.press(world.bob, call)
    await world.wait(0.5)
    assert re.search(r"\*\*Ann\*\* ✅ .* 0\.10 ahead", world.table().text)
    world.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    mark = world.mark()
    await world.owner.click(world.table().message, label=call)
    assert not any("/webhooks" in request.path for request in world.env.http_requests[mark:])


async def test_calls_are_judged_by_discords_timestamps_and_not_by_arrival(world):
    await race(world, [world.ann, world.bob])
    call = right_call(world, 0)
    delayed = await delayed_press(world, world.ann, call)
    await world.wait(0.004)
    await world.press(world.bob, call)
    await world.dispatch("interaction", delayed)
    await world.wait(0.5)
    assert re.search(r"\*\*Ann\*\* .* s, 0\.00[345] ahead", world.table().text)


async def test_six_players_with_late_doubled_and_barred_presses(world):
    await race(world, world.players)
    seat = next(seat for seat in range(1, 6) if right_call(world, seat))
    call, caller = right_call(world, seat), world.players[seat]
    await world.press(world.ann, wrong_call(world, 0))
    for _ in range(2):
        await world.press(caller, call)
    await world.wait(0.6)
    assert re.search(r"\*\*Ann\*\* 🚫 You have no s", world.table().text)
    assert world.table().text.count("🚫") == 1
    assert (await world.press(world.ann, "SNIP SNAP")).refusal == "CallIgnored"
    assert (await world.press(world.owner, "Sun")).refusal == "not_playing"
    while "🏆" not in world.table().text:
        if "Call your match" in world.table().text:
            for seat in range(1, 6):
                if call := right_call(world, seat):
                    await world.press(world.players[seat], call)
                    break
        await world.wait(2.2)
    assert "Ann, 5 dice left" in world.table().alts[-1]


async def test_six_players_hammering_stay_within_five_edits_in_five_seconds(world):
    await race(world, world.players)
    edits = []
    for tick in range(60):
        mark, seat = world.mark(), tick % 6
        await world.press(world.players[seat], LABELS[tick * 7 % 10])
        await world.wait(0.15)
        edits += [tick * 0.15 for r in world.env.http_requests[mark:] if r.method == "PATCH" and "/channels" in r.path]
    assert len(edits) >= 3 and min(later - earlier for earlier, later in pairwise(edits)) >= 1


async def test_a_press_before_the_dice_or_for_an_earlier_roll_does_not_count(world):
    await race(world, [world.ann, world.bob])
    await world.press(world.bob, right_call(world, 1))
    await world.wait(0.6)
    delayed = await delayed_press(world, world.ann, "Sun")
    await until(world, "Get ready")
    await world.dispatch("interaction", delayed)
    await world.press(world.ann, "Sun")
    await world.wait(0.5)
    assert world.private(world.ann) == []  # a line would push the buttons up just as the dice appear
    await until(world, "Call your match")
    assert "**Ann** ⏱️ Too early" in world.table().text and "**Bob** · 5 left" in world.table().text
    await world.press(world.ann, right_call(world, 0))
    await until(world, "**Ann** ✅")
    await until(world, "Call your match")
    assert "**Ann** · 5 left" in world.table().text


async def test_double_taps_on_ready_leave_nothing_under_the_race(world):
    await world.start("snipsnap", [world.ann, world.bob])
    for player, answer in ((world.ann, "You are ready"), (world.bob, "already on")):
        await world.press(player, "Ready")
        assert answer in await world.press(player, "Ready")
    await until(world, "Call your match")
    assert world.private(world.ann) == world.private(world.bob) == []


async def test_a_race_begun_just_after_a_start_is_not_taken_for_an_interrupted_one(world):
    await world.start("snipsnap", [world.ann, world.bob])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Referee, "recover", lambda _: asyncio.sleep(0))  # presses come in before discord.py is ready
        await world.restart(down_for=2)
    for player in (world.ann, world.bob):
        await world.press(player, "Ready")
    await world.dispatch("ready")
    await world.wait(2)
    assert "Get ready" in world.table().text


async def test_a_restart_in_mid_roll_keeps_settled_calls_and_offers_a_fresh_roll(world):
    await race(world, world.players[:3])
    seat = next(seat for seat in range(3) if right_call(world, seat) not in (None, "SNIP SNAP"))
    await world.press(world.players[seat], right_call(world, seat))
    await world.wait(0.6)
    await world.press(world.players[seat], wrong_call(world, seat))  # its window is still open
    await world.restart()
    await world.wait(2)
    assert "Ready for a fresh roll" in world.table().text
    await world.press(world.ann, "Ready")
    await world.restart(down_for=20)
    await world.wait(10)
    await until(world, "Call your match")
    assert [len(row) for row in rows(world)] == [5 if each == seat else 6 for each in range(3)]


async def test_an_abandoned_race_pauses_and_then_closes(world):
    await race(world, [world.ann, world.bob])
    await world.wait(80)
    assert "Paused" in world.table().text
    await world.wait(HOUR)
    assert "closed" in world.table().text


async def test_a_computer_calls_in_a_human_time_and_does_not_play_on_alone(world):
    await race(world, [world.ann], computers=1, level="hard")
    await until(world, "is over")
    assert 0.8 < float(re.search(r"\*\*Sleet\*\* ✅ \S+ (\d+\.\d\d) s", world.table().text)[1]) < 6
    await world.wait(120)
    assert "Paused" in world.table().text and (await world.stored()).state.roll == 3


async def test_a_race_is_live_only(world):
    await race(world, [world.ann, world.bob])
    await world.press(world.ann, "Menu")
    assert "slow" not in world.panel(world.ann).verbs
    await world.tap(world.ann, "Resign", "Yes, resign")
    await world.wait(2)
    assert "Bob wins" in world.table().text


async def test_a_newcomers_introduction_gets_out_of_the_way_when_they_are_ready(world):
    await world.start("snipsnap", [world.ann, world.bob], dismiss=False)
    await world.press(world.ann, "Ready")
    assert world.panel(world.ann) is None and "New to this game?" in world.panel(world.bob).text


async def test_calls_on_a_message_that_a_crash_left_behind_do_not_put_off_its_repair(world):
    await race(world, [world.ann, world.bob])
    world.bot.tables.repository.announce = lambda table_id: None  # it dies before it shows anything more
    with world.env.time_context():
        await world.bot.tables.repository.update(1, racing.pause)
    await world.restart()
    await world.press(world.ann, "SNIP SNAP")
    assert "Ready" in world.table().labels


async def warm_up_dice(world, player):
    for _ in range(10):
        await world.wait(0.5)
        if "Call your match" in (panel := world.panel(player)).text:
            return panel
    raise AssertionError(panel.text)


async def test_a_warm_up_is_private_and_shows_reaction_times(world):
    await world.slash(world.ann, "snipsnap play")
    lobby = world.table().text
    await world.press(world.bob, "Warm up")
    assert await world.tap(world.bob, "Sun") == ""
    calls, times = [], []
    for number in range(5):
        panel = await warm_up_dice(world, world.bob)
        assert ("Too early" in panel.text) == (number == 0)
        calls.append(right_call(world, 0, panel))
        await world.wait(1 + number)
        second_tap = await delayed_press(world, world.bob, calls[-1], panel)
        await world.tap(world.bob, wrong_call(world, 0, panel) if number == 0 else calls[-1])
        answer = world.panel(world.bob).text
        await world.dispatch("interaction", second_tap)
        assert world.panel(world.bob).text == answer
        if number == 0:
            assert "You have no" in answer and f"right call was {calls[0].upper()}" in answer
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
    await world.press(world.ann, "Warm up")
    await warm_up_dice(world, world.ann)
    await world.restart()
    await world.tap(world.ann, "Sun")
    assert "Get ready" in world.panel(world.ann).text
    await world.press(world.bob, "Warm up")
    await world.press(world.ann, "Start")
    await world.press(world.bob, "Ready")
    assert (await world.tap(world.ann, "Sun")).refusal == "warm_up_over"
    await world.wait(5)
    assert not any(said("warm-up") in seen.text.lower() for seen in world.private(world.ann) + world.private(world.bob))


async def test_a_warm_up_left_from_before_a_restart_is_not_judged_by_a_newer_ones_dice(world):
    await world.slash(world.ann, "snipsnap play")
    await world.press(world.ann, "Warm up")
    old = await warm_up_dice(world, world.ann)
    await world.restart()
    await world.press(world.ann, "Warm up")
    await warm_up_dice(world, world.ann)
    await world.press(world.ann, "Sun", old)
    (panel,) = world.private(world.ann)
    assert "Warm-up 1 of 5" in panel.text
