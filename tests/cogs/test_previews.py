"""What Snowp's and Meltdown's panels warn of, beside the button that commits."""

from dataclasses import replace

from bot.engine.game import TABLE
from bot.games.meltdown.model import Suit, Tile
from bot.games.snowp.model import Bell, Colour
from bot.store.rows import Cause
from bot.tables.changes import play
from tests.cogs.snowp_player import two_players
from tests.cogs.test_meltdown import set_up
from tests.games.meltdown.positions import position
from tests.renderers.test_meltdown_risks import with_tile
from tests.wording import said


async def test_a_long_shot_is_marked_in_the_menu_and_beside_flick_and_is_not_the_suggestion(world):
    mover, _ = await two_players(world)

    def arrange(table):
        side = 1 if table.state.position.turn else -1
        bells = Bell(Colour.BLUE, (side * 40, 0)), Bell(Colour.PINK, (0, 80)), Bell(Colour.GRAY, (-side * 100, 0))
        wall = tuple(Bell(Colour.GREEN, (side * x, 0)) for x in range(-80, 21, 20))
        table.state = replace(table.state, position=replace(table.state.position, bells=bells + wall))
        play.log(table, TABLE, Cause.CHOSEN)
        play._pass_the_turn(table, None)

    with world.env.time_context(), world.env._bot_scope():
        await world.bot.tables.repository.update(1, arrange)
    await world.wait(30)
    await world.press(mover, "Aim")
    options = world.panel(mover).menu("target")["options"]
    safe = [option for option in options if said("long shot") not in option["label"]]
    assert safe[0]["default"] and said("long shot") not in world.panel(mover).text
    assert options[-1]["label"].endswith("grey bell (long shot)")
    await world.choose(mover, "target", options[-1]["value"])
    assert "This is a long shot" in world.panel(mover).text
    await world.choose(mover, "target", safe[0]["value"])
    await world.tap(mover, "↻ 5°", "↺ 5°", "+6", "Power −6", "Flick")
    await world.wait(10)
    assert "caught" in world.table().text


async def test_meltdown_warns_of_a_trap_and_who_could_hit_until_a_field_is_chosen(world):
    state = position(". . . .  S3 . M3 .  . . . .  . . . .", coins=(2, 1))
    await set_up(world, with_tile(with_tile(state, "b2", Tile(Suit.ARMS, 0)), "a2", Tile(Suit.SUNS, 2)))
    await world.press(world.ann, "Move a2")
    await world.choose(world.ann, "to", "b2")
    text = world.panel(world.ann).text
    assert "b2 is a trap: it costs a coin to leave." in text and "Bob (from c2) could hit you on b2 next turn" in text
    await world.choose(world.ann, "field", "b2")
    text = world.panel(world.ann).text
    assert "you will have none" in text and "keeps every rival off b2" in text and said("could hit") not in text
