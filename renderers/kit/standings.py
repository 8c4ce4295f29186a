"""The pictures of `/leaderboard` and `/stats`."""

from collections.abc import Sequence

from bot.engine.language import tr, trn
from bot.engine.names import visible_name
from bot.engine.phrases import ordinal, shortened
from bot.engine.scene import AnyRenderer, Picture, Player
from bot.engine.standings import Career, Standing, Tally
from renderers.kit import furniture, theme
from renderers.kit.canvas import Canvas
from renderers.kit.encode import page
from renderers.kit.stage import LEFT, RIGHT, TOP_LEFT, Placed, Sprite
from renderers.kit.text import drawable_name, label, names_in_a_list, phrase, width_of
from renderers.kit.theme import MARGIN, WIDTH

_INNER = WIDTH - 2 * MARGIN
HEAD, _SUBHEAD, _ROW, _CHART = 150, 64, 84, 300
_SPOKEN_NAME = 24  # characters, so that a full leaderboard fits in alt text
MEDALS = (theme.GOLD, theme.SNOW_SHADE, (222, 146, 88))
_CHART_POINTS = 60
_LEAST_CAPTION = 22  # pixels; rather than shrink further, the figures stand two abreast


def heading(renderer: AnyRenderer, title: str, subtitle: str) -> list[Placed]:
    return [
        Sprite(renderer.icon(120)).at((MARGIN + 8, 76), LEFT),
        label(title, 52, theme.GOLD, WIDTH - 190).at((164, 54), LEFT),
        phrase(subtitle, theme.MEDIUM, theme.MIST, WIDTH - 190).at((166, 108), LEFT),
    ]


def leaderboard(renderer: AnyRenderer, title: str, standings: Sequence[Standing]) -> Picture:
    """Provisional ratings come last, under a heading of their own."""
    pieces, top = heading(renderer, title, tr("This server's best")), HEAD
    names = names_in_a_list([standing.player for standing in standings], 38, 440)
    ranked, provisional = [s for s in standings if s.place], [s for s in standings if not s.place]
    for row, (standing, name) in enumerate(zip(standings, names, strict=True)):
        if row == len(ranked):
            apart = phrase(tr("Provisional, with no place yet"), theme.MEDIUM, theme.MIST, _INNER - 48)
            pieces.append(apart.at((MARGIN + 24, top + _SUBHEAD / 2), LEFT))
            top += _SUBHEAD
        pieces += _standing(standing, name, top + _ROW / 2)
        top += _ROW
    alt = [tr("{game} leaderboard: {places}.", game=title, places="; ".join(map(_told, ranked)))] if ranked else []
    if provisional:
        alt.append(
            tr("Provisional ratings in {game}: {ratings}.", game=title, ratings="; ".join(map(_told, provisional)))
        )
    return page(furniture.night(top + MARGIN), pieces, " ".join(alt))


def _standing(standing: Standing, name: str, y: float) -> list[Placed]:
    place = standing.place
    medal = MEDALS[place - 1] if place and place <= len(MEDALS) else theme.CARD_LIT
    games = phrase(trn("{count} game", "{count} games", standing.games), theme.SMALL, theme.MIST, 196)
    return [
        furniture.player_card(_INNER, _ROW - 10, standing.is_you).at((WIDTH / 2, y)),
        furniture.chip(str(place or "?"), medal, theme.MEDIUM).at((MARGIN + 56, y)),
        label(name, 38, fit=440).at((MARGIN + 116, y), LEFT),
        games.at((WIDTH - 180, y + 2), RIGHT),
        label(str(standing.rating), 42, theme.GOLD if place else theme.MIST).at((WIDTH - MARGIN - 24, y), RIGHT),
    ]


def _told(standing: Standing) -> str:
    return trn(
        "{place} {name}, {rating} after {count} game",
        "{place} {name}, {rating} after {count} games",
        standing.games,
        place=ordinal(standing.place) if standing.place else "",
        name=shortened(_spoken(standing.player), _SPOKEN_NAME),
        rating=standing.rating,
    ).strip()


def stats(renderer: AnyRenderer, title: str, player: Player, career: Career) -> Picture:
    tally, pieces = career.tally, heading(renderer, drawable_name(player), title)
    figures = [
        (tr("Rating"), str(career.ratings[-1]) if career.ratings else "–"),
        (tr("Played"), str(tally.played)),
        (tr("Won"), str(tally.won)),
        *([(tr("Drawn"), str(tally.drawn))] if tally.drawn else []),
        *career.records,
    ]
    top, across = HEAD, 3 if all(width_of(name, _LEAST_CAPTION) <= _INNER // 3 - 26 for name, _ in figures) else 2
    for first in range(0, len(figures), across):
        row = figures[first : first + across]
        width = (_INNER + 10) // len(row) - 10
        for column, (name, value) in enumerate(row):
            x = MARGIN + (width + 10) * column + width / 2
            pieces += [
                furniture.card(width, 124).at((x, top + 62)),
                phrase(value, 52, theme.GOLD, width - 20).at((x, top + 46)),
            ]
            pieces.append(phrase(name, theme.SMALL, theme.MIST, width - 20).at((x, top + 97)))
        top += 134
    if career.ratings:
        pieces += _chart(career.ratings[-_CHART_POINTS - 1 :], top)
        top += _CHART + 10
    rivals = names_in_a_list([rival for rival, _ in career.rivals], theme.MEDIUM, 320)
    for rival, (_, record) in zip(rivals, career.rivals, strict=True):
        y = top + _ROW / 2 - 5
        pieces += [
            furniture.card(_INNER, _ROW - 10).at((WIDTH / 2, y)),
            label(tr("vs {name}", name=rival), theme.MEDIUM, fit=420).at((MARGIN + 24, y), LEFT),
            phrase(_words(record), 30, theme.GOOD if record.won > record.lost else theme.MIST, 450).at(
                (WIDTH - MARGIN - 24, y), RIGHT
            ),
        ]
        top += _ROW
    alt = [
        tr(
            "{name} at {game}: {played} played, {won} won.",
            name=_spoken(player),
            game=title,
            played=tally.played,
            won=tally.won,
        )
    ]
    alt += [f"{tr('Drawn')}: {tally.drawn}."] if tally.drawn else []
    alt += [f"{name}: {value}." for name, value in career.records]
    if career.ratings:
        alt.append(tr("Rating, oldest first: {ratings}.", ratings=", ".join(map(str, career.ratings[-12:]))))
    alt += [
        tr("Against {name}: {results}.", name=_spoken(rival), results=_words(record)) for rival, record in career.rivals
    ]
    return page(furniture.night(top + 6), pieces, " ".join(alt))


def _words(tally: Tally) -> str:
    """Not "won": at a table of three or more, both may have lost."""
    if tally.drawn:
        return tr("{ahead} ahead, {tied} tied, {behind} behind", ahead=tally.won, tied=tally.drawn, behind=tally.lost)
    return tr("{ahead} ahead, {behind} behind", ahead=tally.won, behind=tally.lost)


def _chart(ratings: Sequence[int], top: int) -> list[Placed]:
    low, high = min(ratings), max(ratings)
    left, right, upper, lower = 120, _INNER - 40, 84, _CHART - 52
    points = [
        (left + (right - left) * n / (len(ratings) - 1), lower - (lower - upper) * (rating - low) / (high - low or 1))
        for n, rating in enumerate(ratings)
    ]
    canvas = Canvas(_INNER, _CHART, scale=2)
    canvas.box((0, 0, _INNER, _CHART), theme.CARD, 22)
    canvas.polygon([*points, (right, lower + 20), (left, lower + 20)], theme.CARD_LIT)
    canvas.line(points, 7, theme.ICE)
    canvas.circle(points[-1], 12, theme.GOLD)
    return [
        canvas.sprite().at((MARGIN, top), TOP_LEFT),
        phrase(
            trn("Rating over the last game", "Rating over the last {count} games", len(ratings) - 1),
            theme.SMALL,
            theme.MIST,
            _INNER - 40,
        ).at((WIDTH / 2, top + 34)),
        *(
            label(str(n), theme.SMALL, theme.MIST).at((MARGIN + left - 16, top + y), RIGHT)
            for n, y in {high: upper, low: lower}.items()
        ),
    ]


def _spoken(player: Player) -> str:
    return visible_name(player.name, player.username)
