"""A message's content, and its conversion into Components V2."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from typing import Any, TypeVar
from zlib import crc32

import discord
from discord import ui

from bot.engine.phrases import shortened
from bot.engine.scene import Picture
from bot.ui import api
from bot.ui.names import plain

Sent = TypeVar("Sent")

_PICTURE = "🖼️ "
ACCENT = 0x5AB4F0
TEXT_ROOM = 4000  # characters in a message


@dataclass(frozen=True)
class Heading:
    text: str
    thumbnail: Picture


Part = str | Picture | Heading | ui.Item[Any] | None
"""None is left out, which keeps optional parts simple."""
Layout = Sequence[Part | partial[Picture]]
"""Parts whose pictures may still have to be drawn, from arguments that can be pickled."""


@dataclass(frozen=True)
class Panel:
    parts: Sequence[Part]
    id: int | None = None

    @property
    def has_pictures(self) -> bool:
        return any(isinstance(part, Picture | Heading) for part in self.parts)

    def in_words(self) -> "Panel":
        """For where Discord refuses uploads: each picture gives way to its alt text, as far as there is room."""
        parts = [part.text if isinstance(part, Heading) else part for part in self.parts]
        # A replay's alt text repeats that of a board beside it.
        pictures = [part for part in parts if isinstance(part, Picture)][-1:]
        room = TEXT_ROOM - sum(len(part) for part in parts if isinstance(part, str)) - len(_PICTURE)
        words = {id(picture): _PICTURE + shortened(plain(picture.alt), max(1, room)) for picture in pictures}
        return Panel([words.get(id(part)) if isinstance(part, Picture) else part for part in parts], self.id)

    async def send_with(self, send: Callable[["Panel"], Awaitable[Sent]]) -> tuple[Sent, discord.HTTPException | None]:
        """As it is or, if Discord refuses its pictures, in words. The refusal is returned too."""
        try:
            return await send(self), None
        except discord.HTTPException as error:
            if not (self.has_pictures and api.may_be_about_uploads(error)):
                raise
            return await send(self.in_words()), error

    def build(self) -> tuple[ui.LayoutView, list[discord.File]]:
        """Call it for each request: a `File` can be sent only once."""
        container: ui.Container[Any] = ui.Container(accent_colour=ACCENT, id=self.id)
        files = []

        def attach(picture: Picture) -> str:
            # A new name for each new picture, or clients may go on showing the old one.
            name = f"picture-{crc32(picture.data):08x}.{picture.extension}"
            files.append(discord.File(BytesIO(picture.data), name))
            return f"attachment://{name}"

        for part in self.parts:
            if isinstance(part, Picture):
                container.add_item(ui.MediaGallery(discord.MediaGalleryItem(attach(part), description=part.alt)))
            elif isinstance(part, Heading):
                thumbnail: ui.Thumbnail[Any] = ui.Thumbnail(attach(part.thumbnail), description=part.thumbnail.alt)
                container.add_item(ui.Section(part.text, accessory=thumbnail))
            elif part:
                container.add_item(ui.TextDisplay(part) if isinstance(part, str) else part)
        view = ui.LayoutView(timeout=None).add_item(container)
        view.stop()  # so that discord.py does not store it: the router handles every press
        return view, files


@dataclass(frozen=True)
class Drawn:
    """A managed message."""

    parts: Sequence[Part]
    hold_seconds: float = 0.0
    """At a live table, how long the message should be left as it is."""
