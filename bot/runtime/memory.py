"""Giving memory back to the system."""

import ctypes
import sys

_TRIM = getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None


def give_back() -> None:
    """glibc keeps the holes that pictures leave in its heap, which come to 15 MB. This takes a few milliseconds."""
    if _TRIM:
        _TRIM(0)
