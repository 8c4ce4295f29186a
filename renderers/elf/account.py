"""All that a seat may know of an Elf position in sentences, for a player who cannot see the picture."""

from collections.abc import Iterator, Sequence

from bot.engine.phrases import plural
from bot.games.elf import rules
from bot.games.elf.cards import Colour, in_order, matching, total
from bot.games.elf.model import KNOCK_DOWN, Snowball, View
from renderers.elf import words


def describe(view: View, names: Sequence[str]) -> str:
    position = view.position
    lines = [words.prompt(view, names)]
    if position.flying:
        lines += _flying(view, position.flying, names)
    if view.seat is not None:
        lines += _hand(view, names)
    lines += _players(view, names)
    if position.snowball and not position.flying:
        lines.append(f"The last throw is over. {words.latest_throw(position.snowball, names)}.")
    lines.append(f"The draw pile has {plural(view.pile, 'card')}, and the discard pile has {view.discards}.")
    if position.played:
        lines.append(f"The discards that were played face up are {words.hand(in_order(position.played))}.")
    return "\n".join(lines)


def _flying(view: View, snowball: Snowball, names: Sequence[str]) -> Iterator[str]:
    thrower, defender = names[snowball.thrower], names[snowball.defender]
    path = ", then at ".join(names[seat] for seat in snowball.path[1:][-words.LONGEST_PATH :])
    yield f"{thrower} threw {words.thrown(snowball.cards, snowball.colour)}. It flew at {path}."
    if snowball.roll:
        yield f"{defender} rolled {words.FACES[snowball.roll]}."
    if snowball.colour:
        yield f"Exactly {snowball.strength} in {snowball.colour} blocks it, and more than that hits {thrower}."
    for side in ("left", "right"):
        to = rules.dodges_to(view.position, snowball.defender, side)
        yield f"A {side} Buddy " + ("stops it." if to is None else f"sends it at {names[to]}.")


def _hand(view: View, names: Sequence[str]) -> Iterator[str]:
    yield f"You hold {words.hand(view.hand)}."
    totals = [f"{colour} {total(cards)}" for colour in Colour if (cards := matching(view.hand, colour))]
    if totals and view.seat not in view.position.fallen:
        yield f"Counting any wilds, the most you can play is {', '.join(totals)}."
    for gift in view.gifts:
        giver, receiver = ("You" if gift.giver == view.seat else names[gift.giver]), names[gift.to]
        yield f"{giver} gave {'you' if gift.to == view.seat else receiver} a {words.card(gift.card)}."


def _players(view: View, names: Sequence[str]) -> Iterator[str]:
    position = view.position
    first = position.thrower if view.seat is None else view.seat
    yield "The players follow in the order of play, and each has the next one standing on their left."
    for seat in ((first + ahead) % len(names) for ahead in range(len(names))):
        name = names[seat] + (" (you)" if seat == view.seat else "")
        if seat in position.fallen:
            yield f"{name} is knocked down" + (", and has a card to give away." if seat in view.givers else ".")
        else:
            cards = plural(view.sizes[seat], "card")
            yield f"{name} has taken {position.hits[seat]} of {KNOCK_DOWN} hits, and holds {cards}."
