"""Taking a move back, alone and with others."""

import re

import pytest

from tests.cogs import elf_player, schnipp_player
from tests.cogs.snowp_player import flick_by_command, miss, play_to_the_end, two_players
from tests.wording import said
from tests.world import DAY, MINUTE


async def menu(world, player):
    await world.press(player, "Menu")
    return world.panel(player).verbs


async def ask(world, player):
    await menu(world, player)
    return await world.tap(player, "Ask to take back my move")


async def test_alone_it_undoes_the_last_move_and_the_computers_answer_at_once_and_again(world):
    await world.start("snowp", [world.ann], computers=1, rounds=1)
    await world.wait(MINUTE)
    assert "undo" not in await menu(world, world.ann)
    states = []
    for _ in range(2):
        states.append((await world.stored()).state)
        await miss(world, world.ann)
        await world.wait(MINUTE)
    for state in reversed(states):
        await menu(world, world.ann)
        await world.tap(world.ann, "Take back my move")
        await world.restart()
        await world.wait(MINUTE)
        assert (await world.stored()).state == state and await world.waited_on() == [world.ann]
        assert "Ann took back a move" in world.table().text and f"Ann {said('missed')}" not in world.table().text
    assert "undo" not in await menu(world, world.ann)


@pytest.mark.slow
async def test_with_others_it_needs_their_consent_and_the_game_is_unrated_and_replays_as_it_stood(world):
    mover, other = await two_players(world, pace="async")
    await miss(world, mover, 171)
    await world.press(other, "Aim")
    undone_panel, mark = world.panel(other), world.mark()
    await ask(world, mover)
    assert world.pings(mark) == [other.id] and "would then be unrated" in world.table().text
    assert (await world.press(mover, "Allow it")).refusal == "own_request"
    assert (await world.press(world.cat, "Allow it")).refusal == "not_playing"
    await world.restart(down_for=MINUTE)
    await world.press(other, "Allow it")
    assert await world.waited_on() == [mover] and world.seconds_left() == DAY
    assert world.notices().count("🔔") == 1 and f"<@{mover.id}> It is your turn" in world.notices()
    await miss(world, mover, 172)
    assert (await world.press(other, "Flick", undone_panel)).refusal == "stale"
    await play_to_the_end(world)
    assert "Unrated" in world.table().text and said("rating") not in world.table().text
    await world.press(world.cat, "Replay")
    await world.tap(world.cat, "Next")
    assert re.search(r"Step 1 .* missed", world.panel(world.cat).text, re.DOTALL)
    first = await world.bot.tables.history.excerpt(await world.stored(), None, 400, 0)
    assert next(e.asked.angle for turn in first.scene.turns for e in turn.events if e.kind == "flicked") == 172


async def test_a_refusal_is_final_for_that_move_and_leaves_the_game_rated(world):
    mover, other = await two_players(world, pace="async")
    await miss(world, mover)
    await ask(world, mover)
    await world.press(other, "No take-back")
    assert "would rather play on" in world.table().text and "allow" not in world.table().verbs
    assert "undo" not in await menu(world, mover)
    await world.lose(other)
    assert "rating" in world.table().text


async def test_everyone_must_agree_and_playing_on_lets_the_request_lapse(world):
    await world.start("snowp", world.players[:3], pace="async")
    (asker,) = await world.waited_on()
    await miss(world, asker)
    (mover,) = await world.waited_on()
    (third,) = {*world.players[:3]} - {asker, mover}
    await ask(world, asker)
    await world.press(third, "Allow it")
    assert f"up to {mover.user.global_name}." in world.table().text and await world.waited_on() == [mover]
    await flick_by_command(world, mover)
    assert "allow" not in world.table().verbs and said("take back") not in world.notices()
    await ask(world, asker)
    assert f"{third.user.global_name}" in world.table().text.split("up to")[1]


async def test_it_is_not_offered_once_a_card_has_been_seen(world):
    await world.start("elf", [world.ann, world.bob], pace="async")
    (thrower,) = await world.waited_on()
    await elf_player.take_turn(world, thrower)
    assert "undo" not in await menu(world, thrower)


@pytest.mark.parametrize(("set_ups", "offered"), [(1, True), (2, False)])
async def test_a_line_up_can_be_taken_back_only_while_both_are_secret(world, set_ups, offered):
    await world.start("schnipp", [world.ann, world.bob], pace="async")
    for player in (world.ann, world.bob)[:set_ups]:
        await schnipp_player.take_turn(world, player)
    assert ("undo" in await menu(world, world.ann)) == offered


async def test_a_race_has_none(world):
    await world.start("snipsnap", [world.ann], computers=1)
    await world.press(world.ann, "Ready")
    assert "undo" not in await menu(world, world.ann)
