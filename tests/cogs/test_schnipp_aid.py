"""Schnipp's aim panel tells the truth, and its controls play what the player was shown."""

import re
from dataclasses import replace

from bot.engine.aim import Aim
from bot.engine.game import Level
from bot.engine.playout import Ply, play_out
from bot.engine.scene import Player
from bot.engine.story import scene_of
from bot.games.schnipp import GAME, advice, lineups, shots
from bot.games.schnipp.model import Flick, Options, Phase
from bot.ui.desk import Desk
from cogs.schnipp import aiming
from renderers.schnipp import RENDERER
from tests.cogs.schnipp_player import arrange
from tests.games.schnipp.positions import by_default, flick, match, throw_in
from tests.wording import said

NAMES = ("Ann", "Bob", "Cat", "Dan")
BEFORE_OWN_GOAL = match((20, 200), {1: (120, 200), 2: None, 3: None})


def scene(state, seat=0):
    players = [Player(name) for name in NAMES[: len(state.position.goals)]]
    return scene_of(GAME, [Ply(1, 0, None, (), state)], players, seat)


def described(state, seat=0):
    shown = scene(state, seat)
    return RENDERER.describe(shown, seat, shown.names)


async def type_aim(world, angle, power):
    await world.tap(world.ann, "Type numbers")
    await world.fill(world.ann, angle=str(angle), power=str(power))
    return world.panel(world.ann)


def beside(panel, label):
    """The text that stands directly above the row with this button."""
    at = next(n for n, component in enumerate(panel.components) if component.get("label") == label)
    return panel.components[at - 2].get("content", "")


async def test_an_own_goal_is_not_offered_and_every_risk_stands_beside_flick(world):
    await arrange(world, BEFORE_OWN_GOAL)
    await world.press(world.ann, "Aim")
    panel = world.panel(world.ann)
    assert "⚠️" not in panel.text
    assert said("Straight at the ball") not in [option["label"] for option in panel.menu("target")["options"]]
    warning = beside(await type_aim(world, 0, 95), "Flick")
    assert "your own goal" in warning and "Above power 90" in warning


async def test_the_panel_names_what_is_in_the_way_and_so_does_the_result(world):
    await arrange(world, match((400, 200), {1: (260, 200), 2: None, 3: None}, referee=(350.0, 200.0)))
    await world.press(world.ann, "Aim")
    notes = {option["label"]: option["description"] for option in world.panel(world.ann).menu("target")["options"]}
    assert not {said("Straight at the ball"), said("Shoot at goal")} & set(notes)
    assert "the referee is in the way" in notes["Get behind the ball"]
    assert "Pawn 1 meets the referee, at 317, 200." in (await type_aim(world, 0, 40)).alts[0]
    await world.tap(world.ann, "Flick")
    assert "Ann flicked pawn 1. The referee got in the way." in world.table().text


async def test_without_the_aid_only_the_power_is_warned_of(world):
    state = replace(BEFORE_OWN_GOAL, position=replace(BEFORE_OWN_GOAL.position, options=Options(aim_aid=False)))
    await arrange(world, state, aim_aid=False)
    await world.press(world.ann, "Aim")
    await world.tap(world.ann, "Fine-tune")
    panel = await type_aim(world, 0, 95)
    assert "Above power 90" in panel.text and said("own goal") not in panel.text + panel.alts[0]


async def test_a_risky_throw_is_warned_of_beside_throw(world):
    await arrange(world, match(phase=Phase.THROW, yellows=(1, 0), options=Options(thrown_referee=True)))
    await world.press(world.ann, "Aim")
    assert "⚠️" not in world.panel(world.ann).text
    warning = beside(await type_aim(world, 0, 80), "Throw")
    assert "may hit the ball. That ends your move with a second yellow card, which costs a pawn" in warning


async def test_the_nudges_suit_the_shot_and_hold_while_it_is_nudged(world):
    await arrange(world, match((400, 200), {1: (355, 200), 2: (200, 230)}))
    await world.press(world.ann, "Aim")
    near = world.panel(world.ann).labels
    await world.tap(world.ann, "↻ 15°", *[next(label for label in near if label.startswith("Power −"))] * 5)
    assert world.panel(world.ann).labels == near and "↺ 3°" in near
    await world.tap(world.ann, "Pawn 2")
    assert {"↺ 5°", "↻ 1°"} <= set(world.panel(world.ann).labels)


def test_a_hint_that_would_be_an_own_goal_gives_way_to_the_suggestion():
    position = BEFORE_OWN_GOAL.position
    desk = Desk(scene(BEFORE_OWN_GOAL), 0, NAMES, None, study=advice.menus(position))
    draft, why = aiming.hint(desk, Flick(1, Aim(0, 50)))
    assert not shots.shoot(position, position.pawn(0, 1), draft.aim).enters_goal_of(0) and "own goal" in why


async def test_ready_plays_the_drafted_formation_or_is_refused_with_its_rule(world):
    await world.start("schnipp", [world.ann, world.bob])
    await world.press(world.ann, "Change formation")
    await world.choose(world.ann, "who", "formation Wings")
    await world.tap(world.ann, "Type a spot")
    await world.fill(world.ann, across="400", down="50")
    assert "Pawn 1 must stand in your own half." in await world.press(world.ann, "Ready")
    await world.press(world.bob, "Ready")
    await world.press(world.ann, "Change formation")
    await world.tap(world.ann, "Type a spot")
    await world.fill(world.ann, across="100", down="")
    assert await world.press(world.ann, "Ready") == ""
    assert [pawn.at for pawn in (await world.stored()).state.position.set_up[:3]] == [(100, 50), (255, 110), (255, 290)]


async def test_place_as_shown_keeps_a_placement_begun_in_the_panel(world):
    state = throw_in().state
    await arrange(world, state)
    await world.press(world.bob, "Place it myself")
    await world.tap(world.bob, "→ 5")
    await world.press(world.bob, "Place as shown")
    taker = lineups.suggestion(state.position, 1).taker
    assert (await world.stored()).state.position.pawn(1, taker.pawn).at == (taker.at[0] + 5, taker.at[1])


async def test_the_other_corner_keeps_the_second_pawn(world):
    state = flick(match((570, 100), {1: (530, 100)}), power=30).state
    await arrange(world, state)
    await world.press(world.bob, "Place it myself")
    await world.choose(world.bob, "who", "move 1")
    await world.tap(world.bob, "Type a spot")
    await world.fill(world.bob, across="300", down="330")
    await world.tap(world.bob, "Other corner", "Place")
    assert (await world.stored()).state.position.pawn(1, 1).at == (300, 330)


def test_the_description_gives_the_position_and_an_aim_that_scores():
    state = match((500, 170), {1: (450, 150)}, referee=(450.0, 250.0), score=(0, 1), yellows=(1, 0))
    text = described(state)
    for fact in (
        "4 flicks left",
        "You are orange, and attack the right goal.",
        "Orange (Ann) has 0 goals and 1 yellow card.",
        "The ball is at 500, 170.",
        "Orange 1 is at 450, 150, 54 from the ball.",
        "the referee is 100 away at 68°",
    ):
        assert fact in text
    angle, power = re.search(r"Shoot at goal: (\S+)° at power ([\d.]+\d)", text).groups()
    assert flick(state, 1, float(angle.replace("−", "-")), float(power)).state.position.score == (1, 1)
    assert said("Shoot at goal") not in described(state, 1) + described(state, None)


def test_every_decision_of_a_match_can_be_described_to_anyone():
    plies = play_out(GAME, [Level.RANDOM] * 4, "described", Options(poodles=True, thrown_referee=True))
    by_phase = {ply.state.position.phase: ply.state for ply in plies}
    by_phase |= {Phase.RESTART: throw_in().state, Phase.REPLY: by_default(throw_in().state)}
    assert set(by_phase) == set(Phase)
    for state in by_phase.values():
        for seat in (None, 0, 1, 2, 3):
            assert all(line.endswith((".", "!")) for line in described(state, seat).split("\n"))
