"""A tournament's pictures: part of a bracket, a league's table, and the podium."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from bot.engine.language import tr, trc
from bot.engine.matches import Entrant, Line, Match, Verdict
from bot.engine.scene import AnyRenderer, Picture
from renderers.kit import faces, furniture, pages, theme
from renderers.kit.canvas import Canvas
from renderers.kit.encode import page
from renderers.kit.stage import LEFT, RIGHT, TOP_LEFT, Placed, Sprite
from renderers.kit.standings import HEAD, MEDALS, heading
from renderers.kit.text import label, names_in_a_list, phrase
from renderers.kit.theme import MARGIN, WIDTH

_INNER = WIDTH - 2 * MARGIN
_GAP, _MATCH, _STEP, _TOP = 28, 116, 136, HEAD + 52
_LINE = 64
_STEPS = {1: (WIDTH / 2, 250), 2: (WIDTH / 2 - 304, 180), 3: (WIDTH / 2 + 304, 120)}
_FOOT = 700


@dataclass(frozen=True)
class Sheet:
    """What all three are drawn from. The entrants are by seed."""

    renderer: AnyRenderer
    title: str
    subtitle: str
    entrants: Sequence[Entrant]
    alt: str

    def name(self, seed: int, size: int, fit: int) -> str:
        return _names(tuple(entrant.player for entrant in self.entrants), size, fit)[seed]


_names = lru_cache(8)(names_in_a_list)


def bracket(sheet: Sheet, matches: Sequence[Match], rounds: Sequence[str]) -> Picture:
    """`rounds` has a name for each round among the matches, of which there are two or three."""
    columns = [[m for m in matches if m.round == round] for round in sorted({match.round for match in matches})]
    width, height = (_INNER + _GAP) // len(columns) - _GAP, 4 * _STEP
    pieces = heading(sheet.renderer, sheet.title, sheet.subtitle)
    for column, (name, in_round) in enumerate(zip(rounds, columns, strict=True)):
        left, step = MARGIN + (width + _GAP) * column, height // len(in_round)
        pieces.append(phrase(name, theme.SMALL, theme.MIST, width).at((left + width / 2, _TOP - 26)))
        for row, match in enumerate(in_round):
            y = _TOP + step * (row + 0.5)
            pieces += [_fork(step // 2).at((left, y), RIGHT)] if column else []
            pieces += _match(sheet, match, left, y, width)
    return page(furniture.night(_TOP + height + MARGIN), pieces, sheet.alt)


def _match(sheet: Sheet, match: Match, left: int, middle: float, width: int) -> list[Placed]:
    """The winner has a star, and the loser is faded."""
    result = match.result
    pieces = [furniture.player_card(width, _MATCH, match.is_due).at((left, middle), LEFT)]
    for seed, y in zip(match.players, (middle - 25, middle + 25), strict=True):
        if seed is None:
            empty = "…" if result is None else trc("in a bracket", "bye") if result.verdict is Verdict.BYE else "–"
            pieces.append(label(empty, theme.SMALL, theme.MIST, width - 70).at((left + 56, y), LEFT))
            continue
        has_won = result is not None and result.winner == seed
        name = label(
            sheet.name(seed, 30, round(width - 96)),
            30,
            theme.GOLD if has_won else theme.SNOW,
            width - (96 if has_won else 66),
        )
        pieces += [
            _sign(sheet, seed).at((left + 30, y)),
            (name.faded(0.5) if result and not has_won else name).at((left + 54, y), LEFT),
        ]
        pieces += [furniture.emblem("star", 32, theme.GOLD).at((left + width - 26, y))] if has_won else []
    return pieces


def _sign(sheet: Sheet, seed: int) -> Sprite:
    """A person's seed, or a computer's face."""
    level = sheet.entrants[seed].level
    return faces.face(level, 38) if level else label(str(seed + 1), theme.SMALL, theme.MIST)


@lru_cache(maxsize=4)
def _fork(span: int) -> Sprite:
    canvas = Canvas(_GAP, span + 4, scale=2)
    canvas.line([(0, 2), (_GAP / 2, 2), (_GAP / 2, span + 2), (0, span + 2)], 4, theme.MIST)
    canvas.line([(_GAP / 2, span / 2 + 2), (_GAP, span / 2 + 2)], 4, theme.MIST)
    return canvas.sprite()


def league(sheet: Sheet, lines: Sequence[Line]) -> Picture:
    columns = 560, 660, 760, 880
    headings = (
        trc("a league table's column", "Won"),
        trc("a league table's column", "Drawn"),
        trc("a league table's column", "Lost"),
        trc("a league table's column", "Points"),
    )
    pieces = heading(sheet.renderer, sheet.title, sheet.subtitle)
    pieces += [
        phrase(h, theme.SMALL, theme.MIST, 98).at((x, _TOP - 26)) for x, h in zip(columns, headings, strict=True)
    ]
    for row, line in enumerate(lines):
        y, entrant = _TOP + _LINE * (row + 0.5), sheet.entrants[line.seed]
        medal = MEDALS[row] if row < len(MEDALS) and line.points and not entrant.withdrawn else theme.CARD_LIT
        name = label(sheet.name(line.seed, theme.MEDIUM, 350), theme.MEDIUM, fit=350).at((MARGIN + 96, y), LEFT)
        pieces += [
            furniture.card(_INNER, _LINE - 8).at((WIDTH / 2, y)),
            furniture.chip("–" if entrant.withdrawn else str(row + 1), medal).at((MARGIN + 48, y)),
            Placed(name.sprite.faded(0.5), name.box) if entrant.withdrawn else name,
            *([_sign(sheet, line.seed).at((name.box[2] + 10, y), LEFT)] if entrant.level else []),
            *(
                label(str(n), theme.MEDIUM).at((x, y))
                for x, n in zip(columns, (line.won, line.drawn, line.lost), strict=False)
            ),
            label(str(line.points), 40, theme.GOLD).at((columns[-1], y)),
        ]
    return page(furniture.night(_TOP + _LINE * len(lines) + MARGIN), pieces, sheet.alt)


def podium(sheet: Sheet) -> Picture:
    confetti = pages.confetti(230)  # which stops short of the champion's name
    pieces = [confetti.at((0, HEAD), TOP_LEFT), *heading(sheet.renderer, sheet.title, sheet.subtitle)]
    for place, (x, height) in _STEPS.items():
        seeds = [seed for seed, entrant in enumerate(sheet.entrants) if entrant.place == place]
        top = _FOOT - height
        pieces += [
            furniture.card(296, height, theme.CARD_LIT if seeds else theme.CARD).at((x, top + height / 2)),
            furniture.chip(str(place), MEDALS[place - 1], theme.LARGE).at((x, top + 58)),
        ]
        size, colour = (48, theme.GOLD) if place == 1 else (36, theme.SNOW)
        names = [sheet.name(seed, size, 296) for seed in seeds]
        lines = [f"+{len(names) - 1}", names[0]] if len(names) > 2 else names
        pieces += [label(line, size, colour, 296).at((x, top - 34 - 46 * n)) for n, line in enumerate(lines)]
    champion = label(tr("Champion"), theme.MEDIUM, theme.GOLD, 270)
    is_shared = sum(entrant.place == 1 for entrant in sheet.entrants) > 1
    pieces += [pages.cup().at((WIDTH / 2, 268 - 36 * is_shared)), champion.at((WIDTH / 2, _FOOT - 110))]
    return page(furniture.night(_FOOT + MARGIN), pieces, sheet.alt)
