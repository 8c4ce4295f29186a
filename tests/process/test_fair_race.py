"""A race through the real process, where acknowledgements take time."""

import asyncio
import re
from random import Random

import pytest

from benchmarks.standin.crowd import Party
from renderers.snipsnap.emojis import UNICODE
from tests.wording import said

pytestmark = pytest.mark.slow


async def test_the_first_to_press_wins_though_their_acknowledgement_takes_a_second(discord, bot):
    await discord.until(lambda: f"Uploaded {len(UNICODE)} emojis" in bot.log)
    party = Party(discord, bot.database, discord.new_room(), "snipsnap", "live", Random(0))
    await party.sit_down()
    await party.take_turn()  # both get ready
    assert await discord.until(lambda: "Grab a match" in party.board.text)
    assert len(discord.emojis) == len(UNICODE) and all(die["emoji"]["id"] for die in party.board.controls[:12])
    calls = party.right_call(0), party.right_call(1)
    held_up = []
    discord.fault = lambda request: "slow" if any(f"/{each}/" in request.path for each in held_up) else None
    first = await discord.press(party.people[1], party.board, calls[1])
    held_up.append(first.id)
    await asyncio.sleep(0.05)
    second = await discord.press(party.people[0], party.board, calls[0])
    await discord.until(lambda: first.acknowledged_at and said("Grab a match") not in party.board.text)
    assert first.acknowledged_at - first.made_at >= 1 and second.acknowledged_at < first.acknowledged_at
    notes = re.findall(r"^-# \S+ \*\*user\S*\*\* (.)", party.board.text, re.MULTILINE)  # a long note cuts a name short
    assert [note == "✅" for note in notes] == [False, True]


async def test_a_press_that_overtakes_the_first_countdowns_edit_does_not_pause_the_race(discord, bot):
    await discord.until(lambda: f"Uploaded {len(UNICODE)} emojis" in bot.log)
    party = Party(discord, bot.database, discord.new_room(), "snipsnap", "live", Random(0))
    await party.sit_down()
    discord.delay = 0.8  # people see an edit well before the bot hears that it was made
    await party.take_turn()
    await discord.press(party.people[0], party.board, party.board.button("SNIP SNAP"))
    discord.delay = 0
    await discord.until(lambda: said("Get ready") not in party.board.text)
    assert "Grab a match" in party.board.text
