"""What runs inside a worker process."""

import faulthandler
import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable
from typing import Any, TypeVar

Result = TypeVar("Result")


def initialise(niceness: int) -> None:
    """Give way to the bot, leave Ctrl+C to it, and never outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(niceness)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def run_with_timeout(seconds: float, work: Callable[..., Result], *arguments: Any) -> Result:
    """Work that hangs ends its process, with a traceback on stderr, so that the work behind it goes to a new one."""
    faulthandler.dump_traceback_later(seconds, exit=True)
    try:
        return work(*arguments)
    finally:
        faulthandler.cancel_dump_traceback_later()


def run_pickled(work: bytes) -> Any:
    return pickle.loads(work)()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
