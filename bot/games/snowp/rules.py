"""Snowp's turns and rounds, a function to a rule."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from bot.engine.aim import Aim
from bot.engine.game import Refusal, Step, after, changed
from bot.engine.motion import Motion
from bot.games.snowp import field, misses, scoring, shots
from bot.games.snowp.model import (
    Bell,
    BellsReturned,
    BonusTaken,
    Carried,
    Colour,
    Event,
    Flicked,
    Options,
    Passed,
    Phase,
    Position,
    RoundBegan,
    RoundScored,
    Sled,
    State,
)

BELLS_PER_COLOUR = 10
MISSES_EACH = 6
"""House rule: the round is scored once everybody has missed this many turns in a row."""

Played = Step[State, Event]


def sides(options: Options, seats: int) -> tuple[int, ...]:
    """Teams are an option at four and compulsory at six. Partners sit opposite."""
    if options.teams and seats not in (4, 6):
        raise Refusal("Teams need four or six players.", code="teams_need_even")
    teams = seats // 2 if options.teams or seats == 6 else seats
    return tuple(seat % teams for seat in range(seats))


def set_up(options: Options, seats: int, first: int, chance: Random) -> Played:
    seating = sides(options, seats)
    position = Position(
        options,
        seating,
        bells=fill_the_dots(seats, (), chance),
        sleds=((),) * len(set(seating)),
        gloves=(options.double_action,) * seats,
        turn=first,
    )
    return Step(State(position), (RoundBegan(1, first),))


def fill_the_dots(seats: int, sleds: Sequence[Sled], chance: Random) -> tuple[Bell, ...]:
    held = Counter(colour for sled in sleds for colour in sled)
    bag = [colour for colour in Colour for _ in range(BELLS_PER_COLOUR - held[colour])]
    dots = field.dots(seats)
    return tuple(map(Bell, chance.sample(bag, len(dots)), dots))


def flick(position: Position, aim: Aim, chance: Random, chosen: int | None = None) -> Played:
    aim.check()
    seat, flown = position.turn, aim.wobbled(chance)
    start = field.launcher(seat, len(position.sides))
    shot = field.shoot(position.bells, start, flown)
    meant = shots.meant(chosen, position.bells, start, aim)
    surprise = None if shot.caught else misses.explain(shot, position.bells, start, aim, flown, meant)
    with_glove = position.phase is Phase.GLOVE
    caught = scoring.in_order([bell.colour for bell in shot.caught])
    ring = round(shot.ring[0], 2), round(shot.ring[1], 2)
    motion = Motion.of(shot.slide)
    flicked = Flicked(seat, aim, flown, motion, ring, caught, shot.off_board, with_glove, surprise, meant)
    gloves = tuple(ready and not (with_glove and s == seat) for s, ready in enumerate(position.gloves))
    position = replace(position, bells=shot.left, gloves=gloves)
    if not caught and gloves[seat] and not shot.off_board:
        return Step(State(replace(position, phase=Phase.GLOVE)), (flicked,))
    return after(flicked, then=collect(position, caught, chance))


def pass_up(position: Position, chance: Random) -> Played:
    passed = Passed(position.turn, kept_glove=position.phase is Phase.GLOVE)
    return after(passed, then=collect(position, (), chance))


def collect(position: Position, caught: Sled, chance: Random) -> Played:
    """Catch; return stray bells; test the round's end; then the bonus. The caught bells are off the ice."""
    strays = scoring.in_order([bell.colour for bell in position.bells if not field.in_bounds(bell.at)])
    returned = [BellsReturned(strays)] if strays else []
    position = replace(
        _onto_the_sled(position, caught),
        bells=field.return_to_centre(position.bells),
        misses=0 if caught else position.misses + 1,
    )
    colours = {bell.colour for bell in position.bells}
    if position.flicks_left is not None:
        then = Step[State, Event](State(_use_a_flick(position, position.flicks_left - 1)))
    elif caught and len(colours) <= 1:
        then = score_the_round(position, next(iter(colours), None), chance)
    elif position.misses >= MISSES_EACH * len(position.sides):
        then = score_the_round(position, None, chance)
    elif set(caught) - colours and bonus_bells(position):
        then = Step(State(replace(position, phase=Phase.BONUS)))
    else:
        then = Step(State(_next_turn(position)))
    return after(*returned, then=then)


def _use_a_flick(position: Position, left: int) -> Position:
    """A puzzle has no bonus, and every colour scores."""
    if left and position.bells:
        return replace(position, flicks_left=left)
    points = scoring.sled_points(position.sleds[0], None), position.totals[1]
    return replace(position, flicks_left=0, phase=Phase.OVER, rounds_scored=(points,))


def bonus_bells(position: Position) -> list[int]:
    """Bells of the commonest colours, if there are two or more of such a colour."""
    counts = Counter(bell.colour for bell in position.bells)
    most = max(2, *counts.values())
    return [index for index, bell in enumerate(position.bells) if counts[bell.colour] == most]


def take_bonus(position: Position, index: int) -> Played:
    if index not in bonus_bells(position):
        raise Refusal("The bonus must be a bell of the colour with the most left on the ice.", code="bad_bonus")
    bell = position.bells[index]
    left = position.bells[:index] + position.bells[index + 1 :]
    passed_on = _next_turn(replace(_onto_the_sled(position, (bell.colour,)), bells=left))
    return Step(State(passed_on), (BonusTaken(position.turn, bell),))


def score_the_round(position: Position, zeroed: Colour | None, chance: Random) -> Played:
    points = tuple(scoring.sled_points(sled, zeroed) for sled in position.sleds)
    teams = tuple(map(position.seats_of, range(len(points))))
    scored = RoundScored(position.round, zeroed, position.misses > 0, teams, points)
    position = replace(position, rounds_scored=(*position.rounds_scored, points))
    if position.round == position.options.rounds:
        return Step(State(replace(position, phase=Phase.OVER)), (scored,))
    position = replace(
        position,
        phase=Phase.CARRY,
        round=position.round + 1,
        bells=fill_the_dots(len(position.sides), position.sleds, chance),
        turn=scoring.next_starter(position),
        gloves=(position.options.double_action,) * len(position.sides),
        misses=0,
        carrying=tuple(side for side, sled in enumerate(position.sleds) if sled),
    )
    return after(scored, then=_begin_when_all_have_carried(position))


def choosing_sides(position: Position) -> tuple[int, ...]:
    """The highest total chooses first, and tied sides choose at once."""
    highest = max(position.totals[side] for side in position.carrying)
    return tuple(side for side in position.carrying if position.totals[side] == highest)


def carry(state: State, side: int, bells: Sled) -> Played:
    position, bells = state.position, scoring.in_order(bells)
    if bells not in scoring.carry_choices(position, side):
        limit = scoring.carry_limit(position)
        raise Refusal(
            "Keep up to {most} bells from your own sled, and no more than 2 of one colour.", most=limit, code="bad_keep"
        )
    sealed = (*state.sealed, (side, bells))
    others_tied = len(choosing_sides(position)) > 1
    position = replace(position, carrying=tuple(other for other in position.carrying if other != side))
    if others_tied:
        return Step(State(position, sealed))
    kept = dict(sealed)
    position = replace(position, sleds=tuple(kept.get(s, sled) for s, sled in enumerate(position.sleds)))
    shown = [Carried(position.seats_of(chooser), choice) for chooser, choice in sealed]
    return after(*shown, then=_begin_when_all_have_carried(position))


def _begin_when_all_have_carried(position: Position) -> Played:
    if position.carrying:
        return Step(State(position))
    return Step(State(replace(position, phase=Phase.FLICK)), (RoundBegan(position.round, position.turn),))


def _onto_the_sled(position: Position, bells: Sled) -> Position:
    sleds, side = position.sleds, position.sides[position.turn]
    return replace(position, sleds=changed(sleds, side, scoring.in_order(sleds[side] + bells)))


def _next_turn(position: Position) -> Position:
    return replace(position, phase=Phase.FLICK, turn=(position.turn + 1) % len(position.sides))
