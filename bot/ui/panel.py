"""A message's content, and its conversion into Components V2."""

from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import Any
from zlib import crc32

import discord
from discord import ui

from bot.engine.scene import Picture

ACCENT = 0x5AB4F0

Part = str | Picture | ui.Item[Any] | None
"""None is left out, which keeps optional parts simple."""


@dataclass(frozen=True)
class Panel:
    parts: Sequence[Part]
    accent: int = ACCENT
    id: int | None = None

    def build(self) -> tuple[ui.LayoutView, list[discord.File]]:
        """Call it for each request: a `File` can be sent only once."""
        container: ui.Container[Any] = ui.Container(accent_colour=self.accent, id=self.id)
        files = []
        for part in self.parts:
            if isinstance(part, Picture):
                # A new name for each new picture, or clients may go on showing the old one.
                name = f"picture-{crc32(part.data):08x}.{part.extension}"
                files.append(discord.File(BytesIO(part.data), name))
                item = discord.MediaGalleryItem(f"attachment://{name}", description=part.alt)
                container.add_item(ui.MediaGallery(item))
            elif part:
                container.add_item(ui.TextDisplay(part) if isinstance(part, str) else part)
        view = ui.LayoutView(timeout=None).add_item(container)
        view.stop()  # so that discord.py does not store it: the router handles every press
        return view, files
