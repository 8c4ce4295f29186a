"""A loaded table: its rows, its game, and the moment at which it is being looked at."""

from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import Any, NewType

from bot.engine.codec import Codec, codec_for
from bot.engine.game import Game, Outcome, Refusal
from bot.engine.language import tr
from bot.engine.names import told_apart, visible_name
from bot.engine.scene import Player
from bot.notices.approaches import Bar
from bot.store.places import NO_SERVER, Place
from bot.store.rows import OPEN, Ending, MoveRow, Pace, PlaceKind, Reach, SeatRow, Status, TableRow
from bot.tables.policies import MATCH, ORDINARY, PRIVATE, PUZZLE, RETRY, ROUND, Policy

# Shared code only passes these from one of a game's methods to another, and mypy sees that it looks into none.
GameOptions = NewType("GameOptions", object)
GameState = NewType("GameState", object)
GameView = NewType("GameView", object)


@dataclass(frozen=True)
class Person:
    id: int
    name: str
    username: str


@dataclass
class Table:
    row: TableRow
    game: Game[GameOptions, GameState, object, Any, GameView]
    now: datetime
    new_moves: list[MoveRow] = field(default_factory=list)
    needs_attention: bool = False
    """The change in hand is one that people who have looked away should notice."""
    catching_up: bool = False
    """The change in hand fell due during an outage, as many others may have."""
    clock_stepped_back: bool = False
    """The host's clock has gone back since the last change, so whatever waits for a moment would wait too long."""
    left_alone: dict[int, Bar] = field(default_factory=dict)
    """By seat, those whom the change in hand would have pinged but may not."""

    @property
    def id(self) -> int:
        assert self.row.id is not None
        return self.row.id

    @property
    def seats(self) -> list[SeatRow]:
        return self.row.seats

    @property
    def codec(self) -> Codec:
        return codec_for(self.game)

    @cached_property
    def options(self) -> GameOptions:
        return GameOptions(self.codec.options.load(self.row.options, self.row.format))

    @cached_property
    def state(self) -> GameState:
        assert self.row.state is not None
        return GameState(self.codec.state.load(self.row.state, self.row.format))

    @property
    def sides(self) -> tuple[int, ...]:
        return self.game.sides(self.options, len(self.seats))

    @property
    def live(self) -> bool:
        return self.row.pace is Pace.LIVE

    @property
    def playing(self) -> bool:
        return self.row.status is Status.PLAYING

    @property
    def open(self) -> bool:
        return self.row.status in OPEN

    @property
    def came_to_nothing(self) -> bool:
        """Whether it is a lobby that was given up with nobody else in it."""
        was_given_up = self.row.ending in (Ending.CANCELLED, Ending.DESERTED)
        return was_given_up and self.row.state is None and len(self.people) <= 1

    @property
    def has_rematch(self) -> bool:
        return self.policy.has_host and (self.row.status is Status.FINISHED or self.row.ending is Ending.ABORTED)

    @property
    def paused(self) -> bool:
        return self.row.reach is Reach.PAUSED

    @property
    def people(self) -> list[SeatRow]:
        """The seats of those who have sat down and not resigned."""
        return [seat for seat in self.seats if seat.user_id and seat.left is None and not seat.invited]

    @property
    def host(self) -> SeatRow:
        """Of the people in a lobby, the first to have sat down."""
        return min(self.people, key=lambda seat: seat.arrival)

    @property
    def solo(self) -> bool:
        return len(self.people) == 1

    @property
    def guild_id(self) -> int:
        return self.row.guild_id or NO_SERVER

    @property
    def place(self) -> Place:
        """Of a table that has a message."""
        return Place.of(self.guild_id, self.row.channel_id, self.row.audience_id)

    @property
    def in_dm(self) -> bool:
        return self.row.place is PlaceKind.DM

    @property
    def is_retry(self) -> bool:
        return self.row.retry_of is not None

    @property
    def has_message(self) -> bool:
        return self.row.place is not PlaceKind.NONE

    @property
    def is_puzzle(self) -> bool:
        return self.row.puzzle_day is not None

    @property
    def is_match(self) -> bool:
        """Whether it is part of a tournament."""
        return self.row.tournament_id is not None

    @property
    def policy(self) -> Policy:
        if self.is_match:
            return ROUND if self.row.is_brisk else MATCH
        if not self.has_message:
            return RETRY if self.is_retry else PUZZLE
        return PRIVATE if self.in_dm else ORDINARY

    @property
    def bell_has_rung(self) -> bool:
        return self.row.ends_by is not None and self.row.bell_at is None

    @property
    def has_clock(self) -> bool:
        """Whether anybody is kept waiting by a turn. A race has no turns."""
        return not self.game.race and (self.policy.needs_result or not self.solo)

    @property
    def is_rated(self) -> bool:
        """Not if it started unrated or with a computer, a move was taken back, or the bell came before any loss.

        A stand-in changes nothing.
        """
        had_computers = any(seat.level and seat.left is None for seat in self.seats)
        was_cut_short = self.row.ending is Ending.BELL and not self.losers
        return self.policy.is_rated and not (self.row.unrated or self.row.undone or had_computers or was_cut_short)

    @property
    def may_slow_down(self) -> bool:
        is_in_a_server = self.row.place is PlaceKind.SERVER
        return self.live and is_in_a_server and not (self.game.race or self.policy.needs_result)

    @property
    def may_end_unscored(self) -> bool:
        """By agreement. A computer cannot agree for a tournament."""
        return not (self.policy.needs_result and self.solo)

    @property
    def names(self) -> list[str]:
        """What to call each seat. A seat's own `name` may be blank, or the same as another's."""
        return told_apart([Player(self.name_of(seat), seat.username) for seat in self.seats])

    def name_of(self, seat: SeatRow) -> str:
        if self.is_puzzle and seat.number and self.game.puzzles:
            return tr(self.game.puzzles.other_seat)
        return visible_name(seat.name, seat.username) if seat.name or seat.user_id else tr("Former player")

    @property
    def players(self) -> tuple[Player, ...]:
        named = zip(self.names, self.seats, strict=True)
        return tuple(Player(name, seat.username, seat.left is not None) for name, seat in named)

    @property
    def outcome(self) -> Outcome | None:
        """The result that every account must give. It is the game's own, unless somebody resigned."""
        if self.row.status is not Status.FINISHED:
            return None
        own = self.game.outcome(self.state)
        ranks = tuple(seat.rank or 1 for seat in self.seats)
        return Outcome(ranks, own.reason if own else self.row.ending or Ending.RESIGNED, self.sides)

    @property
    def overruled(self) -> bool:
        """Whether the game's own winners are not the table's, because a stand-in was among them."""
        own = self.game.outcome(self.state)
        if own is None or self.outcome is None:
            return False
        return {self.sides[seat] for seat in own.winners} != {self.sides[seat] for seat in self.outcome.winners}

    @property
    def contenders(self) -> list[SeatRow]:
        """The seats that can still win: neither resigned nor knocked out."""
        out = self.game.knocked_out(self.state)
        return [seat for seat in self.seats if seat.left is None and seat.number not in out]

    @property
    def losers(self) -> list[SeatRow]:
        """The seats that are out of the game, unless they left before it had really begun."""
        still_in = {seat.number for seat in self.contenders}
        return [seat for seat in self.seats if seat.number not in still_in and not seat.left_early]

    def stands(self, move: int) -> bool:
        """Whether a move has not been taken back."""
        return not any(first <= move < record for first, record in self.row.undone)

    def player_of(self, seat: SeatRow) -> SeatRow:
        """The seat of whoever makes this seat's decisions."""
        return seat if seat.stand_in is None else self.seats[seat.stand_in]

    def is_computers(self, seat: SeatRow) -> bool:
        return self.player_of(seat).level is not None

    def own_seat(self, user_id: int) -> SeatRow | None:
        return next((seat for seat in self.people if seat.user_id == user_id), None)

    def require_open(self) -> None:
        if not self.open:
            raise Refusal("That table has already ended.", code="table_ended")

    def require_seat(self, user_id: int) -> SeatRow:
        """The person's own seat at a game in progress."""
        if self.row.status is Status.LOBBY:
            raise Refusal("This game has not started yet. The host starts it from the lobby.", code="not_started")
        if self.is_puzzle and not (self.playing and self.own_seat(user_id)):
            raise Refusal("That try is over. `/daily` shows your result, or today's puzzle.", code="try_over")
        if not self.playing:
            raise Refusal(
                "This game is over. Start another with `/{game} play`.", game=self.game.name, code="game_over"
            )
        seat = self.own_seat(user_id)
        if seat is None:
            raise Refusal(
                "You are not playing at this table, but you are welcome to watch. "
                "Start a game of your own with `/{game} play`.",
                game=self.game.name,
                code="not_playing",
            )
        return seat

    def seat_to_play(self, user_id: int) -> SeatRow:
        """Of the seats that a person plays, the one waited on, or else their own."""
        own = self.require_seat(user_id)
        return next((seat for seat in self.seats if seat.waiting and self.player_of(seat) is own), own)

    def waits_on(self, user_id: int) -> bool:
        own = self.own_seat(user_id)
        return any(seat.waiting and self.player_of(seat) is own for seat in self.seats)

    def changed(self, needs_attention: bool = False) -> None:
        """Note that there is something new to show."""
        self.row.revision += 1
        self.needs_attention |= needs_attention

    def move_to(self, place: Place) -> None:
        self.row.channel_id = place.channel_id
        self.row.audience_id = place.audience_id
        self.changed(needs_attention=True)

    def touch(self, seat: SeatRow | None = None) -> None:
        """Note that a person has done something."""
        self.row.touched_at = self.now
        self.row.last_actor = seat.number if seat else None
        for each in self.seats:
            each.silent = False
        if seat:
            seat.absent = False
            seat.present_at = self.now
