"""Plays Elf as a person would, using only what the bot shows."""

from bot.engine.game import Step
from bot.games.elf import GAME, rules
from bot.games.elf.model import Face
from tests.wording import said


def check_no_hand_is_public(world):
    assert said("Your hand") not in world.notices()
    for seen in world.boards():
        assert seen.alts[0].startswith(("A snowy park", "Elf: Snowball Showdown results")) and said(
            "Your hand"
        ) not in str(seen.components)
        assert {label for label in seen.labels if not label.startswith("Next:")} <= {
            "My hand",
            "Menu",
            "Rematch",
            "Replay",
            "Review",
            "Highlight",
            "Challenge the winner",
        } and seen.menus == []


async def open_hand(world, player):
    await world.wait(10)
    assert await world.press(player, "My hand") == ""
    check_no_hand_is_public(world)
    return world.panel(player)


async def take_turn(world, player):
    panel = await open_hand(world, player)
    label = next(
        label for label in panel.labels if label.startswith(("Throw", "Counter", "Block", "Dodge", "Take", "Give"))
    )
    assert await world.tap(player, label) == ""
    check_no_hand_is_public(world)


async def play_to_the_end(world):
    for _ in range(400):
        if not (await world.stored()).playing:
            await world.wait(10)
            return
        if waited := await world.waited_on():
            await take_turn(world, waited[0])
        else:
            await world.wait(10)
    raise AssertionError("the game did not end")


def stack_the_deck(monkeypatch, state):
    """The next game starts from this state, and the die always shows Draw 1."""
    monkeypatch.setattr(type(GAME), "start", lambda *_: Step(state))
    monkeypatch.setattr(rules, "DIE", (Face.DRAW_1,))
