import pytest

from bot.catalog import installed_games
from tests.cogs.snowp_player import play_to_the_end, two_players


async def test_resigning_asks_first_and_with_two_sides_the_other_wins(world):
    mover, other = await two_players(world)
    await world.get_under_way()
    await world.press(other, "Menu")
    await world.tap(other, "Resign")
    assert "other side will win" in world.panel(other).text
    await world.tap(other, "Keep playing")
    assert (await world.stored()).playing
    await world.tap(other, "Resign", "Yes, resign")
    assert f"🏆 {mover.user.global_name} wins!" in world.table().text


@pytest.mark.slow
async def test_a_partner_takes_over_the_side(world):
    await world.start("snowp", world.players[:4], teams=True, rounds=1, pace="async")
    await world.resign(world.cat)
    assert "Ann plays for Cat" in world.table().text
    assert (await world.press(world.cat, "Aim")).refusal == "not_playing"
    await play_to_the_end(world)
    assert (ranks := (await world.stored()).outcome.ranks)[2] > max(ranks[0], ranks[1], ranks[3])


@pytest.mark.slow
async def test_with_more_sides_a_computer_takes_the_seat_and_the_leaver_ranks_last(world):
    await world.start("snowp", world.players[:3], rounds=1)
    (leaver,) = await world.waited_on()
    await world.resign(leaver)
    assert f"A computer plays for {leaver.user.global_name}" in world.table().text
    await play_to_the_end(world)
    assert world.table().alts[-1].split("; ")[-1].split(": ")[1].startswith(leaver.user.global_name)


async def test_a_table_with_no_person_left_closes(world):
    await world.start("snowp", [world.ann], computers=2, level="easy")
    await world.resign(world.ann)
    await world.wait(10)
    assert "Everyone has left" in world.table().text


async def test_the_players_can_agree_to_end_unscored(world):
    await two_players(world)
    await world.press(world.ann, "Menu")
    await world.tap(world.ann, "Offer to end unscored")
    assert "Ann offers to end this game unscored" in world.table().text
    await world.press(world.bob, "Menu")
    await world.tap(world.bob, "Agree to end unscored")
    assert "agreed to end" in world.table().text
    assert (await world.stored()).outcome is None


async def test_an_offer_to_end_can_be_withdrawn(world):
    await two_players(world)
    for label in ("Offer to end unscored", "Withdraw my offer to end"):
        await world.press(world.ann, "Menu")
        await world.tap(world.ann, label)
    await world.press(world.bob, "Menu")
    await world.tap(world.bob, "Offer to end unscored")
    assert (await world.stored()).playing


async def test_a_spectator_has_the_rules_and_the_log_but_no_say(world):
    await two_players(world)
    await world.press(world.cat, "Menu")
    assert world.panel(world.cat).labels == ["Rules", "Game log", "Describe the board"]
    await world.tap(world.cat, "Game log")
    assert "starts round 1" in world.panel(world.cat).text


@pytest.mark.parametrize("game", installed_games())
async def test_a_resigned_game_shows_its_results_and_no_board_that_asks_for_a_move(world, game):
    await world.start(game, [world.ann, world.bob])
    await world.lose(world.ann)
    await world.wait(2)  # a race spaces its edits
    (alt,) = world.table().alts
    assert "1st: Bob, by resignation" in alt and "Bob wins!" in world.table().text


async def test_a_resignation_is_confirmed_in_private_for_a_moment(world):
    await world.start("snowp", [world.ann, world.bob])
    await world.resign(world.bob)
    assert world.panel(world.bob).text == "You have resigned from table 1."
    await world.wait(15)
    assert world.private(world.bob) == []
