import re

import pytest
from PIL import ImageSequence

from bot.engine.aim import Aim
from tests.cogs.snowp_player import play_to_the_end, two_players
from tests.wording import said


@pytest.mark.slow
async def test_one_press_after_asking_for_a_computer_the_game_is_on_and_can_be_played_out(world):
    await world.slash(world.ann, "snowp play", computers=1)
    await world.press(world.ann, "Start")
    assert "'s turn: stop" in world.table().text
    await play_to_the_end(world, by_buttons=400)
    (table,) = world.public()
    assert "Round 3 is over" in table.text and "🏆" in table.text
    assert table.alts[-1].startswith("Snowp results. 1st")
    assert world.pings() == []


@pytest.mark.slow
async def test_a_whole_game_with_a_restart_after_every_move(world):
    await world.start("snowp", [world.ann, world.bob], rounds=1, double_action=True)
    await play_to_the_end(world, between=world.restart, by_buttons=400)
    assert len(world.public()) == 1


def aim_shown(world, player):
    angle, power = re.search(r"Angle \*\*(.+)°\*\* · Power \*\*(.+)\*\*", world.panel(player).text).groups()
    return float(angle.replace("−", "-")), float(power)


@pytest.mark.slow
async def test_a_whole_game_by_slash_commands_with_six_in_teams(world):
    await world.start("snowp", world.players, rounds=1)
    await play_to_the_end(world, by_buttons=0)
    assert len((await world.stored()).outcome.winners) % 2 == 0


async def test_a_flick_takes_three_presses_and_the_panel_then_shows_the_replay_and_goes(world):
    mover, _ = await two_players(world)
    await world.press(mover, "Aim")
    first = world.panel(mover).data()
    await world.choose(mover, "target", "4")
    assert world.panel(mover).data() != first
    angle, power = aim_shown(world, mover)
    await world.tap(mover, "Flick")
    assert (
        f"You aimed {Aim(angle, power)}, and it flew " in world.panel(mover).text
        and said("You aimed") not in world.table().text
    )
    assert world.panel(mover).picture().n_frames > 15
    assert world.panel(mover).data() == world.table().data()
    await world.wait(15 * 60)
    assert world.private(mover) == []


async def test_nudges_add_up_keep_their_ids_and_survive_a_restart(world):
    mover, _ = await two_players(world)
    await world.press(mover, "Aim")
    (angle, power), ids = aim_shown(world, mover), [b["custom_id"] for b in world.panel(mover).buttons]
    await world.tap(mover, "↻ 5°", "↻ 2°", "↻ 2°", "+6")
    await world.restart()
    await world.tap(mover, "↺ 2°", "−2")
    assert aim_shown(world, mover) == pytest.approx((angle + 7, power + 4))
    assert [b["custom_id"] for b in world.panel(mover).buttons] == ids
    await world.press(mover, "Aim")
    assert aim_shown(world, mover) == pytest.approx((angle + 7, power + 4))
    assert len(world.private(mover)) == 1


async def test_the_form_takes_exact_numbers_even_across_a_restart_and_bad_ones_lose_nothing(world):
    mover, _ = await two_players(world)
    await world.press(mover, "Aim")
    await world.tap(mover, "Type numbers")
    await world.restart()
    await world.fill(mover, angle="−12,5°", power="80 %")
    assert aim_shown(world, mover) == (-12.5, 80)
    await world.tap(mover, "Type numbers")
    assert (await world.fill(mover, angle="5", power="lots")).refusal == "bad_power"
    await world.tap(mover, "Type numbers")
    await world.fill(mover, angle="", power="33")
    assert aim_shown(world, mover) == (-12.5, 33)
    assert not any(said("1 to 100") in seen.text for seen in world.private(mover))


async def test_bad_numbers_bystanders_and_players_out_of_turn_get_a_private_answer_and_change_nothing(world):
    mover, other = await two_players(world)
    before = (await world.stored()).row.version
    for angle, power, answer in (("200", "50", "−180 to 180"), ("nan", "50", "−180 to 180"), ("0", "inf", "1 to 100")):
        assert answer in await world.slash(mover, "snowp flick", angle=angle, power=power)
    assert f"waiting on {mover.user.global_name}" in await world.slash(other, "snowp flick", angle="0", power="50")
    assert (await world.press(other, "Aim")).refusal == "NotYourTurn"
    assert (await world.press(world.cat, "Aim")).refusal == "not_playing"
    assert (await world.slash(world.cat, "snowp flick", angle="0", power="50")).refusal == "not_playing"
    assert (await world.stored()).row.version == before
    assert len(world.public()) == 1
    await world.wait(60)
    assert world.private(other) == world.private(world.cat) == []


async def test_a_panel_left_from_an_earlier_turn_is_refused(world):
    mover, other = await two_players(world)
    await world.press(mover, "Aim")
    old = world.panel(mover)
    await world.restart()  # or the bot would clear the old panel away
    await world.slash(mover, "snowp flick", angle="180", power="5")
    assert (await world.press(mover, "Flick", old)).refusal == "NotYourTurn"
    await world.slash(other, "snowp flick", angle="180", power="5")
    assert (await world.press(mover, "Flick", old)).refusal == "stale"
    old = world.panel(mover)  # which has been drawn afresh
    await world.restart()
    await world.resign(other)
    assert (await world.press(mover, "Flick", old)).refusal == "game_over"
    assert (await world.stored()).row.moves == 3


async def test_a_live_replay_stays_until_three_seconds_after_it_ends(world):
    mover, other = await two_players(world)
    await world.slash(mover, "snowp flick", angle="180", power="5")
    first = world.table()
    length = sum(frame.info["duration"] for frame in ImageSequence.Iterator(first.picture())) / 1000 - 300.22
    await world.slash(other, "snowp flick", angle="170", power="5")
    await world.wait(length + 2.9)
    assert world.table().text == first.text
    await world.wait(0.2)
    assert world.table().text.count(" missed.") == 2


async def test_with_several_tables_waiting_the_command_asks_which_and_autocompletes_it(world):
    for _ in range(2):
        await world.start("snowp", [world.ann], computers=1, level="easy", double_action=True)
    await world.wait(60)
    assert "option: 1 or 2" in await world.slash(world.ann, "snowp flick", angle="180", power="5")
    choices = await world.ann.autocomplete(world.channel, "snowp flick", "table", "")
    assert [(c["name"], c["value"]) for c in choices] == [("Table 1, with Mitten", "1"), ("Table 2, with Mitten", "2")]
    await world.slash(world.ann, "snowp flick", angle="180", power="5", table="#2")
    assert ["Ann missed." in table.text for table in world.public()] == [False, True]
    assert (
        await world.slash(world.ann, "snowp flick", angle="0", power="5", table="9999999999")
    ).refusal == "NoSuchTable"
    assert (await world.slash(world.ann, "snowp flick", angle="0", power="5", table="mine")).refusal == "not_a_table"


async def test_after_a_miss_the_panel_offers_the_glove(world):
    mover, _ = await two_players(world, double_action=True)
    await world.slash(mover, "snowp flick", angle="180", power="2")
    assert "Flick with the glove" in world.panel(mover).labels
    await world.tap(mover, "Keep the glove")
    await world.wait(10)
    assert "kept the glove" in world.table().text
    assert world.panel(mover).labels == ["Check now"]


async def test_warm_up_flicks_are_private_and_change_nothing(world):
    await world.slash(world.ann, "snowp play", computers=1, teams=False)
    await world.warm_up(world.ann)
    await world.tap(world.ann, "Try with the aid", "+2", "Flick")
    assert world.panel(world.ann).picture().format == "GIF"
    assert "only practice" in world.panel(world.ann).text
    await world.tap(world.ann, "Warm up again")
    assert (await world.stored()).row.version == 2  # opened, and shown
    await world.press(world.ann, "Start")
    assert (await world.tap(world.ann, "Flick")).refusal == "warm_up_over"


async def test_a_hint_is_offered_only_at_a_table_with_one_person_and_sets_the_aim(world):
    mover, _ = await two_players(world)
    await world.press(mover, "Aim")
    assert "hint" not in world.panel(mover).verbs
    await world.start("snowp", [world.cat], computers=1, level="easy")
    await world.wait(60)
    await world.press(world.cat, "Aim")
    await world.tap(world.cat, "↻ 5°", "↻ 5°", "↻ 5°", "↻ 5°", "↻ 5°", "↻ 5°")
    wide = aim_shown(world, world.cat)
    await world.tap(world.cat, "Hint")
    assert ", which catches 1 " in world.panel(world.cat).text
    assert aim_shown(world, world.cat) != wide
