"""A loaded tournament: its rows, its game, and the moment at which it is being looked at."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from bot.engine.chance import new_seed
from bot.engine.codec import codec_for
from bot.engine.game import AnyGame
from bot.engine.language import tr
from bot.engine.matches import Format, Key, Line, Match, Result, Verdict
from bot.engine.names import told_apart, visible_name
from bot.engine.scene import Player
from bot.store.places import Place
from bot.store.rows import OPEN, Departure, Ending, EntrantRow, MatchRow, Pace, SittingRow, Status, TournamentRow
from bot.tables import aim_aid
from bot.tournaments import knockout, league, scoring, seating

TELLING_LETTERS = 14
"""What is left of a name in the roster of a full lobby."""
AT_ONCE = {Pace.LIVE: 1, Pace.ASYNC: 3}
"""How many of a league's matches one person has at a time."""
SIZES = {
    Format.KNOCKOUT: knockout.SIZES,
    Format.LEAGUE: league.SIZES,
    Format.SWISS: range(4, 65),
    Format.NIGHT: range(2, 61),
}
NIGHT_ROUNDS = range(3, 6)
"""Unless it is chosen, a night has a round for each of its games, within these."""
NIGHT_FILL = 4
"""What one press fills a night up to, with computers."""
DAYS_A_ROUND = 5
"""For a slow Swiss whose length was not chosen."""
TURNS_A_STAGE = 4
"""A turn's limit is cut to fit this many, so that a no-show is known before the bell."""
LOBBY_LASTS = timedelta(days=14)
"""From its creation or, if it has one, from its start time."""
REMINDER = timedelta(minutes=15)


@dataclass
class Tournament:
    row: TournamentRow
    game: AnyGame
    now: datetime
    catalogue: Mapping[str, AnyGame] = field(default_factory=dict)
    """Every game, since a night has several."""
    needs_attention: bool = False
    """The change in hand is one that people who have looked away should notice."""
    ended_by: int | None = None
    """The person who cancels it in the change in hand."""

    @staticmethod
    def new_row(now: datetime, starts_at: datetime | None, **values: Any) -> TournamentRow:
        return TournamentRow(
            seed=new_seed(),
            starts_at=starts_at,
            first_start=starts_at,
            remind_at=starts_at - REMINDER if starts_at and starts_at - now > REMINDER else None,
            closes_at=(starts_at or now) + LOBBY_LASTS,
            entrants=[],
            matches=[],
            sittings=[],
            **values,
        )

    @property
    def id(self) -> int:
        assert self.row.id is not None
        return self.row.id

    @property
    def guild_id(self) -> int:
        return self.row.guild_id

    @property
    def place(self) -> Place:
        return Place.of(self.guild_id, self.row.channel_id, self.row.audience_id)

    @property
    def is_knockout(self) -> bool:
        return self.row.kind is Format.KNOCKOUT

    @property
    def is_night(self) -> bool:
        return self.row.kind is Format.NIGHT

    @property
    def has_rounds(self) -> bool:
        """Whether everyone is seated in each of a fixed number of rounds. It then has sittings, and no matches."""
        return self.row.kind in (Format.NIGHT, Format.SWISS)

    @property
    def is_a_repeat(self) -> bool:
        """Whether it opened by itself, a week after the last."""
        return self.row.opening_key < 0

    @property
    def in_lobby(self) -> bool:
        return self.row.status is Status.LOBBY

    @property
    def running(self) -> bool:
        return self.row.status is Status.PLAYING

    @property
    def has_started(self) -> bool:
        return any(entrant.seed is not None for entrant in self.row.entrants)

    @property
    def came_to_nothing(self) -> bool:
        """Whether its organiser cancelled it with nobody else in it."""
        is_alone = all(entrant.user_id == self.row.organiser_id for entrant in self.row.entrants)
        return self.row.ending is Ending.CANCELLED and is_alone and not self.has_started

    @property
    def open(self) -> bool:
        return self.row.status in OPEN

    @property
    def options(self) -> Any:
        return codec_for(self.game).options.load(self.row.options, self.row.format)

    @property
    def games(self) -> list[AnyGame]:
        return [self.catalogue[name] for name in self.row.games] or [self.game]

    def options_for(self, name: str) -> Any:
        if not self.is_night:
            return self.options
        game = self.catalogue[name]
        return aim_aid.set_to(game, game.short_form(codec_for(game).options.load("{}", game.format)), self.row.aim_aid)

    def sides_at(self, name: str, seats: int) -> tuple[int, ...]:
        return self.catalogue[name].sides(self.options_for(name), seats)

    @property
    def aim_aid(self) -> bool | None:
        """None if it has no game with the aid."""
        chosen = (bool(aim_aid.choice_in(self.options_for(game.name))) for game in self.games if game.has_aim_aid)
        return next(chosen, None)

    @property
    def rounds(self) -> int:
        """Before the start, as many as there would be with those who have joined. Latecomers add none."""
        row = self.row
        at_the_start = sum(len(each.seeds) for each in row.sittings if each.round == 0)
        size = max(at_the_start or self.size, self.sizes[0])
        if self.is_night:
            return row.rounds or min(max(len(row.games), NIGHT_ROUNDS[0]), NIGHT_ROUNDS[-1])
        if row.kind is Format.SWISS:
            return min(row.rounds or max(3, knockout.rounds(size)), seating.most_swiss_rounds(size))
        return knockout.rounds(size) if self.is_knockout else size + size % 2 - 1

    @property
    def stages(self) -> int:
        """How many games each player has one after another, at most."""
        return -(-self.rounds // AT_ONCE[self.row.pace]) if self.row.kind is Format.LEAGUE else self.rounds

    @property
    def length(self) -> timedelta | None:
        """Of a slow event that ends on a date."""
        is_slow_swiss = self.has_rounds and self.row.pace is Pace.ASYNC
        days = self.row.days or is_slow_swiss * DAYS_A_ROUND * self.rounds
        return timedelta(days=days) if days else None

    @property
    def turn_seconds(self) -> int:
        if self.length is None:
            return self.row.turn_seconds
        hour = timedelta(hours=1)
        return min(self.row.turn_seconds, max(1, self.length / self.stages / TURNS_A_STAGE // hour) * hour.seconds)

    def stage_ends(self, round: int) -> datetime | None:
        """When a slow round's games are scored as they stand. A league plays several of its rounds at once."""
        if self.row.ends_at is None or self.length is None:
            return None
        if self.has_rounds:
            return self.now + (self.row.ends_at - self.now) / (self.rounds - round)
        later_stages = self.stages - 1 - round // AT_ONCE[self.row.pace]
        return self.row.ends_at - self.length * later_stages / self.stages

    @property
    def time_is_up(self) -> bool:
        return self.row.ends_at is not None and self.row.ends_at <= self.now

    @property
    def round(self) -> int:
        """The latest that has been seated, from 0."""
        return max((row.round for row in self.row.sittings), default=-1)

    @property
    def in_last_round(self) -> bool:
        return self.round == self.rounds - 1

    @property
    def this_round(self) -> list[SittingRow]:
        round = self.round
        return [row for row in self.row.sittings if row.round == round]

    @property
    def scale(self) -> scoring.Scale:
        return scoring.NIGHT if self.is_night else scoring.SWISS

    @property
    def points_table(self) -> list[scoring.Standing]:
        """Of a night or a Swiss. Those who were removed are left out and, at its end, those who never came."""
        results = [(row.seeds, row.points) for row in self.row.sittings if row.verdict]
        unplaced = [
            seed
            for seed, each in enumerate(self.entrants)
            if each.departure is Departure.REMOVED or not (self.open or each.came or each.level)
        ]
        return scoring.standings(len(self.row.entrants), results, self.scale, unplaced)

    @property
    def takes_entries(self) -> bool:
        """A latecomer plays from the next round."""
        return self.in_lobby or (self.running and self.has_rounds and not self.in_last_round)

    @property
    def sizes(self) -> range:
        return SIZES[self.row.kind]

    @property
    def size(self) -> int:
        return len(self.row.entrants) + self.row.computers

    @property
    def full_size(self) -> int:
        if self.is_night:
            return max(self.size, NIGHT_FILL)
        return (knockout.full_size if self.is_knockout else league.full_size)(self.size)

    @property
    def entrants(self) -> list[EntrantRow]:
        """In the order that they joined and, from the start on, by seed."""
        return sorted(self.row.entrants, key=lambda entrant: (entrant.seed or 0, entrant.number))

    @property
    def names(self) -> list[str]:
        entrants = self.entrants
        people = [
            Player(visible_name(e.name, e.username) if e.name else tr("Former player"), e.username) for e in entrants
        ]
        return told_apart(people, lambda name: name[:TELLING_LETTERS])

    @property
    def matches(self) -> list[Match]:
        if self.has_rounds:
            return []
        results = {key: Result(row.winner, row.verdict) for key, row in self.match_rows.items() if row.verdict}
        return (knockout.matches if self.is_knockout else league.matches)(self.size, results)

    @property
    def match_rows(self) -> dict[Key, MatchRow]:
        return {(row.round, row.slot): row for row in self.row.matches}

    @property
    def being_played(self) -> Sequence[MatchRow | SittingRow]:
        return [row for row in self.row.matches if row.is_open] or [row for row in self.row.sittings if row.is_open]

    def leavers_at(self, row: MatchRow | SittingRow) -> dict[int, int]:
        """By seat, the seeds at an open table who have withdrawn, and have still to be taken out of its game."""
        leavers = self.withdrawn - {*(row.gone if isinstance(row, SittingRow) else ())}
        return {seat: seed for seat, seed in enumerate(row.seeds) if seed is not None and seed in leavers}

    @property
    def withdrawn(self) -> set[int]:
        return {seed for seed, entrant in enumerate(self.entrants) if entrant.withdrawn}

    @property
    def played(self) -> set[int]:
        """Those who came, and have had a match that was no walkover."""
        contested = (row for row in self.row.matches if row.verdict not in (None, Verdict.WALKOVER))
        entrants = self.entrants
        return {seed for row in contested for seed in row.seeds if entrants[seed].came or entrants[seed].level}

    @property
    def unplaced(self) -> set[int]:
        """Those who have earned no place as things stand. Whoever has played keeps theirs, unless they are removed."""
        played, winners = self.played, {match.result.winner for match in self.matches if match.result}

        def has_a_place(seed: int, entrant: EntrantRow) -> bool:
            if entrant.departure is Departure.REMOVED:
                return False
            if self.is_knockout:
                return seed in played or (seed in winners and not entrant.walkovers)
            return seed in played or not entrant.withdrawn

        return {seed for seed, entrant in enumerate(self.entrants) if not has_a_place(seed, entrant)}

    @property
    def standings(self) -> list[Line]:
        return league.standings(self.size, self.matches, self.unplaced)

    @property
    def next_to_open(self) -> Match | SittingRow | None:
        """The first whose players are both free, or whose time has come. A computer is always free."""
        if self.time_is_up:
            return None
        if self.has_rounds:
            return next((row for row in self.this_round if not (row.verdict or row.table_id)), None)
        entrants = self.entrants
        playing = (row for row in self.row.matches if row.is_open)
        busy = Counter(seed for row in playing for seed in row.seeds if entrants[seed].level is None)

        def may_open(match: Match) -> bool:
            is_overdue = (latest := self.opens_by(match)) is not None and latest <= self.now
            return is_overdue or all(busy[seed] < AT_ONCE[self.row.pace] for seed in match.seeds)

        return next(filter(may_open, self.unopened), None)

    @property
    def unopened(self) -> list[Match]:
        opened = {(row.round, row.slot) for row in self.being_played}
        return [match for match in self.matches if match.is_due and match.key not in opened]

    def opens_by(self, match: Match) -> datetime | None:
        """In a league that ends on a date, so that every match has its share of the time."""
        return self.stage_ends(match.round - AT_ONCE[self.row.pace])

    def entrant(self, user_id: int) -> EntrantRow | None:
        return next((entrant for entrant in self.row.entrants if entrant.user_id == user_id), None)

    def open_matches_of(self, entrant: EntrantRow) -> list[MatchRow | SittingRow]:
        return [row for row in self.being_played if entrant.seed in row.seeds]

    def may_come_back(self, entrant: EntrantRow) -> bool:
        """For a later round or, if they did not resign it, to a live game that is still on."""
        has_a_seat = (
            entrant.departure is Departure.LAPSED and self.row.pace is Pace.LIVE and self.open_matches_of(entrant)
        )
        has_left = entrant.departure in (Departure.CHOSEN, Departure.LAPSED)
        return self.running and self.has_rounds and has_left and (self.takes_entries or bool(has_a_seat))

    def has_matches_left(self, entrant: EntrantRow) -> bool:
        if self.has_rounds:
            return not self.in_last_round or any(entrant.seed in r.seeds and not r.verdict for r in self.this_round)
        return any(match.result is None and entrant.seed in match.seeds for match in self.matches)

    def is_still_in(self, entrant: EntrantRow) -> bool:
        """Whether they can still win, or have a match to play."""
        if entrant.withdrawn or not self.open:
            return False
        if self.in_lobby or not self.is_knockout:
            return True
        return all(m.result.winner == entrant.seed for m in self.matches if m.result and entrant.seed in m.seeds)

    def changed(self, needs_attention: bool = False) -> None:
        """Note that there is something new to show."""
        self.row.revision += 1
        self.needs_attention |= needs_attention

    def end(self, status: Status, ending: Ending) -> None:
        self.changed(needs_attention=self.running)
        self.row.status = status
        self.row.ending = ending
        self.row.ended_at = self.now
