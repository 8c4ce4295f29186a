"""Packs an export's rows into files of a limited size. Each is a whole JSON document with the same lists."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from sqlalchemy import Row

PLAIN_BYTES = 1 << 20
"""Up to this size an export is not zipped, since a phone opens plain text more readily."""
HELD_BACK = 128 << 10
"""More than the compressor can have yet to write, together with a document's end and the archive's."""
ROWS_A_WRITE = 100

_encode = json.JSONEncoder(default=str, ensure_ascii=False).encode


@dataclass(frozen=True)
class ExportFile:
    name: str
    data: bytes
    number: int
    is_last: bool


class _Document:
    """Compressed as it is written. Rows must come in the order of their lists."""

    def __init__(self, name: str, user_id: int, lists: Sequence[str]) -> None:
        self.packed = BytesIO()
        self.plain_bytes = 0
        self.has_rows = False
        self._archive = ZipFile(self.packed, "w", ZIP_DEFLATED)
        self._entry = self._archive.open(name, "w")
        self._to_come = iter(lists)
        self._list: str | None = None
        self._write(f'{{"user_id": {user_id}'.encode())

    def add(self, name: str, lines: bytes) -> None:
        if name == self._list:
            self._write(b",")
        else:
            self._go_to(name)
        self._write(b"\n" + lines)
        self.has_rows = True

    def close(self) -> bytes:
        self._go_to(None)
        self._write(b"]\n}\n")
        self._entry.close()
        self._archive.close()
        return self.packed.getvalue()

    def _go_to(self, name: str | None) -> None:
        for each in self._to_come:
            self._write(f'{"]" if self._list else ""},\n"{each}": ['.encode())
            self._list = each
            if each == name:
                return

    def _write(self, data: bytes) -> None:
        self.plain_bytes += self._entry.write(data)


class Packer:
    """Its methods compress, so call them off the event loop."""

    def __init__(self, user_id: int, lists: Sequence[str], most_bytes: int) -> None:
        self._user_id = user_id
        self._lists = lists
        self._most_bytes = most_bytes
        self._number = 1
        self._document = _Document("snowflick.json", user_id, lists)

    def add(self, name: str, rows: Sequence[Row[*tuple[Any, ...]]]) -> list[ExportFile]:
        """Returns the files that have become full."""
        full, columns = [], rows[0]._fields if rows else ()
        for first in range(0, len(rows), ROWS_A_WRITE):
            some = rows[first : first + ROWS_A_WRITE]
            lines = ",\n".join(_encode(dict(zip(columns, row, strict=True))) for row in some).encode()
            if self._document.has_rows and self._document.packed.tell() + len(lines) + HELD_BACK > self._most_bytes:
                full.append(ExportFile(f"snowflick-{self._number}.zip", self._document.close(), self._number, False))
                self._number += 1
                self._document = _Document(f"snowflick-{self._number}.json", self._user_id, self._lists)
            self._document.add(name, lines)
        return full

    def finish(self) -> ExportFile:
        data = self._document.close()
        if self._number > 1:
            return ExportFile(f"snowflick-{self._number}.zip", data, self._number, True)
        if self._document.plain_bytes > min(PLAIN_BYTES, self._most_bytes):
            return ExportFile("snowflick.zip", data, 1, True)
        with ZipFile(BytesIO(data)) as archive:
            return ExportFile("snowflick.json", archive.read("snowflick.json"), 1, True)

    def discard(self) -> None:
        """An archive that is dropped in mid-entry complains when it is collected."""
        self._document.close()
