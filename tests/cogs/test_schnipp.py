import re

import pytest

from bot.games.schnipp.model import Options, Phase
from cogs.schnipp.cog import RULES
from renderers.kit.encode import HOLDS_MS
from tests.cogs.schnipp_player import arrange, play_to_the_end, take_turn
from tests.games.schnipp.positions import by_default, flick, flick_towards, foul, match, throw_in
from tests.slow import slow_after_the_first
from tests.wording import said
from tests.world import DAY


def choices(world, player, verb):
    return [option["label"] for option in world.panel(player).menu(verb)["options"]]


async def position(world):
    return (await world.stored()).state.position


@pytest.mark.slow
async def test_two_people_play_a_match_through_a_restart_of_the_bot(world):
    await world.start("schnipp", [world.ann, world.bob], goals=1)
    await take_turn(world, world.ann)
    await world.restart(10)
    await play_to_the_end(world)
    (table,) = world.public()
    assert re.search(r"🏆 (Ann|Bob) wins 1–0!", table.text)


@pytest.mark.slow
async def test_three_play_async_with_a_computer_for_a_partner(world):
    await world.slash(world.ann, "schnipp play", computers=1, pace="async", goals=1, poodles=True)
    await world.press(world.bob, "Join")
    await world.press(world.ann, "Start")
    await play_to_the_end(world)
    assert world.table().alts[-1].startswith("Schnipp Es! results.")


@pytest.mark.slow
async def test_four_play_on_clay_with_a_thrown_referee(world):
    await world.start("schnipp", world.players[:4], goals=1, surface="clay", thrown_referee=True)
    told = []

    async def listen():
        told.append(world.table().text)

    await play_to_the_end(world, listen, experts=[world.ann, world.cat])
    assert re.search(r"🏆 (Ann & Cat|Bob & Dan) win 1–0!", world.table().text)
    assert all(any(re.search(f"> .*{name}.* flick", text) for text in told) for name in ("Ann", "Bob", "Cat", "Dan"))
    assert any("threw the referee" in text for text in told)


def test_the_rules_fit_their_page():
    assert len(RULES) <= 2500


@pytest.mark.slow
async def test_a_formation_is_previewed_and_kept_from_the_other_side(world):
    await world.start("schnipp", [world.ann, world.bob])
    await world.press(world.ann, "Change formation")
    await world.choose(world.ann, "who", "formation Wings")
    assert "2 at 255, 110" in world.panel(world.ann).alts[0]
    await world.tap(world.ann, "Place them")
    await world.wait(10)
    assert "255, 110" not in world.table().alts[0]
    await world.press(world.bob, "Ready")
    assert "3 at 255, 290" in world.table().alts[0]


async def test_the_panel_opens_on_the_best_pawn_and_a_flick_leads_to_the_next(world):
    await arrange(world, match((450, 200), {2: (400, 190)}, {1: (570, 200)}))
    await world.press(world.ann, "Aim")
    assert world.panel(world.ann).alts[0].startswith("Pawn 2, aiming")
    assert {"Shoot at goal", "Play it left", "Play it right", "Block their way to your goal"} <= set(
        choices(world, world.ann, "target")
    )
    await world.tap(world.ann, "Pawn 3", "Type numbers")
    await world.fill(world.ann, angle="10", power="5")
    await world.tap(world.ann, "Flick")
    assert "Ann flicked pawn 3." in world.table().text and "You aimed 10° at power 5" in world.panel(world.ann).text
    assert world.panel(world.ann).picture().is_animated
    assert "3 flicks left" in world.panel(world.ann).text and "Pawn 3 (2 left)" in world.panel(world.ann).labels
    await world.tap(world.ann, "End the move")
    assert await world.waited_on() == [world.bob]


async def test_the_panel_warns_of_a_tumble_and_of_a_foul(world):
    await arrange(world, match((590, 100), {1: (100, 100), 2: None, 3: None}, {1: (100, 160)}))
    await world.press(world.ann, "Aim")
    for angle, power, warning in (("0", "90", None), ("0", "95", "may tumble"), ("90", "60", "yellow card")):
        await world.tap(world.ann, "Type numbers")
        await world.fill(world.ann, angle=angle, power=power)
        assert warning in world.panel(world.ann).text if warning else "⚠️" not in world.panel(world.ann).text


async def test_the_flick_command_scores_and_says_why_when_it_cannot(world):
    await arrange(world, match((520, 200), {1: (480, 200), 3: None}))
    assert (await world.slash(world.ann, "schnipp flick", pawn=3, angle="0", power="40")).refusal == "no_such_pawn"
    assert (await world.slash(world.ann, "schnipp flick", pawn=1, angle="0", power="lots")).refusal == "bad_power"
    assert "Ann" in await world.slash(world.bob, "schnipp flick", pawn=1, angle="0", power="40")
    assert await world.slash(world.ann, "schnipp flick", pawn=1, angle="0°", power="40 %") == ""
    assert "GOAL for Ann! It's 1–0 to Ann." in world.table().text
    assert (await world.slash(world.ann, "schnipp flick", pawn=1, angle="0", power="40")).refusal == "wrong_phase"


async def test_an_illegal_spot_is_shown_and_refused_with_its_rule_and_any_legal_one_can_be_reached(world):
    await arrange(world, throw_in().state)
    await world.press(world.bob, "Place it myself")
    await world.choose(world.bob, "who", "take 1")
    await world.choose(world.bob, "who", "move 2")
    await world.tap(world.bob, "Type a spot")
    assert "millimetres. 0 is the left goal line" in await world.fill(world.bob, across="left", down="")
    await world.tap(world.bob, "Type a spot")
    await world.fill(world.bob, across="275 mm", down="0")
    rule = "Pawn 2 must keep two fingers (36 mm) from"
    assert rule in world.panel(world.bob).text and rule in await world.tap(world.bob, "Place")
    await world.tap(world.bob, "→ 30", "↓ 30", "↓ 5")
    assert "🚫" not in world.panel(world.bob).text
    await world.tap(world.bob, "Place")
    assert (await position(world)).pawn(1, 2).at == (305, 35)
    assert "Bob has put pawn 1 behind the ball and moved pawn 2." in world.table().text


PLACINGS = {
    "goal kick": lambda: flick(match((560, 60), {1: (520, 60)}), power=25).state,
    "corner": lambda: flick(match((40, 330), {1: (80, 330)}), power=25).state,
    "reply": lambda: by_default(throw_in().state),
    "return": lambda: flick_towards(match(), 1, (40, -100), 50).state,
}


@pytest.mark.parametrize("name", slow_after_the_first(PLACINGS))
async def test_every_named_place_is_legal(world, name):
    await arrange(world, PLACINGS[name]())
    (player,) = await world.waited_on()
    await world.press(player, "Place it myself")
    seen = set()
    for place in choices(world, player, "post"):
        assert await world.choose(player, "post", place) == ""
        assert "🚫" not in world.panel(player).text
        seen.add(world.panel(player).data())
    assert len(seen) >= 3 and await world.tap(player, "Place") == ""


async def test_a_goal_kick_can_be_taken_from_either_corner(world):
    await arrange(world, PLACINGS["goal kick"]())
    await world.press(world.bob, "Place it myself")
    assert "Ball at 540, 295" in world.panel(world.bob).alts[0]
    await world.tap(world.bob, "Other corner", "Place")
    assert (await position(world)).ball == (540, 105)


async def test_at_async_pace_a_throw_in_need_not_wait_for_the_other_side(world):
    await arrange(world, throw_in().state, pace="async")
    deadline = (await world.stored()).seats[1].deadline
    await world.press(world.ann, "Place it myself")
    assert "It's not your turn" in world.panel(world.ann).text
    await world.tap(world.ann, "Always take the suggestion")
    assert (await world.stored()).seats[1].deadline == deadline
    await world.press(world.bob, "Place as shown")
    assert "Bob flicks" in world.table().text


async def test_out_of_time_the_suggestion_stands(world):
    await arrange(world, throw_in().state, pace="async")
    await world.wait(DAY)
    assert (await position(world)).phase is Phase.REPLY and "behind the ball" in world.table().text


@pytest.mark.slow
async def test_an_opponent_who_returns_later_sees_the_whole_move(world):
    await arrange(world, match(roll=6), pace="async")
    for pawn in (1, 2, 3) * 2:
        await world.slash(world.ann, "schnipp flick", pawn=pawn, angle="20", power="20")
    last_flick = world.panel(world.ann).picture().n_frames - len(HOLDS_MS)
    table = world.table()
    assert "Bob flicks" in table.text and "> Ann: 6 flicks, 0 on the ball." in table.text
    assert table.picture().n_frames > 2 * last_flick and len(table.data()) < 400_000


async def test_a_red_card_asks_which_pawn_goes(world):
    await arrange(world, foul(yellows=(1, 0)).state)
    await world.press(world.ann, "Choose a pawn")
    await world.tap(world.ann, "Send off pawn 2")
    assert "Ann lost pawn 2" in world.table().text and await world.waited_on() == [world.bob]


async def test_a_flick_can_be_left_to_a_partner(world):
    await arrange(world, match(seats=3), players=3)
    await world.press(world.ann, "Aim")
    assert said("End the move") not in world.panel(world.ann).labels
    await world.tap(world.ann, "Let my partner flick")
    assert await world.waited_on() == [world.cat]


async def test_a_hint_sets_the_pawn_and_the_aim(world):
    state = match((520, 200), {3: (475, 195)}, options=Options(goals=1), roll=2, flicks=((0, 1),))
    await arrange(world, state, players=1, computers=1)
    await world.press(world.ann, "Aim")
    await world.tap(world.ann, "Pawn 2", "Hint")
    assert "Flick pawn 3" in world.panel(world.ann).text and "It scores nearly always." in world.panel(world.ann).text
    await world.tap(world.ann, "Flick")
    assert "Ann wins 1–0!" in world.table().text


async def test_the_lobby_offers_a_kick_off_as_practice(world):
    await world.slash(world.ann, "schnipp play", poodles=True)
    await world.warm_up(world.bob)
    await world.tap(world.bob, "Fine-tune", "↻ 3°", "B")
    assert world.panel(world.bob).picture().format == "GIF" and "only practice" in world.panel(world.bob).text
    assert (await world.stored()).row.state is None


async def test_a_goal_plays_to_its_end_in_the_scorers_panel_though_the_computer_lines_up(world):
    await arrange(world, match((520, 200), {1: (480, 200), 3: None}), players=1, computers=1)
    await world.press(world.ann, "Aim")
    await world.tap(world.ann, "Flick")
    await world.wait(0.5)
    assert [seat.waiting for seat in (await world.stored()).seats] == [True, False]
    panel = world.panel(world.ann)
    assert "GOAL for Ann!" in panel.text and panel.picture().format == "GIF"
    await world.wait(30)
    assert world.panel(world.ann).picture().format == "PNG"
