"""Reading an export as its person would."""

import json
from collections.abc import Iterable
from io import BytesIO
from zipfile import ZipFile

from benchmarks.standin.world import Json


def joined(files: Iterable[tuple[str, bytes]]) -> Json:
    """The one document that the files, given with their names, make together."""
    whole: Json = {}
    for name, data in files:
        if name.endswith(".zip"):
            with ZipFile(BytesIO(data)) as archive:
                (entry,) = archive.namelist()
                data = archive.read(entry)
        for key, value in json.loads(data).items():
            whole[key] = whole.get(key, []) + value if isinstance(value, list) else value
    return whole
