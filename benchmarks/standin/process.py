"""The real bot, as a process of its own, pointed at the stand-in."""

import asyncio
import os
import signal
import socket
import sys
import time
from collections import deque
from pathlib import Path
from typing import Self

import aiohttp

from benchmarks.standin.server import API, TOKEN, StandIn
from bot.settings import Settings

ROOT = Path(__file__).parents[2]
QUIET_SECONDS, QUIET_CPU, MOST_SECONDS_TO_SETTLE = 3, 0.05, 120
"""discord.py waits two seconds for more servers before it says that it is ready."""


def with_the_page() -> dict[str, str]:
    """Settings for a `BotProcess`."""
    port = str(_free_port())
    return {"WEB_URL": f"http://127.0.0.1:{port}", "WEB_PORT": port}


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as free:
        return int(free.getsockname()[1])


class BotProcess:
    def __init__(self, discord: StandIn, folder: Path, **settings: str) -> None:
        self._discord, self._folder = discord, folder
        self.database = folder / "snowflick.db"
        self.port = _free_port()
        self._log = folder / f"bot-{self.port}.log"
        inherited = {key: value for key, value in os.environ.items() if key.lower() not in Settings.model_fields}
        self._environment = inherited | {
            "PYTHONPATH": str(ROOT),
            "DISCORD_TOKEN": TOKEN,
            "DISCORD_API_URL": f"http://{discord.address}{API}",
            "DISCORD_GATEWAY_URL": f"ws://{discord.address}/gateway",
            "DATABASE_URL": f"sqlite:///{self.database}",
            "METRICS_PORT": str(self.port),
            **settings,
        }

    @property
    def log(self) -> str:
        return self._log.read_text()

    async def launch(self, *arguments: str) -> None:
        """`snowflick run`, or the subcommand given."""
        with self._log.open("ab") as log:
            self.process = await asyncio.create_subprocess_exec(
                sys.executable,
                "-m",
                "bot",
                *(arguments or ["run"]),
                cwd=self._folder,
                env=self._environment,
                stdout=log,
                stderr=log,
            )

    async def start(self) -> float:
        """Returns the seconds until it was on the gateway."""
        began, identified = time.monotonic(), self._discord.gateway.identified
        await self.launch()
        await self._discord.until(lambda: self._discord.gateway.identified > identified or self.process.returncode)
        if self._discord.gateway.identified == identified:
            raise RuntimeError(f"The bot did not start:\n{self.log}")
        return time.monotonic() - began

    async def stop(self, how: signal.Signals = signal.SIGKILL) -> int:
        if self.process.returncode is None:
            self.process.send_signal(how)
        return await self.process.wait()

    async def __aenter__(self) -> Self:
        await self.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.stop()

    async def get(self, path: str) -> tuple[int, str]:
        async with aiohttp.ClientSession() as session, session.get(f"http://127.0.0.1:{self.port}{path}") as response:
            return response.status, await response.text()

    async def metrics(self) -> dict[str, float]:
        lines = (await self.get("/metrics"))[1].splitlines()
        return {name: float(value) for name, value in (line.rsplit(" ", 1) for line in lines if line[0] != "#")}

    def children(self) -> list[int]:
        """Linux only, as is all that follows."""
        threads = Path(f"/proc/{self.process.pid}/task").iterdir()
        return sorted({int(pid) for thread in threads for pid in _read(thread / "children").split()})

    def cpu_seconds(self) -> tuple[float, float]:
        """The bot's own, and that of all its workers, whether they are running or have ended."""
        while True:
            _, ended = _ticks(self.process.pid)
            running = sum(sum(_ticks(pid)) for pid in self.children())
            own, ended_since = _ticks(self.process.pid)
            if ended_since == ended:  # or one may have been counted twice, or not at all
                return own / os.sysconf("SC_CLK_TCK"), (ended + running) / os.sysconf("SC_CLK_TCK")

    def megabytes(self) -> float:
        """Resident memory, with that of the workers that are running."""
        sizes = (_read(Path(f"/proc/{pid}/statm")).split() for pid in (self.process.pid, *self.children()))
        return sum(int(size[1]) for size in sizes if size) * os.sysconf("SC_PAGE_SIZE") / 1e6

    async def settle(self) -> None:
        """Wait until it has done what it does by itself, such as uploading emojis."""
        used = deque([sum(self.cpu_seconds())], maxlen=QUIET_SECONDS + 1)
        for _ in range(MOST_SECONDS_TO_SETTLE):
            await asyncio.sleep(1)
            used.append(sum(self.cpu_seconds()))
            if len(used) > QUIET_SECONDS and used[-1] - used[0] <= QUIET_CPU:
                return
        raise RuntimeError(f"The bot did not come to rest:\n{self.log}")


def _read(file: Path) -> str:
    """Empty if its process or thread has just ended."""
    try:
        return file.read_text()
    except (FileNotFoundError, ProcessLookupError):
        return ""


def _ticks(pid: int) -> tuple[int, int]:
    """A process's own CPU time, and that of the children that it has waited for."""
    fields = _read(Path(f"/proc/{pid}/stat")).rpartition(")")[2].split()
    user, system, *of_children = map(int, fields[11:15]) if fields else (0, 0)
    return user + system, sum(of_children)
