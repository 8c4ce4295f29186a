"""The page's own files and each game's sprites, served from memory."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from importlib.resources import files
from pathlib import Path
from zlib import crc32

from aiohttp import web
from font_fredoka_one import FredokaOne

from bot.engine.language import cache_by_language
from bot.engine.touch import AnySurface
from bot.runtime.worker import Worker
from bot.web import replies, words

PAGE = "index.html"
TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript", "ttf": "font/ttf", "png": "image/png"}


@dataclass(frozen=True)
class File:
    name: str
    data: bytes

    @cached_property
    def etag(self) -> str:
        return f'"{crc32(self.data):08x}"'

    def response(self, request: web.Request) -> web.Response:
        """Code is checked at each visit, so that an upgrade reaches every page."""
        kind = TYPES[self.name.rpartition(".")[2]]
        is_text = kind.startswith("text/")
        headers = {"ETag": self.etag, "Cache-Control": "no-cache" if is_text else "max-age=3600"}
        if self.etag in request.headers.get("If-None-Match", ""):
            return web.Response(status=304, headers=headers)
        return web.Response(body=self.data, content_type=kind, charset="utf-8" if is_text else None, headers=headers)


@cache_by_language()
def _worded(page: File) -> File:
    return File(page.name, words.filled(page.data.decode()).encode())


class Files:
    def __init__(self, surfaces: Mapping[str, AnySurface], worker: Worker) -> None:
        own = (each for each in files("bot.web").joinpath("page").iterdir() if each.name.rpartition(".")[2] in TYPES)
        self._own = {each.name: File(each.name, each.read_bytes()) for each in own}
        self._own["font.ttf"] = File("font.ttf", Path(FredokaOne).read_bytes())
        self._surfaces = {(game, name): surface for game, surface in surfaces.items() for name in surface.sprites()}
        self._sprites: dict[tuple[str, str], File] = {}
        self._drawing = asyncio.Lock()
        self._worker = worker

    async def own(self, request: web.Request) -> web.Response:
        if file := self._own.get(request.match_info.get("name", PAGE)):
            return (_worded(file) if file.name == PAGE else file).response(request)
        raise web.HTTPNotFound

    async def sprite(self, request: web.Request) -> web.Response:
        key = request.match_info["game"], request.match_info["name"]
        if key not in self._surfaces:
            raise web.HTTPNotFound
        return (self._sprites.get(key) or await self._draw(key)).response(request)

    async def draw_ahead(self) -> None:
        """A ground takes long enough to draw that it would hold up somebody's aid."""
        for key in self._surfaces:
            await self._draw(key)

    async def _draw(self, key: tuple[str, str]) -> File:
        async with self._drawing:
            if key not in self._sprites:
                self._sprites[key] = File(".png", await self._worker.run(replies.sprite, self._surfaces[key], key[1]))
        return self._sprites[key]
