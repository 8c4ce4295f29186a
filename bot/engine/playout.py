"""Whole games between computers, for `simulate`, `render`, benchmarks and tests."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from bot.engine.chance import chance_for, computer_chance
from bot.engine.codec import codec_for
from bot.engine.game import TABLE, AnyGame, Level
from bot.engine.rivals import known_level


@dataclass(frozen=True)
class Ply:
    number: int
    seat: int
    action: Any
    events: tuple[Any, ...]
    state: Any
    think_seconds: float = 0.0


def play_out(
    game: AnyGame, levels: Sequence[Level], seed: str, options: Any = None, first: int | None = None
) -> Iterator[Ply]:
    """Yield the set-up, as move 0, and then every move."""
    if options is None:
        options = codec_for(game).options.load("{}", game.format)
    # A benchmark may seat something else, such as a model of a person.
    levels = [known_level(game, level) if isinstance(level, str) else level for level in levels]
    step = game.start(options, len(levels), first, chance_for(seed, 0))
    yield Ply(0, TABLE, None, step.events, step.state)
    number = 0
    while game.outcome(step.state) is None:
        number += 1
        began = time.process_time()
        seat, action = game.computers_move(step.state, levels, computer_chance(seed, number, TABLE))
        thought = time.process_time() - began
        step = game.apply(step.state, seat, action, chance_for(seed, number))
        yield Ply(number, seat, action, step.events, step.state, thought)
