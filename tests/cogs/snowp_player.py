"""Plays Snowp as a person would, using only what the bot shows."""

import re

from bot.games.snowp import field, shots


async def take_turn(world, player, channel=None):
    table = world.table(channel)
    assert await world.press(player, table.labels[0], table, channel) == ""
    panel = world.panel(player, channel)
    if "Type numbers" in panel.labels:
        answer = await world.tap(
            player, "+2", next(label for label in panel.labels if label.startswith("Flick")), channel=channel
        )
    else:
        answer = await world.tap(player, panel.labels[2 if "Fine-tune" in panel.labels else 0], channel=channel)
    assert answer == ""


async def flick_by_command(world, player, channel=None):
    """At the nearest bell, by the numbers in the picture's alt text."""
    alt = world.table(channel).alts[0]
    angle, power = re.search(r"A \w+ (-?\d+)° (\d+)", alt).groups()
    if "its distance in mm" in alt:
        power = round(100 * (int(power) + shots.FOLLOW_THROUGH) / field.REACH)
    assert await world.slash(player, "snowp flick", channel, angle=f"{angle}°", power=f"{power} %") == ""


async def play_to_the_end(world, number=1, channel=None, between=None, by_buttons=1):
    """Flicks after the first `by_buttons` turns are typed, which draws far fewer pictures."""
    for turn in range(400):
        if not (await world.stored(number)).playing:
            await world.wait(10)
            assert "Rematch" in world.table(channel).labels
            return
        await world.wait(10)
        if waited := await world.waited_on(number):
            typed = turn >= by_buttons and world.table(channel).labels[0] == "Aim"
            await (flick_by_command if typed else take_turn)(world, waited[0], channel)
            if between:
                await between()
    raise AssertionError("the game did not end")


async def play_on(world, number=1, channel=None):
    """A turn by the buttons and then a typed one, which is enough to show that a table has come through something."""
    for play in (take_turn, flick_by_command):
        await world.wait(10)
        (player,), shown = await world.waited_on(number), world.table(channel).text
        await (play if world.table(channel).labels[0] == "Aim" else take_turn)(world, player, channel)
        await world.wait(10)
        assert world.table(channel).text != shown


async def two_players(world, channel=None, **options):
    """Start a game of one round. Returns the player whose turn it is, and the other."""
    number = await world.start("snowp", [world.ann, world.bob], channel, rounds=1, **{"aim_aid": True} | options)
    (mover,) = await world.waited_on(number)
    return mover, world.bob if mover is world.ann else world.ann


async def miss(world, player, angle=180, channel=None):
    assert await world.slash(player, "snowp flick", channel, angle=str(angle), power="2") == ""
