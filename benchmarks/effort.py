"""What a game against one computer costs its player in presses and in waiting, played on SimCord.

The player starts from /help, takes every suggestion, watches every replay to its end, and otherwise takes no time.
They are waiting while the table does not ask them for a move, and watching if it does but a replay is still up.
"""

import asyncio
import sqlite3
from collections import Counter
from contextlib import closing
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import discord
from PIL import Image, ImageSequence

from benchmarks import snowp_menu
from bot.catalog import installed_games
from bot.demo.simulation import Simulation
from bot.ui.interactions.router import marked
from renderers.kit.encode import HOLDS_MS

TICK = 0.5  # seconds
MOST_STEPS = 2000
_STATUS = """
SELECT status = 'playing', seen_move = moves AND (SELECT waiting FROM seats WHERE user_id),
       (SELECT count(*) FROM moves WHERE request_key) FROM tables
"""


def _items(message: discord.Message) -> list[Any]:
    parts = [part for top in message.components for part in getattr(top, "children", ())]
    return [item for part in parts for item in getattr(part, "children", getattr(part, "items", ()))]


def _suggested(message: discord.Message, game: str, moves: set[str]) -> str | None:
    """The id of the green button, or of the first that makes a move, or of the first."""
    buttons = [b for b in _items(message) if isinstance(b, discord.Button) and str(b.custom_id).startswith(game)]
    buttons.sort(
        key=lambda button: (
            button.style is not discord.ButtonStyle.success,
            str(button.custom_id).split(":")[1] not in moves,
        )
    )
    return buttons[0].custom_id if buttons else None


def _pictures(message: discord.Message) -> list[str]:
    return [item.media.url for item in _items(message) if isinstance(item, discord.MediaGalleryItem)]


def _replay_seconds(simulation: Simulation, message: discord.Message) -> float:
    return sum(_length(simulation.env.backend.cdn.get(url) or b"") for url in _pictures(message) if ".gif" in url)


@lru_cache(8)
def _length(film: bytes) -> float:
    """Without its last frames, which hold the final position."""
    durations = [float(frame.info["duration"]) for frame in ImageSequence.Iterator(Image.open(BytesIO(film)))]
    return sum(durations[: -1 - len(HOLDS_MS)]) / 1000


async def _play(file: Path, game: str, title: str) -> dict[str, float]:
    spent: dict[str, float] = dict.fromkeys(("presses", "waiting", "watching"), 0.0)
    async with Simulation(f"sqlite:///{file}") as simulation:
        env = simulation.env
        guild = env.create_guild()
        channel = guild.create_text_channel("games")
        player = guild.add_member(env.create_user("ann"))

        def newest(private: bool) -> discord.Message | None:
            return next(
                (m for m in channel.history(viewer=player)[::-1] if m.flags.ephemeral == private and m.components), None
            )

        await env.settle()
        moves = {verb for (verb, _), _ in marked(simulation.bot.game_uis[game], "move")}
        await player.slash(channel, "help")
        for label in (title, "Play a computer now"):
            await player.click(newest(private=True), label=label)  # type: ignore[arg-type]
        watched = None
        with closing(sqlite3.connect(file)) as database:
            for _ in range(MOST_STEPS):
                playing, table_asks, spent["moves"] = database.execute(_STATUS).fetchone()
                if not playing:
                    env.raise_errors()
                    return spent
                panel, table = newest(private=True), newest(private=False)
                # A replay with no buttons is the player's own.
                message = panel if panel and _pictures(panel) and _suggested(panel, game, moves) else None
                message = message or (
                    table if table_asks and not (panel and _replay_seconds(simulation, panel)) else None
                )
                if message is None:
                    spent["watching" if table_asks else "waiting"] += TICK
                    await env.advance_time(TICK)
                elif watched != spent["moves"]:
                    watched = spent["moves"]
                    spent["watching"] += (seconds := _replay_seconds(simulation, message))
                    await env.advance_time(seconds)
                else:
                    spent["presses"] += 1
                    await player.click(message, custom_id=_suggested(message, game, moves))
    raise RuntimeError(f"A game of {title} did not end: {spent}")


def measure(games: int = 3) -> dict[str, float]:
    figures: dict[str, float] = {}
    for name, source in installed_games().items():
        if source.game.race:
            continue
        total = Counter[str]()
        for seed in range(games):
            with (
                TemporaryDirectory() as folder,
                patch("bot.tables.changes.lobby.new_seed", lambda s=seed: f"effort-{s}"),
            ):
                total.update(asyncio.run(_play(Path(folder) / "effort.db", name, source.game.title)))
        figures |= {
            f"{name}_presses_a_move": total["presses"] / total["moves"],
            f"{name}_presses_a_game": total["presses"] / games,
            f"{name}_seconds_waiting": total["waiting"] / games,
            f"{name}_seconds_watching": total["watching"] / games,
        }
    return figures | {"snowp_menu_catch_rate": snowp_menu.catch_rates(each=15, flicks=40)["caught"]}
