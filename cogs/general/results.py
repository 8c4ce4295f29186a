"""What can be done from a result, apart from a rematch and a replay."""

from dataclasses import dataclass, field

from bot.engine import language
from bot.engine.game import Refusal
from bot.engine.language import public_button, tr
from bot.runtime.locks import KeyedLock
from bot.store.languages import Languages
from bot.store.rows import Status
from bot.tables.changes import seating
from bot.tables.commands.controls import TableControls
from bot.tables.repository import TableRepository
from bot.tables.requests import TURN_LIMITS, LobbyRequest
from bot.tables.table import Person, Table
from bot.ui import api
from bot.ui.delivery.deliveries import Deliveries
from bot.ui.game_ui import GameUIs
from bot.ui.interactions.press import Press
from bot.ui.interactions.router import route
from bot.ui.messages.highlights import Highlights
from bot.ui.panel import Panel
from bot.ui.play.opening import Opener
from cogs.general.base import GeneralCog


@dataclass(eq=False)
class Results(GeneralCog):
    repository: TableRepository
    table_controls: TableControls
    highlights: Highlights
    opener: Opener
    deliveries: Deliveries
    game_uis: GameUIs
    languages: Languages
    _sharing: KeyedLock[int] = field(default_factory=KeyedLock, init=False)

    @route("share")
    async def share(self, press: Press) -> None:
        async with self._sharing.hold(press.address.table):
            table = await self._finished(press)
            if seating.seat_of(table, press.user_id) is None:
                raise Refusal(
                    "Only those who played can share this game. **{button}** shows it to you privately.",
                    button=public_button("Replay"),
                )
            renderer = self.game_uis[table.row.game].renderer
            with language.speaking(await self.languages.of_server(press.guild_id)):
                if table.row.shared or (moment := await self.highlights.best(renderer, table)) is None:
                    raise Refusal("This game's highlight has already been shared.")
                picture = await self.highlights.picture(renderer, table, moment)
            view, files = Panel([f"✨ **{table.game.title}:** {moment.caption}", picture]).build()
            # From a table's own thread it goes to the channel, where more people will see it.
            place = press.place
            channel = press.interaction.client.get_partial_messageable(place.parent_id or place.channel_id)
            nonce = (await self.deliveries.load(table.id)).nonce("share")
            try:
                await api.in_time(channel.send(view=view, files=files, nonce=nonce), api.ANSWER_SECONDS)
            except api.DISCORD_ERRORS as error:
                if api.is_barred(error) or api.may_be_about_uploads(error):
                    raise Refusal(
                        "I may not post a picture in {channel}, so nothing was shared.", channel=channel.mention
                    ) from None
                raise
            await self.table_controls.mark_shared(press.request)
        if place.parent_id:
            await press.say(tr("The highlight is in {channel}.", channel=channel.mention))

    @route("challenge")
    async def challenge(self, press: Press) -> None:
        table = await self._finished(press)
        if seating.seat_of(table, press.user_id):
            raise Refusal(
                "You played in this game, so press **{button}** to play again.", button=public_button("Rematch")
            )
        winners = tuple(Person(s.user_id, s.name, s.username) for s in table.seats if s.rank == 1 and s.user_id)
        if not winners:
            raise Refusal(
                "The winner is no longer here. `/{game} play` starts a game of your own.", game=table.game.name
            )
        for theirs in await self.repository.open_tables_of(press.user_id, press.guild_id):
            if theirs.row.game == table.row.game and not theirs.playing and seating.seat_of(theirs, winners[0].id):
                raise Refusal(
                    "Your challenge is waiting here: {link}", link=(await self.deliveries.load(theirs.id)).link
                )
        limit = next((name for name, seconds in TURN_LIMITS.items() if seconds == table.row.turn_seconds), None)
        request = LobbyRequest(
            table.row.game,
            table.options,
            press.person,
            press.place,
            press.interaction.id,
            guests=winners,
            pace=table.row.pace,
            turn_limit=None if table.live else limit,
        )
        await self.opener.welcome(press, await self.opener.open(press, request))

    async def _finished(self, press: Press) -> Table:
        table = await self.repository.load(press.address.table, press.request)
        if table.row.status is not Status.FINISHED:
            raise Refusal("This game has no result yet.")
        return table
