"""Snowp's moments: the more bells in one ring the better, and then the longer the shot."""

from collections.abc import Iterator

from bot.engine.moments import Moment, Story
from bot.games.snowp.model import Event, Flicked


def moments(story: Story[Event]) -> Iterator[Moment]:
    for move, flick in story.each(Flicked):
        if count := len(flick.caught):
            name = story.names[flick.seat]
            caption = {
                1: f"{name} rings a {flick.caught[0]} bell with a flick of power {flick.flown.power:.0f}.",
                2: f"{name} catches two bells with one flick.",
                3: f"{name} makes a triple catch!",
            }.get(count, f"{name} catches {count} bells with one flick!")
            yield Moment(move, count + flick.flown.power / 200, caption)
