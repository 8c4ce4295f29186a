"""Schnipp's moments: the winning goal, then the other goals, and then a pawn's tumble."""

from collections.abc import Iterator

from bot.engine.language import tr
from bot.engine.moments import Moment, Story
from bot.games.schnipp.events import Event, Flicked, Scored


def moments(story: Story[Event]) -> Iterator[Moment]:
    goals = [*story.each(Scored)]
    for move, goal in goals:
        name, side = story.names[goal.seat], (goal.seat + goal.own_goal) % 2
        has_won = not story.outcome.drawn and any(seat % 2 == side for seat in story.outcome.winners)
        if goal.own_goal:
            yield Moment(move, 2, tr("{name} finds the wrong net!", name=name))
        elif has_won and goal.score[side] == goals[-1][1].score[1 - side] + 1:
            yield Moment(move, 4, tr("{name} scores the goal that decides the match!", name=name), seat=goal.seat)
        else:
            yield Moment(move, 3, tr("{name} scores.", name=name), seat=goal.seat)
    for move, flick in story.each(Flicked):
        if len(flick.tumbles) > 1:
            yield Moment(
                move,
                1,
                tr("{name} sends {count} pawns tumbling.", name=story.names[flick.seat], count=len(flick.tumbles)),
            )
