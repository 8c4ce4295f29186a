import asyncio
import re
from itertools import pairwise

import pytest

from bot.tables.changes import racing
from bot.tables.timing.referee import Referee
from tests.cogs.snipsnap_player import SNIP, dice, die, race, right_call, rows, until, wrong_call
from tests.world import HOUR


async def click(player, seen, call):
    return await player.click(seen.message, **{"label" if call == SNIP else "custom_id": call})


async def delayed_press(world, player, label, on=None):
    """A real press, held up on its way to the bot."""
    held = []

    async def hold(interaction):
        held.append(interaction)

    world.bot.on_interaction = hold
    await click(player, on or world.table(), label)
    del world.bot.on_interaction
    return held[0]


def shape(seen):
    lines = [re.match(r"(-?#+ )?", line)[0] for line in seen.text.splitlines()]
    return lines, [(c["type"], c.get("label"), c.get("custom_id")) for c in seen.components]


async def test_two_players_race_to_the_end_in_a_message_of_one_shape(world):
    await world.start("snipsnap", [world.ann, world.bob])
    await world.press(world.ann, "Ready")
    assert (await world.press(world.ann, "Ready")).refusal == "AlreadyReady"
    await world.wait(2)
    assert "Waiting for Bob" in world.table().text
    await world.press(world.bob, "Ready")
    shapes, mark = [], world.mark()
    for _ in range(6):
        for stage in ("Get ready", "Grab a match"):
            await until(world, stage)
            shapes.append(shape(world.table()))
            assert any(rows(world)) == (stage != "Get ready")
        await world.wait(1)
        await world.press(world.bob, right_call(world, 1))
        await world.wait(1)
        if "🏆" not in world.table().text:
            shapes.append(shape(world.table()))
            assert re.search(r"Bob: \*\*[A-Z]+ SNAP!", world.table().text)
            assert not any(
                "attachment://" in str(r.json) for r in world.env.http_requests[mark:] if r.path.startswith("/channels")
            )
    assert "Bob is out of dice, and wins!" in world.table().text and len(world.table().media) == 1
    assert all(each == shapes[0] for each in shapes)
    assert [label for _, label, _ in shapes[0][1] if label] == [SNIP, "Menu"]


async def test_the_times_and_the_margin_stay_up_until_the_next_dice(world):
    await race(world, [world.ann, world.bob])
    call = right_call(world, 0)
    await world.press(world.ann, call)
    await world.wait(0.08)
    await world.press(world.bob, right_call(world, 1))
    await world.wait(0.5)
    result = r"\*\*Ann\*\* ✅ \S+ (\d\.\d\d) s, 0\.08 ahead.*Too late, (\d\.\d\d) s"
    first, second = re.search(result, world.table().text, re.S).groups()
    assert float(second) - float(first) == pytest.approx(0.08, abs=0.011)
    await until(world, "Get ready")
    assert re.search(result, world.table().text, re.S) and rows(world) == [[], []]
    await until(world, "Grab a match")
    assert "**Ann** · 5 left" in world.table().text


async def test_the_next_dice_come_within_five_seconds_of_the_call_that_ends_a_roll(world):
    await race(world, world.players)
    for seat in range(5):
        await world.press(world.players[seat], wrong_call(world, seat))
    await world.wait(0.55)  # the edit that shows those calls holds up the next
    called = world.env.now()
    await world.press(world.players[5], wrong_call(world, 5))
    await until(world, "is over", step=0.1)
    await until(world, "Grab a match", step=0.1)
    assert (world.env.now() - called).total_seconds() <= 5


async def test_a_call_at_the_very_end_of_a_recap_is_late_and_not_early(world):
    await race(world, [world.ann, world.bob])
    await world.press(world.ann, right_call(world, 0))
    await world.wait(1.4)
    await world.press(world.bob, die(world, 0))
    await world.wait(0.7)
    assert "Get ready" in world.table().text and "Too late" in world.table().text and world.private(world.bob) == []


async def test_a_call_counts_though_its_acknowledgement_fails(world):
    await race(world, [world.ann, world.bob])
    call = right_call(world, 0)
    world.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    assert not (await click(world.ann, world.table(), call)).acknowledged
    await world.wait(0.1)
    await world.press(world.bob, right_call(world, 1))
    await world.wait(0.5)
    assert re.search(r"\*\*Ann\*\* ✅ .* 0\.10 ahead", world.table().text)
    world.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    mark = world.mark()
    await click(world.owner, world.table(), call)
    assert not any("/webhooks" in request.path for request in world.env.http_requests[mark:])


async def test_calls_are_judged_by_discords_timestamps_and_not_by_arrival(world):
    await race(world, [world.ann, world.bob])
    call = right_call(world, 0)
    delayed = await delayed_press(world, world.ann, call)
    await world.wait(0.004)
    await world.press(world.bob, right_call(world, 1))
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
    assert re.search(r"\*\*Ann\*\* 🚫 No s\w+$", world.table().text, re.M)
    assert world.table().text.count("🚫") == 1
    assert (await world.press(world.ann, "SNIP SNAP")).refusal == "CallIgnored"
    assert (await world.press(world.owner, die(world, 0))).refusal == "not_playing"
    while "🏆" not in world.table().text:
        if "Grab a match" in world.table().text:
            for seat in range(1, 6):
                if call := right_call(world, seat):
                    await world.press(world.players[seat], call)
                    break
        await world.wait(2.2)
    assert "Ann, 5 dice left" in world.table().alts[-1]


@pytest.mark.slow
async def test_six_players_hammering_stay_within_five_edits_in_five_seconds(world):
    await race(world, world.players)
    edits = []
    for tick in range(60):
        mark, seat = world.mark(), tick % 6
        await world.press(world.players[seat], die(world, tick * 5 % 6, tick % 5))
        await world.wait(0.15)
        edits += [tick * 0.15 for r in world.env.http_requests[mark:] if r.method == "PATCH" and "/channels" in r.path]
    assert len(edits) >= 3 and min(later - earlier for earlier, later in pairwise(edits)) >= 1


async def test_a_press_before_the_dice_or_for_an_earlier_roll_does_not_count(world):
    await race(world, [world.ann, world.bob])
    await world.press(world.bob, right_call(world, 1))
    await world.wait(0.6)
    delayed = await delayed_press(world, world.ann, die(world, 1))
    await until(world, "Get ready")
    await world.dispatch("interaction", delayed)
    await world.press(world.ann, die(world, 1))
    await world.press(world.bob, die(world, 1))
    await world.wait(0.5)
    assert world.private(world.ann) == []  # a line would push the buttons up just as the dice appear
    await until(world, "Grab a match")
    assert "**Ann** ⏱️ Too early" in world.table().text and "**Bob** · 5 left" in world.table().text
    await world.press(world.ann, right_call(world, 0))
    await until(world, "**Ann** ✅")
    await until(world, "Grab a match")
    assert "**Ann** · 5 left" in world.table().text


async def test_a_press_held_up_until_the_next_dice_is_not_judged_against_them(world):
    await race(world, [world.ann, world.bob])
    delayed = [await delayed_press(world, world.ann, call) for call in (SNIP, die(world, 1))]
    await world.press(world.bob, right_call(world, 1))
    await until(world, "Get ready")
    delayed.append(await delayed_press(world, world.ann, die(world, 1, 1)))
    await until(world, "Grab a match")
    for press in delayed:
        await world.dispatch("interaction", press)
    await world.wait(2)
    assert (await world.stored()).state.calls == ()


async def test_your_own_die_and_an_empty_place_cost_nothing_and_a_wrong_grab_brings_a_die_back(world):
    await race(world, [world.ann, world.bob])
    await world.press(world.ann, right_call(world, 0))
    await until(world, "Get ready")
    await until(world, "Grab a match")
    for place in range(6):
        assert await world.press(world.ann, die(world, 0, place)) == ""
    await world.press(world.bob, die(world, 0, 5))
    await world.wait(1.2)
    assert "**Ann** 👉 Own die" in world.table().text and (await world.stored()).state.calls == ()
    await world.press(world.ann, wrong_call(world, 0))
    await until(world, "+1 die")
    assert "You" not in world.table().text
    await until(world, "Get ready")
    await until(world, "Grab a match")
    assert len(rows(world)[0]) == 6


@pytest.mark.parametrize(
    ("names", "tags"),
    [
        ("Ann Bob Cat Dan Eve Fox", "Ann Bob Cat Dan Eve Fox"),
        ("Marta Martin Cat Dan Eve Fox", "1 2 3 4 5 6"),
    ],
)
async def test_six_rows_take_all_forty_components_and_each_has_its_owners_tag_and_emblem(world, names, tags):
    await race(world, [world.member(name, f"player{seat}") for seat, name in enumerate(names.split())])
    assert len(world.table().components) == 40
    assert [buttons[-1]["label"] for buttons in dice(world).values()] == tags.split()
    listed = re.findall(r"<:([a-z]+)_\S+ \*\*(\S+?)[ *]", world.table().text)
    assert [tag for _, tag in listed] == tags.split()
    emblems = [{button["emoji"]["name"].split("_")[1] for button in buttons} for buttons in dice(world).values()]
    assert emblems == [{emblem} for emblem, _ in listed] and len(set(dict(listed))) == 6


async def test_a_stand_in_is_marked_and_the_rules_know_of_it_at_once(world):
    await race(world, world.players[:3])
    await world.resign(world.cat)
    await world.wait(1.2)
    assert re.findall(r"🤖 \*\*(\w+)", world.table().text) == ["Cat"]
    assert (await world.stored()).state.stand_ins == (2,)


async def test_a_series_takes_a_break_after_each_game(world):
    await race(world, [world.ann, world.bob], games=3)
    for _ in range(6):
        await until(world, "Grab a match")
        await world.press(world.ann, right_call(world, 0))
        await world.wait(1.7)
    await world.wait(8)
    assert "Ann wins the game" in world.table().text and "**Ann** 🏅 1 game won" in world.table().text
    await world.wait(2)
    assert "Get ready" in world.table().text


async def test_a_button_from_before_the_dice_were_buttons_is_never_judged(world):
    await race(world, [world.ann, world.bob])
    old = await delayed_press(world, world.ann, SNIP)
    old.data["custom_id"] = "snipsnap:call:1:1:sun"
    old.message.components.pop()
    await world.restart()
    await world.dispatch("interaction", old)
    assert "fresh one" in world.private(world.ann)[-1].text and (await world.stored()).state.calls == ()
    await world.wait(2)
    assert "Ready" in world.table().labels


async def test_double_taps_on_ready_leave_nothing_under_the_race(world):
    await world.start("snipsnap", [world.ann, world.bob])
    for player, answer in ((world.ann, "You are ready"), (world.bob, "already on")):
        await world.press(player, "Ready")
        assert answer in await world.press(player, "Ready")
    await until(world, "Grab a match")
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
    await until(world, "Grab a match")
    assert [len(row) for row in rows(world)] == [5 if each == seat else 6 for each in range(3)]


async def test_a_called_player_who_turns_up_without_pressing_ready_is_waited_for_only_briefly(world):
    await world.start("snipsnap", [world.ann, world.bob])
    await world.press(world.ann, "Ready")
    await world.restart(down_for=HOUR)
    await world.wait(60)
    assert "Ready" in world.table().labels
    await world.press(world.bob, "Menu")
    await world.tap(world.bob, "Offer to end unscored")
    await world.wait(31)
    assert "Ready" not in world.table().labels


async def test_an_abandoned_race_pauses_and_then_closes(world):
    await race(world, [world.ann, world.bob])
    await world.wait(80)
    assert "Paused" in world.table().text
    await world.wait(HOUR)
    assert "closed" in world.table().text


async def test_a_computer_calls_in_a_human_time_and_does_not_play_on_alone(world):
    await race(world, [world.ann], computers=1, level="hard")
    await until(world, "is over")
    assert 0.8 < float(re.search(r"\*\*Sleet\*\* ✅ \S+ (\d+\.\d\d) s", world.table().text)[1]) < 8
    await world.wait(120)
    assert "Paused" in world.table().text and (await world.stored()).state.roll == 3


async def test_a_race_is_live_only(world):
    await race(world, [world.ann, world.bob])
    await world.press(world.ann, "Menu")
    assert "slow" not in world.panel(world.ann).verbs
    await world.tap(world.ann, "Resign", "Yes, resign")
    await world.wait(2)
    assert "aborted" in world.table().text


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
