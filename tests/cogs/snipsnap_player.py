"""Reads a race as a player does: by finding the dice's pictures on the buttons."""

import re

LABELS = ["Snow", "Star", "Shark", "Sun", "Shoe", "Splat", "Surf", "Snake", "Sock", "SNIP SNAP"]


def rows(world, on=None):
    """Each seat's dice, as the labels of their buttons."""
    seen = on or world.table()
    emojis = {button["label"]: button["emoji"] for button in seen.buttons if button.get("emoji")}
    labels = {f"<:{e['name']}:{e['id']}>" if e.get("id") else e["name"]: label for label, e in emojis.items()}
    return [[labels.get(die) for die in row.split()] for row in re.findall(r"^##? (.*)$", seen.text, re.M)]


def right_call(world, seat, on=None):
    table = rows(world, on)
    matches = [face for face in LABELS if sum(face in row for row in table) > 1]
    return next((face for face in matches if face in table[seat]), None) if matches else "SNIP SNAP"


def wrong_call(world, seat, on=None):
    return next(face for face in LABELS if face not in rows(world, on)[seat])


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
    await until(world, "Call your match")
    await world.wait(1.2)
