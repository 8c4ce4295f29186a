"""However people leave, the message, the results picture, the ratings and /stats give one result."""

import re
from dataclasses import replace

import pytest

from bot.engine.game import Outcome, Step
from bot.games import meltdown, snipsnap, snowp
from tests.cogs import elf_player
from tests.cogs.snowp_player import miss
from tests.games.elf.positions import table
from tests.wording import said


def places(world):
    return dict(reversed(pair) for pair in re.findall(r"(\d)\w\w: (\w+)", world.table().alts[-1]))


async def stats(world, player):
    await world.slash(player, "stats")
    return world.panel(player).alts[0]


def begin_with(monkeypatch, game, change):
    start = type(game).start
    monkeypatch.setattr(type(game), "start", lambda *arguments: Step(change(start(*arguments).state)))


def bob_is_out(monkeypatch, seats):
    elf_player.stack_the_deck(monkeypatch, table(*("r2 b1", "", "g1", "y1")[:seats], hits=(0, 3, 0, 0)[:seats]))
    begin_with(
        monkeypatch,
        meltdown.GAME,
        lambda state: replace(state, turn=0, out=(1,), snowmen=tuple(s for s in state.snowmen if s[0] != 1)),
    )


@pytest.mark.parametrize("game", ["elf", "meltdown"])
async def test_someone_who_is_out_gains_nothing_by_the_others_resigning(world, monkeypatch, game):
    bob_is_out(monkeypatch, 4)
    await world.start(game, world.players[:4], pace="async")
    await world.press(world.cat, "Menu")
    await world.tap(world.cat, "Resign")
    assert "rank below everyone who is still in" in world.panel(world.cat).text
    await world.tap(world.cat, "Yes, resign")
    await world.resign(world.ann)
    assert places(world) == {"Dan": "1", "Ann": "2", "Cat": "3", "Bob": "4"}
    assert "Dan wins!" in world.table().text and re.search(r"Bob: rating \*\*\d+\*\* \(-", world.table().text)


async def test_someone_who_is_out_keeps_their_place_when_they_leave(world, monkeypatch):
    elf_player.stack_the_deck(monkeypatch, table("r2", "", "", "y1", hits=(0, 3, 3, 0)))
    await world.start("elf", world.players[:4], pace="async")
    await world.press(world.cat, "Menu")
    await world.tap(world.cat, "Resign")
    assert "keep the place" in world.panel(world.cat).text
    await world.tap(world.cat, "Yes, resign")
    await world.resign(world.ann)
    assert places(world) == {"Dan": "1", "Ann": "2", "Cat": "3", "Bob": "4"}


async def test_the_last_player_standing_does_not_have_to_beat_a_stand_in(world, monkeypatch):
    elf_player.stack_the_deck(monkeypatch, table("r3", "b1", "g1", hits=(0, 2, 0), top="y1 y1 y1 y1"))
    await world.start("elf", world.players[:3], pace="async")
    await world.resign(world.cat)
    await elf_player.open_hand(world, world.ann)
    await world.choose(world.ann, "target", "1")
    await elf_player.take_turn(world, world.ann)
    await elf_player.open_hand(world, world.bob)
    await world.tap(world.bob, "Take the hit (knocks you down)")
    assert places(world) == {"Ann": "1", "Bob": "2", "Cat": "3"}


async def test_a_race_starts_when_the_only_player_who_is_not_ready_resigns(world):
    await world.start("snipsnap", world.players[:3])
    for player in (world.ann, world.bob):
        await world.press(player, "Ready")
        await world.wait(2)
    await world.resign(world.cat)
    await world.wait(2)
    assert "Get ready" in world.table().text


async def test_a_resignation_does_not_stop_the_wait_for_those_who_are_not_ready(world):
    await world.start("snipsnap", world.players[:3])
    await world.press(world.ann, "Ready")
    await world.resign(world.cat)
    await world.wait(32)
    assert "Get ready" in world.table().text


@pytest.mark.slow
async def test_a_stand_in_that_finishes_ahead_neither_wins_nor_sets_records(world, monkeypatch):
    monkeypatch.setattr(type(snipsnap.GAME), "stand_in", lambda *_: None)  # as in a race whose rules let it finish
    await world.start("snipsnap", world.players[:3])
    await world.resign(world.cat)
    for _ in range(40):
        if not (await world.stored()).playing:
            break
        for player in await world.waited_on():
            await world.press(player, "Ready")
        await world.wait(10)
    await world.wait(2)
    result = world.table()
    assert (await world.stored()).overruled and "Ann and Bob draw!" in result.text
    assert "stand-in cannot win" in result.text and said("won the game") not in result.text
    assert result.alts == ["Snip Snap! results. 1st: Ann, 6 dice left; 1st: Bob, 6 dice left; 2nd: Cat, resigned."]
    assert "0 won. Drawn: 1." in await stats(world, world.ann)
    assert "1 played, 0 won." in (cats := await stats(world, world.cat)) and said("Fastest") not in cats
    await world.press(world.ann, "Replay")
    await world.tap(world.ann, "Last")
    assert world.panel(world.ann).alts == result.alts
    await world.tap(world.ann, "Back")
    assert f"Cat {said('called')}" not in world.panel(world.ann).text


async def test_partners_who_draw_are_not_told_that_they_won_because_one_resigned(world, monkeypatch):
    monkeypatch.setattr(type(snowp.GAME), "outcome", lambda *_: None)
    await world.start("snowp", world.players[:4], teams=True, pace="async")
    await world.resign(world.cat)
    monkeypatch.setattr(type(snowp.GAME), "outcome", lambda *_: Outcome((1, 1, 1, 1), "draw"))
    await miss(world, (await world.waited_on())[0])
    assert "Ann, Bob and Dan draw!" in world.table().text
    assert "0 won. Drawn: 1." in await stats(world, world.ann)
