"""`/stats` for all the games at once: a line of results and a ladder for each."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from bot.engine.game import Level
from bot.engine.language import tr, trc
from bot.engine.phrases import capitalised
from bot.engine.rivals import RIVALS, level_above, level_name, strength
from bot.engine.scene import AnyRenderer, Picture, Player
from bot.engine.standings import Career
from renderers.kit import faces, furniture, theme
from renderers.kit.canvas import Canvas
from renderers.kit.encode import page
from renderers.kit.stage import LEFT, Placed, Sprite
from renderers.kit.text import drawable_name, label, phrase
from renderers.kit.theme import MARGIN, WIDTH

_HEAD, _ROW, _FACE, _STEP = 136, 230, 88, 150


@dataclass(frozen=True)
class Entry:
    title: str
    renderer: AnyRenderer
    career: Career
    levels: tuple[Level, ...]
    beaten: Level | None

    @property
    def next_level(self) -> Level | None:
        return level_above(self.levels, self.beaten)

    @property
    def results(self) -> str:
        tally = self.career.tally
        if not tally.played:
            return tr("Not played here yet")
        return tr("{played} played, {won} won", played=tally.played, won=tally.won)

    @property
    def rating(self) -> str:
        return tr("Rating {rating}", rating=self.career.ratings[-1]) if self.career.ratings else ""


def picture(player: Player, entries: Sequence[Entry]) -> Picture:
    pieces = [
        label(drawable_name(player), 52, theme.GOLD, WIDTH - 4 * MARGIN).at((2 * MARGIN, 50), LEFT),
        phrase(tr("Results here, and computers beaten without help"), theme.MEDIUM, theme.MIST, WIDTH - 4 * MARGIN).at(
            (2 * MARGIN, 102), LEFT
        ),
    ]
    for row, entry in enumerate(entries):
        pieces += _row(entry, _HEAD + _ROW * row)
    alt = " ".join(
        f"{entry.title}: {entry.results}. {entry.rating and entry.rating + '. '}{_climb(entry)}" for entry in entries
    )
    return page(
        furniture.night(_HEAD + _ROW * len(entries) + 6),
        pieces,
        tr("{name}'s games. {games}", name=player.name, games=alt),
    )


def _row(entry: Entry, top: int) -> list[Placed]:
    left = 190
    title = label(entry.title, 36, fit=440).at((left, top + 36), LEFT)
    pieces = [
        furniture.card(WIDTH - 2 * MARGIN, _ROW - 10).at((WIDTH / 2, top + _ROW / 2 - 5)),
        Sprite(entry.renderer.icon(130)).at((MARGIN + 90, top + 96)),
        phrase(entry.rating, theme.SMALL, theme.GOLD, 166).at((MARGIN + 90, top + 192)),
        title,
    ]
    room = WIDTH - 2 * MARGIN - title.box[2] - 12
    pieces.append(phrase(entry.results, theme.SMALL, theme.MIST, room).at((WIDTH - 2 * MARGIN, top + 38), (1.0, 0.5)))
    for step, level in enumerate(entry.levels):
        x, y = left + 62 + _STEP * step, top + 120
        is_beaten, is_next = strength(level) <= strength(entry.beaten), level is entry.next_level
        face = faces.face(level, _FACE)
        pieces += [furniture.dot(_FACE // 2 + 5, theme.GOLD).at((x, y))] if is_next else []
        pieces.append((face if is_beaten or is_next else face.faded(0.35)).at((x, y)))
        pieces += [_tick().at((x + 36, y + 28))] if is_beaten else []
        colour = theme.GOLD if is_next else theme.SNOW if is_beaten else theme.MIST
        name = trc("the computer to beat now", "Next") if is_next else capitalised(level_name(level))
        pieces.append(phrase(name, theme.SMALL, colour, _STEP - 12).at((x, y + 72)))
    return pieces


@cache
def _tick() -> Sprite:
    canvas = Canvas(44, 44, centred=True)
    canvas.circle((0, 0), 21, theme.CARD)
    canvas.circle((0, 0), 18, theme.GOOD)
    canvas.line([(-9, 1), (-3, 7), (9, -7)], 5, theme.INK)
    return canvas.sprite()


def _climb(entry: Entry) -> str:
    if entry.next_level is None:
        return tr("Every computer is beaten.")
    rival = f"{RIVALS[entry.next_level].name} ({level_name(entry.next_level)})"
    if entry.beaten is None:
        return tr("The first computer to beat is {computer}.", computer=rival)
    return tr("Has beaten {level}, and {computer} is next.", level=level_name(entry.beaten), computer=rival)
