"""The picture of `/help`: a shelf of the games."""

from dataclasses import dataclass
from functools import lru_cache

from bot.engine.scene import AnyRenderer, Picture
from renderers.kit import furniture, theme
from renderers.kit.encode import page
from renderers.kit.stage import LEFT, RIGHT, Sprite
from renderers.kit.text import label, wrapped
from renderers.kit.theme import MARGIN, WIDTH

_TOP, _ROW, _ICON = 128, 176, 150


@dataclass(frozen=True)
class Entry:
    title: str
    tagline: str
    seat_counts: range
    renderer: AnyRenderer


@lru_cache(maxsize=32)
def picture(entries: tuple[Entry, ...]) -> Picture:
    pieces = [label("Snowflick", 76, theme.GOLD).at((WIDTH / 2, 66))]
    pieces += [furniture.emblem("flake", 64, theme.ICE).at((WIDTH / 2 + aside, 66)) for aside in (-240, 240)]
    for row, entry in enumerate(entries):
        y, left = _TOP + _ROW * row + _ROW / 2, MARGIN + _ICON + 36
        players = furniture.chip(f"{entry.seat_counts[0]}–{entry.seat_counts[-1]} players", theme.CARD_LIT)
        pieces += [
            furniture.card(WIDTH - 2 * MARGIN, _ROW - 12).at((WIDTH / 2, y)),
            Sprite(entry.renderer.icon(_ICON)).at((MARGIN + 16, y), LEFT),
            label(entry.title, 40, theme.GOLD, 550).at((left, y - 42), LEFT),
            players.at((WIDTH - MARGIN - 16, y - 42), RIGHT),
        ]
        lines = wrapped(entry.tagline, 30, WIDTH - left - 40)
        pieces += [label(line, 30).at((left, y + 8 + 38 * n), LEFT) for n, line in enumerate(lines)]
    alt = " ".join(f"{entry.title}: {entry.tagline}" for entry in entries)
    return page(furniture.night(_TOP + _ROW * len(entries) + 10), pieces, f"Snowflick's games. {alt}")
