"""Sums up finished games for `/stats` and `/leaderboard`."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import groupby
from statistics import median
from typing import Any

from bot.engine.codec import codec_for
from bot.engine.game import AnyGame, Outcome, Record
from bot.engine.language import tr
from bot.engine.names import distinct
from bot.engine.phrases import Figure
from bot.engine.scene import Player
from bot.engine.standings import Career, Standing, Tally
from bot.store import results
from bot.store.database import Database
from bot.tables.results import ratings

RIVALS = 4
LEADERS, PROVISIONAL = 10, 5
_SUMMARIES: dict[str, Callable[[list[float]], float]] = {"max": max, "min": min, "sum": sum, "median": median}


def career(game: AnyGame, user_id: int, seats: Sequence[Any]) -> Career:
    """`seats` is what `results.seats_at_games_of` gives."""
    codec = codec_for(game)
    tally = Counter[str]()
    history: list[int] = []
    rivals: dict[int, Counter[str]] = defaultdict(Counter)
    players: dict[int, Player] = {}
    feats: dict[str, list[float]] = defaultdict(list)
    for _, rows in groupby((seat for seat in seats if seat.game == game.name), lambda seat: seat.table_id):
        table = list(rows)
        own = next(seat for seat in table if seat.user_id == user_id)
        sides = game.sides(codec.options.load(own.options, own.format), len(table))
        opponents = [seat for seat in table if sides[seat.number] != sides[own.number]]
        outcome = Outcome(tuple(seat.rank for seat in table), "", sides)
        tally["lost" if own.number not in outcome.winners else "drawn" if outcome.drawn else "won"] += 1
        for seat in (seat for seat in opponents if seat.user_id):
            rivals[seat.user_id][_against(own.rank, seat.rank)] += 1
            players[seat.user_id] = Player(seat.name, seat.username)
        if own.rating_after is not None:
            history += [own.rating_after] if history else [own.rating_before, own.rating_after]
        for feat, values in game.feats(codec.state.load(own.state, own.state_format), own.number).items():
            feats[feat] += values
    closest = sorted(rivals, key=lambda rival: -rivals[rival].total())[:RIVALS]
    records = (
        (tr(record.label), tr(record.template).format(_summary(record, feats[record.feat])))
        for record in game.records
        if feats[record.feat]
    )
    against = zip(distinct([players[r] for r in closest]), (Tally(**rivals[r]) for r in closest), strict=True)
    return Career(Tally(**tally), tuple(history), tuple(against), tuple(records))


def _against(rank: int, other: int) -> str:
    return "won" if rank < other else "drawn" if rank == other else "lost"


async def leaderboard(db: Database, guild_id: int, game: str, user_id: int) -> tuple[Standing, ...]:
    """The leaders, and then the best provisional ratings. The asker is among them wherever they stand."""
    rows = await results.listed_ratings(db, guild_id, game)
    rated = sorted(
        ((row.established, ratings.shown(row.mu, row.sigma), row.games, row.user_id) for row in rows), reverse=True
    )
    ranked = [entry for entry in rated if entry[0]]
    best = ranked[:LEADERS] + rated[len(ranked) :][:PROVISIONAL]
    listed = [entry for entry in rated if entry in best or entry[-1] == user_id]
    seats = await results.last_seats(db, guild_id, [user for *_, user in listed])
    named = distinct([Player(seat.name, seat.username) for seat in seats])
    players = {seat.user_id: player for seat, player in zip(seats, named, strict=True)}
    return tuple(
        Standing(
            1 + sum(other > rating for _, other, *_ in ranked) if established else None,
            players[user],
            rating,
            games,
            user == user_id,
        )
        for established, rating, games, user in listed
    )


def _summary(record: Record, values: list[float]) -> float:
    """A whole number stays one, since a game's template may be `{:d}`."""
    value = _SUMMARIES[record.summary](values)
    return Figure(value) if isinstance(value, float) else value
