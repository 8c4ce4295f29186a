"""Elf in sentences: prompts, events and alt text."""

from collections import Counter
from collections.abc import Sequence

from bot.engine.language import N_, tr, trc, trn
from bot.engine.phrases import listed, shortened
from bot.engine.scene import Scene
from bot.games.elf import rules
from bot.games.elf.cards import BUDDIES, COLOUR, COLOUR_NAMES, SNOWBALLS, Card, Cards, Colour, total
from bot.games.elf.model import (
    KNOCK_DOWN,
    Answered,
    Began,
    Dodged,
    Drew,
    Event,
    Face,
    Gave,
    Landing,
    Reshuffled,
    Skipped,
    Snowball,
    Threw,
    View,
    WasHit,
)

ElfScene = Scene[View, Event]

EMOJI = {Colour.RED: "❤️", Colour.GREEN: "🌲", Colour.BLUE: "💧", Colour.YELLOW: "⭐", None: "🧝"}
FACES = {
    Face.LEFT: N_("Dodge Left"),
    Face.RIGHT: N_("Dodge Right"),
    Face.DRAW_1: N_("Draw 1"),
    Face.DRAW_2: N_("Draw 2"),
}
LONGEST_PATH = 8  # seats named in alt text


def of_colour(colour: Colour, snowballs: int) -> str:
    return tr("{colour} {snowballs}", colour=COLOUR_NAMES[colour], snowballs=snowballs)


def card(one: Card) -> str:
    if one in BUDDIES:
        return tr("left Buddy") if one is Card.BUDDY_LEFT else tr("right Buddy")
    return of_colour(COLOUR[one], SNOWBALLS[one]) if one in COLOUR else tr("wild")


def card_count(count: int) -> str:
    return trn("{count} card", "{count} cards", count)


def hand(cards: Cards) -> str:
    held = listed(card(one) + (f" ×{count}" if count > 1 else "") for one, count in Counter(cards).items())
    return held or trc("no cards", "nothing")


def handful(cards: Cards) -> str:
    """Cards played together: `red 3 + 1 + wild`."""
    coloured, wilds = [one for one in cards if one is not Card.WILD], cards.count(Card.WILD)
    parts = [card(one) if index == 0 else str(SNOWBALLS[one]) for index, one in enumerate(coloured)]
    if wilds:
        parts.append(tr("wild") if wilds == 1 else tr("{count} wilds", count=wilds))
    return " + ".join(parts)


def power(cards: Cards, colour: Colour | None) -> str:
    return of_colour(colour, total(cards)) if colour else tr("a Buddy")


def thrown(cards: Cards, colour: Colour | None) -> str:
    plain = colour is None or (len(cards) == 1 and cards[0] in COLOUR)
    return power(cards, colour) + ("" if plain else f" ({handful(cards)})")


def prompt(view: View, names: Sequence[str]) -> str:
    position = view.position
    if position.over:
        return tr("The game is over.")
    name = names[position.to_act]
    if not (flying := position.flying):
        task = tr("{name}'s throw: pick cards and a target.", name=name)
    elif flying.colour:
        task = tr(
            "{name} faces {throw}: dodge, block, counter or take the hit.",
            name=name,
            throw=power(flying.cards, flying.colour),
        )
    else:
        task = tr("{name} faces a Buddy: dodge or take the hit.", name=name)
    if not view.givers:
        return task
    givers = listed(names[seat] for seat in view.givers)
    gifts = trn("{names} may give a card away.", "{names} may give a card away.", len(view.givers), names=givers)
    return f"{task} {gifts}"


def narrate(event: Event, names: Sequence[str]) -> str | None:
    match event:
        case Began(seat):
            return tr("Everyone has four cards, and {name} throws first.", name=names[seat])
        case Threw(seat, target, cards, colour):
            told = tr(
                "{name} threw {throw} at {target}.", name=names[seat], throw=thrown(cards, colour), target=names[target]
            )
            return f"{EMOJI[colour]} {told}"
        case Dodged():
            return f"💨 {_dodged(event, names)}"
        case Drew():
            return _drew(event, names[event.seat])
        case Answered(seat, cards, countered):
            did = N_("↩️ {name} countered with {cards}.") if countered else N_("🛡️ {name} blocked with {cards}.")
            return tr(did, name=names[seat], cards=handful(cards))
        case WasHit():
            return f"💥 {_was_hit(event, names[event.seat])}"
        case Gave(seat, to):
            if to is None:
                return "🎁 " + tr("{name} discarded their card.", name=names[seat])
            return "🎁 " + tr("{name} gave a card to {receiver}.", name=names[seat], receiver=names[to])
        case Reshuffled():
            return tr("The discards were shuffled into a new draw pile.")
        case Skipped(seat):
            return tr("{name} has no cards to throw, and was skipped.", name=names[seat])


def _dodged(dodge: Dodged, names: Sequence[str]) -> str:
    left = dodge.side == "left"
    if dodge.with_buddy:
        how = N_("{name} dodged left with a Buddy.") if left else N_("{name} dodged right with a Buddy.")
    else:
        how = N_("{name} rolled Dodge Left.") if left else N_("{name} rolled Dodge Right.")
    then = (
        tr("With two standing, nobody is hit.")
        if dodge.to is None
        else tr("It flew on at {name}.", name=names[dodge.to])
    )
    return f"{tr(how, name=names[dodge.seat])} {then}"


def _was_hit(hit: WasHit, name: str) -> str:
    if hit.how is Landing.RETURNED:
        stands = N_("{name} was hit by their own snowball ({hits} of {most}).")
        falls = N_("{name} was hit by their own snowball, and is **knocked down**!")
    elif hit.how is Landing.COUNTERED:
        stands = N_("{name} was hit by the counter ({hits} of {most}).")
        falls = N_("{name} was hit by the counter, and is **knocked down**!")
    else:
        stands = N_("{name} was hit ({hits} of {most}).")
        falls = N_("{name} was hit, and is **knocked down**!")
    return tr(falls if hit.hits == KNOCK_DOWN else stands, name=name, hits=hit.hits, most=KNOCK_DOWN)


def _drew(event: Drew, name: str) -> str | None:
    if isinstance(event.why, Face):
        if event.count == rules.DRAWS[event.why]:
            told = N_("{name} rolled {roll}.")
        elif event.count:
            told = N_("{name} rolled {roll}, but drew {cards}.")
        else:
            told = N_("{name} rolled {roll}, but found no cards to draw.")
        return "🎲 " + tr(told, name=name, roll=tr(FACES[event.why]), cards=card_count(event.count))
    if event.why != "empty":
        return None if event.count else tr("{name} found no cards to draw, so has no gift to give.", name=name)
    if event.count:
        return tr("{name} had an empty hand, and drew {cards}.", name=name, cards=card_count(event.count))
    return tr("{name} had an empty hand, and found no cards to draw.", name=name)


def latest_throw(snowball: Snowball | None, names: Sequence[str]) -> str:
    """Short enough for one line of the picture."""
    if snowball is None:
        return tr("Three hits and you are down. Last one standing wins!")
    thrower, defender = (shortened(names[seat], 12) for seat in (snowball.thrower, snowball.defender))
    told = {
        None: N_("{thrower} threw {throw}: {defender} defends"),
        Landing.HIT: N_("{thrower} hit {defender} with {throw}"),
        Landing.RETURNED: N_("The snowball came back and hit {thrower}"),
        Landing.COUNTERED: N_("{defender} countered {throw} and hit {thrower}"),
        Landing.BLOCKED: N_("{defender} blocked {throw} from {thrower}"),
        Landing.DODGED: N_("{defender} dodged {throw} from {thrower}"),
    }
    return tr(told[snowball.landing], thrower=thrower, defender=defender, throw=power(snowball.cards, snowball.colour))


def standing(view: View, seat: int) -> str:
    if seat in view.position.fallen:
        return tr("knocked down")
    return f"{trn('{count} hit taken', '{count} hits taken', view.position.hits[seat])}, {card_count(view.sizes[seat])}"


def players(view: View, names: Sequence[str]) -> str:
    return tr(
        "Clockwise: {players}.", players="; ".join(f"{name}, {standing(view, seat)}" for seat, name in enumerate(names))
    )


def alt(scene: ElfScene) -> str:
    view, names = scene.view, scene.short_names
    snowball = view.position.snowball
    told = [tr("A snowy park."), prompt(view, names), players(view, names)]
    if snowball:
        told.append(f"{latest_throw(snowball, names)}.")
        told.append(tr("Its path: {names}.", names=" → ".join(names[seat] for seat in snowball.path[-LONGEST_PATH:])))
    else:
        told.append(latest_throw(None, names))
    return " ".join([*told, tr("Draw pile {pile}, discards {discards}.", pile=view.pile, discards=view.discards)])
