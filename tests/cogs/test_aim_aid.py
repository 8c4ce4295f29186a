"""When flicks are solved, and what a player has to go on when they are not."""

import json

import pytest

from cogs.snowp.panels import LESSON
from tests.cogs.schnipp_player import arrange
from tests.cogs.snowp_player import miss, two_players
from tests.games.schnipp.positions import match
from tests.games.schnipp.test_judging import UNAIDED
from tests.wording import said

GREEN = 3


def greens(panel):
    return [button["label"] for button in panel.buttons if button["style"] == GREEN]


@pytest.mark.parametrize("game", ["snowp", "schnipp"])
@pytest.mark.parametrize(
    ("options", "is_on"),
    [
        ({"level": "easy"}, True),
        ({"level": "casual"}, False),
        ({"level": "easy", "aim_aid": False}, False),
        ({"level": "hard", "aim_aid": True}, True),
    ],
)
async def test_the_aid_is_on_against_easy_unless_it_is_chosen_and_the_lobby_says_so(world, game, options, is_on):
    await world.slash(world.ann, f"{game} play", computers=1, **options)
    assert ("Aim aid on" if is_on else "Aim aid off") in world.table().text
    await world.press(world.ann, "Start")
    assert (await world.stored()).state.position.options.aim_aid is is_on


async def test_one_press_flicks_with_its_mark_and_only_its_player_learns_the_numbers(world):
    mover, other = await two_players(world, aim_aid=False)
    await world.press(mover, "Aim")
    panel = world.panel(mover)
    marks = greens(panel)
    assert len(marks) == 5 and said(LESSON) in panel.text
    assert not any(word in str(panel.components) for word in ("steady", "long shot"))
    await world.tap(mover, marks[0])
    assert f"at power {marks[0]}, and it flew" in world.panel(mover).text and "power" not in world.table().text
    await world.wait(10)
    await miss(world, other)
    await world.restart()
    await world.wait(10)
    await world.press(mover, "Aim")
    assert said(LESSON) not in world.panel(mover).text and "flew" in world.panel(mover).text
    assert "snowp" in json.dumps((await world.export(mover))["lessons_seen"])


async def test_a_mark_plays_what_it_showed_though_another_bell_has_been_picked(world):
    mover, _ = await two_players(world, aim_aid=False)
    await world.press(mover, "Aim")
    old = world.panel(mover)
    await world.choose(mover, "target", "12")
    assert greens(world.panel(mover)) != greens(old)
    await world.tap(mover, "Fine-tune", "+2")
    middle = greens(world.panel(mover))[2]
    assert f"Button {middle} flicks exactly this." in world.panel(mover).text
    await world.tap(mover, middle)
    assert f"at power {middle}, and it flew" in world.panel(mover).text


async def test_in_schnipp_a_kick_has_five_places_and_a_run_is_solved(world):
    await arrange(world, match((400, 200), {2: (330, 190)}, options=UNAIDED), aim_aid=False)
    await world.press(world.ann, "Aim")
    panel = world.panel(world.ann)
    assert greens(panel) == list("ABCDE") and "power" not in str(panel.components)
    run = next(option for option in panel.menu("target")["options"] if option["label"] == "Get back in goal")
    await world.choose(world.ann, "target", run["value"])
    assert greens(world.panel(world.ann)) == ["Flick"]


async def test_a_move_with_nothing_left_opens_on_ending_it(world):
    await arrange(world, match((590, 380), roll=2, flicks=((0, 1),)))
    await world.press(world.ann, "Aim")
    assert greens(world.panel(world.ann)) == ["End the move"]
    await world.tap(world.ann, "Pawn 2")
    assert greens(world.panel(world.ann)) == ["Flick"]
