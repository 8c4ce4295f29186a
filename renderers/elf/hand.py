"""The private picture: one seat's cards, above everyone's hits and hand sizes."""

from collections import Counter
from functools import cache

from bot.engine.language import tr, trc
from bot.engine.scene import Picture
from bot.games.elf.cards import Card, Cards
from renderers.elf import board, deck, words
from renderers.kit import furniture, theme
from renderers.kit.encode import still
from renderers.kit.palette import Ground
from renderers.kit.stage import Placed
from renderers.kit.text import label, names_of
from renderers.kit.theme import WIDTH, XY

ACROSS, STEP, ROW = 6, 156, 254
PLATES_ACROSS, PLATE_STEP, PLATE_ROW = 4, 234, 102
SPREAD_UP_TO = 2 * ACROSS
"""A bigger hand is shown as one stack for each kind of card."""


@cache
def _background(height: int) -> Ground:
    return board.palette().ground(furniture.night(height))


def _stacks(hand: Cards, chosen: Cards) -> list[tuple[Card, int, int]]:
    """Each card to draw, how many it stands for and how many of those are chosen."""
    if len(hand) > SPREAD_UP_TO:
        return [(card, count, chosen.count(card)) for card, count in Counter(hand).items()]
    return [(card, 1, hand[:index].count(card) < chosen.count(card)) for index, card in enumerate(hand)]


def _grid(count: int, most_across: int, step: XY, top: float) -> tuple[list[XY], float]:
    """Centred rows of about equal length, and where they end."""
    rows = max(1, -(-count // most_across))
    across, spots = -(-count // rows), []
    for index in range(count):
        row, column = divmod(index, across)
        middle = (min(across, count - row * across) - 1) / 2
        spots.append((WIDTH / 2 + step[0] * (column - middle), top + step[1] * (row + 0.5)))
    return spots, top + step[1] * rows


def _stack(card: Card, count: int, chosen: int, spot: XY) -> list[Placed]:
    x, y = spot[0], spot[1] - (14 if chosen else 0)
    pieces = [furniture.card(deck.LARGE + 14, 216, theme.GOLD).at((x, y))] if chosen else []
    pieces.append(deck.face(card).at((x, y)))
    if chosen:
        note = tr("{chosen} of {count}", chosen=chosen, count=count) if count > 1 else trc("a card", "Chosen")
        pieces.append(furniture.chip(note, theme.GOLD, fit=STEP - 24).at((x, y + 118)))
    elif count > 1:
        pieces.append(furniture.chip(f"×{count}", theme.CARD_LIT).at((x, y + 112)))
    return pieces


def picture(scene: words.ElfScene, chosen: Cards = ()) -> Picture:
    view, names = scene.view, names_of(scene)
    stacks = _stacks(view.hand, chosen)
    spots, foot = _grid(len(stacks), ACROSS, (STEP, ROW), furniture.HEADLINE_HEIGHT)
    pieces = furniture.headline("", tr("Your hand"), view.seat, words.card_count(len(view.hand)))
    for stack, spot in zip(stacks, spots, strict=True):
        pieces += _stack(*stack, spot)
    if not stacks:
        pieces.append(label(tr("No cards just now"), theme.LARGE, theme.MIST).at((WIDTH / 2, foot - ROW / 2)))
    spots, foot = _grid(len(names), PLATES_ACROSS, (PLATE_STEP, PLATE_ROW), foot + 12)
    for seat, spot in enumerate(spots):
        pieces += board.plate(view, seat, names[seat], spot)
    alt = [tr("Your hand: {cards}.", cards=words.hand(view.hand))]
    alt += [tr("Chosen: {cards}.", cards=words.hand(chosen))] if chosen else []
    alt.append(words.players(view, scene.short_names))
    return still(_background(round(foot) + 12), pieces, " ".join(alt))
