"""Whole pictures that every game has: the results, and the rules in a few illustrated steps."""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import Any

from bot.engine.language import tr, trc, trn
from bot.engine.phrases import listed, ordinal
from bot.engine.scene import Picture, Scene
from renderers.kit import theme
from renderers.kit.canvas import Canvas, polar
from renderers.kit.emblems import draw_emblem
from renderers.kit.encode import page
from renderers.kit.furniture import Badge, badge, card, night, player_card
from renderers.kit.stage import LEFT, RIGHT, TOP_LEFT, Placed, Sprite
from renderers.kit.text import NAME, label, names_of, naming, phrase, side_by_side, wrapped_to_fit
from renderers.kit.theme import MARGIN, WIDTH

_ROW, _DETAIL, _PODIUM = 96, 40, 420
STEP_ART = (330, 210)
"""The room for each illustration of a guide."""


def results(
    scene: Scene[Any, Any],
    title: str,
    scores: Sequence[str],
    mascot: Sprite,
    badge: Badge = badge,
    details: Sequence[str] = (),
) -> Picture:
    """`scores` has a few words for each seat, and `details` a small line on how each came about.

    The mascot, up to 200 pixels across, flanks the cup.
    """
    assert scene.outcome is not None
    ranks, winners = scene.outcome.ranks, scene.outcome.winners
    names, details = names_of(scene), details or [""] * len(ranks)
    resigned = trc("in place of a score", "resigned")
    if scene.outcome.reason == "resigned":  # the scores are of an unfinished game, and did not decide it
        stayed = trc("in place of a score", "by resignation")
        scores = [stayed if seat in winners else score for seat, score in enumerate(scores)]
    scores = [resigned if player.resigned else score for player, score in zip(scene.players, scores, strict=True)]
    if len(winners) == len(ranks):
        news = [phrase(tr("It's a draw!"), theme.HUGE, theme.GOLD, WIDTH - 4 * MARGIN)]
    else:
        sentence = (
            tr("{names} draw!", names=NAME)
            if scene.outcome.drawn
            else trn("{names} wins!", "{names} win!", len(winners), names=NAME)
        )
        news = naming(sentence, listed(names[seat] for seat in winners), theme.HUGE, WIDTH - 4 * MARGIN)
    pieces = [
        confetti().at((0, 0), TOP_LEFT),
        cup().at((WIDTH / 2, 150)),
        *(mascot.at((WIDTH / 2 + aside, 176)) for aside in (-270, 270)),
        *side_by_side(news, (WIDTH - sum(part.width for part in news)) / 2, 326),
        label(title, theme.SMALL, theme.MIST).at((WIDTH / 2, 386)),
    ]
    order = sorted(range(len(ranks)), key=ranks.__getitem__)
    height = _ROW + _DETAIL * any(details)
    for row, seat in enumerate(order):
        middle, won = _PODIUM + height * row + height / 2, ranks[seat] == 1
        y = middle - _DETAIL / 2 * bool(details[seat])
        score = phrase(scores[seat], theme.MEDIUM, theme.GOLD if won else theme.SNOW, 400)
        pieces += [
            player_card(WIDTH - 4 * MARGIN, height - 12, won).at((WIDTH / 2, middle)),
            phrase(ordinal(ranks[seat]), theme.MEDIUM, theme.GOLD if won else theme.MIST, 100).at((92, middle)),
            badge(seat, 56).at((176, middle)),
            label(names[seat], 40, fit=660 - score.width).at((220, y), LEFT),
            score.at((WIDTH - 60, y), RIGHT),
        ]
        if details[seat]:
            pieces.append(phrase(details[seat], 30, theme.MIST, WIDTH - 280).at((220, y + 44), LEFT))
    told = [f"{score} ({detail})" if detail else score for score, detail in zip(scores, details, strict=True)]
    alt = "; ".join(f"{ordinal(ranks[seat])}: {scene.names[seat]}, {told[seat]}" for seat in order)
    ground = night(_PODIUM + height * len(ranks) + 24)
    return page(ground, pieces, tr("{game} results. {places}.", game=title, places=alt))


@cache
def cup() -> Sprite:
    canvas, dark = Canvas(260, 260, centred=True), theme.mix(theme.GOLD, theme.WOOD, 0.55)
    for side in (-1, 1):
        canvas.ring((side * 72, -46), 34, 14, dark)
    canvas.box((-14, 10, 14, 76), dark)
    canvas.box((-46, 62, 46, 90), theme.GOLD, 12)
    canvas.box((-66, 82, 66, 112), theme.WOOD, 10)
    with canvas.layer():
        canvas.polygon([(-74, -96), (74, -96), *(polar((0, -40), 74, a) for a in range(0, 181, 6))], theme.GOLD)
        with canvas.layer(inside=True):
            canvas.box((42, -100, 90, 60), dark)
            canvas.ellipse((-70, -150, 58, 32), theme.GOLD)
    canvas.box((-84, -108, 84, -86), theme.tint(theme.GOLD, 0.35), 11)
    canvas.line([(-54, -68), (-52, -34)], 9, theme.tint(theme.GOLD, 0.7))
    draw_emblem(canvas, "flake", (0, -32), 34, theme.SNOW)
    return canvas.sprite(shadow=5)


@cache
def confetti(height: int = 290) -> Sprite:
    canvas, scatter = Canvas(WIDTH, height, scale=2), Random(3)
    for _ in range(60):
        spot = scatter.uniform(20, WIDTH - 20), scatter.uniform(16, height - 20)
        canvas.line([spot, polar(spot, 12, scatter.uniform(0, 360))], 7, scatter.choice(theme.SEATS).colour)
    return canvas.sprite()


def guide(title: str, steps: Sequence[tuple[str, str, Sequence[Placed]]]) -> Picture:
    """Each step is a heading, a sentence or two, and sprites placed around (0, 0) within `STEP_ART`."""
    height, top = STEP_ART[1] + 24, 112
    pieces = [phrase(tr("How to play {game}", game=title), 52, theme.GOLD, WIDTH - 2 * MARGIN).at((WIDTH / 2, 58))]
    for number, (heading, words, art) in enumerate(steps):
        y = top + number * (height + 14) + height // 2
        x, left = MARGIN + 12 + STEP_ART[0] // 2, MARGIN + STEP_ART[0] + 36
        pieces.append(card(WIDTH - 2 * MARGIN, height).at((WIDTH / 2, y)))
        pieces += [sprite.at((x + box[0], y + box[1]), TOP_LEFT) for sprite, box in art]
        room = WIDTH - left - 28
        lines, size = wrapped_to_fit(words, 36, room, 4)
        pitch = round(size * 1.19)
        first = y - (pitch + 1) // 2 * len(lines) - 2
        pieces.append(phrase(f"{number + 1}. {heading}", 42, theme.GOLD, room).at((left, first), LEFT))
        pieces += [
            phrase(line, size, fit=room).at((left, first + 50 + pitch * n), LEFT) for n, line in enumerate(lines)
        ]
    alt = " ".join(f"{heading}{'' if heading.endswith('?') else '.'} {words}" for heading, words, _ in steps)
    return page(night(top + len(steps) * (height + 14) + 4), pieces, alt)
