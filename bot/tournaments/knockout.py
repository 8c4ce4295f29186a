"""A knockout's bracket, worked out from the number of entrants and the results so far. This is pure."""

from collections.abc import Sequence

from bot.engine.matches import Match, Result, Results, Verdict

SIZES = range(3, 65)
PART_ROUNDS = 3
"""Eight entrants, which is what a phone can show."""


def rounds(entrants: int) -> int:
    return (entrants - 1).bit_length()


def full_size(entrants: int) -> int:
    """The next size at which nobody has a bye."""
    return max(4, 2 ** rounds(entrants))


def matches(entrants: int, results: Results) -> list[Match]:
    """Every match, round by round."""
    places = [seed if seed < entrants else None for seed in _draw(2 ** rounds(entrants))]
    settled = [True] * len(places)
    found: list[Match] = []
    for round in range(rounds(entrants)):
        this_round = []
        for slot in range(len(places) // 2):
            players = places[2 * slot], places[2 * slot + 1]
            result = results.get((round, slot))
            if None in players and settled[2 * slot] and settled[2 * slot + 1]:
                alone = players[0] if players[1] is None else players[1]
                result = Result(alone, Verdict.WALKOVER if round else Verdict.BYE)
            this_round.append(Match(round, slot, players, result))
        places = [match.result.winner if match.result else None for match in this_round]
        settled = [match.result is not None for match in this_round]
        found += this_round
    return found


def _draw(size: int) -> list[int]:
    """The seeds from top to bottom. The best meets the worst, and the best two can meet only in the final."""
    return [each for seed in _draw(size // 2) for each in (seed, size - 1 - seed)] if size > 1 else [0]


def places(bracket: Sequence[Match]) -> dict[int, int]:
    """Those who go out in the same round share a place."""
    final = bracket[-1]
    found = {seed: 2 ** (final.round - match.round) + 1 for match in bracket for seed in match.seeds}
    if final.result and final.result.winner is not None:
        found[final.result.winner] = 1
    return found


def parts(bracket: Sequence[Match]) -> list[tuple[Match, ...]]:
    """The first three rounds of each eight entrants, and then the last three rounds of all."""
    last_round = bracket[-1].round
    early = [match for match in bracket if match.round < PART_ROUNDS <= last_round]
    sections: dict[int, list[Match]] = {}
    for match in early:
        sections.setdefault(match.slot >> (PART_ROUNDS - 1 - match.round), []).append(match)
    return [*map(tuple, sections.values()), tuple(m for m in bracket if m.round > last_round - PART_ROUNDS)]
