"""Meltdown's moments: the blow that melts a player away, then the end of a snowman, the farther walked the better."""

from collections.abc import Iterator

from bot.engine.language import N_, tr
from bot.engine.moments import Moment, Story
from bot.games.meltdown.model import Event, Melted, MeltedAway, Moved, Paid


def moments(story: Story[Event]) -> Iterator[Moment]:
    for move, events in story.moves:
        walk = sum(event.route.distance for event in events if isinstance(event, Moved)) / 20
        out = [event.seat for event in events if isinstance(event, MeltedAway)]
        for event in events:
            if isinstance(event, Melted | Paid):
                if isinstance(event, Paid):
                    weight, told = 1.0, N_("{name} holds {victim} up, and is paid a coin.")
                elif event.victim.seat in out:
                    weight, told = 4 + walk, N_("{name} melts the last snowman that {victim} had!")
                elif event.victim.size == 1:
                    weight, told = 3 + walk, N_("{name} turns a snowman into a puddle, and {victim} has one fewer.")
                else:
                    weight, told = 2 + walk, N_("{name} catches {victim} with the blow dryer.")
                caption = tr(told, name=story.names[event.seat], victim=story.names[event.victim.seat])
                yield Moment(move, weight, caption, seat=event.seat)
