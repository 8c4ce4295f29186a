"""`/help`: a picture menu from which any game can be learnt or started."""

from dataclasses import dataclass

from discord import ButtonStyle

from bot.engine.language import N_, tr
from bot.engine.rivals import RIVALS, level_name
from bot.store import servers
from bot.store.database import Database
from bot.store.places import Place
from bot.store.rows import Pace
from bot.tables import aim_aid
from bot.tables.commands.lobbies import Lobbies
from bot.tables.requests import LobbyRequest
from bot.tables.results import ladder
from bot.tables.table import Table
from bot.ui.address import Controls, Row, rows_of
from bot.ui.client import Interaction
from bot.ui.game_cog import BY_HAND
from bot.ui.game_ui import GameUIs, easiest_first
from bot.ui.interactions.press import Press
from bot.ui.interactions.router import route
from bot.ui.messages import daily_words, offers, rating_words
from bot.ui.messages.painter import Painter
from bot.ui.messages.posts import Mention
from bot.ui.panel import Panel, Part
from bot.ui.play.opening import Opener
from bot.ui.slash import in_dms, slash
from cogs.general.base import GeneralCog, find_game
from renderers.kit import menu

_COMMANDS = {
    "games": N_("your tables"),
    "lobbies": N_("tables that you can join"),
    "daily": N_("today's puzzle"),
    "night": N_("a game night for everyone"),
    "tournament create": N_("a knockout, a league or a Swiss"),
    "notifications": N_("how I ping you"),
    "away": N_("stop your clocks for some days"),
    "stats": N_("your results"),
    "leaderboard": N_("this month's table, and ratings"),
    "replay": N_("watch a finished game, or review one of yours"),
    "privacy": N_("export or delete your data"),
}
_IN_DMS = "games", "daily", "notifications", "stats", "replay", "privacy"


@dataclass(eq=False)
class Help(GeneralCog):
    scope = "help"

    db: Database
    lobbies: Lobbies
    opener: Opener
    painter: Painter
    game_uis: GameUIs
    mention: Mention
    has_page: bool

    @in_dms
    @slash("See the games, learn one and start it")
    async def help(self, interaction: Interaction) -> None:
        await self.front(Press.of(interaction))

    @route("front")
    async def front(self, press: Press) -> None:
        server = await servers.settings(self.db, press.guild_id)
        off = server.games_off
        controls = Controls(self.scope)
        game_uis = [game_ui for game_ui in easiest_first(self.game_uis) if game_ui.game.name not in off]
        more = controls.button("more", tr("More"))
        if not game_uis:
            why = tr(
                "Every game is switched off here. A server manager can switch them on with {command}.",
                command=self.mention("settings"),
            )
            await press.show(Panel([why, Row(more)]), self.scope)
            return
        shelf = tuple(menu.Entry(g.game.title, g.tagline, g.suits, g.game.seat_counts, g.renderer) for g in game_uis)
        buttons = [
            controls.button("game", g.game.title, g.game.name, emoji=g.emoji, style=ButtonStyle.primary)
            for g in game_uis
        ]
        picture = await self.painter.draw(menu.picture, shelf)
        has_daily = any(game_ui.game.puzzles for game_ui in game_uis)
        daily = [daily_words.play_button(tr("Today's one-minute puzzle"))] if has_daily else []
        together = None if press.place.is_dm else offers.for_a_server(server, has_daily and press.by_manager)
        pick = tr("**Pick a game** to see how it works and start it.")
        await press.show(Panel([picture, pick, *rows_of(buttons), *rows_of(daily), together, Row(more)]), self.scope)

    @route("more")
    async def list_commands(self, press: Press) -> None:
        controls = Controls(self.scope)
        lines = (
            f"{self.mention(command)} · {tr(use)}"
            for command, use in _COMMANDS.items()
            if not press.place.is_dm or command in _IN_DMS
        )
        buttons = Row(controls.button("front", tr("Back")), controls.button("ratings", tr("How ratings work")))
        await press.show(Panel(["\n".join(lines), buttons]), self.scope)

    @route("ratings")
    async def explain_ratings(self, press: Press) -> None:
        back = Row(Controls(self.scope).button("more", tr("Back")))
        await press.show(Panel([rating_words.rules(), rating_words.provisional(), back]), self.scope)

    @route("game")
    async def introduce(self, press: Press) -> None:
        game_ui = find_game(self.game_uis, press.address.argument)
        controls = Controls(self.scope)
        name = game_ui.game.name
        slow = [] if game_ui.game.race else [controls.button("async", tr("With friends, over days"), name)]
        in_dm, server = press.place.is_dm, await servers.settings(self.db, press.guild_id)
        is_a_choice = not (in_dm or server.solo_in_dms)
        private = [controls.button("private", tr("In private"), name, emoji="🔒")] if is_a_choice else []
        more = tr(
            "{command} has more options, such as a table only for those you invite.",
            command=self.mention(f"{name} play"),
        )
        level = await ladder.next_rung(self.db, press.user_id, game_ui.game)
        to_climb = (
            tr("Win to meet a stronger one.")
            if game_ui.game.race
            else tr("Win with no hint or take-back to meet a stronger one.")
        )
        parts: list[Part] = [
            await self.painter.draw(game_ui.renderer.guide),
            tr("Your next computer rival is **{name}** ({level}).", name=RIVALS[level].name, level=level_name(level))
            + f"\n-# {to_climb}",
            tr(BY_HAND) if self.has_page and game_ui.renderer.touch else None,
            Row(controls.button("solo", tr("Play a computer now"), name, style=ButtonStyle.success), *private),
            None
            if in_dm
            else Row(controls.button("live", tr("With friends, live"), name, style=ButtonStyle.primary), *slow),
            Row(controls.button("rules", tr("Full rules"), name), controls.button("front", tr("Other games"))),
            f"-# {tr('To play with friends, use this command in a server.') if in_dm else more}",
        ]
        await press.show(Panel(parts))

    @route("rules")
    async def rules(self, press: Press) -> None:
        back = Row(Controls(self.scope).button("game", tr("Back"), press.address.argument))
        page = await self.painter.finish(find_game(self.game_uis, press.address.argument).rules_page())
        await press.show(Panel([*page, back]))

    @route("read")
    async def rules_alone(self, press: Press) -> None:
        """For a message that has nothing of `/help` to go back to."""
        page = await self.painter.finish(find_game(self.game_uis, press.address.argument).rules_page())
        await press.show(Panel([*page, Row(Controls("table").button("dismiss", tr("Got it")))]))

    @route("solo")
    async def play_a_computer(self, press: Press, in_private: bool = False) -> None:
        table = await self._open(press, Pace.LIVE, await self.opener.place_for_one(press, in_private))
        if not table.playing:
            await self.lobbies.start(press.request_for(table.id), first=0)
        await self.opener.welcome(press, table, introduce=False)

    @route("private")
    async def play_in_private(self, press: Press) -> None:
        await self.play_a_computer(press, in_private=True)

    @route("live")
    async def play_live(self, press: Press) -> None:
        await self.opener.welcome(press, await self._open(press, Pace.LIVE), introduce=False)

    @route("async")
    async def play_async(self, press: Press) -> None:
        await self.opener.welcome(press, await self._open(press, Pace.ASYNC), introduce=False)

    async def _open(self, press: Press, pace: Pace, alone_in: Place | None = None) -> Table:
        """With `alone_in`, against a computer there."""
        game_ui = find_game(self.game_uis, press.address.argument)
        level, options = await ladder.next_rung(self.db, press.user_id, game_ui.game), game_ui.options()
        request = LobbyRequest(
            game_ui.game.name,
            aim_aid.for_rung(game_ui.game, options, level) if alone_in else options,
            press.person,
            alone_in or press.place,
            press.interaction.id,
            computers=1 if alone_in else 0,
            level=level,
            pace=pace,
            first=0,
        )
        return await self.opener.open(press, request)
