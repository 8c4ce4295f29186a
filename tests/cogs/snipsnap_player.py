"""Reads a race as a player does: by the pictures on its buttons."""

from bot.games.snipsnap.model import Face
from renderers.snipsnap.emojis import UNICODE

SNIP = "SNIP SNAP"
PICTURES = {UNICODE[f"{face}_moon"]: face for face in Face} | {str(face): face for face in Face}


def dice(world, on=None):
    """Each seat's buttons."""
    by_seat = {}
    for button in (on or world.table()).buttons:
        if "-" in (choice := button["custom_id"].rpartition(":")[2]):
            by_seat.setdefault(int(choice[0]), []).append(button)
    return by_seat


def picture(button):
    return PICTURES.get(button["emoji"]["name"].partition("_")[0])


def rows(world, on=None):
    """The pictures that each seat shows."""
    return [[*filter(None, map(picture, buttons))] for buttons in dice(world, on).values()]


def die(world, seat, place=0, on=None):
    return dice(world, on)[seat][place]["custom_id"]


def _grabs(world, seat, on, matching):
    table = dice(world, on)
    own = {*map(picture, table.pop(seat))}
    shown = (button for buttons in table.values() for button in buttons if picture(button))
    return (button["custom_id"] for button in shown if (picture(button) in own) == matching)


def right_call(world, seat, on=None):
    table = rows(world, on)
    has_a_match = any(sum(face in row for row in table) > 1 for face in Face)
    return next(_grabs(world, seat, on, matching=True), None) if has_a_match else SNIP


def wrong_call(world, seat, on=None):
    return next(_grabs(world, seat, on, matching=False), SNIP)


async def until(world, words, step=0.5):
    for _ in range(200):
        if words in world.table().text:
            return
        await world.wait(step)
    raise AssertionError(f"never saw {words!r} in {world.table().text!r}")


async def race(world, players, **options):
    await world.start("snipsnap", players, **options)
    for player in players:
        await world.press(player, "Ready")
    await until(world, "Grab a match")
    await world.wait(1.2)
