"""`/leaderboard` and `/stats`."""

import asyncio
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from functools import partial
from typing import Any

import discord
from cachetools import LRUCache
from discord import SelectOption, app_commands
from discord.utils import format_dt

from bot.daily import month
from bot.daily.attempts import Attempts
from bot.engine.game import Refusal
from bot.engine.language import N_, tr, trn
from bot.engine.scene import Player
from bot.notices.outbox import Outbox
from bot.store import results, servers
from bot.store.audience import Viewer
from bot.store.database import Database
from bot.store.rows import PostKind, PostRow
from bot.tables.commands.lobbies import require_allowed
from bot.tables.results import careers, ladder, moderation
from bot.tournaments.repository import TournamentRepository
from bot.ui import audience
from bot.ui.address import Controls, Row
from bot.ui.client import Interaction
from bot.ui.delivery.courier import Poster
from bot.ui.game_ui import GameUIs
from bot.ui.interactions.press import Press
from bot.ui.interactions.router import route
from bot.ui.messages import month_words, rating_words
from bot.ui.messages import tournament_words as words
from bot.ui.messages.painter import Painter
from bot.ui.names import plain
from bot.ui.panel import Panel
from bot.ui.slash import in_dms, slash
from cogs.general.base import GeneralCog, find_game, require_sent
from renderers.kit import calendar, overview, standings

ALL_GAMES, MONTH = "*", ""
BETWEEN_SHARES = timedelta(hours=1)
TITLES = 5  # the latest, by name


@dataclass(eq=False)
class Standings(GeneralCog):
    scope = "standings"

    db: Database
    attempts: Attempts
    tournaments: TournamentRepository
    painter: Painter
    game_uis: GameUIs
    outbox: Outbox
    poster: Poster
    _shared_at: LRUCache[int, datetime] = field(default_factory=lambda: LRUCache(4096))
    """By channel, when the month's table was last shared there."""

    def __post_init__(self) -> None:
        self.outbox.undo_steps[PostKind.MONTH] = self._allow_sharing

    async def _allow_sharing(self, post: PostRow) -> None:
        self._shared_at.pop(post.channel_id, None)

    @slash("See this server's best players")
    @app_commands.describe(game=N_("For its ratings. This month's table across all games, if not given"))
    async def leaderboard(self, interaction: Interaction, game: str | None = None) -> None:
        await (self._leaders(Press.of(interaction), game) if game else self.this_month(Press.of(interaction)))

    @in_dms
    @slash("See your ladders, rating, wins, rivals and records")
    @app_commands.describe(
        game=N_("Your most played game and all your ladders, if not given"), player=N_("You, if not given")
    )
    async def stats(
        self, interaction: Interaction, game: str | None = None, player: discord.User | None = None
    ) -> None:
        await self._career(Press.of(interaction), game, (player or interaction.user).id)

    @leaderboard.autocomplete("game")
    @stats.autocomplete("game")
    async def _games(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        games = (game_ui.game for game_ui in self.game_uis.values())
        return [
            app_commands.Choice(name=g.title, value=g.name) for g in games if typed.casefold() in g.title.casefold()
        ]

    @route("month")
    async def this_month(self, press: Press) -> None:
        table = await month_words.table(self.db, _readers(press), self.outbox.clock(), press.user_id)
        ratings = self._switch("leaders", await results.most_rated(self.db, press.guild_id), MONTH)
        share = Row(Controls(self.scope).button("share", tr("Share")))
        await press.show(Panel([table, await self._if_unlisted(press), ratings, share]), self.scope)

    @route("share")
    async def share_month(self, press: Press) -> None:
        require_allowed(await servers.settings(self.db, press.guild_id), press.place)
        place, now = audience.where_to_post(press.interaction), self.outbox.clock()
        if abs(now - self._shared_at.get(place.channel_id, now - BETWEEN_SHARES)) < BETWEEN_SHARES:
            raise Refusal("This month's table was shared here within the last hour.", code="already_shared")
        self._shared_at[place.channel_id] = now
        post_id = await self.db.write(lambda s: self.outbox.post(s, PostKind.MONTH, 0, place, sender_id=press.user_id))
        await require_sent(self.poster, post_id)
        await press.clear_panel(self.scope)

    async def _if_unlisted(self, press: Press) -> str | None:
        is_unlisted = press.user_id in await moderation.unlisted(self.db, press.guild_id)
        return "-# " + tr("A server manager keeps you off this server's leaderboards.") if is_unlisted else None

    @route("leaders")
    async def other_leaders(self, press: Press) -> None:
        await self._leaders(press, press.values[0])

    @route("career")
    async def other_career(self, press: Press) -> None:
        await self._career(press, press.values[0], int(press.address.argument))

    async def _leaders(self, press: Press, wanted: str) -> None:
        rated = await results.most_rated(self.db, press.guild_id)
        game_ui = find_game(self.game_uis, wanted)
        leaders = await careers.leaderboard(self.db, press.guild_id, game_ui.game.name, press.user_id)
        if not leaders:
            none = N_("Nobody has a rating in {game} here yet.")
            why = tr("Ratings come from games between people. `/help` says which of them count.")
            raise Refusal(f"{tr(none, game=game_ui.game.title)} {why}", code="no_ratings")
        picture = await self.painter.draw(standings.leaderboard, game_ui.renderer, game_ui.game.title, leaders)
        note = f"-# {rating_words.provisional()}" if any(each.place is None for each in leaders) else None
        others = self._switch("leaders", rated, game_ui.game.name)
        back = Row(Controls(self.scope).button("month", tr("This month")))
        await press.show(Panel([picture, note, await self._if_unlisted(press), others, back]), self.scope)

    async def _career(self, press: Press, wanted: str | None, user_id: int) -> None:
        if press.place.is_dm and user_id != press.user_id:
            raise Refusal("In a DM I show only your own results. Ask about others in a server.", code="needs_server")
        seats = await results.seats_at_games_of(self.db, press.viewer, user_id)
        own = [seat for seat in seats if seat.user_id == user_id]
        played = [game for game, _ in Counter(seat.game for seat in own).most_common()]
        game_ui = find_game(self.game_uis, wanted) if wanted and wanted != ALL_GAMES else None
        entry = await self.attempts.latest_entry(user_id, press.guild_id)
        titles = await self._titles(press, user_id)
        daily = Controls(self.scope).button("habit", tr("Daily streak and calendar"), user_id, emoji="📅")
        if press.place.is_dm and not played:  # their ladders and streak are the same everywhere
            game_ui, wanted = None, ALL_GAMES
        elif titles and not played:
            await press.show(Panel([titles, Row(daily) if entry else None]), self.scope)
            return
        elif entry and not played and not game_ui:
            await self._habit(press, user_id)
            return
        elif not played or (game_ui and game_ui.game.name not in played):
            raise Refusal(
                _nothing_played(user_id == press.user_id, game_ui.game.title if game_ui else None), code="no_games"
            )
        named = own[-1] if own else press.person
        player = Player(named.name, named.username)
        pictures = []
        if wanted != ALL_GAMES:
            game_ui = game_ui or find_game(self.game_uis, played[0])
            career = await asyncio.to_thread(careers.career, game_ui.game, user_id, seats)
            pictures.append(partial(standings.stats, game_ui.renderer, game_ui.game.title, player, career))
        if wanted in (None, ALL_GAMES):
            pictures.append(partial(overview.picture, player, await self._entries(user_id, seats)))
        menu = self._switch("career", played, game_ui.game.name if game_ui and wanted else ALL_GAMES, user_id)
        await press.show(
            Panel([*await self.painter.finish(pictures), titles, menu, Row(daily) if entry else None]), self.scope
        )

    async def _titles(self, press: Press, user_id: int) -> str | None:
        won = await self.tournaments.titles(press.viewer, user_id)
        lines = [
            f"- {plain(words.title(each))} · {format_dt(each.row.ended_at or each.now, 'D')}" for each in won[:TITLES]
        ]
        count = trn("{count} tournament title", "{count} tournament titles", len(won))
        crown = [] if press.place.is_dm else await self._crown(press, user_id)
        return "\n".join([*crown, *([f"🏆 **{count}**", *lines] if won else [])]) or None

    async def _crown(self, press: Press, user_id: int) -> list[str]:
        last = await month.table(self.db, _readers(press), self.outbox.clock(), last_month=True)
        return [month_words.title(last)] if any(line.user_id == user_id for line in last.winners) else []

    @route("habit")
    async def other_month(self, press: Press) -> None:
        user_id, _, month = press.address.argument.partition(" ")
        await self._habit(press, int(user_id), date.fromisoformat(month) if month else None)

    @route("overview")
    async def all_games(self, press: Press) -> None:
        await self._career(press, ALL_GAMES, int(press.address.argument))

    async def _habit(self, press: Press, user_id: int, month: date | None = None) -> None:
        entry = await self.attempts.latest_entry(user_id, press.guild_id)
        if entry is None:
            raise Refusal("There is no daily puzzle to show for them in this server.", code="no_daily")
        habit = await self.attempts.habit(user_id, await self.attempts.calendar(press.guild_id, user_id))
        month = (month or habit.today).replace(day=1)
        picture = await self.painter.draw(calendar.picture, Player(entry.name, entry.username), habit, month)
        before, after = month - timedelta(days=1), (month + timedelta(days=31)).replace(day=1)
        controls = Controls(self.scope)
        buttons = Row(
            controls.button(
                "habit", tr("Earlier"), f"{user_id} {before}", disabled=before < min(habit.over_par, default=month)
            ),
            controls.button("habit", tr("Later"), f"{user_id} {after}", disabled=after > habit.today),
        )
        if await results.seats_at_games_of(self.db, press.viewer, user_id):
            buttons.add_item(controls.button("overview", tr("Games"), user_id))
        await press.show(Panel([picture, buttons]), self.scope)

    async def _entries(self, user_id: int, seats: Sequence[Any]) -> list[overview.Entry]:
        beaten = await ladder.beaten_by(self.db, user_id)
        return [
            overview.Entry(
                game_ui.game.title,
                game_ui.renderer,
                await asyncio.to_thread(careers.career, game_ui.game, user_id, seats),
                game_ui.game.levels,
                beaten.get(name),
            )
            for name, game_ui in self.game_uis.items()
        ]

    def _switch(self, verb: str, games: Iterable[str], current: str, argument: object = "") -> Row | None:
        game_uis = (self.game_uis[name] for name in games if name != current and name in self.game_uis)
        options = [
            SelectOption(label=game_ui.game.title, value=game_ui.game.name, emoji=game_ui.emoji) for game_ui in game_uis
        ]
        if verb == "career" and current != ALL_GAMES:
            options.append(SelectOption(label=tr("All games and ladders"), value=ALL_GAMES))
        placeholder = tr("One game's records…") if current == ALL_GAMES else tr("Another game…")
        placeholder = tr("One game's ratings…") if current == MONTH else placeholder
        return Controls(self.scope).menu(verb, placeholder, options, argument) if options else None


def _nothing_played(is_own: bool, game: str | None) -> str:
    if game and is_own:
        return tr("You have not finished a game of {game} here yet.", game=game)
    if game:
        return tr("They have not finished a game of {game} in this server yet.", game=game)
    if is_own:
        return tr("You have not finished a game in this server yet.")
    return tr("They have not finished a game in this server yet.")


def _readers(press: Press) -> Viewer:
    """The month's table is the same for everyone in a channel, so that what is shared is what was seen."""
    return audience.readers_of(press.interaction.client, press.guild_id, press.place.channel_id)
