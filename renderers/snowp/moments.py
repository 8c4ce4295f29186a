"""Snowp's moments: the more bells in one ring the better, and then the more points that they add."""

from collections import defaultdict
from collections.abc import Iterator

from bot.engine.language import tr
from bot.engine.moments import Moment, Story
from bot.games.snowp import scoring
from bot.games.snowp.model import BonusTaken, Carried, Event, Flicked, RoundScored, Sled
from renderers.snowp import words


def moments(story: Story[Event]) -> Iterator[Moment]:
    sides = story.outcome.sides or range(len(story.names))
    sleds = defaultdict[int, Sled](tuple)
    for move, events in story.moves:
        for event in events:
            if isinstance(event, RoundScored):
                sleds.clear()
            elif isinstance(event, Carried):
                sleds[sides[event.team[0]]] = event.bells
            elif isinstance(event, BonusTaken):
                sleds[sides[event.seat]] += (event.bell.colour,)
            elif isinstance(event, Flicked) and event.caught:
                before = sleds[sides[event.seat]]
                after = sleds[sides[event.seat]] = before + event.caught
                gain = scoring.sled_points(after, None) - scoring.sled_points(before, None)
                weight = 10 * len(event.caught) + gain + event.flown.power / 200
                yield Moment(move, weight, _caption(story.names[event.seat], event.caught, after), seat=event.seat)


def _caption(name: str, caught: Sled, sled: Sled) -> str:
    if len(caught) == 3:
        return tr("{name} makes a triple catch!", name=name)
    if len(caught) > 1:
        return tr("{name} catches {count} bells with one flick!", name=name, count=len(caught))
    held, colour = sled.count(caught[0]), words.colour_name(caught[0])
    if held > 1:
        return tr("{name} catches a {colour} bell, for a set of {count}.", name=name, colour=colour, count=held)
    return tr("{name} catches a {colour} bell.", name=name, colour=colour)
