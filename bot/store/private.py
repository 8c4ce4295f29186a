"""Files that only the bot's user can read. On Windows, they have the permissions of their folder instead."""

import os
from contextlib import suppress
from pathlib import Path

FILE, FOLDER = 0o600, 0o700


def create(file: Path, like: Path | None = None) -> None:
    """An empty file, unless there is one. With `like`, it gets that file's owner, in case root is acting for the bot.

    One that exists is never opened, as closing it would drop every lock that SQLite has on it in this process.
    """
    file.parent.mkdir(FOLDER, parents=True, exist_ok=True)
    with suppress(FileExistsError):
        file.touch(FILE, exist_ok=False)
        if like:
            owner = like.stat()
            with suppress(AttributeError, PermissionError):  # on Windows, or as anyone but root
                os.chown(file, owner.st_uid, owner.st_gid)


def write(file: Path, data: bytes, like: Path | None = None) -> None:
    create(file, like)
    with file.open("wb") as stream:
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())


def restrict(file: Path) -> bool:
    """Says whether the file is now private, or is not there. Another user's cannot be changed, nor one on FAT."""
    try:
        if os.name == "posix" and (mode := file.stat().st_mode) & 0o077:
            file.chmod(mode & 0o700)
            return not file.stat().st_mode & 0o077
    except OSError as error:
        return isinstance(error, FileNotFoundError)
    return True
