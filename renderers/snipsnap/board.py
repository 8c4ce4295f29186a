"""Snip Snap's table: a row of dice for each player, and the roll's claims. Its size never changes in a game."""

from collections.abc import Sequence
from functools import cache

from PIL import Image

from bot.engine.language import N_, tr
from bot.engine.phrases import shortened
from bot.engine.scene import Picture
from bot.games.snipsnap import judging
from bot.games.snipsnap.model import Face, Phase, State
from renderers.kit import furniture, theme
from renderers.kit.encode import still
from renderers.kit.palette import Ground, Palette
from renderers.kit.stage import LEFT, RIGHT, Placed
from renderers.kit.swatches import common_swatches, swatch
from renderers.kit.text import label, names_of, phrase
from renderers.kit.theme import MARGIN, WIDTH
from renderers.snipsnap import art, words

ROW, CLAIM_LINE = 176, 56
DIE_STEP = 148


@cache
def _background(seats: int) -> Ground:
    return _palette().ground(_sky(seats))


def _sky(seats: int) -> Image.Image:
    return furniture.night(furniture.HEADLINE_HEIGHT + ROW * seats + CLAIM_LINE * ((seats + 1) // 2) + MARGIN)


@cache
def _palette() -> Palette:
    dice = [*map(art.die, Face), *map(art.claimed_die, Face), *map(art.hidden_die, range(6)), art.barred_sign()]
    dice += [label("Snap", colour=colour) for colour in (theme.GOOD, theme.BAD)]
    return Palette(_sky(2).convert("RGB"), swatch(theme.CARD, *dice), *common_swatches())


def _row(state: State, seat: int, name: str) -> list[Placed]:
    top, barred = furniture.HEADLINE_HEIGHT + ROW * seat, seat in state.barred
    snapped = any(claim.call.seat == seat for claim in state.claims) or seat in state.ready
    ground = furniture.card(
        WIDTH - 2 * MARGIN, ROW - 10, theme.CARD, theme.BAD if barred else theme.GOOD if snapped else None
    )
    standing = phrase(words.standing(state, seat), 30, theme.GOLD, 220).at((WIDTH - MARGIN - 20, top + 29), RIGHT)
    who = label(name, 32, fit=230).at((MARGIN + 66, top + 29), LEFT)
    pieces = [
        ground.at((WIDTH / 2, top), (0.5, 0)),
        furniture.badge(seat, 40).at((MARGIN + 38, top + 29)),
        who,
        standing,
    ]
    if seat in state.ready:
        pieces.append(label(tr("Ready"), 30, theme.GOOD).at((who.box[2] + 16, top + 29), LEFT))
    if mishap := words.mishap(state, seat):
        note = words.why_not(mishap)
        if not barred:
            note = f"{words.call_name(mishap.call.face)}: {note}"
        left = who.box[2] + 16 + 44 * barred
        pieces += [art.barred_sign(36).at((who.box[2] + 14, top + 29), LEFT)] if barred else []
        pieces.append(
            phrase(note, 28, theme.SNOW if barred else theme.MIST, standing.box[0] - left - 8).at(
                (left, top + 30), LEFT
            )
        )
    claimed = {spot: c.call.seat for c in state.claims for spot in (c.taken, (c.call.seat, c.own))}
    for place in range(len(state.hands[seat])):
        x, y = MARGIN + 94 + DIE_STEP * place, top + 107
        if not state.faces:
            pieces.append(art.hidden_die(seat).at((x, y)))
        elif (seat, place) in claimed:
            pieces.append(art.claimed_die(state.faces[seat][place]).at((x, y)))
            pieces.append(furniture.badge(claimed[seat, place], 48).at((x + 38, y + 26)))
        else:
            pieces.append(art.die(state.faces[seat][place]).at((x, y)))
    return pieces


def _claims(state: State, names: Sequence[str]) -> list[Placed]:
    pieces = []
    for number in range(judging.snap_limit(state)):
        y = furniture.HEADLINE_HEIGHT + ROW * len(names) + CLAIM_LINE * (number + 0.5)
        if number >= len(state.claims):
            is_open = state.phase in (Phase.READY, Phase.COUNTDOWN, Phase.OPEN)
            line = N_("Snap {number}: up for grabs") if is_open else N_("Snap {number}: not claimed")
            pieces.append(label(tr(line, number=number + 1), 30, theme.MIST).at((MARGIN + 20, y), LEFT))
            continue
        call = state.claims[number].call
        time = label(words.claim_time(state, number), 32, theme.GOOD).at((WIDTH - MARGIN - 20, y), RIGHT)
        said = f"{shortened(names[call.seat], 10)}: {words.snap_name(call.face)}"
        pieces += [furniture.badge(call.seat, 40).at((MARGIN + 38, y)), time]
        pieces.append(phrase(said, 32, fit=time.box[0] - MARGIN - 80).at((MARGIN + 66, y), LEFT))
    return pieces


def _layout(scene: words.SnapScene) -> list[Placed]:
    state, names = scene.view.state, names_of(scene)
    won, games = sum(state.wins) - (state.winner is not None), state.options.games
    corner = ""
    if games > 1:
        corner = tr("Game {number} of {games}", number=won + 1, games=games) if won < games else tr("Decider")
    pieces = furniture.headline("", words.prompt(state, [shortened(name, 12) for name in names]), None, corner)
    return (
        pieces + [piece for seat, name in enumerate(names) for piece in _row(state, seat, name)] + _claims(state, names)
    )


def picture(scene: words.SnapScene) -> Picture:
    return still(_background(len(scene.players)), _layout(scene), words.alt(scene))
