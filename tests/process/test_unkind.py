"""The real process against a Discord that is slow, out of order, and strict wherever it might be."""

import asyncio
import time
from random import Random

import pytest

from benchmarks import crashes
from benchmarks.standin.company import Knockout, Night, Puzzler
from benchmarks.standin.crowd import CALLING, Party, Press
from benchmarks.standin.unkind import UnkindStandIn
from bot.catalog import installed_games

pytestmark = pytest.mark.slow

MOST_MOVES = 16
"""Then somebody resigns, since a whole match at this pace takes minutes."""


@pytest.fixture
async def discord():
    async with UnkindStandIn() as standin:
        yield standin
    assert standin.complaints == [] and not standin.rejections.keys() & {50035, 50008, 40005}


def threads_of(discord):
    return [room for room in discord.rooms.values() if room.parent]


async def resign(party):
    for person in party.waited_on()[:1]:
        await party.resign(person)


async def play(party, most_moves):
    async def go_on(table):
        is_long = table.ask("SELECT 1 FROM tables WHERE id = ? AND moves >= ?", table.table, most_moves)
        await (resign(table) if is_long and getattr(table, "shown", True) else table.take_turn())

    await party.sit_down()
    while not party.finished:
        await asyncio.gather(*(go_on(table) for table in party.tables if not table.finished))
        await asyncio.sleep(0.2)


async def test_each_game_the_daily_and_a_knockout_of_eight(discord, bot):
    witness = crashes.Witness(discord)

    def party(kind, game, **more):
        pace, options = "live" if game == "snipsnap" else "async", dict(crashes.SHORT.get(game, {}))
        return kind(discord, bot.database, discord.new_room(), game, pace, Random(0), 5, options, **more)

    games = [party(Party, game) for game in installed_games()]
    daily, knockout = party(Puzzler, "daily"), party(Knockout, "elf", size=8)
    async with asyncio.timeout(400):
        await asyncio.gather(
            *(play(each, 10**6 if each.game in ("snipsnap", "snowp") else MOST_MOVES) for each in games),
            play(daily, 10**6),
            play(knockout, 4),
        )
    await discord.until(lambda: not daily.ask(f"SELECT 1 FROM {crashes.BEHIND}"))
    everyone = [*games, daily, knockout]
    for each in everyone:  # either tap may be the one that counts
        each.presses += [Press(tap) for tap in discord.second_taps]
    found = await crashes.audit(everyone, witness)
    assert {name for name, count in found.items() if count} == {
        "tables",
        "moves",
        "puzzles",
        "tournaments",
        "lines_shown",
    }
    assert found["tables"] >= len(games) + 1 + 7 and len(threads_of(discord)) >= 7 and discord.second_taps


async def test_threads_are_made_until_their_window_is_spent_and_then_the_log_says_so(discord, bot):
    discord.windows["POST threads"] = 3, 300.0
    knockout = Knockout(discord, bot.database, discord.new_room(), "elf", "async", Random(0), size=8)
    await knockout.sit_down()
    assert await discord.until(lambda: len(knockout.tables) == 4 and all(match.shown for match in knockout.tables))
    assert await discord.until(lambda: "Making a thread" in bot.log)
    assert [len(discord.tables_in(thread)) for thread in threads_of(discord)] == [1, 1, 1]
    assert [" WARNING " in line for line in bot.log.splitlines() if "Making a thread" in line] == [True]

    match = next(match for match in knockout.tables if match.shown and match.room.parent)
    await discord.archive(match.room)
    before = match.board.text
    assert await match.take_turn() and await discord.until(lambda: match.shown and match.board.text != before)
    assert match.room.parent


async def test_a_form_that_is_sent_after_its_panel_has_gone_counts(discord, party):
    discord.double_taps = 0
    (person,) = party.waited_on()
    aimed = await discord.press(person, party.board, party.board.control("open"))
    panel = (await discord.until(lambda: aimed.answers))[-1]
    await discord.press(person, panel, panel.control("tune"))
    opened = await discord.press(person, panel, await discord.until(lambda: panel.control("exact")))
    assert await discord.until(lambda: opened.form)
    panel.deleted = True
    sent = await discord.submit(opened, angle="12", power="34")
    (answer,) = await discord.until(lambda: sent.answers)
    assert answer.private and "Power **34**" in answer.text and answer.control("exact")


async def test_a_race_is_timed_from_its_dice_though_no_edit_is_stamped(discord, bot):
    discord.double_taps, shown = 0, []
    party = Party(discord, bot.database, discord.new_room(), "snipsnap", "live", Random(0))
    await party.sit_down()
    discord.on_shown = lambda message: CALLING in message.text and shown.append(time.monotonic())
    await party.take_turn()  # both get ready
    assert await discord.until(lambda: shown)
    await asyncio.sleep(1)
    call = await discord.press(party.people[0], party.board, party.right_call())
    snap = await discord.until(lambda: crashes.SNAP.search(party.board.text))
    assert float(snap[2].split()[0]) == pytest.approx(call.made_at - shown[0], abs=0.75)  # the countdown is longer


async def test_a_night_of_sixty_starts_within_the_limits(discord, bot):
    night = Night(discord, bot.database, discord.new_room(), "", "live", Random(0), size=60)
    await night.sit_down()
    assert await discord.until(lambda: len(night.tables) == 10 and all(table.shown for table in night.tables), 60)
    assert [len(discord.tables_in(thread)) for thread in threads_of(discord)] == [1] * 10
    assert night.ask("SELECT count(*), count(DISTINCT user_id) FROM seats") == [(60, 60)]
    assert await discord.until(lambda: night.board.text.count("<#") == 10)
    assert not discord.rejections
