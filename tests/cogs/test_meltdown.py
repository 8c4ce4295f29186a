from random import Random

import pytest

from bot.engine.game import TABLE
from bot.store.rows import Cause
from bot.tables.changes import play
from tests.games.meltdown.positions import at, position, snowman
from tests.slow import slow_after_the_first
from tests.wording import said
from tests.world import MINUTE

CROWDED = """
    .   M3    .   .
    .   S3    S2  .
    .   M3M2  .   .
    .   .     .   S1
"""


async def set_up(world, state, computers=0):
    """Ann is Suns and Bob, or a computer, is Moons."""
    await world.start("meltdown", [world.ann] if computers else [world.ann, world.bob], computers=computers)

    def arrange(table):
        assert table.seats[0].user_id == world.ann.id
        table.state = state
        play.log(table, TABLE, Cause.CHOSEN)
        play._pass_the_turn(table, None)

    with world.env.time_context(), world.env._bot_scope():
        await world.bot.tables.repository.update(1, arrange)
    await world.wait(30)


def options(world, player, verb):
    return {option["value"]: option for option in world.panel(player).menu(verb)["options"]}


def verbs(seen):
    return [component["custom_id"].split(":")[1] for component in (*seen.menus, *seen.buttons)]


async def state_of(world):
    return (await world.stored()).state


async def decide(world, player, chance):
    """Use only what the bot shows, and take the panel's first offer."""
    table = world.table()
    assert (await world.press(player, chance.choice(table.labels[:-1]), table)).split(".")[0] in ("", "Done")
    if (panel := world.panel(player)) and (await world.stored()).waits_on(player.id):
        endings = [b["custom_id"] for b in panel.buttons if b["custom_id"].split(":")[1] in ("confirm", "hold_up")]
        if endings:
            assert await world.tap(player, endings[-1] if chance.random() < 0.15 else endings[0]) == ""


@pytest.mark.parametrize(("people", "computers"), slow_after_the_first([(2, 0), (2, 2)]))
@pytest.mark.slow
async def test_a_whole_game_by_buttons(world, people, computers):
    await world.start("meltdown", world.players[:people], computers=computers, level="easy")
    chance = Random(0)
    for _ in range(400):
        await world.wait(10)
        if not (await world.stored()).playing:
            break
        for player in await world.waited_on():
            await decide(world, player, chance)
    (table,) = world.public()
    assert "wins as the last one standing" in table.text and "Rematch" in table.labels
    assert table.alts[-1].count("melted away") == people + computers - 1


async def test_the_longest_turn_takes_five_presses_and_nothing_happens_until_the_last(world):
    before = position(CROWDED, coins=(2, 1))
    await set_up(world, before)
    assert world.table().labels == ["Move b2", "Move c2", "Move d4", "Menu"]
    await world.press(world.ann, "Move b2")
    await world.choose(world.ann, "to", "b3")
    await world.choose(world.ann, "victim", "1b33")
    await world.restart()
    await world.choose(world.ann, "field", "b3")
    assert await state_of(world) == before and "costs 1 of your 2 coins" in world.panel(world.ann).text
    await world.tap(world.ann, "Melt Bob on b3")
    after = await state_of(world)
    assert after.snowmen.count(snowman("M2 b3")) == 2 and after.fields == (at("b3"), None)
    assert "Ann melted Bob's snowman on b3 down to 2 balls." in world.table().text
    assert world.table().picture().n_frames > 5


async def test_each_destination_is_offered_once_with_its_price_and_what_it_hits(world):
    await set_up(world, position(CROWDED, coins=(2, 1)))
    await world.press(world.ann, "Move b2")
    offered = options(world, world.ann, "to")
    assert list(offered) == ["b1", "b3", "b4", "a1", "c1", "a2", "a3", "c3", "c2", "none"]
    assert [offered[to]["label"] for to in ("b1", "c2")] == ["To b1, free: hits Bob", "To c2, 1 coin"]
    assert "a trap" in offered["c2"]["description"] and offered["b1"]["default"]
    assert verbs(world.panel(world.ann))[:2] == ["to", "field"]


async def test_changing_ones_mind_drops_a_field_that_no_longer_fits_and_reopening_keeps_the_rest(world):
    await set_up(world, position(CROWDED, coins=(1, 1)))
    await world.press(world.ann, "Move b2")
    await world.choose(world.ann, "field", "d4")
    await world.choose(world.ann, "to", "b4")
    await world.press(world.ann, "Move b2")
    assert options(world, world.ann, "field")["d4"]["default"] and "Move to b4" in world.panel(world.ann).labels
    await world.choose(world.ann, "to", "a1")
    assert "field" not in verbs(world.panel(world.ann))
    await world.tap(world.ann, "d4")
    await world.choose(world.ann, "to", "none")
    await world.tap(world.ann, "Melt my own on d4")
    after = await state_of(world)
    assert (after.balls_of(0), after.coins, after.fields) == (5, (1, 1), (None, None))


@pytest.mark.parametrize(("label", "coins"), [("Pay a coin", (2, 0)), ("Refuse, and lose a ball", (1, 1))])
async def test_only_the_victim_answers_a_hold_up_and_then_the_field_is_settled(world, label, coins):
    await set_up(world, position(CROWDED, coins=(2, 1)))
    await world.press(world.ann, "Move b2")
    await world.tap(world.ann, "Hold up Bob on b1")
    await world.wait(10)
    assert "Bob is held up on b1: pay Ann a coin, or lose a ball." in world.table().text
    assert await world.press(world.ann, label) and await world.press(world.cat, label)
    assert await world.press(world.bob, label) == ""
    await world.wait(10)
    await world.press(world.ann, "Raise a force field")
    await world.choose(world.ann, "field", "b1")
    await world.tap(world.ann, "Raise the field on b1")
    after = await state_of(world)
    assert (after.coins, after.fields, after.turn) == (coins, (at("b1"), None), 1)


async def test_a_victim_who_runs_out_of_time_refuses(world):
    await set_up(world, position(CROWDED, coins=(0, 1)))
    await world.press(world.ann, "Move b2")
    await world.tap(world.ann, "Hold up Bob on b1")
    await world.wait(10)
    await world.wait(4 * MINUTE)
    assert "Bob refused to pay, so Ann melted the snowman on b1" in world.table().text


@pytest.mark.parametrize("changes", [{"coins": (1, 0)}, {"coins": (1, 1), "turns_without_melt": 24}])
async def test_a_hold_up_is_not_offered_against_an_empty_purse_or_once_hold_ups_are_off(world, changes):
    await set_up(world, position(CROWDED, **changes))
    await world.press(world.ann, "Move b2")
    assert world.panel(world.ann).labels[-1] == "Melt Bob on b1"


async def test_a_player_is_warned_before_the_clock_forces_a_melt(world):
    await set_up(world, position(CROWDED, clocks=(2, 0)))
    assert "Last chance" in world.table().text and "confirm" not in world.table().verbs
    await world.press(world.ann, "Move b2")
    assert "⚠️" not in world.panel(world.ann).text
    await world.choose(world.ann, "to", "b4")
    assert "next turn you thaw by a ball" in world.panel(world.ann).text
    await world.tap(world.ann, "Move to b4")
    await world.wait(10)
    await world.press(world.bob, "Move b1")
    await world.tap(world.bob, world.panel(world.bob).labels[-1])
    await world.wait(10)
    await world.press(world.ann, "Choose one to melt")
    assert world.panel(world.ann).menus == []
    await world.tap(world.ann, "c2", "Melt my own on c2")
    await world.wait(10)
    assert "went three turns without landing on a rival" in world.table().text


async def test_a_hint_sets_up_the_move_and_says_why(world):
    await set_up(world, position(". . . .  . S1 M1 .  . . . .  . . . S3", coins=(1, 0)), computers=1)
    await world.press(world.ann, "Move d4")
    await world.tap(world.ann, "Hint")
    assert "takes that snowman off the board" in world.panel(world.ann).text
    await world.tap(world.ann, world.panel(world.ann).labels[-1])
    assert (await world.stored()).outcome.winners == (0,)


async def test_the_rules_credit_the_designers(world):
    await world.slash(world.ann, "meltdown rules")
    assert "Ron and Marty Hale-Evans" in world.panel(world.ann).text and "CC BY-SA" in world.panel(world.ann).text


async def test_an_answer_given_during_a_replay_is_confirmed_at_once(world):
    await set_up(world, position(CROWDED, coins=(2, 1)))
    await world.press(world.ann, "Move b2")
    await world.tap(world.ann, "Hold up Bob on b1")
    assert "The table moves on when this replay has been seen" in await world.press(world.bob, "Pay a coin")
    assert "Bob is held up" in world.table().text
    await world.wait(10)
    assert "Bob paid" in world.table().text and world.private(world.bob) == []


async def test_a_hinted_hold_up_is_the_green_button_and_the_other_still_melts(world):
    await set_up(world, position("M3 . . .  . . . .  . . S3 .  . . M2 .", coins=(0, 1)), computers=1)
    await world.press(world.ann, world.table().labels[0])
    await world.tap(world.ann, "Hint")
    panel = world.panel(world.ann)
    assert [button["label"].split()[0] for button in panel.buttons if button["style"] == 3] == ["Hold"]
    await world.tap(world.ann, next(label for label in panel.labels if label.startswith("Melt")))
    assert "Ann melted" in world.table().text


async def hold_up_bob(world):
    await set_up(world, position(CROWDED, coins=(2, 1)))
    await world.press(world.ann, "Move b2")
    await world.tap(world.ann, "Hold up Bob on b1")
    await world.wait(30)


async def test_an_answer_on_the_table_clears_the_private_panel_away(world):
    await hold_up_bob(world)
    await world.press(world.bob, "Think it over")
    assert "Pay a coin" in world.panel(world.bob).labels
    await world.press(world.bob, "Pay a coin")
    assert world.private(world.bob) == []


async def test_a_table_that_could_not_be_edited_is_not_said_to_wait_for_a_replay(world):
    await hold_up_bob(world)
    world.env.inject_error("*", "/channels/*/messages*", status=500, times=None)
    assert said("replay") not in await world.press(world.bob, "Pay a coin")
    await world.press(world.bob, "Think it over")
    assert not any(said("replay") in seen.text for seen in world.private(world.bob))
    world.env.backend.faults.clear()
    await world.wait(5 * MINUTE)
    assert "Bob paid" in world.table().text
