"""The real `snowflick run`, against the stand-in."""

import asyncio
import os
import re
import resource
import signal
import sqlite3
from contextlib import closing
from itertools import cycle
from pathlib import Path

import pytest
from typer.testing import CliRunner

from benchmarks import crashes
from benchmarks.standin.company import ByHand, InDM
from benchmarks.standin.process import BotProcess
from bot.cli import app

pytestmark = pytest.mark.slow

CRASH_FIGURES = {"kills", "seconds_a_kill", "seconds_to_play_out", "with_a_move_unshown"}
UP_TO_DATE = f"SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM {crashes.BEHIND})"


def moves(party):
    return party.ask("SELECT moves FROM tables WHERE id = ?", party.table)[0][0]


async def aim_panel(party):
    (person,) = party.waited_on()
    opened = (await party.press(person, party.board, party.board.button("Aim"))).interaction
    return person, (await party.discord.until(lambda: opened.answers))[0]


async def flick(party):
    """Returns the bot's private answer."""
    made = await party.discord.slash(party.room, party.waited_on()[0], "snowp flick", angle="180", power="2")
    return (await party.discord.until(lambda: made.answers))[0].text


async def test_kills_at_random_moments_lose_nothing(tmp_path, monkeypatch):
    monkeypatch.setitem(crashes.OTHER_WAYS, "page", (ByHand, ["snowp"]))
    found = await crashes.crash(tmp_path, kills=2, games=["snowp", "page"])
    assert found.pop("flicks_on_the_page")
    assert found.pop("moves") > 3 and found.pop("lines_shown") > 3 and found.pop("tables") >= 1
    assert {name for name, count in found.items() if count} - CRASH_FIGURES == set()


async def test_a_night_a_game_in_a_dm_and_a_review_outlast_kills(tmp_path, monkeypatch):
    monkeypatch.setattr(crashes, "NIGHT_ROUNDS", 2)
    monkeypatch.setattr(crashes, "NIGHT_MOVES", 3)
    monkeypatch.setitem(crashes.OTHER_WAYS, "dm", (InDM, ["snowp"]))
    found = await crashes.crash(tmp_path, kills=3, games=["night", "dm", crashes.REVIEWS])
    assert (found.pop("nights"), found.pop("rounds")) == (1, 2) and found.pop("tables_in_dms") and found.pop("reviews")
    tallies = CRASH_FIGURES | {"tables", "moves", "lines_shown", "reviews_cut_short"}
    assert {name for name, count in found.items() if count} - tallies == set()


async def test_presses_at_once_apply_one_move_and_every_nudge_and_doubled_events_count_once(discord, bot, party):
    assert "https://discord.com/oauth2/authorize?client_id=999" in bot.log
    person, panel = await aim_panel(party)
    await party.press(person, panel, panel.button("Fine-tune"))
    assert await discord.until(lambda: "Power **" in panel.text)
    power = float(panel.text.split("**")[-2])
    nudges = [await party.press(person, panel, panel.button("+2")) for _ in range(8)]
    await discord.deliver(nudges[0].interaction)
    assert await discord.until(lambda: f"Power **{power + 16:g}**" in panel.text)

    button = panel.button(f"{power + 16:g}")
    made = [await discord.press(person, panel, button) for _ in range(25)]
    made += [await discord.slash(party.room, person, "snowp flick", angle="180", power="2") for _ in range(25)]
    await discord.deliver(made[-1])
    assert await discord.until(lambda: all(each.answers for each in made))
    assert moves(party) == 1
    assert await discord.until(lambda: len(discord.tables_in(party.room)) == 1)
    assert not discord.rejections.keys() & {40060, 10062}
    assert (await bot.get("/health"), (await bot.metrics())["snowflick_moves_total"]) == ((200, "ok\n"), 2)


async def test_a_dropped_gateway_rate_limits_server_errors_and_resets_end_in_recovery(discord, bot, party):
    await discord.gateway.drop()
    assert await discord.until(lambda: discord.gateway.resumed)
    faults = cycle(["429", "500", "lost", None])
    discord.fault = lambda request: next(faults) if request.method == "POST" and "/channels" in request.path else None
    (other,) = set(party.people) - set(party.waited_on())
    pinged = set()
    discord.on_shown = lambda message: f"<@{other}>" in message.text and pinged.add(message.id)
    await flick(party)
    assert await discord.until(lambda: party.ask(UP_TO_DATE) and pinged and len(discord.tables_in(party.room)) == 1)
    assert len(pinged) == 1 and "missed" in party.board.text

    faults = cycle(["reset", "503", None])
    discord.fault = lambda request: next(faults) if "/webhooks" in request.path else None
    made = await discord.slash(party.room, party.waited_on()[0], "snowp flick", angle="180", power="2")
    assert "Your game is safe" in (await discord.until(lambda: made.answers))[0].text
    assert moves(party) == 2


async def test_a_locked_or_full_database_gets_a_clear_message_and_play_goes_on(discord, bot, party):
    await discord.until(lambda: party.ask(UP_TO_DATE))
    with closing(sqlite3.connect(bot.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "cannot reach my records" in await flick(party)
    limits = resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (len(bot.log) + 20_000, limits[1]))
    assert "cannot reach my records" in await flick(party)
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, limits)
    assert "missed" in await flick(party)
    assert moves(party) == 1


async def test_a_killed_worker_is_replaced_and_no_worker_outlives_the_bot(discord, bot):
    room = discord.new_room()
    await discord.slash(room, 7, "snowp play", computers=5, level="hard", pace="async")
    lobby = await discord.until(lambda: discord.board(room))
    await discord.press(7, lobby, lobby.button("Start"))
    await discord.until(lambda: lobby.button("Menu"))
    await discord.slash(room, 7, "snowp flick", angle="180", power="2")

    killed = await discord.until(bot.children)
    for pid in killed:
        os.kill(pid, signal.SIGKILL)
    replacements = [
        Path(f"/proc/{pid}/cmdline") for pid in await discord.until(lambda: set(bot.children()) - set(killed))
    ]
    assert replacements
    assert await discord.until(lambda: re.search(r"> (?!user7)\w+ (caught|missed)", discord.board(room).text))
    await bot.stop()
    assert await discord.until(lambda: not any(file.exists() and file.read_bytes() for file in replacements))


async def test_a_slow_edit_is_not_overtaken_by_the_next(discord, bot):
    room, seen, faults = discord.new_room(), [], ["slow"]
    await discord.slash(room, 11, "snowp play")
    lobby = await discord.until(lambda: discord.board(room))
    await discord.press(12, lobby, lobby.button("Join"))
    await discord.until(lambda: "user12" in lobby.text)  # which teaches discord.py that edits may go side by side
    discord.fault = lambda request: faults.pop() if faults and request.path.endswith(str(lobby.id)) else None
    discord.on_shown = lambda message: message is lobby and seen.append("user14" in message.text)
    await discord.press(13, lobby, lobby.button("Join"))
    await discord.until(lambda: not faults)
    await discord.press(14, lobby, lobby.button("Join"))
    await discord.until(lambda: len(seen) == 2)
    assert seen == [False, True]


async def test_sigterm_finishes_what_is_in_flight_and_a_live_backup_can_be_played_on(discord, bot, party, tmp_path):
    await flick(party)
    copy = tmp_path / "restored" / "snowflick.db"
    result = await asyncio.to_thread(
        CliRunner().invoke, app, ["backup", str(copy)], env={"DATABASE_URL": f"sqlite:///{bot.database}"}
    )
    assert result.exit_code == 0

    discord.delay = 0.3
    made = await discord.slash(party.room, party.waited_on()[0], "snowp flick", angle="170", power="2")
    await discord.until(lambda: made.acknowledged_at)
    assert await bot.stop(signal.SIGTERM) == 0
    assert moves(party) == 2 and "You aimed 170°" in made.answers[0].text and " missed." in party.board.text

    discord.delay, party.database = 0, copy
    async with BotProcess(discord, copy.parent):
        assert moves(party) == 1
        assert "missed" in await flick(party)
        assert moves(party) == 2


async def test_a_rejected_token_or_a_newer_database_gets_advice_and_no_traceback(discord, tmp_path):
    bot = BotProcess(discord, tmp_path, DISCORD_TOKEN="wrong")
    await bot.launch()
    assert await bot.process.wait() == 1 and "Discord rejected DISCORD_TOKEN" in bot.log
    with closing(sqlite3.connect(bot.database, isolation_level=None)) as connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    before = bot.database.read_bytes()
    await bot.launch()
    assert await bot.process.wait() == 1 and "written by a newer Snowflick" in bot.log
    assert bot.database.read_bytes() == before and "Traceback" not in bot.log
