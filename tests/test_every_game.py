"""The random-play harness. Every installed game joins it, at every size of table.

A game adds `tests/games/<name>/invariants.py`, with:

- `VARIANTS`: options to try beside the default ones;
- `check(state)`: what must hold after every action;
- `illegal_actions(state)`: actions that must be refused, whichever waited-on seat plays them;
- `wrong_actions(state)`: actions that are only sometimes legal, and must pass `check` when they are;
- `may_act_out_of_turn(action)`, if any action is allowed at any time.
"""

import io
from functools import cache
from importlib import import_module

import pytest
from PIL import Image

from bot.catalog import installed_games
from bot.engine.chance import chance_for
from bot.engine.codec import codec_for
from bot.engine.game import TABLE, Level, Refusal
from bot.engine.playout import play_out
from bot.engine.scene import Player
from bot.engine.story import scene_of
from bot.ui.address import Controls, Row
from bot.ui.desk import Desk
from bot.ui.names import plain
from bot.ui.panel import Panel
from tests.limits import check_components

LONGEST_GAME = 3000
AWKWARD = [
    Player("W" * 32, "wide"),
    Player("@everyone", "all"),
    Player("**x**_" * 5, "stars"),
    Player("🎄🎅", "emoji_only"),
    Player("محمد الأمين", "mohamed"),
    Player("Ｗ" * 32, "fullwidth"),
]


def invariants(name):
    return import_module(f"tests.games.{name}.invariants")


def tables():
    for name, source in installed_games().items():
        default = codec_for(source.game).options.load("{}", source.game.format)
        for variant, options in enumerate([default, *invariants(name).VARIANTS]):
            for seats in source.game.seat_counts:
                try:
                    source.game.sides(options, seats)
                except Refusal:
                    continue
                yield pytest.param(name, options, seats, id=f"{name}-{seats}-variant{variant}")


@cache
def played(name, options, seats):
    plies = []
    for ply in play_out(installed_games()[name].game, [Level.RANDOM] * seats, f"harness-{seats}", options):
        plies.append(ply)
        assert ply.number < LONGEST_GAME, "the game does not end"
    return plies


@pytest.mark.parametrize(("name", "options", "seats"), list(tables()))
def test_random_play(name, options, seats):
    game, own = installed_games()[name].game, invariants(name)
    codec, plies, seed = codec_for(game), played(name, options, seats), f"harness-{seats}"
    assert codec.options.load(codec.options.dump(options), game.format) == options
    state = game.start(options, seats, None, chance_for(seed, 0)).state
    for ply in plies[1:]:
        own.check(state)
        waiting, stored = game.waiting_on(state), codec.state.dump(state)
        assert waiting or game.race
        assert game.outcome(state) is None
        for seat in () if game.race else waiting:
            own.check(game.apply(state, seat, game.default_action(game.view(state, seat)), chance_for("x", 0)).state)
        if ply.seat != TABLE and not getattr(own, "may_act_out_of_turn", lambda action: False)(ply.action):
            for seat in set(range(seats)) - set(waiting):
                with pytest.raises(Refusal):
                    game.apply(state, seat, ply.action, chance_for(seed, ply.number))
        for action in getattr(own, "illegal_actions", lambda state: ())(state):
            with pytest.raises(Refusal, match=r"[.!]$"):
                game.apply(state, ply.seat, action, chance_for(seed, ply.number))
        for action in own.wrong_actions(state):
            try:
                own.check(game.apply(state, ply.seat, action, chance_for(seed, ply.number)).state)
            except Refusal as refusal:
                assert str(refusal).endswith((".", "!"))
        assert codec.state.dump(state) == stored
        # Play on from what storage gives back: the same seed and actions must give the same game.
        action = codec.action.load(codec.action.dump(ply.action), game.format)
        step = game.apply(codec.state.load(stored, game.format), ply.seat, action, chance_for(seed, ply.number))
        assert (step.state, step.events) == (ply.state, ply.events)
        assert codec.events.load(codec.events.dump(step.events), game.format) == step.events
        state = step.state
    own.check(state)
    outcome, sides = game.outcome(state), game.sides(options, seats)
    assert game.waiting_on(state) == ()
    assert len(outcome.ranks) == seats and outcome.winners
    assert len(set(zip(sides, outcome.ranks, strict=True))) == len(set(sides))
    assert {key for seat in range(seats) for key in game.feats(state, seat)} <= {r.feat for r in game.records}


@pytest.mark.parametrize("name", installed_games())
def test_any_seat_can_be_made_to_start(name):
    game = installed_games()[name].game
    options = codec_for(game).options.load("{}", game.format)
    for first in (0, 1):
        assert game.starter(game.start(options, 2, first, chance_for("start", 0)).state) == first


@pytest.mark.parametrize("name", installed_games())
@pytest.mark.slow
async def test_every_view_fits_discord_with_the_most_awkward_names(world, name):
    cog = world.bot.game_uis[name]
    game, renderer = cog.game, cog.renderer
    seats = game.seat_counts[-1]
    players = AWKWARD[:seats]
    names = [plain(player.name) for player in players]
    plies = played(name, invariants(name).VARIANTS[-1], seats)
    kinds = set()
    for index, ply in enumerate(plies):
        recent = plies[max(0, index - 2) : index + 1]
        scene = scene_of(game, recent, players)
        told = [renderer.narrate(event, names) or "" for event in scene.turns[-1].events]
        assert len(renderer.prompt(scene.view, names)) <= 700
        assert all(len(line) <= 900 for line in told)
        # Pictures are slow, so draw each new kind of moment, and a few of the rest.
        following = type(plies[index + 1].action) if index + 1 < len(plies) else None
        kind = (frozenset(map(type, ply.events)), following)
        if kind in kinds and index % (len(plies) // 4 + 1):
            continue
        kinds.add(kind)
        pictures = [renderer.board(scene), renderer.replay(scene)]
        pictures += [renderer.results(scene)] if scene.outcome else []
        for picture in filter(None, pictures):
            width, height = Image.open(io.BytesIO(picture.data)).size
            assert width == 960 and 7 * width <= 11 * height
            assert 0 < len(picture.alt) <= 1024
        if game.race or scene.outcome:
            continue
        controls = Controls(name, 2**31 - 1, ply.number)
        assert 1 <= len(cog.table_buttons(scene.view, controls)) <= 4
        for seat in {scene.waiting[0], *([0] if cog.opens_any_time else [])}:
            own = scene_of(game, recent, players, seat)
            work = cog.study(own.view) if seat in own.waiting else None
            desk = Desk(own, seat, names, controls, study=work and work())
            parts = [
                *await world.bot.painter.finish(cog.panel(desk)),
                "💡 " + "x" * 200,
                Row(controls.button("hint", "Hint")),
            ]
            check_components(Panel(parts).build()[0].to_components())
            if desk.waited_on:
                _, why = cog.hint(desk, game.choose(desk.view, Level.EASY, chance_for("hint", index)))
                assert 0 < len(why) <= 300 and "\n" not in why


@pytest.mark.parametrize("name", installed_games())
async def test_the_rules_come_with_a_picture_and_mark_our_rulings(world, name):
    await world.slash(world.ann, f"{name} rules")
    page = world.panel(world.ann)
    assert page.picture().width == 960
    assert "Our rulings" in page.text
    assert world.public() == []


@pytest.mark.parametrize("name", installed_games())
async def test_the_menu_describes_the_board_in_private_to_players_and_spectators(world, name):
    seats = installed_games()[name].game.seat_counts[-1]
    world.players = [world.member(player.name, player.username) for player in AWKWARD[:seats]]
    await world.start(name, world.players)
    player = (await world.waited_on())[0]
    for person in (world.ann, player):
        await world.press(person, "Menu")
        await world.tap(person, "Describe the board")
        while "Read on" in world.panel(person).labels:
            await world.tap(person, "Read on")
        page = world.panel(person)
        assert page.media == [] and len(page.text) > 40 and "@everyone" not in page.text
    assert len(world.public()) == 1
    if not installed_games()[name].game.race:
        await world.tap(player, "Take my turn")
        assert world.panel(player).media
