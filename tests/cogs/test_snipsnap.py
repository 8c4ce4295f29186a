import re
from itertools import pairwise

import pytest

from bot.tables.changes import racing
from cogs.snipsnap.message import EMOJI
from tests.world import HOUR

LABELS = ["Snow", "Star", "Shark", "Sun", "Shoe", "Splat", "Surf", "Snake", "Sock", "SNIP SNAP"]
BY_EMOJI = dict(zip(EMOJI.values(), LABELS, strict=True))


def rows(world):
    """Each seat's dice, read from the message as a player reads them."""
    return [[BY_EMOJI.get(die) for die in row.split()] for row in re.findall(r"^# (.*)$", world.table().text, re.M)]


def right_call(world, seat):
    table = rows(world)
    matches = [face for face in LABELS if sum(face in row for row in table) > 1]
    return next((face for face in matches if face in table[seat]), None) if matches else "SNIP SNAP"


def wrong_call(world, seat):
    return next(face for face in LABELS if face not in rows(world)[seat])


async def until(world, words, step=0.5):
    for _ in range(200):
        if words in world.table().text:
            return
        await world.wait(step)
    raise AssertionError(f"never saw {words!r} in {world.table().text!r}")


async def race(world, players, **options):
    await world.start("snipsnap", players, **options)
    for player in players:
        await world.press(player, "Ready")
    await until(world, "Call your match")
    await world.wait(1.2)


async def delayed_press(world, player, label):
    """A real press, held up on its way to the bot."""
    held = []

    async def hold(interaction):
        held.append(interaction)

    world.bot.on_interaction = hold
    await player.click(world.table().message, label=label)
    del world.bot.on_interaction
    return held[0]


def shape(seen):
    lines = [re.match(r"(-?#+ )?", line)[0] for line in seen.text.splitlines()]
    return lines, seen.picture().size, [(c["type"], c.get("label")) for c in seen.components]


async def test_two_players_race_to_the_end_in_a_message_of_one_shape(world):
    await world.start("snipsnap", [world.ann, world.bob])
    await world.press(world.ann, "Ready")
    assert "You are ready" in await world.press(world.ann, "Ready")
    await world.wait(2)
    assert "Waiting for Bob" in world.table().text
    await world.press(world.bob, "Ready")
    shapes = []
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
    assert "Bob is out of dice, and wins!" in world.table().text
    assert all(each == shapes[0] for each in shapes)
    assert [label for _, label in shapes[0][2] if label] == [*LABELS, "Menu"]


async def test_the_recap_gives_the_times_and_the_margin(world):
    await race(world, [world.ann, world.bob])
    call = right_call(world, 0)
    await world.press(world.ann, call)
    await world.wait(0.08)
    await world.press(world.bob, call)
    await world.wait(0.5)
    first, second = re.search(
        r"\*\*Ann\*\* (\d\.\d\d) s, 0\.08 ahead.*too late, (\d\.\d\d) s", world.table().text, re.S
    ).groups()
    assert float(second) - float(first) == pytest.approx(0.08, abs=0.011)
    assert "**Ann** · 5 left" in world.table().text


async def test_calls_are_judged_by_discords_timestamps_and_not_by_arrival(world):
    await race(world, [world.ann, world.bob])
    call = right_call(world, 0)
    delayed = await delayed_press(world, world.ann, call)
    await world.wait(0.2)
    await world.press(world.bob, call)
    await world.dispatch("interaction", delayed)
    await world.wait(0.5)
    assert re.search(r"\*\*Ann\*\* .* s, 0\.20 ahead", world.table().text)


async def test_six_players_with_late_doubled_and_barred_presses(world):
    await race(world, world.players)
    seat = next(seat for seat in range(1, 6) if right_call(world, seat))
    call, caller = right_call(world, seat), world.players[seat]
    await world.press(world.ann, wrong_call(world, 0))
    for _ in range(2):
        await world.press(caller, call)
    await world.wait(0.6)
    assert re.search(r"\*\*Ann\*\* · 🚫 \S+ has none", world.table().text)
    assert world.table().text.count("🚫") == 1
    assert "out of this roll" in await world.press(world.ann, "SNIP SNAP")
    assert "not playing" in await world.press(world.owner, "Sun")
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
    await world.wait(3.5)
    delayed = await delayed_press(world, world.ann, "Sun")
    await until(world, "Get ready")
    await world.dispatch("interaction", delayed)
    assert "earlier roll" in world.private(world.ann)[-1].text
    await world.press(world.ann, "Sun")
    await world.wait(0.5)
    assert "Too early" in world.private(world.ann)[-1].text
    await until(world, "Call your match")
    await world.wait(2)
    assert "🚫" not in world.table().text and world.private(world.ann) == []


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
    assert 0.8 < float(re.search(r"\*\*Flurry\*\* (\d+\.\d\d) s", world.table().text)[1]) < 6
    await world.wait(120)
    assert "Paused" in world.table().text and (await world.stored()).state.roll == 3


async def test_a_race_is_live_only(world):
    await race(world, [world.ann, world.bob])
    await world.press(world.ann, "Menu")
    assert "Switch to async" not in world.panel(world.ann).labels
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
        await world.bot.tables.repository.change(1, racing.pause)
    await world.restart()
    await world.press(world.ann, "SNIP SNAP")
    assert "Ready" in world.table().labels
