"""Finding the decisions that cost a player most. It is pure, and comes in small jobs so that other work can pass.

Every decision gets a quick look. Those that seem worst, and the best, get a thorough one with fresh luck.
"""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from random import Random
from typing import Any

from bot.engine.codec import codec_for
from bot.engine.game import AnyGame, Level, Refusal

MOST_DECISIONS, MOST_STANDINGS = 60, 80
SECOND_LOOKS, MOST_MISTAKES = 4, 3
SLIP, NOTABLE = 0.04, 0.08
"""The least chance of winning that a mistake must lose or a good move gain, and that bad luck must take."""


@dataclass(frozen=True)
class Stored:
    """A move as it is kept, so that it is read in the worker."""

    number: int
    seat: int
    is_chosen: bool
    format: int
    action: str | None
    events: str
    state: str


@dataclass(frozen=True)
class Judgement:
    """Its figures are chances of winning."""

    number: int
    played: Any
    better: Any
    after_played: float
    after_better: float
    after_plain: float
    """With an easy computer's choice."""
    after_luck: float | None

    @property
    def loss(self) -> float:
        return self.after_better - self.after_played

    @property
    def gain(self) -> float:
        return self.after_played - self.after_plain

    @property
    def bad_luck(self) -> float:
        return 0.0 if self.after_luck is None else self.after_played - self.after_luck


@dataclass(frozen=True)
class Review:
    swing: Sequence[tuple[int, float]]
    """Move numbers, each with the chance of winning after it."""
    mistakes: Sequence[Judgement]
    """The worst first."""
    best: Judgement | None
    unlucky: Judgement | None
    looked_at: int
    left_out: int
    """Earlier decisions of a long game."""


async def review(
    game: AnyGame, seat: int, moves: Sequence[Stored], run: Callable[[partial[Any]], Awaitable[Any]]
) -> Review:
    """`moves` are those that stand, from the set-up on. `run` does a job."""
    own = [pair for pair in pairwise(moves) if pair[1].seat == seat and pair[1].is_chosen]
    own = [(before, move) for before, move in own if move.action]
    first_looks = []
    for before, move in own[-MOST_DECISIONS:]:
        if judgement := await run(partial(judge, game, seat, before, move, thorough=False)):
            first_looks.append((judgement, before, move))
    second_looks = []
    for judgement, before, move in sorted(first_looks, key=lambda look: -look[0].loss)[:SECOND_LOOKS]:
        if judgement.loss >= SLIP / 2:
            second_looks.append(await run(partial(judge, game, seat, before, move, thorough=True)))
    for judgement, before, move in sorted(first_looks, key=lambda look: look[0].loss - look[0].gain)[:1]:
        if judgement.gain >= SLIP and all(each.number != judgement.number for each in second_looks):
            second_looks.append(await run(partial(judge, game, seat, before, move, thorough=True)))
    mistakes = sorted((each for each in second_looks if each.loss >= SLIP), key=lambda each: -each.loss)
    latest = {each.number: each for each in (*(look[0] for look in first_looks), *second_looks)}
    sound = [each for each in latest.values() if each.loss < SLIP]
    stride = 1 + len(moves) // MOST_STANDINGS
    swing = dict(await run(partial(_swing, game, seat, moves[::-stride][::-1])))
    for mistake in mistakes[:MOST_MISTAKES]:  # so that the picture agrees with the closer look
        swing[mistake.number - 1] = mistake.after_better
    return Review(
        sorted(swing.items()),
        mistakes[:MOST_MISTAKES],
        max((each for each in second_looks if each.loss < SLIP <= each.gain), key=lambda each: each.gain, default=None),
        max((each for each in sound if each.bad_luck >= NOTABLE), key=lambda each: each.bad_luck, default=None),
        len(first_looks),
        max(0, len(own) - MOST_DECISIONS),
    )


def judge(game: AnyGame, seat: int, before: Stored, move: Stored, thorough: bool) -> Judgement | None:
    analyst, codec = game.analyst, codec_for(game)
    assert analyst is not None
    assert move.action is not None
    state, played = codec.state.load(before.state, before.format), codec.action.load(move.action, move.format)
    view, events = game.view(state, seat), codec.events.load(move.events, move.format)
    if seat not in game.waiting_on(state) or not analyst.is_judged(view, played):
        return None
    if not analyst.still_holds(view, events):
        raise Refusal(
            "This game was played before its pieces were retuned. They move differently now, so I cannot judge it "
            "fairly. Its replay is unchanged.",
            code="retuned",
        )
    chance = Random(f"review:{move.number}:{thorough}")
    better = analyst.choice(view, seat, chance, thorough)
    plain = game.choose(view, Level.EASY, chance)
    chances = analyst.chances(view, seat, (played, better, plain), chance, thorough)
    after_played, after_better, after_plain = chances
    after_luck = analyst.as_it_fell(view, seat, events)
    return Judgement(move.number, played, better, after_played, after_better, after_plain, after_luck)


def _swing(game: AnyGame, seat: int, moves: Sequence[Stored]) -> list[tuple[int, float]]:
    assert game.analyst is not None
    swing = []
    for move in moves:
        state = codec_for(game).state.load(move.state, move.format)
        if outcome := game.outcome(state):
            swing.append((move.number, 0.5 if len(set(outcome.ranks)) == 1 else float(seat in outcome.winners)))
        else:
            swing.append((move.number, game.analyst.standing(game.view(state, seat), seat)))
    return swing
