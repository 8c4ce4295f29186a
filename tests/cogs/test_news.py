"""What people are told arrives, is still true, and leads to the table."""

import pytest

from tests.cogs.snowp_player import miss, two_players
from tests.world import DAY, HOUR


def inbox(player):
    return [message.content for message in player.user.dm_channel.history()]


async def offer_to_end(world, player, label="Offer to end unscored"):
    await world.press(player, "Menu")
    await world.tap(player, label)


async def test_a_result_that_could_not_be_posted_for_days_is_posted_afterwards(world):
    mover, other = await two_players(world, pace="async")
    world.env.inject_error("*", "/channels/*/messages*", status=500, times=None)
    await world.lose(other)
    await world.wait(2 * DAY)
    world.env.backend.faults.clear()
    await world.wait(6 * HOUR)
    (table,) = world.boards()
    assert "wins" in table.text and f"<@{mover.id}>" in world.notices()


async def test_the_others_are_told_of_an_offer_to_end_but_once_a_move(world):
    mover, other = await two_players(world, pace="async")
    mark = world.mark()
    await offer_to_end(world, mover)
    assert world.pings(mark) == [other.id] and "offers to end your game" in world.notices()
    await offer_to_end(world, mover, "Withdraw my offer to end")
    await offer_to_end(world, mover)
    assert world.pings(mark) == [other.id]


async def test_an_offer_that_was_withdrawn_during_quiet_hours_is_not_announced_after_them(world):
    mover, other = await two_players(world, pace="async")
    await world.slash(other, "notifications", quiet_hours="22-7")
    mark = world.mark()
    await offer_to_end(world, mover)
    await offer_to_end(world, mover, "Withdraw my offer to end")
    await world.wait(8 * HOUR)
    assert world.pings(mark) == []


async def test_a_host_is_not_told_that_a_table_can_start_once_it_cannot(world):
    await world.slash(world.ann, "snowp play")
    await world.press(world.bob, "Join")
    await world.press(world.bob, "Leave")
    await world.wait(120)
    assert world.pings() == []


async def test_a_dms_link_follows_the_table_and_it_goes_when_the_turn_is_played(world):
    mover, other = await two_players(world, pace="async")
    await world.slash(other, "notifications", by="dm")
    await miss(world, mover)
    await world.restart()
    await world.press(mover, "Menu")
    await world.tap(mover, "Bump the table")
    (dm,) = inbox(other)
    assert dm.endswith(f"/{world.table().id}") and "your turn" in dm
    await miss(world, other)
    assert inbox(other) == []
    await miss(world, mover)
    (dm,) = inbox(other)
    assert dm.endswith(f"/{world.table().id}") and "your turn" in dm


async def test_a_closed_game_keeps_its_number_players_and_log(world):
    mover, other = await two_players(world, pace="async")
    await miss(world, mover)
    await offer_to_end(world, mover)
    await offer_to_end(world, other, "Agree to end unscored")
    assert all(words in world.table().text for words in ("Table 1", "Played by Ann and Bob", "missed"))
    await world.press(world.cat, "Game log")
    assert "starts round 1" in world.panel(world.cat).text
    assert (await world.slash(world.cat, "replay", table="1")).refusal == "no_result"


@pytest.mark.parametrize("answer", ["Join", "Leave"])
async def test_a_live_lobby_stays_open_until_its_sleeping_host_has_heard_the_answer(world, answer):
    await world.slash(world.ann, "notifications", quiet_hours="1am-9am")
    await world.slash(world.ann, "snowp play", invite=world.bob)
    await world.wait(2 * HOUR)
    mark = world.mark()
    await world.press(world.bob, answer)
    await world.wait(7 * HOUR - 1)
    assert world.pings(mark) == []
    await world.wait(12 * HOUR)
    assert world.pings(mark) == [world.ann.id] and "Start" in world.table().labels


async def test_someone_who_comes_back_early_hears_then_of_a_game_that_ended(world):
    mover, other = await two_players(world, pace="async")
    await world.slash(mover, "away", days=14)
    await world.resign(other)
    mark = world.mark()
    await world.slash(mover, "away", days=0)
    assert world.pings(mark) == [mover.id]
