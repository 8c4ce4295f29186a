"""The whole position in words, for someone who cannot see the picture."""

import math
from collections.abc import Iterator, Sequence

from bot.engine.aim import Launcher, degrees
from bot.engine.language import N_, tr, trn
from bot.engine.phrases import capitalised, listed, number
from bot.engine.physics import Point
from bot.games.schnipp import advice, budget, forecast, lineups, pitch, placing, plays, shots, strikes
from bot.games.schnipp.model import PLACING, Pawn, Phase, Position
from renderers.schnipp import cautions, marks, words
from renderers.schnipp.words import spot


def describe(position: Position, seat: int | None, names: Sequence[str]) -> str:
    lines = [words.prompt(position, names), *_standing(position, seat, names), *_pitch(position, seat)]
    if seat is not None and seat in words.deciders(position):
        lines += _choices(position, seat)
    return "\n".join(lines)


def _standing(position: Position, seat: int | None, names: Sequence[str]) -> Iterator[str]:
    yield f"{words.target(position)}. {words.clock(position)}."
    if seat is not None:
        yield words.your_side(seat % 2)
    for side in (0, 1):
        held = [words.goals(position.score[side]), *(words.cards(position, side) or [tr("no cards")])]
        yield capitalised(
            tr(
                "{colour} ({team}) has {tally}.",
                colour=words.colour(side),
                team=words.team(side, names),
                tally=listed(held),
            )
        )
    if position.phase is Phase.FLICK:
        left = (
            trn(
                "Pawn {number} has {count} flick left.",
                "Pawn {number} has {count} flicks left.",
                budget.left_for(position, pawn.number),
                number=pawn.number,
            )
            for pawn in position.team(position.mover)
        )
        yield " ".join([tr("The roll was {roll}.", roll=position.roll), *left])
        if duty := budget.why_not_stop(position):
            yield str(duty)
    yield from words.what_follows(position)


def _pitch(position: Position, seat: int | None) -> Iterator[str]:
    yield tr(
        "Spots are millimetres across and down from the top left corner of a pitch of {length} by {width}. A pawn is "
        "{pawn} wide, the ball {ball} and a goal {goal}.",
        length=number(pitch.LENGTH),
        width=number(pitch.WIDTH),
        pawn=number(2 * pitch.PAWN_RADIUS),
        ball=number(2 * pitch.BALL_RADIUS),
        goal=number(pitch.MOUTH),
    )
    yield tr("The ball is at {spot}.", spot=spot(position.ball))
    for side in (0, 1) if seat is None else (1 - seat % 2, seat % 2):
        yield _goal(position, side)
    if position.phase is Phase.SET_UP:
        yield tr("Each side's set-up is hidden until both are ready, so the pawns are given in the usual formation.")
    for name, at in _obstacles(position):
        where = (
            N_("{piece} is at {spot}, {distance} from the ball.")
            if pitch.on_board(at)
            else N_("{piece} is off the board.")
        )
        yield capitalised(tr(where, piece=name, spot=spot(at), distance=round(math.dist(at, position.ball))))


def _goal(position: Position, side: int) -> str:
    goal = pitch.goal_of(side)
    clear = plays.open_goal(1 - side, position.ball, [at for _, at in _obstacles(position)])
    where = tr(
        "{colour}'s goal is at {spot}, {distance} from the ball.",
        colour=words.colour(side),
        spot=spot(goal),
        distance=round(math.dist(position.ball, goal)),
    )
    way = (
        tr("The ball has a clear line to {spots}.", spots="; ".join(spot(at) for at, _ in clear))
        if clear
        else tr("The ball has no clear line into it.")
    )
    return f"{capitalised(where)} {way}"


def _obstacles(position: Position) -> list[tuple[str, Point]]:
    return [
        *((words.pawn_name(pawn.side, pawn.number), pawn.at) for pawn in position.pawns),
        *((tr("the referee"), at) for at in filter(None, [position.referee])),
        *((tr("a poodle"), at) for at in position.poodles),
    ]


def _choices(position: Position, seat: int) -> Iterator[str]:
    side = seat % 2
    if position.phase is Phase.FLICK:
        yield tr(
            "Angles are clockwise, and 0° points at the ball. Power 10 slides a pawn {distance}.",
            distance=number(shots.REACH / 10),
        )
        menus = advice.menus(position)
        best = advice.suggested_pawn(position, seat, menus)
        if advice.suggests_stopping(position, seat, menus):
            yield tr(words.NOTHING_LEFT)
        for pawn in sorted(budget.playable(position, seat), key=lambda pawn: pawn is not best):
            yield from _flicks(position, pawn, menus[pawn.number])
    elif position.phase is Phase.THROW:
        yield from _throws(position)
    elif position.phase in PLACING:
        yield _suggestion(position, side)
    elif position.phase is Phase.SEND_OFF:
        yield tr("Your goal would miss pawn {number} least.", number=lineups.least_missed(position, side))


def _suggestion(position: Position, side: int) -> str:
    place = lineups.suggestion(position, side)
    puts = [tr("pawn {number} at {spot}", number=each.pawn, spot=spot(each.at)) for each in placing.spots_of(place)]
    if place.other_corner:
        puts.insert(0, tr("the ball at {spot}", spot=spot(placing.placed(position, side, place).ball)))
    return tr("The suggestion puts {places}.", places=listed(puts)) if puts else tr("The suggestion moves no pawn.")


def _flicks(position: Position, pawn: Pawn, menu: advice.Menu) -> Iterator[str]:
    start, far = shots.launcher(position, pawn), math.dist(pawn.at, position.ball)
    power, width = math.ceil(100 * (far - plays.TOUCH) / shots.REACH), round(plays.ball_width(position, pawn))
    if power <= 100:
        yield tr(
            "With nothing in the way, pawn {number} reaches the ball with power {power}, within {angle} of 0°.",
            number=pawn.number,
            power=max(1, power),
            angle=degrees(width),
        )
    else:
        yield tr("Pawn {number} cannot reach the ball.", number=pawn.number)
    goals = [(tr("their goal"), pitch.goal_of(1 - pawn.side)), (tr("your goal"), pitch.goal_of(pawn.side))]
    yield tr(
        "From pawn {number}, {bearings}.",
        number=pawn.number,
        bearings=_bearings(start, [*goals, *_obstacles(position)]),
    )
    for offer in menu.offers:
        play, aided = offer.play, position.options.aim_aid
        suggested = [tr("suggested")] if play == menu.suggestion else []
        if aided or not play.to:
            notes = cautions.notes(offer, forecast.risks(position, pawn, play.aim)) if aided else []
            yield f"- {words.play_name(play)}: {'; '.join([str(play.aim), *notes, *suggested])}."
        else:
            places = strikes.around(position, pawn, strikes.lined_up(position, pawn, play))
            name = "; ".join([words.play_name(play), *suggested])
            yield f"- {name}. {marks.in_words(position, pawn, places, play.to)}"


def _throws(position: Position) -> Iterator[str]:
    start = shots.die_launcher(position)
    yield tr(
        "The die starts at {spot}. Angles are clockwise, and 0° points at the centre spot. Power 10 slides it "
        "{distance}.",
        spot=spot(start.origin),
        distance=number(shots.DIE_REACH / 10),
    )
    yield tr(
        "From the die, {bearings}.", bearings=_bearings(start, [(tr("the ball"), position.ball), *_obstacles(position)])
    )
    for name, landing in plays.landings(position).items():
        aim = start.aim_at(landing)
        notes = [tr("risk of a card")] if position.options.aim_aid and forecast.faults(position, aim) else []
        yield f"- {tr(name)}: {'; '.join([str(aim), *notes])}."
    yield tr("The suggested throw is {aim}.", aim=plays.usual_throw(position))


def _bearings(start: Launcher, things: Sequence[tuple[str, Point]]) -> str:
    return "; ".join(
        tr(
            "{piece} is {distance} away at {angle}",
            piece=name,
            distance=round(math.dist(start.origin, at)),
            angle=degrees(round(start.aim_at(at).angle)),
        )
        for name, at in things
        if at != start.origin
    )
