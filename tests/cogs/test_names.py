"""Everyone at a table can be told from everyone else."""

import re

import pytest
from PIL import ImageChops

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
    assert all(f"user{n} (Sam)" in world.table().alts[0] for n in (2, 3, 4))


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
def test_twins_with_no_usernames_are_numbered_where_no_cut_removes_it(names):
    assert [shortened(name, 9)[:2] for name in told_apart([*map(Player, names)])] == [
        f"#{n + 1}" for n in range(len(names))
    ]


def test_twins_get_their_usernames_and_then_their_numbers():
    people = [Player("Sam", "sam1"), Player("sam", "other"), Player("sam1 (Sam)", "fake"), Player("Ann", "ann")]
    assert told_apart(people) == ["sam1 (Sam)", "other (sam)", "fake (sam1 (Sam))", "Ann"]
    alike = [Player("Kim", "frostbite_a"), Player("Kim", "frostbite_b")]
    assert told_apart(alike) == ["#1 frostbite_a (Kim)", "#2 frostbite_b (Kim)"]


def test_names_that_differ_are_left_alone():
    names = ["Christopher", "Christina", "René", "Rene", "🎄", "🎅"]
    assert told_apart([*map(Player, names)]) == names
    assert [visible_name(name, "sam") for name in ("\u2800 \u200d", "\u3164Ann")] == ["sam", "Ann"]


def test_names_that_are_twins_only_in_a_picture_are_numbered_there():
    assert names_of(Scene(None, (Player("Sam🎄"), Player("Sam🎅"), Player("Ann")))) == ["#1 Sam", "#2 Sam", "Ann"]


async def test_a_person_named_like_a_computer_is_not_taken_for_it(world):
    await world.slash(world.ann, "elf play", computers=1)
    await world.press(world.member("Flurry", "fake"), "Join")
    assert r"3. fake \(Flurry\)" in world.table().text
    await world.press(world.ann, "Start")
    assert (await world.stored()).names == ["Ann", "Flurry", "fake (Flurry)"]


async def test_twins_are_told_apart_in_the_standings_and_only_where_both_are_listed(world):
    first, second = world.member("Sam", "first"), world.member("Sam", "second")
    await world.start("elf", [first, second])
    await world.lose(second)
    await world.slash(first, "leaderboard", game="elf")
    assert "first (Sam)" in world.panel(first).alts[0] and "second (Sam)" in world.panel(first).alts[0]
    await world.slash(first, "stats")
    assert "Sam" in world.panel(first).alts[0] and "second" not in world.panel(first).alts[0]
    await world.bot.tables.personal_data.erase(second.id)
    assert (await world.stored()).players == (Player("Sam", "first"), Player("Former player", "", True))


@pytest.mark.parametrize(
    "twins",
    [("Frostbite Esports | Kim", "Frostbite Esports | Lee"), ("Max", "Max\u200b"), ("Sam 🦈", "Sam 🐙")],
    ids=["a shared tag", "an unseen character", "different emoji"],
)
async def test_a_league_tells_lookalike_entrants_apart(world, twins):
    await world.slash(world.owner, "tournament create", game="snowp", format="league", pace="live")
    for number, name in enumerate((*twins, "Jo")):
        await world.press(world.member(name, f"acct{number}"), "Join")
    await world.press(world.owner, "Start")
    await world.wait(20)
    table = world.table()
    first, second, _ = re.findall(r"\d\w\w: (.*?), 0 points", table.alts[0].replace("\u200b", ""))
    lettering = table.picture().convert("L").point(lambda shade: 255 * (shade > 160))
    rows = (lettering.crop((100, 206 + 64 * row, 500, 262 + 64 * row)) for row in (0, 1))
    assert first != second and ImageChops.difference(*rows).getbbox()
