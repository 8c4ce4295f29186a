"""Elf in sentences: prompts, events and alt text."""

from collections import Counter
from collections.abc import Sequence

from bot.engine.phrases import listed, plural, shortened
from bot.engine.scene import Scene
from bot.games.elf import rules
from bot.games.elf.cards import BUDDIES, COLOUR, SNOWBALLS, Card, Cards, Colour, total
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
FACES = {Face.LEFT: "Dodge Left", Face.RIGHT: "Dodge Right", Face.DRAW_1: "Draw 1", Face.DRAW_2: "Draw 2"}
LONGEST_PATH = 8  # seats named in alt text


def card(one: Card) -> str:
    if one in BUDDIES:
        return f"{rules.side_of(one)} Buddy"
    return f"{COLOUR[one]} {SNOWBALLS[one]}" if one in COLOUR else "wild"


def hand(cards: Cards) -> str:
    return listed(card(one) + (f" ×{count}" if count > 1 else "") for one, count in Counter(cards).items()) or "nothing"


def handful(cards: Cards) -> str:
    """Cards played together: `red 3 + 1 + wild`."""
    coloured, wilds = [one for one in cards if one is not Card.WILD], cards.count(Card.WILD)
    parts = [card(one) if index == 0 else str(SNOWBALLS[one]) for index, one in enumerate(coloured)]
    return " + ".join(parts + ([] if not wilds else ["wild"] if wilds == 1 else [f"{wilds} wilds"]))


def power(cards: Cards, colour: Colour | None) -> str:
    return f"{colour} {total(cards)}" if colour else "a Buddy"


def thrown(cards: Cards, colour: Colour | None) -> str:
    plain = colour is None or (len(cards) == 1 and cards[0] in COLOUR)
    return power(cards, colour) + ("" if plain else f" ({handful(cards)})")


def prompt(view: View, names: Sequence[str]) -> str:
    position = view.position
    if position.over:
        return "The game is over."
    name = names[position.to_act]
    if flying := position.flying:
        ways = "dodge, block, counter" if flying.colour else "dodge"
        task = f"{name} faces {power(flying.cards, flying.colour)}: {ways} or take the hit."
    else:
        task = f"{name} to throw: pick cards and a target."
    return task + (f" {listed(names[seat] for seat in view.givers)} may give a card away." if view.givers else "")


def narrate(event: Event, names: Sequence[str]) -> str | None:
    match event:
        case Began(seat):
            return f"Everyone has four cards, and {names[seat]} throws first."
        case Threw(seat, target, cards, colour):
            return f"{EMOJI[colour]} {names[seat]} threw {thrown(cards, colour)} at {names[target]}."
        case Dodged(seat, side, with_buddy, to):
            how = f"dodged {side} with a Buddy" if with_buddy else f"rolled Dodge {side.title()}"
            then = "with two standing, nobody is hit" if to is None else f"it flew on at {names[to]}"
            return f"💨 {names[seat]} {how}: {then}."
        case Drew():
            return _drew(event, names[event.seat])
        case Answered(seat, cards, countered):
            return f"{'↩️' if countered else '🛡️'} {names[seat]} {_answer(countered)} with {handful(cards)}."
        case WasHit(seat, how, hits):
            by = {Landing.RETURNED: " by their own snowball", Landing.COUNTERED: " by the counter"}.get(how, "")
            count = ", and is **knocked down**!" if hits == KNOCK_DOWN else f" ({hits} of {KNOCK_DOWN})."
            return f"💥 {names[seat]} was hit{by}{count}"
        case Gave(seat, to):
            return f"🎁 {names[seat]} " + ("discarded their card." if to is None else f"gave a card to {names[to]}.")
        case Reshuffled():
            return "The discards were shuffled into a new draw pile."
        case Skipped(seat):
            return f"{names[seat]} has no cards to throw, and was skipped."


def _answer(countered: bool) -> str:
    return "countered" if countered else "blocked"


def _drew(event: Drew, name: str) -> str | None:
    drew = f"drew {plural(event.count, 'card')}" if event.count else "found no cards to draw"
    if isinstance(event.why, Face):
        short = event.count < rules.DRAWS[event.why]
        return f"🎲 {name} rolled {FACES[event.why]}" + (f", but {drew}." if short else ".")
    if event.why == "empty":
        return f"{name} had an empty hand, and {drew}."
    return None if event.count else f"{name} {drew}, so has no gift to give."


def latest_throw(snowball: Snowball | None, names: Sequence[str]) -> str:
    """Short enough for one line of the picture."""
    if snowball is None:
        return "Three hits and you are down. Last one standing wins!"
    thrower, defender = (shortened(names[seat], 12) for seat in (snowball.thrower, snowball.defender))
    what = power(snowball.cards, snowball.colour)
    match snowball.landing:
        case None:
            return f"{thrower} threw {what}: {defender} defends"
        case Landing.HIT:
            return f"{thrower} hit {defender} with {what}"
        case Landing.RETURNED:
            return f"The snowball came back and hit {thrower}"
        case Landing.COUNTERED:
            return f"{defender} countered {what} and hit {thrower}"
        case _:
            return f"{defender} {snowball.landing} {what} from {thrower}"


def standing(view: View, seat: int) -> str:
    if seat in view.position.fallen:
        return "knocked down"
    return f"{plural(view.position.hits[seat], 'hit')} taken, {plural(view.sizes[seat], 'card')}"


def players(view: View, names: Sequence[str]) -> str:
    return "Clockwise: " + "; ".join(f"{name}, {standing(view, seat)}" for seat, name in enumerate(names)) + "."


def alt(scene: ElfScene) -> str:
    view, names = scene.view, scene.short_names
    snowball, path = view.position.snowball, ""
    if snowball:
        path = f" Its path: {' to '.join(names[seat] for seat in snowball.path[-LONGEST_PATH:])}."
    return (
        f"A snowy park. {prompt(view, names)} {players(view, names)} {latest_throw(snowball, names).rstrip('!')}.{path}"
        f" Draw pile {view.pile}, discards {view.discards}."
    )
