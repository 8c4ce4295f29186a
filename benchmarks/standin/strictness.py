"""What the unkind Discords refuse, where the sources leave it open whether the real one does."""

from collections.abc import Iterator
from typing import Any

from yarl import URL

SELECTS = 3, 5, 6, 7, 8
LONGEST_URL = 512
UPLOAD_LIMIT = 1 << 20
"""Far less than any that Discord has had, so that the one in the interaction has to be read."""


def _components(part: Any) -> Iterator[dict[str, Any]]:
    if isinstance(part, dict):
        yield part
        for key in ("data", "components", "component", "accessory"):
            yield from _components(part.get(key))
    elif isinstance(part, list):
        for each in part:
            yield from _components(each)


def is_invalid(body: Any) -> bool:
    """Whether a request has a required menu that may be left empty, or a link to a host with no dot."""
    for part in _components(body):
        if part.get("type") in SELECTS and part.get("min_values") == 0 and part.get("required", True):
            return True
        url = part.get("url") if part.get("type") == 2 else None
        if url and (len(url) > LONGEST_URL or "." not in (URL(url).host or "")):
            return True
    return False
