"""Swapping the cards that someone cannot see changes no byte of what they are sent."""

import re
from dataclasses import replace
from functools import partial
from random import Random

import pytest

from bot.engine.game import Level, Refusal
from bot.engine.playout import play_out
from bot.engine.scene import COMPUTER_NAMES, Player
from bot.engine.story import scene_of
from bot.games.elf import GAME
from bot.games.elf.cards import DECK
from bot.games.elf.model import Drew, Gave
from bot.ui.address import Controls
from bot.ui.desk import Desk
from bot.ui.panel import Panel
from cogs.elf import advice, panels
from renderers.elf import RENDERER
from tests.cogs.elf_player import open_hand, stack_the_deck
from tests.games.elf.invariants import wrong_actions
from tests.games.elf.positions import table, with_secrets_swapped
from tests.slow import slow_after_the_first
from tests.world import World


def swapped(ply, viewer, chance):
    def other(event):
        if isinstance(event, Drew) and event.seat != viewer:
            return replace(event, cards=tuple(chance.sample(DECK, event.count)))
        if isinstance(event, Gave) and (viewer is None or viewer not in (event.seat, event.to)):
            return replace(event, card=chance.choice(DECK))
        return event

    return replace(ply, state=with_secrets_swapped(ply.state, viewer, chance), events=tuple(map(other, ply.events)))


def scene_for(plies, viewer):
    return scene_of(GAME, plies, [Player(name) for name in COMPUTER_NAMES[: len(plies[0].state.hands)]], viewer)


def sent(plies, viewer):
    """The components, with their ids and alt text, and each file's name and bytes."""
    scene = scene_for(plies, viewer)
    parts = [RENDERER.narrate(event, scene.names) for turn in scene.turns for event in turn.events]
    if viewer is None:
        parts += [RENDERER.prompt(scene.view, scene.names), RENDERER.board(scene), RENDERER.replay(scene)]
        parts += [RENDERER.results(scene)] if scene.outcome else []
    elif not scene.outcome:
        desk = Desk(scene, viewer, scene.names, Controls("elf", 1, plies[-1].number))
        parts += [part() if isinstance(part, partial) else part for part in panels.panel(desk)]
        if desk.waited_on:
            parts.append(advice.hint(desk, GAME.choose(desk.view, Level.NORMAL, Random(0)))[1])
    view, files = Panel(parts).build()
    return view.to_components(), [(file.filename, file.fp.read()) for file in files]


def refusals(state, seat, actions):
    for action in actions:
        try:
            GAME.apply(state, seat, action, Random(0))
            yield None
        except Refusal as refusal:
            yield str(refusal)


@pytest.mark.parametrize("seats", slow_after_the_first([2, 3, 6]))
async def test_at_any_moment_of_a_game(seats):
    plies, chance = list(play_out(GAME, [Level.RANDOM] * seats, "secrets")), Random(seats)
    for index, ply in enumerate(plies):
        recent, actions = plies[max(0, index - 3) : index + 1], wrong_actions(ply.state)
        # Pictures are slow, so one viewer's are drawn now and then; what they are drawn from is always compared.
        drawn = chance.choice([None, ply.state.position.to_act, chance.randrange(seats)])
        for viewer in (None, *range(seats)):
            other = [swapped(each, viewer, chance) for each in recent]
            assert other[-1].state != ply.state
            assert scene_for(other, viewer) == scene_for(recent, viewer)
            if viewer is not None:
                assert list(refusals(other[-1].state, viewer, actions)) == list(refusals(ply.state, viewer, actions))
            if viewer == drawn and (seats < 6 or index % 3 == 0):
                assert sent(other, viewer) == sent(recent, viewer)


async def test_a_change_in_a_hand_does_show_to_its_owner():
    ply = next(play_out(GAME, [Level.RANDOM] * 2, "secrets"))
    assert sent([swapped(ply, 0, Random(0))], 1) != sent([ply], 1)


async def witnessed(path, state, monkeypatch):
    """All that Ann and a spectator see, while Cat is thrown at and draws, and Bob draws a gift and gives it to Cat."""
    stack_the_deck(monkeypatch, state)
    log = []
    async with World(f"sqlite:///{path}") as world:

        async def look():
            await open_hand(world, world.ann)
            log.append(await world.press(world.dan, "My hand"))
            for seen in (*world.public(), *world.private(world.ann), *world.private(world.dan)):
                controls = [c for c in seen.components if "custom_id" in c]
                files = [(item["media"]["url"].split("/")[-1], seen.data(n)) for n, item in enumerate(seen.media)]
                # The two servers have their own clocks and user ids.
                log.append((re.sub(r"<(t:|@)\d+", "", seen.text), seen.alts, controls, files))

        await world.start("elf", world.players[:3])
        for player, label in (
            (world.ann, "Throw red 2 at Cat"),
            (world.cat, "Take the hit"),
            (world.bob, "Give to Cat"),
        ):
            await look()
            await open_hand(world, player)
            assert await world.tap(player, label) == ""
        await look()
    return log


@pytest.mark.slow
async def test_through_discord_itself_and_in_the_log(tmp_path, monkeypatch, caplog):
    caplog.set_level("DEBUG", "bot")
    armed = table("r2 g1", "", "r3 r2 left", hits=(0, 3, 0), top="wild right")
    helpless = table("r2 g1", "", "b1 b1 y2", hits=(0, 3, 0), top="g3 y1")
    first = await witnessed(tmp_path / "armed.db", armed, monkeypatch)
    assert first == await witnessed(tmp_path / "helpless.db", helpless, monkeypatch)
    assert any("Bob gave a card to Cat" in seen[0] for seen in first)
    assert not re.search(r"\b(r3|wild|g3|y2|Buddy)\b", caplog.text)
