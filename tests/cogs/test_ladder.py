"""The ladder of computers, and the moments that a game leaves behind."""

import re
from random import Random

import pytest

from bot.engine.game import Level
from bot.tables.timing.computers import ComputerPool
from bot.ui.messages import rival_lines
from tests.cogs import elf_player
from tests.cogs.snowp_player import miss, play_to_the_end, two_players
from tests.exports import exported
from tests.games.elf.positions import table
from tests.wording import said
from tests.world import MINUTE


@pytest.fixture
def idle_computers(world, monkeypatch):
    """They only ever pass, so that a person wins quickly."""

    choose = ComputerPool.choose

    async def passes(pool, table, seat, level):
        if seat == 0:  # a hint
            return await choose(pool, table, seat, level)
        return table.game.default_action(table.game.view(table.state, seat))

    monkeypatch.setattr(ComputerPool, "choose", passes)


async def next_rival(world, player, channel=None):
    await world.slash(player, "help", channel)
    await world.tap(player, "Snowp", channel=channel)
    return re.search(r"rival is \*\*(\w+)", world.panel(player, channel).text)[1]


@pytest.mark.slow
async def test_a_win_offers_the_next_rung_in_one_press_and_is_remembered_everywhere(world, idle_computers):
    assert await next_rival(world, world.ann) == "Mitten"
    await world.start("snowp", [world.ann], computers=1, level="casual", rounds=1)
    assert "**Tinsel**, the casual computer" in world.table().text
    await play_to_the_end(world)
    assert world.table().text.count("“") == 1 and world.table().labels[0] == "Next: Flurry (normal)"
    table = await world.stored()
    table.row.next_level = None  # as in a result from before the ladder
    assert "👑" not in rival_lines.farewell(table).text
    await world.restart()
    assert (await world.press(world.bob, "Next: Flurry (normal)")).refusal == "did_not_play"
    await world.press(world.ann, "Next: Flurry (normal)")
    second = await world.stored(2)
    assert second.playing and second.seats[1].level is Level.NORMAL and second.options.rounds == 1
    assert await next_rival(world, world.ann) == "Flurry"
    await world.tap(world.ann, "Play a computer now")
    assert (await world.stored(3)).seats[1].level is Level.NORMAL
    await world.slash(world.ann, "stats")
    _, alt = world.panel(world.ann).alts
    assert "Snowp: 1 played, 1 won. Has beaten casual, and Flurry (normal) is next." in alt
    assert alt.count("The first computer to beat is Mitten") == 4
    with world.env.time_context(), world.env._bot_scope():
        assert b'"beaten": "casual"' in await exported(world.bot.tables, world.ann.id)
        await world.bot.tables.personal_data.erase(world.ann.id)
    assert await next_rival(world, world.ann) == "Mitten"


@pytest.mark.parametrize(("game", "button", "level"), [("elf", "My hand", "expert"), ("meltdown", "Move b1", "normal")])
async def test_a_hint_comes_from_the_level_that_the_game_names(world, monkeypatch, game, button, level):
    asked = []

    async def choose(_, table, seat, level):
        asked.append(level)
        return table.game.choose(table.game.view(table.state, seat), Level.EASY, Random(0))

    monkeypatch.setattr(ComputerPool, "choose", choose)
    await world.start(game, [world.ann], computers=1, level="easy")
    await world.wait(MINUTE)
    await world.press(world.ann, button)
    await world.tap(world.ann, "Hint")
    assert asked[-1] == level


@pytest.mark.slow
@pytest.mark.parametrize("aid", ["hint", "take-back"])
async def test_an_aided_win_climbs_no_rung(world, idle_computers, aid):
    await world.start("snowp", [world.ann], computers=1, level="easy", rounds=1)
    await world.wait(MINUTE)
    if aid == "hint":
        await world.press(world.ann, "Aim")
        await world.tap(world.ann, "Hint")
    else:
        await miss(world, world.ann)
        await world.press(world.ann, "Menu")
        await world.tap(world.ann, "Take back my move")
    await play_to_the_end(world)
    assert "Ann wins" in world.table().text and "does not climb the ladder" in world.table().text
    assert await next_rival(world, world.ann) == "Mitten"


@pytest.mark.slow
async def test_three_losses_running_offer_the_level_below(world):
    offered = []
    for level in ("normal", "hard", "hard", "hard"):
        await world.start("snowp", [world.ann], computers=1, level=level)
        await world.lose(world.ann)
        await world.wait(MINUTE)
        offered.append([label for label in world.table().labels if label.startswith("Try")])
    assert offered == [[], [], [], ["Try Flurry (normal)"]]


async def test_a_result_has_a_highlight_to_share_once_moments_to_jump_to_and_a_winner_to_challenge(world):
    await two_players(world)
    await play_to_the_end(world)
    result = world.table()
    assert len(result.media) == 1 and result.text.startswith("### 🏆")
    await world.press(world.cat, "Highlight")
    caption = world.panel(world.cat).text.removeprefix("✨ ")
    assert "share" not in world.panel(world.cat).verbs and f"{caption.split()[0]} wins" in result.text
    mark = world.mark()
    await world.share(world.bob)
    shared = world.table()
    assert shared.text == f"✨ **Snowp:** {caption}" and shared.picture().format == "GIF" and world.pings(mark) == []
    result = world.boards()[0]
    await world.press(world.bob, "Highlight", result)
    assert "share" not in world.panel(world.bob).verbs

    await world.press(world.cat, "Replay", result)
    (best, *_) = (o for o in world.panel(world.cat).menu("moment")["options"] if o["label"] == caption)
    await world.choose(world.cat, "moment", best["value"])
    assert f"{best['description']} of" in world.panel(world.cat).text and "caught" in world.panel(world.cat).text

    (winner,) = (player for player in (world.ann, world.bob) if f"{player.user.global_name} wins" in result.text)
    assert (await world.press(winner, "Challenge the winner", result)).refusal == "played"
    await world.press(world.cat, "Challenge the winner", result)
    assert (await world.press(world.cat, "Challenge the winner", result)).refusal == "challenge_waiting"
    assert world.pings(mark) == [winner.id] and "1 round" in world.table().text


async def test_a_replay_plays_a_stretch_by_itself_until_it_is_stopped(world):
    mover, other = await two_players(world, pace="async")
    for _ in range(3):
        await miss(world, mover)
        await miss(world, other)
    await world.resign(other)
    await world.press(world.cat, "Replay")
    await world.tap(world.cat, "Autoplay")
    await world.wait(5)
    assert "Step 2 of 8" in world.panel(world.cat).text
    await world.tap(world.cat, "Stop")
    await world.wait(MINUTE)
    assert "Step 2 of 8" in world.panel(world.cat).text
    await world.tap(world.cat, "Autoplay")
    await world.wait(MINUTE)
    assert "Step 8 of 8" in world.panel(world.cat).text and said("Stop") not in world.panel(world.cat).labels


async def test_the_next_rival_can_still_be_had_after_a_rematch(world, monkeypatch):
    elf_player.stack_the_deck(monkeypatch, table("r3", "b1", hits=(0, 2), top="y1 y1 y1 y1"))
    await world.start("elf", [world.ann], computers=1, level="easy")
    assert "A win with a hint does not climb" in (await elf_player.open_hand(world, world.ann)).text
    await elf_player.play_to_the_end(world)
    result = world.table()
    await world.press(world.ann, "Rematch", result)
    assert await world.press(world.ann, "Next: Tinsel (casual)", result) == ""
    assert (await world.press(world.ann, "Next: Tinsel (casual)", result)).refusal == "rematch_exists"
    assert [(await world.stored(number)).seats[1].level for number in (2, 3)] == ["easy", "casual"]
