"""One press a move, and little waiting."""

import asyncio
from dataclasses import replace

import pytest

from bot.games import meltdown
from bot.games.meltdown.model import Snowman
from bot.ui.interactions.open_panels import Key
from tests.cogs.snowp_player import miss, two_players
from tests.cogs.test_results import begin_with
from tests.world import MINUTE


def edits(world, since):
    return sum(r.method == "PATCH" and r.path.startswith("/channels") for r in world.env.http_requests[since:])


async def flick_by_panel(world, player):
    await world.press(player, "Aim")
    await world.tap(player, "Flick")


async def test_a_live_panel_shrinks_to_a_line_and_opens_with_the_others_replay_and_the_next_aim(world):
    mover, other = await two_players(world)
    await flick_by_panel(world, mover)
    panel = world.panel(mover)
    assert panel.picture().format == "GIF" and panel.labels == []
    await world.wait(10)
    assert world.panel(mover).text.endswith("\n-# Table 1: your next turn will appear here.")
    assert "You aimed" in world.panel(mover).text and world.panel(mover).media == []
    await miss(world, other)
    (again,) = world.private(mover)
    assert again.id == panel.id and len(again.media) == 1 and again.picture().format == "GIF"
    assert f"{other.user.global_name} missed" in again.text
    await world.wait(10)
    assert world.panel(mover).id == panel.id and world.panel(mover).picture().format == "PNG"
    assert [c["type"] for c in world.panel(mover).components] == [c["type"] for c in again.components]
    assert await world.tap(mover, "Flick") == "" and (await world.stored()).row.moves == 3


async def test_it_does_not_open_over_the_players_own_replay_or_over_their_menu(world):
    mover, other = await two_players(world)
    await flick_by_panel(world, mover)
    await miss(world, other)
    assert world.panel(mover).labels == []
    await world.press(mover, "Menu")
    await world.wait(20)
    menu, notice = world.private(mover)
    assert "Resign" in menu.labels and notice.text == "It is your turn at table 1 (Snowp)."


async def test_after_a_restart_the_line_still_leads_to_the_turn(world):
    mover, other = await two_players(world)
    await flick_by_panel(world, mover)
    await world.wait(10)
    await world.restart()
    await miss(world, other)
    assert await world.tap(mover, "Check now", "Flick") == ""


async def test_it_goes_when_the_game_ends(world):
    mover, other = await two_players(world)
    await flick_by_panel(world, mover)
    await world.wait(10)
    await world.resign(other)
    assert world.private(mover) == []


@pytest.mark.slow
async def test_it_is_cleared_away_within_the_life_of_its_token(world):
    await world.start("snowp", world.players[:6], aim_aid=True)
    (first,) = await world.waited_on()
    await flick_by_panel(world, first)
    for _ in range(5):
        await world.wait(2.5 * MINUTE)
        await miss(world, (await world.waited_on())[0])
    assert "Flick" in world.panel(first).labels
    await world.wait(1.6 * MINUTE)
    assert world.private(first) == [] and world.bot.panels.follower(Key(first.id, 1)) is None


async def test_someone_who_is_knocked_out_is_not_promised_a_turn(world, monkeypatch):
    last_ball = (Snowman(0, 0, 1), Snowman(1, 6, 3), Snowman(2, 11, 3))
    begin_with(monkeypatch, meltdown.GAME, lambda state: replace(state, turn=0, snowmen=last_ball, clocks=(3, 0, 0)))
    await world.start("meltdown", world.players[:3])
    await world.press(world.ann, "Choose one to melt")
    await world.tap(world.ann, "Melt my own on a1")
    await world.wait(10)
    assert world.panel(world.ann).text == "-# Table 1: you are out, and welcome to watch."


async def test_a_panel_whose_time_has_run_out_says_so(world):
    mover, _ = await two_players(world)
    await world.press(mover, "Aim")
    await world.wait(4 * MINUTE + 1)
    assert "That choice is over" in world.panel(mover).text and "flick" not in world.panel(mover).verbs


async def test_at_async_pace_the_panel_goes(world):
    mover, _ = await two_players(world, pace="async")
    await flick_by_panel(world, mover)
    await world.wait(20)
    assert world.private(mover) == []


async def test_a_run_of_computers_moves_is_one_replay_and_someone_alone_does_not_wait_for_their_own(world):
    await world.start("snowp", [world.ann], computers=3, level="easy")
    await world.wait(30)
    mark = world.mark()
    await miss(world, world.ann)
    assert await world.waited_on() == [world.ann] and "Ann's turn" in world.table().text
    assert edits(world, mark) <= 2 and world.table().picture().n_frames > 3 * 5


@pytest.mark.slow
async def test_with_others_at_the_table_computers_wait_until_a_persons_replay_has_been_seen(world):
    await world.start("snowp", [world.ann, world.bob], computers=2, level="easy")
    for _ in range(3):
        await world.wait(30)
        if (waited := await world.waited_on()) == [world.ann]:
            break
        await miss(world, *waited)
    await miss(world, world.ann)
    assert "Mitten's turn" in world.table().text
    await world.wait(5)
    assert "Bob's turn" in world.table().text


@pytest.mark.parametrize(("linger", "shown_after_six_seconds"), [(0, True), (10, False)])
async def test_the_host_sets_how_long_a_replay_stays_up(world, linger, shown_after_six_seconds):
    world.settings = world.settings.model_copy(update={"replay_linger": linger})
    await world.restart()
    mover, other = await two_players(world)
    await miss(world, mover)
    await miss(world, other, 170)
    await world.wait(6)
    assert (world.table().text.count(" missed.") == 2) == shown_after_six_seconds


@pytest.mark.slow
async def test_a_suggested_flick_takes_one_press_through_a_live_match(world):
    await world.start("schnipp", [world.ann, world.bob], goals=1)
    presses = 0
    for _ in range(24):
        await world.wait(10)
        if not (waited := await world.waited_on()):
            break
        panel = world.panel(waited[0])
        green = [button["custom_id"] for button in panel.buttons if button["style"] == 3] if panel else []
        assert await world.press(waited[0], (green or world.table().labels)[0], panel if green else None) == ""
        presses += 1
    assert presses == (await world.stored()).row.moves >= 8


async def test_a_nudge_is_drawn_even_if_other_work_on_the_panel_is_waiting_behind_it(world):
    mover, _ = await two_players(world)
    await world.press(mover, "Aim")
    before = world.panel(mover).text

    async def nudge(press):
        press.redraw_later("other work", 0, lambda: asyncio.sleep(0))
        await usual(press)

    usual = world.bot.router.routes["snowp", "push"].handler
    world.bot.router.add("snowp", "push", nudge)
    await world.tap(mover, "+2")
    assert world.panel(mover).text != before
