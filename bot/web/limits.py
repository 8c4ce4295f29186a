"""How much the page may ask of the bot. `docs/hosting.md` states these."""

import time

MESSAGE_BYTES = 1024
SOCKETS = 400
"""Of any kind, which keeps most of the usual 1,024 file descriptors for Discord and the database."""
PAGES = 200
PAGES_A_PERSON = 3
QUIET_SECONDS = 10.0
"""For a new connection to make its request, and for a page to show its ticket."""
SILENT_SECONDS = 25.0
"""A page speaks every ten seconds, so after this long it is gone."""

# Each is a number a second, and the largest burst.
REQUESTS, REQUESTS_A_LANE = (150, 600), (20, 200)
"""The first is for all that come with no pass. Those with one use their lane's alone: see `Signer.pass_for`."""
PROTOCOL_PINGS = 1, 10
"""For each socket."""
MESSAGES, MESSAGES_A_PERSON = (600, 600), (40, 80)
TRIPS, TRIPS_A_PERSON = (20, 60), (4, 20)
"""To the database: opening a page, a move, or a saved draft."""


class Rate:
    """A token bucket."""

    def __init__(self, a_second: float, burst: float) -> None:
        self._a_second = a_second
        self._burst = self._left = burst
        self._since = time.monotonic()

    def allows(self) -> bool:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._since) * self._a_second)
        self._since = now
        allowed = self._left >= 1
        self._left -= allowed
        return allowed


class Busy(Exception):
    """A limit has been reached. Nothing was done, and the page tries again later."""
