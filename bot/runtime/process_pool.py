"""Worker processes, for work that would keep the interpreter from the event loop.

They are plain subprocesses. A `ProcessPoolExecutor` passes each job through two more threads, keeps a third process
as its resource tracker, and imports the main script again.
"""

import asyncio
import os
import pickle
import subprocess
import sys
import weakref
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from bot.runtime import worker_process

if sys.platform == "linux":
    import fcntl

Result = TypeVar("Result")

HUNG_SECONDS = 60.0
TRIES = 3
PIPE_BYTES = 512 << 10
"""Room for a whole picture, which would otherwise wake both ends for every 64 kB."""


class WorkerDied(RuntimeError):
    """The work killed its process or hung it, every time that it was tried."""


class ProcessPool:
    """A pool of processes that start when needed. A dead or hung one is replaced, and its work done again."""

    def __init__(self, count: int, niceness: int) -> None:
        self._niceness = niceness
        self._threads = ThreadPoolExecutor(count, "worker")
        self._idle: list[_Process] = []
        """A thread takes the one that worked last, so a second starts only for two jobs at once."""

    async def run(self, work: Callable[..., Result], *arguments: Any) -> Result:
        job = pickle.dumps(partial(work, *arguments))
        try:
            result: Result = await asyncio.get_running_loop().run_in_executor(self._threads, self._run, job)
        except OSError as error:  # which callers would take for an outage of the network or the database
            raise RuntimeError("A worker failed") from error
        return result

    async def stop_idle(self) -> None:
        """It takes its turn behind the jobs that are waiting."""
        await asyncio.get_running_loop().run_in_executor(self._threads, self._idle.clear)

    def _run(self, job: bytes) -> Any:
        for _ in range(TRIES):
            try:
                process = self._idle.pop()
            except IndexError:
                process = _Process(self._niceness)
            if answer := process.ask(job):
                self._idle.append(process)
                result, error = pickle.loads(answer)
                if error:
                    raise error
                return result
        raise WorkerDied


class _Process:
    def __init__(self, niceness: int) -> None:
        command = [sys.executable, "-P", "-m", worker_process.__name__, str(niceness), str(HUNG_SECONDS)]
        same_modules = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=same_modules)
        weakref.finalize(self, _stop, self._process)
        if sys.platform == "linux" and self._process.stdout:
            with suppress(OSError):
                fcntl.fcntl(self._process.stdout, fcntl.F_SETPIPE_SZ, PIPE_BYTES)

    def ask(self, job: bytes) -> bytes | None:
        """None if the process has died."""
        jobs, results = self._process.stdin, self._process.stdout
        assert jobs and results
        try:
            pickle.dump(job, jobs)
            jobs.flush()
            answer: bytes = pickle.load(results)
        except (OSError, EOFError, pickle.UnpicklingError):
            return None
        return answer


def _stop(process: subprocess.Popen[bytes]) -> None:
    with suppress(OSError), process:  # which closes its pipes and waits for it
        process.kill()
