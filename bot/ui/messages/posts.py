"""What posts and notices say, apart from the daily's. Each is written when it is sent, from what is true then."""

from collections.abc import Callable
from datetime import timedelta

import discord
from discord import ButtonStyle

from bot.engine.language import public_button, tr
from bot.engine.phrases import duration, listed
from bot.store import servers
from bot.store.database import Database
from bot.store.rows import PostRow, Status
from bot.tables.changes import seating
from bot.tournaments import entries
from bot.ui import audience
from bot.ui.address import Controls, Row
from bot.ui.delivery.bulletins import Bulletins
from bot.ui.delivery.deliveries import Deliveries
from bot.ui.delivery.messages import RoleCall
from bot.ui.game_ui import GameUIs, easiest_first
from bot.ui.messages import daily_words, month_words, offers, tournament_words
from bot.ui.messages.highlights import Highlights
from bot.ui.names import plain, seat_names
from bot.ui.panel import Panel

Mention = Callable[[str], str]
"""Makes a command's name into something that can be tapped."""


class PostMessages:
    def __init__(
        self,
        client: discord.Client,
        db: Database,
        deliveries: Deliveries,
        bulletins: Bulletins,
        highlights: Highlights,
        game_uis: GameUIs,
        mention: Mention,
    ) -> None:
        self._client = client
        self._db = db
        self._deliveries = deliveries
        self._bulletins = bulletins
        self._highlights = highlights
        self._game_uis = game_uis
        self._mention = mention

    async def welcome(self, post: PostRow) -> Panel | None:
        """A server that has had the bot before may have chosen its games."""
        server = await servers.settings(self._db, post.guild_id)
        game_uis = [each for each in easiest_first(self._game_uis) if each.game.name not in server.games_off]
        if not game_uis:
            return None
        buttons = Row(Controls("help").button("front", tr("Play"), style=ButtonStyle.success))
        has_daily = any(game_ui.game.puzzles for game_ui in game_uis)
        if has_daily:
            buttons.add_item(Controls(daily_words.SCOPE).button("play", tr("Daily puzzle"), emoji="📅"))
        about = tr(
            "I bring {games} to this server. Play with friends or against a computer, "
            "live or over days. You need not know the rules.",
            games=listed(f"{game_ui.emoji} {game_ui.game.title}" for game_ui in game_uis),
        )
        tip = tr(
            "{help} opens the games at any time. Server managers have {settings}.",
            help=self._mention("help"),
            settings=self._mention("settings"),
        )
        return Panel(
            [f"### ❄️ {tr('Fancy a game?')}", about, buttons, offers.for_a_server(server, has_daily), f"-# {tip}"]
        )

    async def highlight(self, post: PostRow) -> Panel | None:
        table = (await self._deliveries.load(post.subject)).table
        renderer = self._game_uis[table.row.game].renderer
        if (moment := await self._highlights.best(renderer, table)) is None:
            return None
        picture = await self._highlights.picture(renderer, table, moment)
        return Panel([f"✨ **{table.game.title}:** {moment.caption}", picture])

    async def no_attach_files(self, post: PostRow) -> str:
        return tr(
            "I may not post pictures here, so table {table} carries on in words. "
            "To bring them back, a server manager can give me **Attach Files** in this channel.",
            table=post.subject,
        )

    async def uploads_refused(self, post: PostRow) -> str:
        return tr(
            "Discord is refusing uploads in this server, so table {table} carries on in words until it takes them "
            "again. If that lasts, the server's owner can ask Discord's support about it.",
            table=post.subject,
        )

    async def players_wanted(self, post: PostRow, mentions: str) -> str | None:
        delivery = await self._deliveries.load(post.subject)
        table = delivery.table
        if table.row.status is not Status.LOBBY:
            return None
        seat = table.own_seat(post.sender_id or 0) or table.host
        news = tr(
            "{name} is looking for players of {game}. Join here: {link}",
            name=seat_names(table)[seat.number],
            game=table.game.title,
            link=delivery.link,
        )
        return f"📣 {news}\n{mentions}"

    async def missed_start(self, post: PostRow, mentions: str) -> str | None:
        bulletin = await self._bulletins.load(post.subject)
        if not bulletin.subject.in_lobby:
            return None
        news = tr("Your tournament could not start on time, so it is waiting for you.")
        return f"🔔 {mentions} {news} {entries.why_not_start(bulletin.subject) or ''}".strip() + f"\n{bulletin.link}"

    async def removed(self, post: PostRow, mentions: str) -> str | None:
        table = (await self._deliveries.load(post.subject)).table
        if seating.seat_of(table, post.user_id or 0):  # they have been asked back
            return None
        host = table.own_seat(post.sender_id or 0)
        name = seat_names(table)[host.number] if host else tr("Someone")
        news = tr(
            "{name} has removed you from table {table} ({game}).", name=name, table=table.id, game=table.game.title
        )
        return f"🔔 {mentions} {news}"

    async def removed_from_tournament(self, post: PostRow, mentions: str) -> str:
        bulletin = await self._bulletins.load(post.subject)
        news = tr(
            "You have been removed from the tournament **{title}**.",
            title=plain(tournament_words.title(bulletin.subject)),
        )
        return f"🔔 {mentions} {news}"

    async def tournament_ended(self, post: PostRow, mentions: str) -> str:
        bulletin = await self._bulletins.load(post.subject)
        title, news = plain(tournament_words.title(bulletin.subject)), tournament_words.progress(bulletin.subject)
        return f"🏆 **{title}:** {news}\n{bulletin.link}\n{mentions}"

    async def starting_soon(self, post: PostRow, mentions: str) -> str | None:
        bulletin = await self._bulletins.load(post.subject)
        tournament = bulletin.subject
        if not (tournament.in_lobby and tournament.row.starts_at):
            return None
        minutes = timedelta(minutes=max(1, round((tournament.row.starts_at - tournament.now) / timedelta(minutes=1))))
        news = tr(
            "**{title}** starts in {wait}.", title=plain(tournament_words.title(tournament)), wait=duration(minutes)
        )
        return f"🔔 {news}\n{bulletin.link}\n{mentions}"

    async def seat_lapsed(self, post: PostRow, mentions: str) -> str | None:
        bulletin = await self._bulletins.load(post.subject)
        entrant = bulletin.subject.entrant(post.user_id or 0)
        if not (entrant and bulletin.subject.may_come_back(entrant)):
            return None
        news = tr(
            "You seem to have gone, so **{title}** goes on without you. Press {button} on it to come back.",
            title=plain(tournament_words.title(bulletin.subject)),
            button=public_button("Join"),
        )
        return f"🔔 {mentions} {news}\n{bulletin.link}"

    async def role_call(self, post: PostRow) -> RoleCall | None:
        bulletin = await self._bulletins.load(post.subject)
        role_id = (await servers.settings(self._db, post.guild_id)).event_role_id
        guild = self._client.get_guild(post.guild_id)
        is_deleted = guild and not guild.unavailable and guild.get_role(role_id or 0) is None
        if is_deleted or not (role_id and bulletin.subject.takes_entries):
            return None
        news = tr("**{title}** is open to join.", title=plain(tournament_words.title(bulletin.subject)))
        return RoleCall(f"📣 <@&{role_id}> {news}\n{bulletin.link}", role_id)

    async def month(self, post: PostRow) -> Panel:
        readers = audience.readers_of(self._client, post.guild_id, post.channel_id)
        return Panel([await month_words.table(self._db, readers, post.due_at)])
