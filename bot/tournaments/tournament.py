"""A loaded tournament: its rows, its game, and the moment at which it is being looked at."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from bot.engine.codec import codec_for
from bot.engine.game import AnyGame
from bot.engine.language import tr
from bot.engine.matches import Format, Key, Line, Match, Result, Verdict
from bot.engine.names import told_apart, visible_name
from bot.engine.scene import Player
from bot.store.places import Place
from bot.store.rows import OPEN, Departure, Ending, EntrantRow, MatchRow, Pace, Status, TournamentRow
from bot.tournaments import knockout, league

TELLING_LETTERS = 14
"""What is left of a name in the roster of a full lobby."""
AT_ONCE = {Pace.LIVE: 1, Pace.ASYNC: 3}
"""How many of a league's matches one person has at a time."""


@dataclass
class Tournament:
    row: TournamentRow
    game: AnyGame
    now: datetime
    needs_attention: bool = False
    """The change in hand is one that people who have looked away should notice."""
    ended_by: int | None = None
    """The person who cancels it in the change in hand."""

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
    def sizes(self) -> range:
        return knockout.SIZES if self.is_knockout else league.SIZES

    @property
    def size(self) -> int:
        return len(self.row.entrants) + self.row.computers

    @property
    def full_size(self) -> int:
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
        results = {key: Result(row.winner, row.verdict) for key, row in self.match_rows.items() if row.verdict}
        return (knockout.matches if self.is_knockout else league.matches)(self.size, results)

    @property
    def match_rows(self) -> dict[Key, MatchRow]:
        return {(row.round, row.slot): row for row in self.row.matches}

    @property
    def being_played(self) -> list[MatchRow]:
        return [row for row in self.row.matches if row.is_open]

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
    def next_to_open(self) -> Match | None:
        """The first whose players are both free. A computer always is."""
        entrants, playing = self.entrants, self.being_played
        busy = Counter(seed for row in playing for seed in row.seeds if entrants[seed].level is None)
        opened = {(row.round, row.slot) for row in playing}
        waiting = (match for match in self.matches if match.is_due and match.key not in opened)
        return next((m for m in waiting if all(busy[seed] < AT_ONCE[self.row.pace] for seed in m.seeds)), None)

    def entrant(self, user_id: int) -> EntrantRow | None:
        return next((entrant for entrant in self.row.entrants if entrant.user_id == user_id), None)

    def open_matches_of(self, entrant: EntrantRow) -> list[MatchRow]:
        return [row for row in self.being_played if entrant.seed in row.seeds]

    def has_matches_left(self, entrant: EntrantRow) -> bool:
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
