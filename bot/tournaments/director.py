"""What a tournament does by itself: it starts on time, opens its matches, and takes their results."""

from collections.abc import Awaitable, Callable
from datetime import timedelta
from functools import partial

from sqlmodel import Session

from bot.engine.matches import Match
from bot.notices.outbox import Outbox
from bot.store import servers
from bot.store.places import Place
from bot.store.rows import Departure, Ending, MatchRow, Pace, PostKind, SittingRow, Status, TimerRow
from bot.store.timers import Timers
from bot.tables.changes.matches import Computer
from bot.tables.commands.matches import Matches, MatchRequest
from bot.tables.results import ratings
from bot.tables.table import Person, Table
from bot.tournaments import entries, news, progress, rounds
from bot.tournaments.repository import TIMER, NoSuchTournament, TournamentRepository
from bot.tournaments.tournament import Tournament

SPACING = timedelta(seconds=3)
"""Between matches. Each is a thread, a table and a ping, and Discord allows a channel five messages in five seconds."""
TOO_LATE = timedelta(minutes=15)
"""A live tournament does not start by itself this long after its time, as its players will have gone."""
GIVE_UP_AFTER = timedelta(days=7)
"""For which a match's table cannot be shown anywhere."""

MakeThread = Callable[[Tournament, Match | SittingRow], Awaitable[int | None]]
"""The face's way to give a match a place of its own."""


class Director:
    def __init__(
        self, repository: TournamentRepository, tables: Matches, timers: Timers, outbox: Outbox, make_thread: MakeThread
    ) -> None:
        self._repository = repository
        self._tables = tables
        self._timers = timers
        self._outbox = outbox
        self._make_thread = make_thread
        timers.handle(TIMER, self._on_timer, may_fire_early=True)
        tables.watch(on_end=self._record, on_pause=self._wake, on_forfeit=self._note_forfeits)

    def _record(self, session: Session, tournament_id: int, table: Table) -> None:
        self._repository.update_in(session, tournament_id, lambda _, t: progress.record(t, table), table.now)

    def _note_forfeits(self, session: Session, tournament_id: int, table: Table) -> None:
        self._repository.update_in(session, tournament_id, lambda _, t: rounds.note_forfeits(t, table), table.now)

    def _wake(self, session: Session, tournament_id: int, table: Table) -> None:
        self._timers.set(session, TIMER, tournament_id, table.row.guild_id, table.now)

    async def _on_timer(self, timer: TimerRow) -> None:
        try:
            tournament = await self._repository.load(timer.subject)
        except NoSuchTournament:
            await self._timers.clear(timer)
            return
        is_stuck = await self._tend_tables(tournament)
        opened: list[tuple[Match | SittingRow, Table]] = []

        def edit(session: Session, latest: Tournament) -> None:
            opened.clear()
            if latest.in_lobby:
                self._start_or_close(session, latest)
            if latest.running:
                _note_if_stuck(latest, is_stuck)
                _note_leavers(latest, tournament)
                _end_the_break(latest)
                progress.settle(latest)
            if latest.running and _may_open(latest) and (match := latest.next_to_open):
                opened.append((match, self._open(session, latest, match)))

        tournament = await self._repository.update(tournament.id, edit)
        for match, table in opened:  # after a crash here, the table's own timer shows it where it is
            is_homeless = table.row.channel_id == tournament.row.channel_id
            thread = await self._make_thread(tournament, match) if is_homeless else None
            await self._tables.show(table.id, tournament.place.thread(thread) if thread else None)
            if not await self._tables.paused([table.id]):  # which has set the timer, and a change would put that off
                await self._repository.update(tournament.id, lambda _, latest: latest.changed())  # to link to it

    def _start_or_close(self, session: Session, tournament: Tournament) -> None:
        """If it cannot start at its time, it waits for the organiser. A weekly one that too few have joined stops."""
        row = tournament.row
        if row.remind_at and row.remind_at <= tournament.now:
            news.remind(session, self._outbox, tournament)
        if row.starts_at and row.starts_at <= tournament.now:
            is_too_late = row.pace is Pace.LIVE and tournament.now - row.starts_at > TOO_LATE
            row.starts_at = None
            tournament.changed()
            why_not = entries.why_not_start(tournament)
            if not (is_too_late or why_not):
                start(session, tournament)
            elif why_not and tournament.is_a_repeat:
                tournament.end(Status.CLOSED, Ending.DESERTED)
            elif row.organiser_id:
                self._outbox.notify(
                    session,
                    row.organiser_id,
                    PostKind.MISSED_START,
                    tournament.id,
                    tournament.place,
                    expires_at=row.closes_at,
                )
        elif row.closes_at <= tournament.now:
            tournament.end(Status.CLOSED, Ending.EXPIRED)

    async def _tend_tables(self, tournament: Tournament) -> bool:
        """End those that are no longer wanted, and bring back any that has lost its thread. Says if one is paused."""
        entrants = tournament.entrants
        for row in tournament.being_played:
            assert row.table_id is not None
            gone = tournament.leavers_at(row)
            if not tournament.running:
                await self._tables.call_off(row.table_id)
            elif gone:
                by_choice = all(entrants[seed].departure is Departure.CHOSEN for seed in gone.values())
                await self._tables.concede(row.table_id, gone, by_choice and (len(gone) == 1 or len(row.seeds) > 2))
            elif tournament.time_is_up:
                await self._tables.stop(row.table_id)
        paused = await self._tables.paused([row.table_id or 0 for row in tournament.being_played])
        for table_id, channel_id in paused.items():
            if channel_id != tournament.row.channel_id:
                await self._tables.show(table_id, tournament.place)
        return bool(paused)

    def _open(self, session: Session, tournament: Tournament, match: Match | SittingRow) -> Table:
        own = tournament.row
        row: MatchRow | SittingRow
        if isinstance(match, SittingRow):
            row, game, is_replay = match, tournament.catalogue[match.game], False
            earlier = [each.channel_id for each in own.sittings if each.slot == row.slot and each.channel_id]
            channel_id = earlier[-1] if earlier else None
        else:
            row = progress.row_for(tournament, match)
            game, is_replay, channel_id = tournament.game, row.is_replay, row.channel_id
        request = MatchRequest(
            tournament.id,
            2 * (64 * row.round + row.slot) + is_replay,  # no round has 64 tables
            game,
            tournament.options_for(game.name),
            own.pace,
            tournament.turn_seconds,
            Place.of(own.guild_id, channel_id or own.channel_id, own.audience_id),
            tuple(map(partial(_player, tournament), row.seeds)),
            is_brisk=tournament.has_rounds and own.pace is Pace.LIVE,
            ends_by=tournament.stage_ends(row.round),
        )
        table = self._tables.open(session, request, tournament.now)
        row.table_id = table.id
        row.is_open = True
        own.next_open_at = tournament.now + SPACING
        tournament.changed()
        return table


def start(session: Session, tournament: Tournament) -> None:
    users = [entrant.user_id for entrant in tournament.row.entrants if entrant.user_id]
    if tournament.is_night and tournament.in_lobby:
        off = servers.settings_in(session, tournament.guild_id).games_off
        entries.keep_games(
            tournament, [name for name in tournament.row.games if name not in off] or tournament.row.games
        )
    seeding = (
        {} if tournament.is_night else ratings.of_people(session, tournament.guild_id, tournament.game.name, users)
    )
    entries.start(tournament, seeding)


def _note_leavers(tournament: Tournament, tended: Tournament) -> None:
    """Those who had withdrawn when its tables were `tended` are now out of their games."""
    taken_out = {row.table_id: tended.leavers_at(row).values() for row in tended.being_played}
    for row in tournament.this_round:
        row.gone = sorted({*row.gone, *taken_out.get(row.table_id, ())})


def _end_the_break(tournament: Tournament) -> None:
    row = tournament.row
    if row.break_until and row.break_until <= tournament.now:
        row.break_until = None
        tournament.changed()


def _note_if_stuck(tournament: Tournament, is_stuck: bool) -> None:
    row = tournament.row
    row.stuck_since = (row.stuck_since or tournament.now) if is_stuck else None
    if row.stuck_since and tournament.now - row.stuck_since >= GIVE_UP_AFTER:
        tournament.end(Status.CLOSED, Ending.CALLED_OFF)


def _may_open(tournament: Tournament) -> bool:
    """A wait of more than the spacing means that the host's clock has gone back."""
    moment = tournament.row.next_open_at
    return moment is None or not tournament.now < moment <= tournament.now + SPACING


def _player(tournament: Tournament, seed: int | None) -> Person | Computer:
    if seed is None:
        return Computer("", tournament.row.level)
    entrant = tournament.entrants[seed]
    if entrant.level:
        return Computer(entrant.name, entrant.level)
    assert entrant.user_id is not None
    return Person(entrant.user_id, entrant.name, entrant.username)
