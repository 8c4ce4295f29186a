"""The pictures of `/leaderboard` and `/stats`."""

from collections.abc import Sequence

from bot.engine.names import visible_name
from bot.engine.phrases import ordinal, plural
from bot.engine.scene import AnyRenderer, Picture, Player
from bot.engine.standings import Career, Standing, Tally
from renderers.kit import furniture, theme
from renderers.kit.canvas import Canvas
from renderers.kit.encode import page
from renderers.kit.stage import LEFT, RIGHT, TOP_LEFT, Placed, Sprite
from renderers.kit.text import drawable_name, label
from renderers.kit.theme import MARGIN, WIDTH

_INNER = WIDTH - 2 * MARGIN
HEAD, _ROW, _CHART = 150, 84, 300
MEDALS = (theme.GOLD, theme.SNOW_SHADE, (222, 146, 88))
_CHART_POINTS = 60


def heading(renderer: AnyRenderer, title: str, subtitle: str) -> list[Placed]:
    return [
        Sprite(renderer.icon(120)).at((MARGIN + 8, 76), LEFT),
        label(title, 52, theme.GOLD, WIDTH - 190).at((164, 54), LEFT),
        label(subtitle, theme.MEDIUM, theme.MIST).at((166, 108), LEFT),
    ]


def leaderboard(renderer: AnyRenderer, title: str, standings: Sequence[Standing]) -> Picture:
    pieces = heading(renderer, title, "This server's best")
    for row, standing in enumerate(standings):
        y, medal = HEAD + _ROW * (row + 0.5), MEDALS[standing.place - 1] if standing.place <= 3 else theme.CARD_LIT
        pieces += [
            furniture.player_card(_INNER, _ROW - 10, standing.is_you).at((WIDTH / 2, y)),
            furniture.chip(str(standing.place), medal, theme.MEDIUM).at((MARGIN + 56, y)),
            label(drawable_name(standing.player), 38, fit=440).at((MARGIN + 116, y), LEFT),
            label(plural(standing.games, "game"), theme.SMALL, theme.MIST).at((WIDTH - 180, y + 2), RIGHT),
            label(str(standing.rating), 42, theme.GOLD).at((WIDTH - MARGIN - 24, y), RIGHT),
        ]
    alt = "; ".join(
        f"{ordinal(s.place)} {_spoken(s.player)}, {s.rating} after {plural(s.games, 'game')}" for s in standings
    )
    return page(furniture.night(HEAD + _ROW * len(standings) + MARGIN), pieces, f"{title} leaderboard: {alt}.")


def stats(renderer: AnyRenderer, title: str, player: Player, career: Career) -> Picture:
    tally, pieces = career.tally, heading(renderer, drawable_name(player), title)
    figures = [
        ("Rating", str(career.ratings[-1]) if career.ratings else "–"),
        ("Played", str(tally.played)),
        ("Won", str(tally.won)),
        *([("Drawn", str(tally.drawn))] if tally.drawn else []),
        *career.records,
    ]
    top = HEAD
    for first in range(0, len(figures), 3):
        row = figures[first : first + 3]
        width = (_INNER + 10) // len(row) - 10
        for column, (name, value) in enumerate(row):
            x = MARGIN + (width + 10) * column + width / 2
            pieces += [
                furniture.card(width, 124).at((x, top + 62)),
                label(value, 52, theme.GOLD, width - 20).at((x, top + 46)),
            ]
            pieces.append(label(name, theme.SMALL, theme.MIST, width - 20).at((x, top + 97)))
        top += 134
    if career.ratings:
        pieces += _chart(career.ratings[-_CHART_POINTS - 1 :], top)
        top += _CHART + 10
    for rival, record in career.rivals:
        y = top + _ROW / 2 - 5
        pieces += [
            furniture.card(_INNER, _ROW - 10).at((WIDTH / 2, y)),
            label(f"v {drawable_name(rival)}", theme.MEDIUM, fit=420).at((MARGIN + 24, y), LEFT),
            label(_words(record), 30, theme.GOOD if record.won > record.lost else theme.MIST).at(
                (WIDTH - MARGIN - 24, y), RIGHT
            ),
        ]
        top += _ROW
    drawn = f", {tally.drawn} drawn" if tally.drawn else ""
    alt = [f"{_spoken(player)} at {title}: {tally.played} played, {tally.won} won{drawn}."]
    alt += [f"{name}: {value}." for name, value in career.records]
    alt += [f"Rating, oldest first: {', '.join(map(str, career.ratings[-12:]))}."] if career.ratings else []
    alt += [f"Against {_spoken(rival)}: {_words(record)}." for rival, record in career.rivals]
    return page(furniture.night(top + 6), pieces, " ".join(alt))


def _words(tally: Tally) -> str:
    """Not "won": at a table of three or more, both may have lost."""
    return f"{tally.won} ahead, " + (f"{tally.drawn} level, " if tally.drawn else "") + f"{tally.lost} behind"


def _chart(ratings: Sequence[int], top: int) -> list[Placed]:
    low, high = min(ratings) - 5, max(ratings) + 5
    left, right, upper, lower = 120, _INNER - 40, 76, _CHART - 36
    points = [
        (left + (right - left) * n / (len(ratings) - 1), lower - (lower - upper) * (rating - low) / (high - low))
        for n, rating in enumerate(ratings)
    ]
    canvas = Canvas(_INNER, _CHART, scale=2)
    canvas.box((0, 0, _INNER, _CHART), theme.CARD, 22)
    canvas.polygon([*points, (right, lower), (left, lower)], theme.CARD_LIT)
    canvas.line(points, 7, theme.ICE)
    canvas.circle(points[-1], 12, theme.GOLD)
    return [
        canvas.sprite().at((MARGIN, top), TOP_LEFT),
        label(f"Rating over the last {plural(len(ratings) - 1, 'game')}", theme.SMALL, theme.MIST).at(
            (WIDTH / 2, top + 34)
        ),
        *(
            label(str(n), theme.SMALL, theme.MIST).at((MARGIN + left - 16, top + y), RIGHT)
            for n, y in ((high, upper), (low, lower))
        ),
    ]


def _spoken(player: Player) -> str:
    return visible_name(player.name, player.username)
