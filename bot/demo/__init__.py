"""The real bot on a simulated Discord, played in the browser."""

import asyncio
import signal
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from discord import Locale, PermissionOverwrite

from bot.app import Wiring
from bot.demo.clock import keep_time
from bot.demo.emojis import show_emojis_at_once, uploaded_emojis
from bot.demo.menus import renumber_menus
from bot.demo.simulation import Simulation, free_port
from bot.engine.language import ENGLISH, for_locale

PLAYERS = ("Ada", "Ben", "Cleo", "Dev", "Eli", "Fay")


async def serve(port: int = 0, language: str = ENGLISH) -> None:
    renumber_menus()
    show_emojis_at_once()
    with TemporaryDirectory(prefix="snowflick-demo-") as folder:
        wiring = Wiring(way_back=lambda _: preview.url)
        async with Simulation(f"sqlite:///{Path(folder) / 'demo.db'}", free_port(), wiring) as simulation:
            env = simulation.env
            owner, *others = (env.create_user(name.lower(), global_name=name) for name in PLAYERS)
            locale = next(each.value for each in Locale if for_locale(each) == language)
            simulation.locales.update({user.id: locale for user in (owner, *others)})
            guild = env.create_guild("Snowflick demo", owner=owner, preferred_locale=locale)
            no_threads = PermissionOverwrite(create_public_threads=False)  # the preview shows only this channel
            channel = guild.create_text_channel("games", overwrites={guild.default_role: no_threads})
            players = [guild.add_member(user) for user in (owner, *others)]
            await env.settle()
            await simulation.dispatch("guild_join", simulation.bot.get_guild(guild.id))
            assets = uploaded_emojis(env)
            async with env.preview(
                channel, viewers=players, layout="channel", port=port, assets=assets, locale=locale
            ) as preview:
                clock = asyncio.create_task(keep_time(env, preview))
                with suppress(NotImplementedError):  # Windows
                    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, clock.cancel)
                print(
                    f"Snowflick is running on a simulated Discord. Open:\n  {preview.url}\n"
                    "Press Play there. 'Viewing as' switches player. Ctrl+C stops.\n"
                    "It shows one channel and no DMs, so play here and not in private.",
                    flush=True,
                )
                with suppress(asyncio.CancelledError):
                    await clock
