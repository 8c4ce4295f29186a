"""A message's content, and its conversion into Components V2."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from functools import partial
from io import BytesIO
from typing import Any, TypeVar
from zlib import crc32

import discord
from discord import ui
from yarl import URL

from bot.engine.phrases import shortened
from bot.engine.scene import Picture
from bot.ui import api
from bot.ui.names import plain

log = logging.getLogger(__name__)

Sent = TypeVar("Sent")

_PICTURE = "🖼️ "
ACCENT = 0x5AB4F0
TEXT_ROOM = 4000  # characters in a message
TIME_IDS = range(2**25, 2**30)
"""Seconds since `TIME_ZERO`, and round again after 33 years. They are clear of the ids that stand for anything else."""
TIME_ZERO = datetime(2025, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class Heading:
    text: str
    thumbnail: Picture


@dataclass(frozen=True)
class Link:
    """To an address that the host chose. It is a button, or text where Discord may not take the address for one."""

    label: str
    emoji: str
    url: str

    @property
    def text(self) -> str:
        return f"{self.emoji} **{self.label}**: <{self.url}>"

    def item(self) -> ui.Item[Any]:
        if "." not in (URL(self.url).host or ""):
            return ui.TextDisplay(self.text)
        return ui.ActionRow(ui.Button(label=self.label, emoji=self.emoji, url=self.url))


Part = str | Picture | Heading | Link | ui.Item[Any] | None
"""None is left out, which keeps optional parts simple."""
Layout = Sequence[Part | partial[Picture]]
"""Parts whose pictures may still have to be drawn, from arguments that can be pickled."""


@dataclass(frozen=True)
class Panel:
    parts: Sequence[Part]
    id: int | None = None
    drawn_at: datetime | None = None
    """It comes back with a press, as the id of the first part, since Discord may not stamp an edit."""
    framed: bool = True
    """Without its container, it has one more component and more of a phone's width. Its first part has its `id`."""

    @property
    def has_pictures(self) -> bool:
        return any(isinstance(part, Picture | Heading) for part in self.parts)

    @property
    def content(self) -> list[object]:
        return content_of(self.parts)

    def in_words(self) -> "Panel":
        """For where Discord refuses uploads: each picture gives way to its alt text, as far as there is room."""
        parts = [part.text if isinstance(part, Heading) else part for part in self.parts]
        # A replay's alt text repeats that of a board beside it.
        pictures = [part for part in parts if isinstance(part, Picture)][-1:]
        room = TEXT_ROOM - sum(len(part) for part in parts if isinstance(part, str)) - len(_PICTURE)
        words = {id(picture): _PICTURE + shortened(plain(picture.alt), max(1, room)) for picture in pictures}
        return replace(self, parts=[words.get(id(part)) if isinstance(part, Picture) else part for part in parts])

    def has_a_lesser_form_for(self, error: discord.HTTPException) -> bool:
        """Whether `send_with` would try again after this."""
        return (self.has_pictures and api.may_be_about_uploads(error)) or self._may_have_a_bad_link(error)

    def _may_have_a_bad_link(self, error: discord.HTTPException) -> bool:
        return error.code == api.INVALID_FORM and any(isinstance(part, Link) for part in self.parts)

    async def send_with(self, send: Callable[["Panel"], Awaitable[Sent]]) -> tuple[Sent, discord.HTTPException | None]:
        """As it is or, if Discord refuses its pictures, in words. The refusal is returned too.

        A link that is refused as a button is sent as text.
        """
        try:
            return await send(self), None
        except discord.HTTPException as error:
            if not self.has_a_lesser_form_for(error):
                raise
            if self._may_have_a_bad_link(error):
                log.info("Sending a link as text, since Discord refused a panel that had it as a button")
                parts = [part.text if isinstance(part, Link) else part for part in self.parts]
                return await replace(self, parts=parts).send_with(send)
            return (await self.in_words().send_with(send))[0], error

    def build(self) -> tuple[ui.LayoutView, list[discord.File]]:
        """Call it for each request: a `File` can be sent only once."""
        container: ui.Container[Any] = ui.Container(accent_colour=ACCENT)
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
            elif isinstance(part, Link):
                container.add_item(part.item())
            elif part:
                container.add_item(ui.TextDisplay(part) if isinstance(part, str) else part)
        if self.drawn_at and container.children:
            container.children[0].id = TIME_IDS[int((self.drawn_at - TIME_ZERO).total_seconds()) % len(TIME_IDS)]
        items = [container] if self.framed else container.children
        items[0].id = self.id
        view = ui.LayoutView(timeout=None)
        for item in items:
            view.add_item(item)
        view.stop()  # so that discord.py does not store it: the router handles every press
        return view, files


def content_of(parts: Layout) -> list[object]:
    """Equal for layouts that say and offer the same. Pictures that have yet to be drawn are left out."""

    def unstamped(component: Any) -> Any:
        if isinstance(component, dict):
            return {key: unstamped(value) for key, value in component.items() if key != "id"}
        return [*map(unstamped, component)] if isinstance(component, list) else component

    drawn = (part for part in parts if part and not isinstance(part, partial))
    return [unstamped(part.to_component_dict()) if isinstance(part, ui.Item) else part for part in drawn]


def drawn_by(message: discord.Message) -> datetime | None:
    """The end of the second in which its panel was drawn, if it says."""
    parts = getattr(message.components[0], "children", ()) if message.components else ()
    stamp = (parts[0].id or 0) if parts else 0
    return TIME_ZERO + timedelta(seconds=TIME_IDS.index(stamp) + 1) if stamp in TIME_IDS else None


@dataclass(frozen=True)
class Drawn:
    """A managed message."""

    parts: Sequence[Part]
    hold_seconds: float = 0.0
    """At a live table, how long the message should be left as it is."""
    framed: bool = True
