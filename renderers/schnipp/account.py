"""The whole position in words, for someone who cannot see the picture."""

import math
from collections.abc import Iterator, Sequence

from bot.engine.aim import Launcher, degrees
from bot.engine.phrases import listed, ordinal, plural
from bot.engine.physics import Point
from bot.games.schnipp import advice, budget, forecast, lineups, pitch, placing, plays, shots
from bot.games.schnipp.model import PLACING, Pawn, Phase, Position, Restart
from renderers.schnipp import cautions, words
from renderers.schnipp.words import ATTACKS, COLOURS, spot


def describe(position: Position, seat: int | None, names: Sequence[str]) -> str:
    lines = [words.prompt(position, names), *_standing(position, seat, names), *_pitch(position, seat)]
    if seat is not None and seat in words.deciders(position):
        lines += _choices(position, seat)
    return "\n".join(lines)


def _standing(position: Position, seat: int | None, names: Sequence[str]) -> Iterator[str]:
    options = position.options
    length = (
        f"It is the {ordinal(position.half)} half"
        if options.halves
        else f"It takes {plural(options.goals, 'goal')} to win"
    )
    yield f"{length}, and this is {words.clock(position).lower()}."
    if seat is not None:
        yield f"You are {COLOURS[seat % 2]}, and attack the {ATTACKS[seat % 2]} goal."
    for side in (0, 1):
        reds, yellow = position.cards(side)
        cards = [plural(count, f"{colour} card") for count, colour in ((reds, "red"), (yellow, "yellow")) if count]
        held = listed([plural(position.score[side], "goal"), *(cards or ["no cards"])])
        yield f"{COLOURS[side].capitalize()} ({words.team(side, names)}) has {held}."
    if position.phase is Phase.FLICK:
        left = (
            f"pawn {p.number} has {plural(budget.left_for(position, p.number), 'flick')} left"
            for p in position.team(position.mover)
        )
        yield f"The roll was {position.roll}, and {listed(left)}."
        if duty := budget.why_not_stop(position):
            yield duty
    if position.restart not in (None, Restart.KICK_OFF) and position.phase in (Phase.SEND_OFF, Phase.RETURN):
        yield f"A {position.restart} follows."


def _pitch(position: Position, seat: int | None) -> Iterator[str]:
    yield (
        f"Spots are millimetres across and down from the top left corner of a pitch of {pitch.LENGTH:g} by "
        f"{pitch.WIDTH:g}. A pawn is {2 * pitch.PAWN_RADIUS:g} wide, the ball {2 * pitch.BALL_RADIUS:g} "
        f"and a goal {pitch.MOUTH:g}."
    )
    yield f"The ball is at {spot(position.ball)}."
    sides = (0, 1) if seat is None else (1 - seat % 2, seat % 2)
    for side in sides:
        goal = pitch.goal_of(side)
        clear = plays.open_goal(1 - side, position.ball, [at for _, at in _obstacles(position)])
        way = f"a clear line to {' and to '.join(spot(at) for at, _ in clear)}" if clear else "no clear line into it"
        far = round(math.dist(position.ball, goal))
        yield f"{COLOURS[side].capitalize()}'s goal is at {spot(goal)}, {far} from the ball, which has {way}."
    if position.phase is Phase.SET_UP:
        yield "Each side's set-up is hidden until both are ready, so the pawns are given in the usual formation."
    for name, at in _obstacles(position):
        far = round(math.dist(at, position.ball))
        where = f"at {spot(at)}, {far} from the ball" if pitch.on_board(at) else "off the board"
        yield f"{name.capitalize()} is {where}."


def _obstacles(position: Position) -> list[tuple[str, Point]]:
    return [
        *((f"{COLOURS[pawn.side]} {pawn.number}", pawn.at) for pawn in position.pawns),
        *(("the referee", at) for at in filter(None, [position.referee])),
        *(("a poodle", at) for at in position.poodles),
    ]


def _choices(position: Position, seat: int) -> Iterator[str]:
    side = seat % 2
    if position.phase is Phase.FLICK:
        yield f"Angles are clockwise, and 0° points at the ball. Power 10 slides a pawn {shots.REACH / 10:g}."
        best = plays.best_placed(position, seat)
        for pawn in sorted(budget.playable(position, seat), key=lambda pawn: pawn is not best):
            yield from _flicks(position, pawn)
    elif position.phase is Phase.THROW:
        yield from _throws(position)
    elif position.phase in PLACING:
        place = lineups.suggestion(position, side)
        puts = [f"pawn {each.pawn} at {spot(each.at)}" for each in placing.spots_of(place)]
        if place.other_corner:
            puts.insert(0, f"the ball at {spot(placing.placed(position, side, place).ball)}")
        yield f"The suggestion puts {listed(puts)}." if puts else "The suggestion moves no pawn."
    elif position.phase is Phase.SEND_OFF:
        yield f"Your goal would miss pawn {lineups.least_missed(position, side)} least."


def _flicks(position: Position, pawn: Pawn) -> Iterator[str]:
    start, far = shots.launcher(position, pawn), math.dist(pawn.at, position.ball)
    power, width = math.ceil(100 * (far - plays.TOUCH) / shots.REACH), round(plays.ball_width(position, pawn))
    reach = (
        f"reaches the ball with power {max(1, power)}, within {width}° of 0°"
        if power <= 100
        else "cannot reach the ball"
    )
    yield f"With nothing in the way, pawn {pawn.number} {reach}."
    goals = [("their goal", pitch.goal_of(1 - pawn.side)), ("your goal", pitch.goal_of(pawn.side))]
    yield f"From pawn {pawn.number}, {_bearings(start, [*goals, *_obstacles(position)])}."
    menu = advice.menu(position, pawn)
    for offer in menu.offers:
        aim = offer.play.aim
        notes = cautions.notes(offer, forecast.risks(position, pawn, aim)) if position.options.aim_aid else []
        notes += ["suggested"] if aim == menu.suggestion else []
        yield f"- {words.play_name(offer.play)}: {'; '.join([str(aim), *notes])}."


def _throws(position: Position) -> Iterator[str]:
    start = shots.die_launcher(position)
    yield (
        f"The die starts at {spot(start.origin)}. Angles are clockwise, and 0° points at the centre spot. "
        f"Power 10 slides it {shots.DIE_REACH / 10:g}."
    )
    yield f"From the die, {_bearings(start, [('the ball', position.ball), *_obstacles(position)])}."
    for name, landing in plays.landings(position).items():
        aim = start.aim_at(landing)
        risky = position.options.aim_aid and forecast.faults(position, aim)
        yield f"- {name}: {aim}{'; risk of a card' if risky else ''}."
    yield f"The suggested throw is {plays.usual_throw(position)}."


def _bearings(start: Launcher, things: Sequence[tuple[str, Point]]) -> str:
    return "; ".join(
        f"{name} is {round(math.dist(start.origin, at))} away at {degrees(round(start.aim_at(at).angle))}"
        for name, at in things
        if at != start.origin
    )
