"""The course of a match, a function to a rule."""

from dataclasses import replace
from random import Random

from bot.engine.aim import Aim
from bot.engine.game import Outcome, Refusal, Step, after, changed, ranking
from bot.engine.motion import Motion
from bot.engine.physics import Point
from bot.games.schnipp import budget, events, lineups, pitch, placing, shots, surprises
from bot.games.schnipp.events import Event
from bot.games.schnipp.model import Options, Pawn, Phase, Place, Position, Reason, Restart, State

PAWNS = 3
MOVES_A_MATCH, MOVES_A_HALF = 30, 10
"""House rules, for each side."""

Played = Step[State, Event]


def open_the_match(options: Options, seats: int, first: int | None, chance: Random) -> Played:
    """The lower roll kicks off, and plays that roll. A tie is rolled again, which leaves two different faces."""
    rolls = chance.sample(range(1, 7), 2)
    if first is not None:
        rolls.sort(reverse=first % 2 == 1)
    opener = rolls.index(min(rolls))
    pawns = tuple(Pawn(side, number + 1, pitch.CENTRE) for side in (0, 1) for number in range(PAWNS))
    position = Position(
        options,
        placing.line_up(pawns),
        pitch.CENTRE,
        goals=(0,) * seats,
        yellows=(0,) * seats,
        opener=opener,
        mover=opener,
        poodles=placing.kennel(chance) if options.poodles else (),
        roll=min(rolls),
    )
    return Step(State(position), (events.Opened((rolls[0], rolls[1])),))


def place(state: State, side: int, placement: Place, chance: Random) -> Played:
    before = state.position
    if broken := placing.why_not(before, side, placement):
        raise Refusal(broken, code="bad_placement")
    position = placing.placed(before, side, placement)
    if before.phase is Phase.SET_UP:
        return after(events.Placed(side, Phase.SET_UP, ()), then=_set_up(state, side, position, chance))
    taker = placement.taker.pawn if placement.taker else None
    told = events.Placed(side, before.phase, tuple(spot.pawn for spot in placement.moved), taker)
    if before.phase is Phase.RETURN:
        return after(told, then=carry_on(position, chance))
    if before.phase is Phase.RESTART and position.restart is not Restart.KICK_OFF:
        return after(told, then=_ask_for_a_reply(position, chance))
    return after(told, then=begin_a_move(position, chance))


def _set_up(state: State, side: int, position: Position, chance: Random) -> Played:
    if len(position.deciding) > 1:
        return Step(State(replace(state.position, deciding=(1 - side,)), tuple(position.team(side))))
    pawns = sorted([*state.sealed, *position.team(side)], key=lambda pawn: (pawn.side, pawn.number))
    position = replace(position, pawns=tuple(pawns), set_up=tuple(pawns))
    # Two pawns may have been put on the same spot of the halfway line, neither side knowing of the other.
    for pawn in position.team(position.mover):
        itself = position.pawn(pawn.side, pawn.number)
        if not pitch.is_clear(position, pawn.at, pitch.PAWN_RADIUS, 0.0, itself):
            position = placing.step_aside(position, pawn)
    return _ask_unless_standing(position, Phase.RESTART, position.mover, chance)


def _ask_for_a_reply(position: Position, chance: Random) -> Played:
    return _ask_unless_standing(position, Phase.REPLY, 1 - position.mover, chance)


def _ask_unless_standing(position: Position, phase: Phase, side: int, chance: Random) -> Played:
    asked = _ask(position, phase, side)
    if position.standing[side]:
        return place(asked.state, side, lineups.suggestion(asked.state.position, side), chance)
    return asked


def let_stand(state: State, side: int, on: bool, chance: Random) -> Played:
    """At a reply that is being waited for, it also takes the suggestion."""
    position = state.position
    if position.standing[side] == on:
        raise Refusal("It's already set that way.", code="already_set")
    position = replace(position, standing=changed(position.standing, side, on))
    replying = position.phase is Phase.REPLY and side in position.deciding
    then = _ask_for_a_reply(position, chance) if replying else Step(replace(state, position=position))
    return after(events.StandingSet(side, on), then=then)


def begin_a_move(position: Position, chance: Random) -> Played:
    opening = position.half == 1 and not any(position.moves)
    moves = changed(position.moves, position.mover, position.moves[position.mover] + 1)
    position = replace(position, restart=None, referee=None, moves=moves)
    if position.options.thrown_referee and not opening:
        return _ask(position, Phase.THROW, position.mover)
    roll = position.roll if opening else chance.randint(1, 6)
    return _roll(position, roll, placing.random_referee(position, chance))


def _roll(position: Position, roll: int, referee: Point) -> Played:
    position = replace(position, roll=roll, referee=referee)
    rolled = events.Rolled(position.mover, roll, budget.flicks_allowed(position))
    return after(rolled, then=_ask(position, Phase.FLICK, position.mover))


def throw_the_referee(position: Position, seat: int, aim: Aim, chance: Random) -> Played:
    aim.check()
    flown = aim.wobbled(chance)
    slide, fault = shots.throw(position, shots.die_launcher(position), flown)
    threw = events.Threw(seat, aim, flown, Motion.of(slide), fault)
    if fault:
        position, cards = book(position, seat, 1)
        return after(threw, *cards, then=end_the_move(position, chance))
    x, y = slide.rest[0]
    return after(threw, then=_roll(position, chance.randint(1, 6), (round(x, 2), round(y, 2))))


def flick(position: Position, seat: int, number: int, aim: Aim, chance: Random, to: Point | None = None) -> Played:
    aim.check()
    if refusal := budget.why_not_flick(position, seat, number):
        raise refusal
    pawn, flown = position.pawn(position.mover, number), aim.wobbled(chance)
    assert pawn is not None
    shot = shots.shoot(position, pawn, flown)
    surprise = surprises.explain(position, pawn, aim, flown, shot)
    flicked = events.Flicked(seat, number, aim, flown, Motion.of(shot.slide), shot.tumbles, surprise, to)
    position = replace(position, played_ball=position.played_ball + bool(shot.slide.legs[0]))
    position = placing.replace_the_goal(replace(position, ball=shot.ball, pawns=shot.pawns))
    position = replace(position, flicks=(*position.flicks, (seat, number)), handed_to=None)
    fouls = shot.fouls(position.mover)
    position, cards = book(position, seat, fouls)
    if shot.out and counts_as_a_goal(shot.out, position.mover, fouls):
        then = score_a_goal(position, seat, shot.out, chance)
    elif shot.out:
        then = award_a_restart(position, shot.out, chance)
    elif shot.tumbles or not budget.flicks_left(position):
        then = end_the_move(position, chance)
    else:
        then = Step(State(position))
    return after(flicked, *cards, then=then)


def hand_over(position: Position, seat: int) -> Played:
    partners = [other for other in budget.flickers(position) if other != seat]
    if not partners:
        raise Refusal("This flick is yours to take.", code="your_flick")
    return Step(State(replace(position, handed_to=partners[0])), (events.HandedOver(seat, partners[0]),))


def stop_early(position: Position, seat: int, forced: bool, chance: Random) -> Played:
    if not forced and (broken := budget.why_not_stop(position)):
        raise Refusal(broken, code="too_soon_to_stop")
    return after(events.Stopped(seat), then=end_the_move(position, chance))


def book(position: Position, seat: int, yellows: int) -> tuple[Position, list[Event]]:
    """One card at a time, and none after the third red."""
    side = seat % 2
    held = sum(position.yellows[side::2])
    counts = range(held + 1, min(held + yellows, 2 * PAWNS) + 1)
    position = replace(position, yellows=changed(position.yellows, seat, position.yellows[seat] + len(counts)))
    return position, [events.Booked(side, count) for count in counts]


def send_off(position: Position, side: int, number: int, chance: Random) -> Played:
    gone = position.pawn(side, number)
    if gone is None:
        raise Refusal("You have no pawn {number} on the pitch.", number=number, code="no_such_pawn")
    position = replace(position, pawns=tuple(pawn for pawn in position.pawns if pawn is not gone))
    return after(events.SentOff(side, number), then=carry_on(position, chance))


def counts_as_a_goal(out: shots.Out, mover: int, fouls: int) -> bool:
    """A foul voids a goal, but never an own goal."""
    return out.in_goal and (out.end == mover or not fouls)


def score_a_goal(position: Position, seat: int, out: shots.Out, chance: Random) -> Played:
    assert out.end is not None
    own_goal, scorers = out.end == position.mover, 1 - out.end
    score = changed(position.score, scorers, position.score[scorers] + 1)
    goals = changed(position.goals, seat, position.goals[seat] + (not own_goal))
    position = replace(position, score=score, goals=goals, mover=out.end, restart=Restart.KICK_OFF)
    return after(events.Scored(seat, own_goal, score), then=carry_on(position, chance))


def restart_for(out: shots.Out) -> tuple[Restart, int, Point]:
    """What is given, to which side, and where the ball is put. A ball in the goal is one that a foul has voided."""
    x, y = out.at
    low = y > pitch.WIDTH / 2
    if out.end is None:
        return Restart.THROW_IN, 1 - out.last_touch, (round(min(max(x, 0.0), pitch.LENGTH), 2), pitch.WIDTH * low)
    if out.last_touch == out.end and not out.in_goal:
        return Restart.CORNER, 1 - out.end, pitch.from_own_end(out.end, 0.0, pitch.WIDTH * low)
    corner = (pitch.WIDTH + (pitch.AREA_WIDTH if low else -pitch.AREA_WIDTH)) / 2
    return Restart.GOAL_KICK, out.end, pitch.from_own_end(out.end, pitch.AREA_DEPTH, corner)


def award_a_restart(position: Position, out: shots.Out, chance: Random) -> Played:
    restart, side, ball = restart_for(out)
    position = replace(placing.spot_the_ball(position, ball), mover=side, restart=restart)
    return after(events.Awarded(side, restart, out.in_goal), then=carry_on(position, chance))


def end_the_move(position: Position, chance: Random) -> Played:
    return carry_on(replace(position, mover=1 - position.mover), chance)


def carry_on(position: Position, chance: Random) -> Played:
    """Between moves: the end of the match; red cards; half time; pawns off the board; then the restart."""
    if position.par:
        return Step(State(replace(position, phase=Phase.OVER, deciding=())))
    position = replace(position, flicks=(), handed_to=None, played_ball=0)
    if result := outcome(position):
        over = Step[State, Event](State(replace(position, phase=Phase.OVER, deciding=())))
        return after(events.Whistled(True), then=over) if result.reason in (Reason.TIME, Reason.DRAW) else over
    for side in (0, 1):
        if len(position.team(side)) > PAWNS - position.cards(side)[0]:
            return _ask(position, Phase.SEND_OFF, side)
    if time_is_up(position):
        position = replace(position, half=2, moves=(0, 0), mover=1 - position.opener, restart=Restart.KICK_OFF)
        return after(events.Whistled(False), then=carry_on(position, chance))
    if position.restart is Restart.KICK_OFF:
        return _ask(placing.as_last_set_up(replace(position, ball=pitch.CENTRE, referee=None)), Phase.SET_UP, 0, 1)
    # The side that has just flicked is at the table, so it goes first.
    for side in (1 - position.mover, position.mover):
        if placing.off_board(position, side):
            return _ask(position, Phase.RETURN, side)
    return _ask(position, Phase.RESTART, position.mover) if position.restart else begin_a_move(position, chance)


def move_limit(options: Options) -> int:
    return MOVES_A_HALF if options.halves else MOVES_A_MATCH


def time_is_up(position: Position) -> bool:
    """The side whose move is next has had all of its moves."""
    return position.moves[position.mover] >= move_limit(position.options)


def outcome(position: Position) -> Outcome | None:
    """To be asked between moves. Three red cards lose, whatever the score."""
    options, merits = position.options, position.score
    if any(position.cards(side)[0] == PAWNS for side in (0, 1)):
        reason, merits = Reason.RED_CARDS, tuple(-position.cards(side)[0] for side in (0, 1))
    elif not options.halves and max(merits) >= options.goals:
        reason = Reason.GOALS
    elif position.par or (time_is_up(position) and (position.half == 2 or not options.halves)):
        reason = Reason.DRAW if merits[0] == merits[1] else Reason.TIME
    else:
        return None
    return Outcome(ranking([merits[seat % 2] for seat in range(len(position.goals))]), reason)


def _ask(position: Position, phase: Phase, *sides: int) -> Played:
    return Step(State(replace(position, phase=phase, deciding=sides)))
