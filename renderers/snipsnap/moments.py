"""Snip Snap's moments: its right calls, the fastest first."""

from collections.abc import Iterator

from bot.engine.language import N_, tr
from bot.engine.moments import Moment, Story
from bot.games.snipsnap.model import Event, Judged, Verdict
from renderers.snipsnap import words


def moments(story: Story[Event]) -> Iterator[Moment]:
    right = [(move, judged.call) for move, judged in story.each(Judged) if judged.verdict is Verdict.RIGHT]
    for move, call in right:
        if call.at == min(other.at for _, other in right):
            said = N_("{name} calls {call} in {time}, the fastest snap of the game!")
        else:
            said = N_("{name} calls {call} in {time}.")
        caption = tr(said, name=story.names[call.seat], call=words.call_name(call.face), time=words.seconds(call.at))
        yield Moment(move, -call.at, caption, seat=call.seat)
