"""A press for a decision that the clock has made says so, and says what was played."""

from tests.cogs.snowp_player import miss, two_players
from tests.world import DAY

RAN_OUT = "Your time for that ran out."


async def panel_left_open(world):
    mover, other = await two_players(world, pace="async")
    await world.press(mover, "Aim")
    panel = world.panel(mover)
    await world.restart()  # or the bot would clear the panel away
    return mover, other, panel


async def test_a_late_press_is_told_what_was_played_and_what_is_next(world):
    mover, other, panel = await panel_left_open(world)
    await world.wait(DAY + 1)
    for label in ("+2", "Flick"):
        answer = await world.press(mover, label, panel)
        assert answer.startswith(RAN_OUT) and "I moved for them" in answer and "not your turn" in answer
        assert answer.count("\n> ") > 1
    await miss(world, other)
    answer = await world.press(mover, "Flick", panel)
    assert answer.startswith(RAN_OUT) and "your turn again" in answer


async def test_so_are_the_tables_own_button_and_a_command(world):
    mover, _ = await two_players(world, pace="async")
    await world.wait(DAY + 1)
    assert RAN_OUT in await world.press(mover, "Aim")
    assert RAN_OUT in await world.slash(mover, "snowp flick", angle="0", power="5")
    assert (await world.press(world.cat, "Aim")).refusal == "not_playing"


async def test_a_decision_made_in_time_is_not_blamed_on_a_later_timeout(world):
    mover, other, panel = await panel_left_open(world)
    await miss(world, mover)
    await miss(world, other)
    await world.wait(DAY + 1)
    assert (await world.press(mover, "Flick", panel)).startswith("It is not your turn:")


async def test_a_press_after_a_forfeit_says_why_the_game_is_over(world):
    mover, other = await two_players(world, pace="async")
    await world.wait(DAY + 1)
    await miss(world, other)
    await world.press(mover, "Aim")
    panel = world.panel(mover)
    await world.restart()
    await world.wait(DAY + 1)
    answer = await world.press(mover, "Flick", panel)
    assert answer.startswith(RAN_OUT) and "counts as resigning" in answer and "game is over" in answer
