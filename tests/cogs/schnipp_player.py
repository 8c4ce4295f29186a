"""Plays Schnipp Es! as a person would, through its commands and buttons."""

from random import Random

from bot.engine.game import TABLE, Level
from bot.games.schnipp.model import Flick, State
from bot.games.schnipp.strikes import LETTERS
from bot.store.rows import Cause
from bot.tables.changes import clocks, play


async def take_turn(world, player):
    """Take whatever is suggested."""
    table = world.table()
    assert await world.press(player, table.labels[0], table) == ""
    if table.labels[0] not in ("Ready", "Place as shown"):
        labels = world.panel(player).labels
        flicks = [x for x in labels if x.startswith(("Flick", "Throw", "Send off")) or x in LETTERS]
        assert await world.tap(player, flicks[len(flicks) // 2 if flicks[0] in LETTERS else 0]) == ""


async def flick_like_an_expert(world, player):
    """Type an expert computer's aim, which makes for a short match. False if it would not flick."""
    table = await world.stored()
    action = table.game.choose(table.game.view(table.state, world.players.index(player)), Level.EXPERT, Random(0))
    if isinstance(action, Flick):
        aim = {"angle": str(action.aim.angle), "power": str(action.aim.power)}
        assert await world.slash(player, "schnipp flick", pawn=action.pawn, **aim) == ""
    return isinstance(action, Flick)


async def play_to_the_end(world, between=None, experts=()):
    for _ in range(600):
        await world.wait(15)
        if not (await world.stored()).playing:
            assert "Rematch" in world.table().labels
            return
        if waited := await world.waited_on():
            if not (waited[0] in experts and await flick_like_an_expert(world, waited[0])):
                await take_turn(world, waited[0])
            if between:
                await between()
    raise AssertionError("the match did not end")


async def arrange(world, state: State, players=2, **options):
    """Start a match, and put it in this state. Ann is orange."""
    await world.start("schnipp", world.players[:players], **{"aim_aid": True} | options)

    def rewrite(table):
        table.state, table.row.state = state, table.codec.state.dump(state)
        play.log(table, TABLE, Cause.CHOSEN)
        for seat in table.seats:
            seat.waiting, seat.decision = seat.number in table.game.waiting_on(state), table.row.moves
            seat.last_move = table.row.moves
            clocks.restart(table, seat)

    with world.env.time_context(), world.env._bot_scope():
        await world.bot.tables.repository.update(1, rewrite)
        await world.bot.tables.repository.announced(1)
    await world.wait(10)
