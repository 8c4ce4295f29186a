"""Everyone at a table can be told from everyone else."""

import pytest

from bot.engine.names import told_apart, visible_name
from bot.engine.phrases import shortened
from bot.engine.scene import Player, Scene
from renderers.kit.text import names_of


async def test_blank_and_identical_names_can_be_told_apart_in_a_menu(world):
    names = ["\u3164", "\u200b", "Sam", "Sam", "Sam"]
    world.players = [world.member(name, f"user{n}") for n, name in enumerate(names)]
    await world.start("elf", world.players)
    (thrower,) = await world.waited_on()
    await world.press(thrower, "My hand")
    labels = [o["label"].strip(" \u3164\u200b") for menu in world.panel(thrower).menus for o in menu["options"]]
    targets = [label for label in labels if label.startswith("At")]
    assert len(set(targets)) == 4 and "At" not in targets
    assert "#3 Sam is user2." in world.table().text and "#4 Sam" in world.table().alts[0]


@pytest.mark.parametrize(
    "names",
    [
        ["Sam", "sam", "S\u200bam", "Sam\ufe0f", "\uff33am"],
        ["Alexander the Great", "Alexander the Small"],
        ["Former player", "Former player"],
        ["Sam", "Sam", "#2 Sam"],
        ["\u200b" * 9 + "Ann", "\u200b" * 9 + "Bob"],
    ],
)
def test_twins_are_numbered_where_no_cut_removes_it(names):
    assert [shortened(name, 9)[:2] for name in told_apart(names)] == [f"#{n + 1}" for n in range(len(names))]


def test_names_that_differ_are_left_alone():
    names = ["Christopher", "Christina", "René", "Rene", "🎄", "🎅"]
    assert told_apart(names) == names
    assert [visible_name(name, "sam") for name in ("\u2800 \u200d", "\u3164Ann")] == ["sam", "Ann"]


def test_names_that_are_twins_only_in_a_picture_are_numbered_there():
    assert names_of(Scene(None, (Player("Sam🎄"), Player("Sam🎅"), Player("Ann")))) == ["#1 Sam", "#2 Sam", "Ann"]


async def test_a_person_named_like_a_computer_is_not_taken_for_it(world):
    await world.slash(world.ann, "elf play", computers=1)
    await world.press(world.member("Flurry", "fake"), "Join")
    assert r"3. Flurry \(fake\)" in world.table().text
    await world.press(world.ann, "Start")
    assert "#2 Flurry is a computer." in world.table().text


async def test_a_tables_numbering_stays_at_the_table(world):
    first, second = world.member("Sam", "first"), world.member("Sam", "second")
    await world.start("elf", [first, second])
    await world.resign(second)
    for command in ("stats", "leaderboard"):
        await world.slash(first, command)
        assert "Sam" in world.panel(first).alts[0] and "#" not in world.panel(first).alts[0]
    await world.bot.tables.personal_data.erase(second.id)
    assert (await world.stored()).players == (Player("Sam", "first"), Player("Former player", "", True))
