"""A control plays exactly what it showed, or nothing."""

from dataclasses import replace
from random import Random

import pytest

from bot.engine.game import Level, Refusal
from bot.store import queries
from bot.tables.changes import play
from bot.ui.address import Address
from bot.ui.interactions.open_panels import Key
from tests.cogs import elf_player
from tests.cogs.snowp_player import two_players
from tests.games.elf.positions import table


@pytest.mark.slow
async def test_a_gift_does_not_change_what_an_open_panel_throws(world, monkeypatch):
    elf_player.stack_the_deck(monkeypatch, table("r2 b1", "", "g1", hits=(0, 3, 0), top="y1 b3"))
    await world.start("elf", [world.ann, world.bob, world.cat])
    for player in (world.ann, world.cat):
        await elf_player.take_turn(world, player)
    await elf_player.open_hand(world, world.bob)
    await elf_player.open_hand(world, world.cat)
    await world.restart()  # so that Cat's panel is not redrawn
    await world.tap(world.bob, "Give to Cat")
    moves = (await world.stored()).row.moves
    assert (await world.tap(world.cat, "Throw green 1 at Ann")).refusal == "outdated"
    assert (await world.stored()).row.moves == moves and "Bob gave you" in world.panel(world.cat).text


async def test_a_second_panel_does_not_play_what_was_set_in_the_first(world):
    mover, _ = await two_players(world)
    await world.press(mover, "Aim")
    old = world.panel(mover)
    await world.restart()  # so that both panels stay
    await world.press(mover, "Aim")
    await world.tap(mover, "Type numbers")
    await world.fill(mover, angle="170", power="3")
    assert (await world.press(mover, "Flick", old)).refusal == "changed"
    assert (await world.stored()).row.moves == 0
    assert world.panel(mover).id == old.id and "170°" in world.panel(mover).text
    await world.tap(mover, "Flick")
    assert "You aimed 170° at power 3" in world.panel(mover).text


@pytest.mark.slow
async def test_a_panel_that_an_earlier_release_drew_still_plays(world):
    mover, _ = await two_players(world)
    await world.press(mover, "Aim")
    for component in world.panel(mover).components:
        component["id"] %= 997
    assert await world.tap(mover, "Flick") == ""
    assert (await world.stored()).row.moves == 1


@pytest.mark.parametrize(
    ("game", "seats", "options"),
    [("snowp", 4, {"teams": True}), ("schnipp", 4, {}), ("elf", 4, {}), ("meltdown", 3, {})],
)
@pytest.mark.slow
async def test_whatever_others_do_before_a_press_the_move_is_the_one_shown_or_none(world, game, seats, options):
    """What a button shows is taken to be what it would play at once. A race has no panels."""
    chance, panels = Random(game), world.bot.game_uis[game]._display
    await world.start(game, world.players[:seats], pace="async", **options)
    desks = []
    draw = world.bot.game_uis[game].panel
    world.bot.game_uis[game].panel = lambda desk: desks.append(desk) or draw(desk)

    async def others_play(moves, but=None):
        def edit(table):
            for _ in range(moves):
                waited = [seat for seat in table.game.waiting_on(table.state) if seat != but]
                if waited and table.playing:
                    seat = waited[-1]  # which leaves Elf's gifts for later
                    play.apply(table, seat, table.game.choose(table.game.view(table.state, seat), Level.RANDOM, chance))

        with world.env.time_context():
            await world.bot.tables.repository.update(1, edit)
            await world.bot.tables.repository.announced(1)

    played = 0
    for _ in range(10):
        await others_play(chance.randrange(5))
        if not (waited := await world.waited_on()):
            break
        player = waited[-1]
        opener = next(b for b in world.table().buttons if Address.parse(b["custom_id"]).verb not in panels.moves)
        await world.press(player, opener["custom_id"])
        panel, desk = world.panel(player), desks[-1]
        address = chance.choice([a for b in panel.buttons if (a := Address.parse(b["custom_id"])).verb in panels.moves])
        shown = panels.moves[address.verb](replace(desk, values=[address.argument]))
        world.bot.panels.unfollow(Key(player.id, 1))  # as if the press were already on its way
        await others_play(chance.randrange(3), but=desk.seat)
        if panel.id not in [seen.id for seen in world.private(player)]:
            continue  # its decision is over, and it has been cleared away
        before = await world.stored()
        refusal = await world.press(player, str(address), panel)
        moves = await queries.moves(world.bot.db, 1, before.row.moves + 1, before.row.moves + 9)
        assert [before.codec.action.load(move.action, move.format) for move in moves] == ([] if refusal else [shown])
        played += not refusal
    assert played >= 4


async def test_a_button_that_could_not_be_played_when_it_was_drawn_plays_nothing_unseen(world, monkeypatch):
    def refusing(*_):
        raise Refusal("Not now.")

    mover, _ = await two_players(world)
    with monkeypatch.context() as patched:
        patched.setattr(type(world.bot.game_uis["snowp"]), "flick_action", refusing)
        await world.press(mover, "Aim")
    assert (await world.tap(mover, "Flick")).refusal == "changed"
    assert (await world.stored()).row.moves == 0
