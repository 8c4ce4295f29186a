"""Snip Snap's moments: its right calls, the fastest first."""

from collections.abc import Iterator

from bot.engine.moments import Moment, Story
from bot.games.snipsnap.model import Event, Judged, Verdict
from renderers.snipsnap import words


def moments(story: Story[Event]) -> Iterator[Moment]:
    right = [(move, judged.call) for move, judged in story.each(Judged) if judged.verdict is Verdict.RIGHT]
    for move, call in right:
        said = f"{story.names[call.seat]} calls {words.call_name(call.face)} in {words.seconds(call.at)}"
        is_fastest = call.at == min(other.at for _, other in right)
        yield Moment(move, -call.at, f"{said}, the fastest snap of the game!" if is_fastest else f"{said}.")
