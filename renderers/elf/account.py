"""All that a seat may know of an Elf position in sentences, for a player who cannot see the picture."""

from collections.abc import Iterator, Sequence

from bot.engine.language import tr
from bot.games.elf import rules
from bot.games.elf.cards import BUDDIES, COLOUR_NAMES, Colour, in_order, matching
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
        lines.append(f"{tr('The last throw is over.')} {words.latest_throw(position.snowball, names)}.")
    lines.append(
        tr(
            "The draw pile has {cards}, and the discard pile has {discards}.",
            cards=words.card_count(view.pile),
            discards=view.discards,
        )
    )
    if position.played:
        lines.append(
            tr("The discards that were played face up are {cards}.", cards=words.hand(in_order(position.played)))
        )
    return "\n".join(lines)


def _flying(view: View, snowball: Snowball, names: Sequence[str]) -> Iterator[str]:
    thrower, defender = names[snowball.thrower], names[snowball.defender]
    first, *others = (names[seat] for seat in snowball.path[1:][-words.LONGEST_PATH :])
    throw = words.thrown(snowball.cards, snowball.colour)
    flight = [tr("{name} threw {throw}. It flew at {target}.", name=thrower, throw=throw, target=first)]
    yield " ".join(flight + [tr("It flew on at {name}.", name=name) for name in others])
    if snowball.roll:
        yield tr("{name} rolled {roll}.", name=defender, roll=tr(words.FACES[snowball.roll]))
    if snowball.colour:
        yield tr(
            "Exactly {total} in {colour} blocks it, and more than that hits {name}.",
            total=snowball.strength,
            colour=COLOUR_NAMES[snowball.colour],
            name=thrower,
        )
    for buddy in BUDDIES:
        to = rules.dodges_to(view.position, snowball.defender, rules.side_of(buddy))
        if to is None:
            yield tr("A {buddy} stops it.", buddy=words.card(buddy))
        else:
            yield tr("A {buddy} sends it at {name}.", buddy=words.card(buddy), name=names[to])


def _hand(view: View, names: Sequence[str]) -> Iterator[str]:
    yield tr("You hold {cards}.", cards=words.hand(view.hand))
    totals = [words.power(cards, colour) for colour in Colour if (cards := matching(view.hand, colour))]
    if totals and view.seat not in view.position.fallen:
        yield tr("Counting any wilds, the most you can play is {totals}.", totals=", ".join(totals))
    for gift in view.gifts:
        yield tr("{name} gave you a {card}.", name=names[gift.giver], card=words.card(gift.card))


def _players(view: View, names: Sequence[str]) -> Iterator[str]:
    position = view.position
    first = position.thrower if view.seat is None else view.seat
    yield tr("The players follow in the order of play, and each has the next one standing on their left.")
    for seat in ((first + ahead) % len(names) for ahead in range(len(names))):
        name = tr("{name} (you)", name=names[seat]) if seat == view.seat else names[seat]
        if seat in view.givers:
            yield tr("{name} is knocked down, and has a card to give away.", name=name)
        elif seat in position.fallen:
            yield tr("{name} is knocked down.", name=name)
        else:
            yield tr(
                "{name} has taken {hits} of {most} hits, and holds {cards}.",
                name=name,
                hits=position.hits[seat],
                most=KNOCK_DOWN,
                cards=words.card_count(view.sizes[seat]),
            )
