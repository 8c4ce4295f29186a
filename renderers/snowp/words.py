"""Snowp in sentences: prompts, events and alt text."""

import math
from collections import Counter
from collections.abc import Sequence
from string import ascii_uppercase

from bot.engine.aim import asked_and_flown
from bot.engine.game import Outcome
from bot.engine.phrases import listed, plural
from bot.engine.physics import Point
from bot.engine.scene import Scene
from bot.games.snowp import field, rules, scoring, shots
from bot.games.snowp.model import (
    BellsReturned,
    BonusTaken,
    Carried,
    Cause,
    Colour,
    Event,
    Flicked,
    Passed,
    Phase,
    Position,
    Reason,
    RoundBegan,
    RoundScored,
    Sled,
    Surprise,
    View,
)

SnowpScene = Scene[View, Event]

EMOJI = {Colour.GRAY: "☁️", Colour.BLUE: "💧", Colour.PINK: "💗", Colour.GREEN: "🌲", Colour.YELLOW: "⭐"}


def bells(sled: Sled) -> str:
    return listed(f"{count} {colour}" for colour, count in Counter(sled).items()) or "nothing"


def letters(position: Position) -> dict[int, str]:
    """A letter for each bell, nearest to the player's circle first."""
    circle = field.circle(position.turn, len(position.sides))
    nearest = sorted(range(len(position.bells)), key=lambda i: round(math.dist(circle, position.bells[i].at), 3))
    return dict(zip(nearest, ascii_uppercase, strict=False))


def team(seats: Sequence[int], names: Sequence[str]) -> str:
    return " & ".join(names[seat] for seat in seats)


def progress(position: Position) -> str:
    if position.flicks_left is not None:
        return f"{plural(position.flicks_left, 'flick')} left"
    return f"round {position.round} of {position.options.rounds}"


def score(position: Position, side: int) -> int:
    """A puzzle has no rounds to wait for, so its sled counts at once."""
    return position.totals[side] + (scoring.sled_points(position.sleds[side], None) if position.flicks_left else 0)


def prompt(position: Position, names: Sequence[str]) -> str:
    name = names[position.turn]
    match position.phase:
        case Phase.FLICK:
            return f"{name} to flick: stop the ring over some bells."
        case Phase.GLOVE:
            return f"{name} missed, and may use the glove to slide again."
        case Phase.BONUS:
            return f"{name} cleared a colour, and picks a bonus bell."
        case Phase.CARRY:
            who = listed(team(position.seats_of(side), names) for side in rules.choosing_sides(position))
            return f"{who} to keep up to {scoring.carry_limit(position)} bells for round {position.round}."
    return "The game is over."


def _surprise(surprise: Surprise) -> str:
    alone = len(surprise.bells) == 1
    which = f"a {surprise.bells[0]} bell" if alone else f"{len(surprise.bells)} bells"
    match surprise.cause:
        case Cause.WOBBLE:
            return f"The hand wobbled: a steady flick would have caught {which}."
        case Cause.PUSHED:
            return f"The ring was too slow to hop {which}, and pushed {'it' if alone else 'them'} away."
        case Cause.SLOWED:
            return f"{which.capitalize()} slowed the ring."


def narrate(event: Event, names: Sequence[str]) -> str:
    match event:
        case Flicked(seat=seat):
            again = " with the glove" if event.with_glove else ""
            did = f"caught {bells(event.caught)}" if event.caught else "missed"
            fell = ", and the ring left the board" if event.off_board else ""
            why = f" {_surprise(event.surprise)}" if event.surprise else ""
            return f"{names[seat]} {did}{again}{fell}.{why}\n-# {asked_and_flown(event.asked, event.flown)}"
        case Passed(seat, kept_glove):
            return f"{names[seat]} kept the glove for later." if kept_glove else f"{names[seat]} did not flick."
        case BellsReturned(strays):
            return f"{bells(strays)} slid out of bounds and went back to the centre."
        case BonusTaken(seat, bell):
            return f"{names[seat]} took a {bell.colour} bell as a bonus."
        case RoundScored(number, zeroed, stalled, teams, points):
            why = f"only {zeroed} was left, so {zeroed} scores nothing" if zeroed else "the ice is empty"
            why = f"nobody caught a bell in {rules.MISSES_EACH} turns each" if stalled else why
            scores = ", ".join(f"{team(seats, names)} +{n}" for seats, n in zip(teams, points, strict=True))
            return f"Round {number} is over: {why}. {scores}."
        case Carried(seats, kept):
            return f"{team(seats, names)} kept {bells(kept)}."
        case RoundBegan(number, starter):
            return f"{names[starter]} starts round {number}."


def last_move(events: Sequence[Event], names: Sequence[str]) -> str:
    """Short enough for one line of the picture."""
    for event in reversed(events):
        if isinstance(event, RoundScored):
            return f"Round {event.round} scored" + (f": {event.zeroed} was worth nothing" if event.zeroed else "")
        if isinstance(event, Flicked):
            return f"{names[event.seat]} " + (f"caught {bells(event.caught)}" if event.caught else "missed")
    return narrate(events[0], names).removesuffix(".") if events else "A choice was made in secret"


def verdict(position: Position, outcome: Outcome, names: Sequence[str]) -> str:
    winners = outcome.winners
    who = listed(names[seat] for seat in winners)
    points = plural(position.totals[position.sides[winners[0]]], "point")
    if outcome.reason == Reason.DRAW:
        return f"{who} draw, with {points} and the same number of bells."
    tie = ", and the most bells to break the tie" if outcome.reason == Reason.BELLS else ""
    return f"{who} {'wins' if len(winners) == 1 else 'win'} with {points}{tie}!"


def steady_stop(position: Position, stop: Point) -> str:
    """What the aid's marker shows."""
    index, letter = min(letters(position).items(), key=lambda named: math.dist(position.bells[named[0]].at, stop))
    apart = math.dist(position.bells[index].at, stop)
    where = "over" if apart < field.RING_RADIUS else f"{apart:.0f} mm from"
    return f"A steady hand stops the ring {where} the spot of bell {letter}."


def alt(scene: SnowpScene) -> str:
    position = scene.view.position
    start = field.launcher(position.turn, len(position.sides))
    ice = []
    for index, letter in letters(position).items():
        bell = position.bells[index]
        aim = shots.aim_for(bell, position.bells, start)
        ice.append(f"{letter} {bell.colour} {round(aim.angle)}° {aim.power:.0f}")
    names = scene.short_names
    sleds = " ".join(
        f"{team(position.seats_of(side), names)}: {plural(score(position, side), 'point')}, holds {bells(sled)}."
        for side, sled in enumerate(position.sleds)
    )
    return (
        f"Snowp, {progress(position)}. {prompt(position, names)} "
        f"Bells, with the angle and power to try for each (some may be long shots): {'; '.join(ice) or 'none'}. {sleds}"
    )
