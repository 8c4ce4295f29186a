"""What runs inside a worker process: it reads pickled jobs from its input, and writes each result to its output."""

import faulthandler
import os
import pickle
import signal
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from typing import Any

from bot.runtime import memory

JOBS_BETWEEN_TRIMS = 256


def serve(niceness: int, hung_seconds: float) -> None:
    """Give way to the bot, leave Ctrl+C to it, and end when it does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(niceness)
        faulthandler.register(signal.SIGALRM, chain=True)
    with suppress(EOFError, BrokenPipeError), os.fdopen(os.dup(1), "wb") as results:
        os.dup2(2, 1)  # or a stray print would pass for a result
        for jobs_done in count(1):
            job = pickle.load(sys.stdin.buffer)
            with _ending_after(hung_seconds):
                answer = _answer(job)
            pickle.dump(answer, results)
            results.flush()
            if jobs_done % JOBS_BETWEEN_TRIMS == 0:
                memory.give_back()


def run_pickled(work: bytes) -> Any:
    return pickle.loads(work)()


def _answer(job: bytes) -> bytes:
    """A pickled pair: the result, and the error if there was one."""
    try:
        return pickle.dumps((run_pickled(job), None))
    except Exception as error:
        error.add_note(f"In a worker:\n{traceback.format_exc()}")
        return pickle.dumps((None, error))


@contextmanager
def _ending_after(seconds: float) -> Iterator[None]:
    """Work that hangs ends its process, with a traceback on stderr, so that the work behind it goes to a new one."""
    if sys.platform == "win32":  # which has no alarm. This way costs a thread for each job.
        faulthandler.dump_traceback_later(seconds, exit=True)
        yield
        faulthandler.cancel_dump_traceback_later()
    else:
        signal.setitimer(signal.ITIMER_REAL, seconds)
        yield
        signal.setitimer(signal.ITIMER_REAL, 0)


if __name__ == "__main__":
    serve(int(sys.argv[1]), float(sys.argv[2]))
