"""What a face may ask of a tournament. Each command commits once, and returns or raises `Refusal`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from sqlalchemy.exc import IntegrityError
from sqlmodel import Session, col, select

from bot.engine.codec import codec_for
from bot.engine.game import AnyGame, Level, Refusal
from bot.engine.language import N_
from bot.engine.matches import Format
from bot.engine.rivals import known_level
from bot.store import servers
from bot.store.database import Database, put
from bot.store.places import Place
from bot.store.rows import OPEN, Pace, ServerRow, TournamentRow
from bot.tables import aim_aid
from bot.tables.changes.clocks import USUAL_TURN
from bot.tables.commands.lobbies import require_allowed
from bot.tables.commands.matches import Matches
from bot.tournaments import director, entries
from bot.tournaments.entries import Asker
from bot.tournaments.repository import TournamentRepository
from bot.tournaments.tournament import Tournament

PER_SERVER, PER_ORGANISER = 12, 3  # open at once
FURTHEST_START = timedelta(days=60)


@dataclass(frozen=True)
class Plan:
    """A tournament to create. What is left as None is taken from the server's settings."""

    game: str
    options: object
    kind: Format = Format.KNOCKOUT
    pace: Pace | None = None
    turn_seconds: int | None = None
    name: str = ""
    starts_at: datetime | None = None
    previous_id: int | None = None
    games: Sequence[str] = ()
    """For a night. Those that the server has switched off are left out."""
    rounds: int | None = None
    days: int | None = None
    weekly_zone: str | None = None


def require_start_in_range(starts_at: datetime, now: datetime) -> None:
    if not now < starts_at <= now + FURTHEST_START:
        raise Refusal(
            "The start must be in the future, and within {days} days.",
            days=FURTHEST_START.days,
            code="start_out_of_range",
        )


class AlreadyRunAgain(Refusal):
    def __init__(self, tournament_id: int) -> None:
        super().__init__(N_("That tournament is already open. `/tournament list` leads to it."))
        self.tournament_id = tournament_id


class TournamentCommands:
    def __init__(self, db: Database, repository: TournamentRepository, tables: Matches) -> None:
        self._db = db
        self._tables = tables
        self._repository = repository

    async def create(self, asker: Asker, plan: Plan, place: Place, key: int) -> Tournament:
        game, now = self._repository.games[plan.game], self._repository.clock()
        server = await servers.settings(self._db, place.guild_id)
        is_night, games = plan.kind is Format.NIGHT, [name for name in plan.games if name not in server.games_off]
        require_allowed(server, place, None if is_night else game)
        if is_night and not games:
            raise Refusal("A night needs at least one game that is switched on here.", code="no_games")
        if server.managers_organise and not asker.is_manager:
            raise Refusal("In this server, only a server manager can create a tournament.", code="managers_only")
        pace = _pace(plan, game, server)
        if plan.starts_at:
            require_start_in_range(plan.starts_at, now)
        row = Tournament.new_row(
            now,
            plan.starts_at,
            opening_key=key,
            guild_id=place.guild_id,
            channel_id=place.channel_id,
            audience_id=place.audience_id,
            organiser_id=asker.person.id,
            name=plan.name,
            kind=plan.kind,
            game=game.name,
            games=games,
            aim_aid=server.aim_aid,
            rounds=plan.rounds,
            days=plan.days,
            format=game.format,
            options=codec_for(game).options.dump(aim_aid.with_servers_default(game, plan.options, server)),
            pace=pace,
            turn_seconds=plan.turn_seconds or server.turn_seconds or int(USUAL_TURN.total_seconds()),
            level=known_level(game, Level.NORMAL),
            previous_id=plan.previous_id,
            weekly_zone=plan.weekly_zone,
        )

        def add(session: Session) -> Tournament:
            put(session, ServerRow, guild_id=place.guild_id, removed_at=None)
            _require_room(session, asker, plan)
            return self._repository.add(session, row, now, asker.is_manager)

        try:
            return await self._db.write(add)
        except IntegrityError:
            raise Refusal(
                "That tournament is already open. `/tournament list` leads to it.", code="already_open"
            ) from None

    async def run_again(self, asker: Asker, tournament_id: int, place: Place, key: int) -> Tournament:
        """The same game and settings, with whoever asks as its organiser."""
        old = await self._repository.load(tournament_id, asker.guild_id)
        if old.open:
            raise Refusal("This tournament is not over yet.", code="not_over")
        row = old.row
        plan = Plan(row.game, old.options, row.kind, row.pace, row.turn_seconds, row.name, previous_id=old.id)
        plan = replace(plan, games=row.games, rounds=row.rounds, days=row.days)
        return await self.create(asker, plan, place, key)

    async def join(self, asker: Asker, tournament_id: int) -> Tournament:
        """Someone who went away takes their seat back, if their game is still on."""
        tournament = await self._change(asker, tournament_id, lambda t: entries.join(t, asker.person))
        entrant = tournament.entrant(asker.person.id)
        for row in tournament.open_matches_of(entrant) if entrant else ():
            await self._tables.come_back(row.table_id or 0, asker.person.id)
        return tournament

    async def leave(self, asker: Asker, tournament_id: int) -> Tournament:
        """Before the start only, so that a press that comes late gives nothing away."""

        def edit(tournament: Tournament) -> None:
            if tournament.running:
                raise Refusal(
                    "This tournament has already started. To withdraw, open its Menu.", code="already_started"
                )
            entries.leave(tournament, asker.person.id)

        return await self._change(asker, tournament_id, edit)

    async def withdraw(self, asker: Asker, tournament_id: int) -> Tournament:
        return await self._change(asker, tournament_id, lambda t: entries.leave(t, asker.person.id))

    async def remove(self, asker: Asker, tournament_id: int, user_id: int) -> Tournament:
        return await self._change(asker, tournament_id, lambda t: entries.remove(t, asker, user_id))

    async def set_computers(
        self, asker: Asker, tournament_id: int, number: int | None = None, level: Level | None = None
    ) -> Tournament:
        return await self._change(asker, tournament_id, lambda t: entries.set_computers(t, asker, number, level))

    async def set_games(self, asker: Asker, tournament_id: int, names: Sequence[str]) -> Tournament:
        off = (await servers.settings(self._db, asker.guild_id)).games_off
        allowed = [name for name in self._repository.games if name in names and name not in off]
        return await self._change(asker, tournament_id, lambda t: entries.set_games(t, asker, allowed))

    async def set_weekly(self, asker: Asker, tournament_id: int, on: bool) -> Tournament:
        zone = (await servers.settings(self._db, asker.guild_id)).timezone if on else None
        return await self._change(asker, tournament_id, lambda t: entries.set_weekly(t, asker, zone))

    async def finish(self, asker: Asker, tournament_id: int) -> Tournament:
        return await self._change(asker, tournament_id, lambda t: entries.finish(t, asker))

    async def start(self, asker: Asker, tournament_id: int) -> Tournament:
        def edit(session: Session, tournament: Tournament) -> None:
            entries.require_organiser(tournament, asker)
            director.start(session, tournament)

        return await self._repository.update(tournament_id, edit, asker.guild_id)

    async def cancel(self, asker: Asker, tournament_id: int) -> Tournament:
        return await self._change(asker, tournament_id, lambda t: entries.cancel(t, asker))

    async def bump(self, asker: Asker, tournament_id: int, place: Place | None = None) -> Tournament:
        """Have it shown afresh: where it is or, if the face cannot post there, at `place`."""
        server = await servers.settings(self._db, asker.guild_id)

        def edit(tournament: Tournament) -> None:
            entries.require_open(tournament)
            if not (tournament.entrant(asker.person.id) or entries.may_organise(tournament, asker)):
                raise Refusal(
                    "Only its players, its organiser or a server manager can bump a tournament.", code="may_not_bump"
                )
            if place:
                require_allowed(server, place)
                tournament.row.channel_id = place.channel_id
                tournament.row.audience_id = place.audience_id
            tournament.changed(needs_attention=True)

        return await self._change(asker, tournament_id, edit)

    async def forget(self, user_id: int) -> None:
        """Withdraw a person from everything, and blank all that names them."""
        for tournament in await self._repository.knowing(user_id):
            await self._repository.update(tournament.id, lambda _, latest: entries.forget(latest, user_id))

    async def _change(self, asker: Asker, tournament_id: int, edit: Callable[[Tournament], None]) -> Tournament:
        return await self._repository.update(tournament_id, lambda _, tournament: edit(tournament), asker.guild_id)


def _pace(plan: Plan, game: AnyGame, server: ServerRow) -> Pace:
    if plan.kind is Format.NIGHT:
        return Pace.LIVE
    if plan.days and plan.kind is Format.KNOCKOUT:
        raise Refusal("A knockout cannot end on a date. `days` is for a league or a Swiss.", code="wrong_option")
    if plan.days and plan.pace is Pace.LIVE:
        raise Refusal("`days` is for slow games. Leave out either it or `pace`.", code="wrong_option")
    if plan.rounds and plan.kind is not Format.SWISS:
        raise Refusal("`swiss_rounds` is only for a Swiss. Leave it out.", code="wrong_option")
    pace = Pace.ASYNC if plan.days else plan.pace
    if game.race and pace is Pace.ASYNC:
        raise Refusal("{game} is a race, so it can only be played live.", game=game.title, code="live_only")
    return Pace.LIVE if game.race else pace or server.pace


def _require_room(session: Session, asker: Asker, plan: Plan) -> None:
    here = TournamentRow.guild_id == asker.guild_id, col(TournamentRow.status).in_(OPEN)
    others = session.exec(
        select(TournamentRow.id, TournamentRow.organiser_id, TournamentRow.previous_id).where(*here)
    ).all()
    for other_id, _, previous_id in others:
        if other_id and previous_id and previous_id == plan.previous_id:
            raise AlreadyRunAgain(other_id)
    if len(others) >= PER_SERVER:
        raise Refusal(
            "A server can have {most} tournaments at once. Finish or cancel one first.",
            most=PER_SERVER,
            code="too_many_tournaments",
        )
    if sum(organiser == asker.person.id for _, organiser, _ in others) >= PER_ORGANISER and not asker.is_manager:
        raise Refusal(
            "You can organise {most} tournaments at once. Finish or cancel one first.",
            most=PER_ORGANISER,
            code="organises_too_many",
        )
