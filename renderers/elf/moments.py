"""Elf's moments: a snowball that comes back, then a counter, a knock-down, and a hit after many dodges."""

from collections.abc import Iterator

from bot.engine.language import N_, tr
from bot.engine.moments import Moment, Story
from bot.games.elf.model import KNOCK_DOWN, Answered, Dodged, Event, Landing, Threw, WasHit


def moments(story: Story[Event]) -> Iterator[Moment]:
    names = story.names
    thrower = answerer = thrown_at = dodges = 0
    for move, events in story.moves:
        for event in events:
            if isinstance(event, Threw):
                thrower, thrown_at, dodges = event.seat, move, 0
            elif isinstance(event, Dodged):
                dodges += 1
            elif isinstance(event, Answered):
                answerer = event.seat
            elif isinstance(event, WasHit):
                weight, caption = _hit(event, names[event.seat], names[thrower], names[answerer], dodges)
                by = {Landing.RETURNED: None, Landing.COUNTERED: answerer}.get(event.how, thrower)
                yield Moment(move, weight + (event.hits == KNOCK_DOWN) / 2, caption, move - thrown_at + 1, by)


def _hit(hit: WasHit, victim: str, thrower: str, answerer: str, dodges: int) -> tuple[float, str]:
    if hit.how is Landing.RETURNED:
        return 4, tr("The snowball comes all the way back, and {name} is hit by their own throw!", name=thrower)
    if hit.how is Landing.COUNTERED:
        return 3, tr("{name} counters, and sends the snowball back at {victim}!", name=answerer, victim=victim)
    if dodges > 1:
        return 2, tr(
            "After {count} dodges, the snowball from {name} finds {victim}.", count=dodges, name=thrower, victim=victim
        )
    did = N_("{name} knocks {victim} down!") if hit.hits == KNOCK_DOWN else N_("{name} hits {victim}.")
    return 1, tr(did, name=thrower, victim=victim)
