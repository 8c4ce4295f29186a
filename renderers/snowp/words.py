"""Snowp in sentences: prompts, events and alt text."""

import math
from collections import Counter
from collections.abc import Sequence
from string import ascii_uppercase

from bot.engine.game import Outcome
from bot.engine.language import N_, tr, trc, trn
from bot.engine.phrases import listed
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


def colour_name(colour: Colour) -> str:
    match colour:
        case Colour.GRAY:
            return trc("a bell's colour", "grey")
        case Colour.BLUE:
            return trc("a bell's colour", "blue")
        case Colour.PINK:
            return trc("a bell's colour", "pink")
        case Colour.GREEN:
            return trc("a bell's colour", "green")
        case Colour.YELLOW:
            return trc("a bell's colour", "yellow")


def _counted(colour: Colour, count: int) -> str:
    match colour:
        case Colour.GRAY:
            return trn("{count} grey", "{count} grey", count)
        case Colour.BLUE:
            return trn("{count} blue", "{count} blue", count)
        case Colour.PINK:
            return trn("{count} pink", "{count} pink", count)
        case Colour.GREEN:
            return trn("{count} green", "{count} green", count)
        case Colour.YELLOW:
            return trn("{count} yellow", "{count} yellow", count)


def bells(sled: Sled) -> str:
    return listed(_counted(colour, count) for colour, count in Counter(sled).items()) or trc("no bells", "nothing")


def points(count: int) -> str:
    return trn("{count} point", "{count} points", count)


def bell_to_keep(colour: Colour, earlier: int) -> str:
    """`earlier` is how many of its colour are offered before it."""
    return tr(N_("A second {colour} bell") if earlier else N_("A {colour} bell"), colour=colour_name(colour))


def keep(sled: Sled) -> str:
    return tr("Keep {bells}", bells=bells(sled)) if sled else tr("Keep nothing")


def letters(position: Position) -> dict[int, str]:
    """A letter for each bell, nearest to the player's circle first."""
    circle = field.circle(position.turn, len(position.sides))
    nearest = sorted(range(len(position.bells)), key=lambda i: round(math.dist(circle, position.bells[i].at), 3))
    return dict(zip(nearest, ascii_uppercase, strict=False))


def team(seats: Sequence[int], names: Sequence[str]) -> str:
    return " & ".join(names[seat] for seat in seats)


def progress(position: Position) -> str:
    if position.flicks_left is not None:
        return trn("{count} flick left", "{count} flicks left", position.flicks_left)
    return tr("Round {round} of {rounds}", round=position.round, rounds=position.options.rounds)


def score(position: Position, side: int) -> int:
    """A puzzle has no rounds to wait for, so its sled counts at once."""
    return position.totals[side] + (scoring.sled_points(position.sleds[side], None) if position.flicks_left else 0)


def prompt(position: Position, names: Sequence[str]) -> str:
    name = names[position.turn]
    match position.phase:
        case Phase.FLICK:
            return tr("{name}'s turn: stop the ring over some bells.", name=name)
        case Phase.GLOVE:
            return tr("{name} missed, and may use the glove to flick again.", name=name)
        case Phase.BONUS:
            return tr("{name} cleared a colour, and picks a bonus bell.", name=name)
        case Phase.CARRY:
            teams = [position.seats_of(side) for side in rules.choosing_sides(position)]
            return trn(
                "{names} chooses up to {most} bells to keep for round {round}.",
                "{names} choose up to {most} bells to keep for round {round}.",
                sum(map(len, teams)),
                names=listed(team(seats, names) for seats in teams),
                most=scoring.carry_limit(position),
                round=position.round,
            )
    return tr("The game is over.")


def _surprise(surprise: Surprise) -> str:
    if len(surprise.bells) == 1:
        alone = {
            Cause.WOBBLE: N_("The hand wobbled: a steady flick would have caught a {colour} bell."),
            Cause.PUSHED: N_("The ring was too slow to hop a {colour} bell, and pushed it away."),
            Cause.SLOWED: N_("A {colour} bell slowed the ring."),
            Cause.HOPPED_OFF: N_("The ring was too fast, and hopped right over a {colour} bell."),
        }
        return tr(alone[surprise.cause], colour=colour_name(surprise.bells[0]))
    several = {
        Cause.WOBBLE: N_("The hand wobbled: a steady flick would have caught {count} bells."),
        Cause.PUSHED: N_("The ring was too slow to hop {count} bells, and pushed them away."),
        Cause.SLOWED: N_("{count} bells slowed the ring."),
    }
    return tr(several[surprise.cause], count=len(surprise.bells))


def _flicked(flick: Flicked, name: str) -> str:
    if flick.caught:
        did = N_("{name} caught {bells} with the glove.") if flick.with_glove else N_("{name} caught {bells}.")
    else:
        did = N_("{name} missed with the glove.") if flick.with_glove else N_("{name} missed.")
    told = [tr(did, name=name, bells=bells(flick.caught))]
    told += [tr("The ring left the board.")] if flick.off_board else []
    told += [_surprise(flick.surprise)] if flick.surprise else []
    return " ".join(told)


def _round_over(scored: RoundScored) -> str:
    if scored.stalled:
        return tr(
            "Round {round} is over: nobody caught a bell in {turns} turns each.",
            round=scored.round,
            turns=rules.MISSES_EACH,
        )
    if scored.zeroed:
        return tr(
            "Round {round} is over: only {colour} was left, so it scores nothing.",
            round=scored.round,
            colour=colour_name(scored.zeroed),
        )
    return tr("Round {round} is over: the ice is empty.", round=scored.round)


def narrate(event: Event, names: Sequence[str]) -> str:
    match event:
        case Flicked(seat=seat):
            return _flicked(event, names[seat])
        case Passed(seat, kept_glove):
            return tr(
                N_("{name} kept the glove for later.") if kept_glove else N_("{name} did not flick."), name=names[seat]
            )
        case BellsReturned(strays):
            return trn(
                "{bells} slid off the ice and went back to the centre.",
                "{bells} slid off the ice and went back to the centre.",
                len(strays),
                bells=bells(strays),
            )
        case BonusTaken(seat, bell):
            return tr("{name} took a {colour} bell as a bonus.", name=names[seat], colour=colour_name(bell.colour))
        case RoundScored(teams=teams):
            scores = ", ".join(f"{team(seats, names)} +{n}" for seats, n in zip(teams, event.points, strict=True))
            return f"{_round_over(event)} {scores}."
        case Carried(seats, ()):
            return trn("{names} kept nothing.", "{names} kept nothing.", len(seats), names=team(seats, names))
        case Carried(seats, kept):
            return trn(
                "{names} kept {bells}.",
                "{names} kept {bells}.",
                len(seats),
                names=team(seats, names),
                bells=bells(kept),
            )
        case RoundBegan(number, starter):
            return tr("{name} starts round {round}.", name=names[starter], round=number)


def last_move(events: Sequence[Event], names: Sequence[str]) -> str:
    """Short enough for one line of the picture."""
    for event in reversed(events):
        match event:
            case RoundScored(number, None):
                return tr("Round {round} is over", round=number)
            case RoundScored(number, Colour() as zeroed):
                return tr("Round {round} is over: {colour} scored nothing", round=number, colour=colour_name(zeroed))
            case Flicked(seat, caught=()):
                return tr("{name} missed", name=names[seat])
            case Flicked(seat, caught=caught):
                return tr("{name} caught {bells}", name=names[seat], bells=bells(caught))
    return narrate(events[0], names).removesuffix(".") if events else tr("A choice was made in secret")


def verdict(position: Position, outcome: Outcome, names: Sequence[str]) -> str:
    winners = outcome.winners
    who, total = listed(names[seat] for seat in winners), points(position.totals[position.sides[winners[0]]])
    if outcome.reason == Reason.DRAW:
        return tr("{names} draw, with {points} and the same number of bells.", names=who, points=total)
    if outcome.reason == Reason.BELLS:
        return trn(
            "{names} wins with {points}, and the most bells to break the tie!",
            "{names} win with {points}, and the most bells to break the tie!",
            len(winners),
            names=who,
            points=total,
        )
    return trn("{names} wins with {points}!", "{names} win with {points}!", len(winners), names=who, points=total)


def steady_catch(position: Position, shot: field.Shot) -> str:
    """What the aid's marker cannot show, since the ring moves the bells that it meets."""
    named = letters(position)
    taken = [f"{named[index]} ({colour_name(position.bells[index].colour)})" for index in shot.taken]
    return tr("A steady hand catches {bells}", bells=listed(taken)) if taken else tr("A steady hand catches nothing")


def lie(position: Position, seat: int, index: int) -> str:
    """What there is to judge a flick by."""
    start, bell = field.launcher(seat, len(position.sides)), position.bells[index]
    return trn(
        "Bell {letter} is {distance} mm away, with {count} bell on the way.",
        "Bell {letter} is {distance} mm away, with {count} bells on the way.",
        shots.on_the_way(bell, position.bells, start),
        letter=letters(position)[index],
        distance=round(math.dist(start.origin, bell.at)),
    )


def alt(scene: SnowpScene) -> str:
    position = scene.view.position
    start, aided = field.launcher(position.turn, len(position.sides)), position.options.aim_aid
    ice = []
    for index, letter in letters(position).items():
        bell = position.bells[index]
        aim = shots.aim_for(bell, position.bells, start) if aided else start.aim_at(bell.at)
        ice.append(
            f"{letter} {colour_name(bell.colour)} {round(aim.angle)}° {aim.power if aided else start.distance(aim):.0f}"
        )
    names = scene.short_names
    told = [f"Snowp. {progress(position)}.", prompt(position, names)]
    if ice and position.phase is not Phase.OVER and scene.waiting:
        listing = (
            N_("Bells, with the angle and power to try for each (some may be long shots): {bells}.")
            if aided
            else N_("Bells, each with its angle and its distance in mm: {bells}.")
        )
        told.append(tr(listing, bells="; ".join(ice)))
    for side, sled in enumerate(position.sleds):
        who = team(position.seats_of(side), names)
        told.append(
            tr("{names}: {points}, holds {bells}.", names=who, points=points(score(position, side)), bells=bells(sled))
        )
    return " ".join(told)
