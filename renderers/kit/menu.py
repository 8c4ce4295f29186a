"""The picture of `/help`: a shelf of the games."""

from dataclasses import dataclass

from bot.engine.language import cache_by_language, tr
from bot.engine.scene import AnyRenderer, Picture
from renderers.kit import furniture, theme
from renderers.kit.encode import page
from renderers.kit.stage import LEFT, RIGHT, Sprite
from renderers.kit.text import label, phrase, wrapped_to_fit
from renderers.kit.theme import MARGIN, WIDTH

_TOP, _ROW, _ICON = 128, 208, 150


@dataclass(frozen=True)
class Entry:
    title: str
    tagline: str
    suits: str
    seat_counts: range
    renderer: AnyRenderer


@cache_by_language(32)
def picture(entries: tuple[Entry, ...]) -> Picture:
    pieces = [label("Snowflick", 76, theme.GOLD).at((WIDTH / 2, 66))]
    pieces += [furniture.emblem("flake", 64, theme.ICE).at((WIDTH / 2 + aside, 66)) for aside in (-240, 240)]
    for row, entry in enumerate(entries):
        y, left = _TOP + _ROW * row + _ROW / 2, MARGIN + _ICON + 36
        counts = tr("{fewest}–{most} players", fewest=entry.seat_counts[0], most=entry.seat_counts[-1])
        players = furniture.chip(counts, theme.CARD_LIT)
        pieces += [
            furniture.card(WIDTH - 2 * MARGIN, _ROW - 12).at((WIDTH / 2, y)),
            Sprite(entry.renderer.icon(_ICON)).at((MARGIN + 16, y), LEFT),
            phrase(entry.title, 40, theme.GOLD, WIDTH - left - players.width - 44).at((left, y - 60), LEFT),
            players.at((WIDTH - MARGIN - 16, y - 60), RIGHT),
        ]
        lines, size = wrapped_to_fit(tr(entry.tagline), 30, WIDTH - left - 40, 2)
        pieces += [label(line, size).at((left, y - 14 + 36 * n), LEFT) for n, line in enumerate(lines)]
        if entry.suits:
            pieces.append(phrase(tr(entry.suits), 30, theme.ICE, WIDTH - left - 40).at((left, y + 66), LEFT))
    alt = " ".join(
        f"{entry.title}: {tr(entry.tagline)}" + (entry.suits and f" {tr(entry.suits)}.") for entry in entries
    )
    return page(furniture.night(_TOP + _ROW * len(entries) + 10), pieces, tr("Snowflick's games. {games}", games=alt))
