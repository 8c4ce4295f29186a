"""What can be done from a result, apart from a rematch and a replay."""

from dataclasses import dataclass

from discord import ButtonStyle

from bot.engine.game import Refusal
from bot.engine.language import public_button, tr
from bot.store.rows import Status, Unrated
from bot.tables.changes import seating
from bot.tables.commands.controls import TableControls
from bot.tables.repository import TableRepository
from bot.tables.requests import TURN_LIMITS, LobbyRequest
from bot.tables.table import Person, Table
from bot.ui import audience
from bot.ui.address import Controls, Row
from bot.ui.delivery.courier import Poster
from bot.ui.delivery.deliveries import Deliveries
from bot.ui.game_ui import GameUIs
from bot.ui.interactions.press import Press
from bot.ui.interactions.router import route
from bot.ui.messages.highlights import Highlights
from bot.ui.panel import Panel
from bot.ui.play.opening import Opener
from cogs.general.base import GeneralCog, require_sent


@dataclass(eq=False)
class Results(GeneralCog):
    repository: TableRepository
    table_controls: TableControls
    opener: Opener
    deliveries: Deliveries
    poster: Poster
    highlights: Highlights
    game_uis: GameUIs

    @route("highlight")
    async def show_highlight(self, press: Press) -> None:
        table = await self._finished(press)
        renderer, controls = self.game_uis[table.row.game].renderer, Controls("table", table.id)
        moment = await self.highlights.best(renderer, table)
        if moment is None:
            raise Refusal("This game has no highlight.", code="no_highlight")
        may_share = seating.seat_of(table, press.user_id) and not (table.row.shared or table.in_dm)
        share = [controls.button("share", tr("Share"), style=ButtonStyle.primary)] if may_share else []
        picture = await self.highlights.picture(renderer, table, moment)
        await press.show(Panel([f"✨ {moment.caption}", picture, Row(*share, controls.button("dismiss", tr("Done")))]))

    @route("share")
    async def share(self, press: Press) -> None:
        table = await self._finished(press)
        if seating.seat_of(table, press.user_id) is None:
            raise Refusal(
                "Only those who played can share this game. **{button}** shows it to you privately.",
                button=public_button("Replay"),
                code="did_not_play",
            )
        place = audience.where_to_post(press.interaction, widely=True)
        await require_sent(self.poster, await self.table_controls.share(press.request, place))
        await press.dismiss()
        if place.channel_id != press.place.channel_id:
            await press.say(tr("The highlight is in {channel}.", channel=f"<#{place.channel_id}>"))

    @route("challenge")
    async def challenge(self, press: Press) -> None:
        table = await self._finished(press)
        if seating.seat_of(table, press.user_id):
            raise Refusal(
                "You played in this game, so press **{button}** to play again.",
                button=public_button("Rematch"),
                code="played",
            )
        winners = tuple(Person(s.user_id, s.name, s.username) for s in table.seats if s.rank == 1 and s.user_id)
        if not winners:
            raise Refusal(
                "The winner is no longer here. `/{game} play` starts a game of your own.",
                game=table.game.name,
                code="winner_gone",
            )
        for theirs in await self.repository.open_tables_of(press.user_id, press.guild_id):
            if theirs.row.game == table.row.game and not theirs.playing and seating.seat_of(theirs, winners[0].id):
                raise Refusal(
                    "Your challenge is waiting here: {link}",
                    link=(await self.deliveries.load(theirs.id)).link,
                    code="challenge_waiting",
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
            rated=table.row.unrated is not Unrated.FRIENDLY,
        )
        await self.opener.welcome(press, await self.opener.open(press, request))

    async def _finished(self, press: Press) -> Table:
        table = await self.repository.load(press.address.table, press.request)
        if table.row.status is not Status.FINISHED:
            raise Refusal("This game has no result yet.", code="unfinished")
        return table
