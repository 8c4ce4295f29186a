"""Meltdown's moments: the blow that melts a player away, then the end of a snowman, the farther walked the better."""

from collections.abc import Iterator

from bot.engine.moments import Moment, Story
from bot.games.meltdown.model import Event, Melted, MeltedAway, Moved, Paid


def moments(story: Story[Event]) -> Iterator[Moment]:
    for move, events in story.moves:
        walk = sum(event.route.distance for event in events if isinstance(event, Moved)) / 20
        out = [event.seat for event in events if isinstance(event, MeltedAway)]
        for event in events:
            if isinstance(event, Melted | Paid):
                name, victim = story.names[event.seat], story.names[event.victim.seat]
                if isinstance(event, Paid):
                    yield Moment(move, 1, f"{name} holds {victim} up, and is paid a coin.")
                elif event.victim.seat in out:
                    yield Moment(move, 4 + walk, f"{name} melts the last snowman that {victim} had!")
                elif event.victim.size == 1:
                    yield Moment(move, 3 + walk, f"{name} turns a snowman into a puddle, and {victim} has one fewer.")
                else:
                    yield Moment(move, 2 + walk, f"{name} catches {victim} with the blow dryer.")
