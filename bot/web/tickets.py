"""The signed ticket in a link, which stands for one person at one table."""

import hmac
import secrets
from dataclasses import astuple, dataclass
from datetime import timedelta
from hashlib import sha256

from itsdangerous import BadData, URLSafeSerializer
from sqlmodel import Session

from bot.engine.language import N_, tr
from bot.store.database import Database, put_if_new
from bot.store.rows import NoteRow
from bot.tables.table import Table

LIFETIME = timedelta(hours=24)
NOTE = "ticket key"
LANE_DIGITS, SEAL_DIGITS = 3, 16  # hexadecimal
PASS = f"[0-9a-f]{{{LANE_DIGITS + SEAL_DIGITS}}}"


class LinkClosed(Exception):
    """The page may not be used, and trying again will not help. The text says why, and is marked with `N_`."""

    def __str__(self) -> str:
        return tr(super().__str__())


@dataclass(frozen=True)
class Ticket:
    table_id: int
    opening_key: int
    """After a restore, another table can have the same number, but not this."""
    user_id: int
    expires: int

    @classmethod
    def of(cls, table: Table, user_id: int) -> "Ticket":
        return cls(table.id, table.row.opening_key, user_id, int((table.now + LIFETIME).timestamp()))


class Signer:
    def __init__(self, key: str) -> None:
        self._key = key.encode()
        self._serializer = URLSafeSerializer(key, signer_kwargs={"digest_method": sha256})

    @classmethod
    async def load(cls, db: Database) -> "Signer":
        """The key is made once and stored, so links outlast a restart."""

        def key(session: Session) -> str:
            put_if_new(session, NoteRow, key=NOTE, value=secrets.token_hex(32))
            return session.get_one(NoteRow, NOTE).value

        return cls(await db.write(key))

    def sign(self, ticket: Ticket) -> str:
        return self._serializer.dumps(astuple(ticket))

    def read(self, text: str) -> Ticket:
        try:
            return Ticket(*self._serializer.loads(text))
        except BadData:
            raise LinkClosed(N_("This link is incomplete, or isn't one of mine.")) from None

    def pass_for(self, user_id: int) -> str:
        """For the path of a person's links, where it tells their requests from a stranger's before any ticket is seen.

        It names one of 4,096 lanes, each with limits of its own. It may reach a proxy's log, as it opens no table and
        names nobody. It does not change, so that the browser's copies of the page's files stay good.
        """
        lane = self._digest(f"person {user_id}")[:LANE_DIGITS]
        return lane + self._seal(lane)

    def lane_of(self, shown: str) -> str | None:
        """None unless it is a pass that was made with this key."""
        lane, seal = shown[:LANE_DIGITS], shown[LANE_DIGITS:]
        return lane if hmac.compare_digest(seal.encode(), self._seal(lane).encode()) else None

    def _seal(self, lane: str) -> str:
        return self._digest(f"lane {lane}")[:SEAL_DIGITS]

    def _digest(self, text: str) -> str:
        return hmac.new(self._key, text.encode(), sha256).hexdigest()
