"""Opening a table in a channel: the bot's permissions, the table's thread, and the welcome."""

import discord

from bot.engine import language
from bot.engine.game import AnyGame, Level, Refusal
from bot.engine.language import N_, tr
from bot.engine.phrases import listed
from bot.store import results, servers
from bot.store.database import Database
from bot.store.languages import Languages
from bot.store.places import NO_SERVER, Place
from bot.store.rows import Status
from bot.tables.changes.lobby import why_not_start
from bot.tables.commands.lobbies import Lobbies, require_allowed
from bot.tables.repository import TableRepository
from bot.tables.requests import LobbyRequest
from bot.tables.table import Table
from bot.ui import api, audience
from bot.ui.delivery import messages
from bot.ui.delivery.deliveries import Deliveries
from bot.ui.game_ui import GameUIs
from bot.ui.install import require_bot_user
from bot.ui.interactions import left_alone
from bot.ui.interactions.press import Press
from bot.ui.messages import lobby_message
from bot.ui.messages.painter import Painter
from bot.ui.names import table_title
from bot.ui.play.places import current_settings, make_thread

INTRODUCTION_SECONDS = 90
_PERMISSION_NAMES = {
    "view_channel": N_("View Channel"),
    "send_messages": N_("Send Messages"),
    "send_messages_in_threads": N_("Send Messages in Threads"),
    "attach_files": N_("Attach Files"),
}


class DMsClosed(Refusal):
    def __init__(self) -> None:
        super().__init__(
            N_(
                "I cannot send you a DM. Open this server's menu, go to **Privacy Settings**, switch on **Direct "
                "Messages** and try again. If you have blocked me, undo that too."
            )
        )


class Opener:
    def __init__(
        self,
        db: Database,
        lobbies: Lobbies,
        repository: TableRepository,
        deliveries: Deliveries,
        painter: Painter,
        game_uis: GameUIs,
        languages: Languages,
    ) -> None:
        self._db = db
        self._languages = languages
        self._lobbies = lobbies
        self._repository = repository
        self._deliveries = deliveries
        self._painter = painter
        self._game_uis = game_uis

    async def open(self, press: Press, request: LobbyRequest) -> Table:
        await self.require_place(press, self._game_uis[request.game].game, request.place)
        if not request.place.is_dm:
            await audience.require_can_see(press.interaction, request.guests)
        return await self._post(press, await self._lobbies.open(request, announce=False))

    async def place_for_one(self, press: Press, in_private: bool = False) -> Place:
        """Where a game between the person and computers is played."""
        if press.place.is_dm or not (in_private or (await servers.settings(self._db, press.guild_id)).solo_in_dms):
            return press.place
        try:
            return Place(NO_SERVER, await messages.open_dm(press.interaction.client, press.user_id))
        except discord.HTTPException as error:
            if error.code == api.OPENING_DMS_TOO_FAST:
                raise Refusal("Discord will not open a DM just now. Try again in a minute.", code="dm_later") from None
            if api.is_outage(error):
                raise
            raise DMsClosed from None

    async def start(self, press: Press) -> None:
        """A lobby's game: where it is, unless the server sends games against computers to DMs."""
        lobby = await self._repository.load(press.address.table, press.request)
        is_for_one = lobby.row.status is Status.LOBBY and lobby.solo and lobby.policy.has_host
        if not (is_for_one and not why_not_start(lobby) and (place := await self.place_for_one(press)).is_dm):
            await self._lobbies.start(press.request)
            await press.dismiss()
            return
        table = await self._post(press, await self._lobbies.open_in_private(press.request, place))
        await self._lobbies.cancel(press.request)
        await self.welcome(press, table, introduce=False)

    async def rematch(self, press: Press) -> None:
        old = await self._repository.load(press.address.table, press.request)
        is_for_one = [seat.user_id for seat in old.seats if seat.user_id] == [press.user_id]
        place = (
            await self.place_for_one(press)
            if is_for_one and any(s.level and s.left is None for s in old.seats)
            else press.place
        )
        await self.require_place(press, old.game, place)
        level = Level(press.address.argument) if press.address.argument else None
        table = await self._lobbies.rematch(press.request, place, level, announce=False)
        if table.row.opening_key == press.request.key:
            await self.welcome(press, await self._post(press, table))
            await left_alone.tell(press, table)

    async def require_place(self, press: Press, game: AnyGame | None = None, place: Place | None = None) -> None:
        """The server's settings come first: a permission may be missing because tables are not wanted here."""
        require_bot_user(press.interaction)
        if not (place or press.place).is_dm:
            server = await current_settings(self._db, press.interaction.client, press.guild_id)
            require_allowed(server, press.place, game)
            _require_permissions(press)

    async def welcome(self, press: Press, table: Table, introduce: bool = True, from_afar: bool = False) -> None:
        """The private answer to sitting down: the game in a picture, the first time, and the way to the table."""
        is_host = table.row.status is Status.LOBBY and table.policy.has_host and table.host.user_id == press.user_id
        lines = [left_alone.unheard(table, table.seats) if is_host else ""]
        if from_afar or table.row.channel_id != press.place.channel_id:
            lines.append(tr("Your table is here: {link}", link=(await self._deliveries.load(table.id)).link))
        news, game_ui = "\n".join(filter(None, lines)), self._game_uis[table.game.name]
        if introduce and not await results.has_played(self._db, press.user_id, table.game.name):
            guide = await self._painter.draw(game_ui.renderer.guide)
            panel = lobby_message.guide(game_ui, table, guide, tr("**New to this game?** This is all you need."), news)
            await press.move_to_the_foot(table.id)
            await press.show(panel, table.id, INTRODUCTION_SECONDS)
        elif news:
            await press.say(news)
        else:
            await press.dismiss()

    async def _post(self, press: Press, table: Table) -> Table:
        server = await servers.settings(self._db, table.guild_id)
        with language.speaking(await self._languages.of_server(press.guild_id)):
            name = table_title(table)
        if server.threads and (thread_id := await make_thread(press.interaction.channel, name)):
            await self._repository.update(table.id, lambda new: new.move_to(press.place.thread(thread_id)))
        await self._repository.announce(table.id)
        delivery = await self._deliveries.load(table.id)
        if delivery.row.message_id is None and delivery.table.paused:
            await self._repository.discard(table.id)
            if table.in_dm:
                raise DMsClosed
            raise Refusal(
                "Discord will not let me post in this channel. Try another, or ask a server manager.", code="barred"
            )
        if delivery.row.message_id is None:
            raise Refusal(
                "Discord did not take my message. I will keep trying, and the table should appear shortly.",
                code="not_posted",
            )
        return delivery.table


def _require_permissions(press: Press) -> None:
    unneeded = "send_messages" if press.place.parent_id else "send_messages_in_threads"
    granted = press.interaction.app_permissions
    if missing := [name for key, name in _PERMISSION_NAMES.items() if key != unneeded and not getattr(granted, key)]:
        raise Refusal(
            "I cannot post a table in this channel. Ask a server manager to give me {permissions} here, "
            "or play in another channel.",
            permissions=listed(f"**{tr(name)}**" for name in missing),
            code="missing_permissions",
        )
