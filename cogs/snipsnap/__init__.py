"""Snip Snap's commands and buttons."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from cachetools import FIFOCache
from discord import app_commands

from bot.engine.language import N_, tr
from bot.games.snipsnap.model import Options, Phase, State, View
from bot.tables.changes.racing import AlreadyReady
from bot.tables.table import Table
from bot.tables.timing.referee import CallIgnored
from bot.ui.address import Row
from bot.ui.client import Snowflick
from bot.ui.game_cog import GameCog
from bot.ui.game_ui import Length
from bot.ui.interactions import errors
from bot.ui.interactions.press import Press
from bot.ui.interactions.router import route
from bot.ui.panel import Drawn
from cogs.snipsnap import message
from cogs.snipsnap.warm_up import WarmUp
from renderers.snipsnap.emojis import UNICODE

EDIT_SPACING = 1.1  # seconds; a channel takes about five edits in five seconds
GAMES_REMEMBERED = 1024
MOVES_SINCE_A_RECAP = 5  # the countdown's own, and two for each resignation

RULES = "\n".join(
    (
        N_(
            "**The race.** Everyone's dice are rolled at once. If a rival's die shows the same picture as one of "
            "yours, grab it: press their die. That is a snap, and you get rid of yours. The first with no dice left "
            "wins. Pressing your own die does nothing."
        ),
        N_(
            "**SNIP SNAP.** If no two players have a match, press SNIP SNAP instead: you get rid of a die and the roll"
            " ends."
        ),
        N_(
            "**The limit.** Each roll has one snap for two players, two for three or four, and three for five or six. "
            "A snapped pair leaves the table for the rest of the roll."
        ),
        N_(
            "**Wrong calls.** You are out of this roll, and take back a die that you got rid of earlier. Your dice "
            "still match. A double tap counts as one call."
        ),
        N_("**Stand-ins.** A computer, marked 🤖, plays on for whoever resigns. It always keeps its last die."),
        N_("**Warm up.** In the lobby, five private rolls show your reaction time."),
        N_("**A series.** With `games`, whoever wins the most is Grand Champion."),
        N_(
            "**Fairness.** Calls are judged by the time that Discord stamps on them, not by when they reach me. Your "
            "own connection still counts: a slow one shows you the dice later and delivers your press later."
        ),
        N_(
            "-# Our rulings, not the publisher's: which pictures each die has; no penalty for being beaten to a match "
            "by a snap that you could not have seen yet; chance breaks an exact tie; a roll lasts 20 seconds, and "
            "three silent rolls pause the race; a tied series gets one more game among its leaders. House rule: from "
            "the 30th roll, the fewest dice win."
        ),
    )
)


class SnipSnapCog(GameCog[View, None], group_name="snipsnap"):
    emoji = "🎲"
    tagline = N_("Spot a rival's die that matches yours, and grab it first.")
    suits = N_("For quick eyes, all online at once")
    effort = 2
    rules_text = RULES
    tournament_options = ("games",)
    warm_up = True
    warm_up_verb = "warm_up"

    def __init__(self, bot: Snowflick) -> None:
        super().__init__(bot)
        self._referee = bot.tables.referee
        self._history = bot.tables.history
        self._access = bot.access
        self._unicode_games = FIFOCache[tuple[int, int], None](GAMES_REMEMBERED)
        bot.router.include(self.game.name, WarmUp(bot.tables.turns, self.drawn_emojis))

    @app_commands.describe(games=N_("Play a series, for Grand Champion"))
    def options(self, games: Literal[1, 3, 5] = 1) -> Options:
        return Options(games)

    def length(self, options: Options) -> Length:
        return Length(turns=0, minutes=options.games)

    def describe(self, options: Options, seats: int) -> str:
        if options.games == 1:
            return tr("One game, about a minute")
        return tr("A series of {games} one-minute games", games=options.games)

    async def draw_table(self, table: Table) -> Drawn:
        state: State = self.game.view(table.state, None).state
        emojis = self.drawn_emojis.current()
        if state.phase is Phase.READY:
            return Drawn(message.resting(table, state, emojis), EDIT_SPACING)
        # Dice keep their look through a game, unless a drawn one is deleted: Discord would refuse its button.
        game = table.id, sum(state.wins) - (state.winner is not None)
        if emojis == UNICODE or game in self._unicode_games:
            self._unicode_games[game] = None
            emojis = UNICODE
        result = await self._last_result(table, state) if state.phase is Phase.COUNTDOWN else state
        tips = self._tips(table) if state.phase is Phase.OPEN else {}
        return Drawn(message.running(table, state, result, tips, emojis), EDIT_SPACING, framed=False)

    def spoken_controls(self, table: Table, seat: int) -> Sequence[Row]:
        return message.in_words(table, self.game.view(table.state, None).state, seat)

    def _tips(self, table: Table) -> dict[int, str]:
        early = dict.fromkeys(self._referee.early(table.id), tr(message.TOO_EARLY))
        return early | dict.fromkeys(self._referee.astray(table.id), tr(message.OWN_DIE))

    async def _last_result(self, table: Table, countdown: State) -> State:
        """The recap that this countdown follows. After a rest there is none."""
        turns = (await self._history.excerpt(table, None, MOVES_SINCE_A_RECAP)).scene.turns
        earlier = (turn.before.state for turn in reversed(turns) if turn.before.state.phase is not Phase.COUNTDOWN)
        before: State = next(earlier, countdown)
        return before if before.phase is Phase.RECAP else countdown

    @route("ready")
    async def ready(self, press: Press) -> None:
        try:
            await self._access.run(press, partial(self._referee.ready, press.game_request))
        except AlreadyReady as refusal:
            await errors.explain(press, refusal, message.BRIEFLY)
        if press.on_public_message:  # or a panel would sit between the race and the foot of the screen
            await press.clear_panel()

    @route("call", in_order=False)
    async def call(self, press: Press) -> None:
        """It counts on arrival. Its id says when the press was made, by the same clock as a message's time."""
        await self._call(press, message.roll_shown(press.interaction.message), press.address.argument)

    @route("grab", in_order=False)
    async def grab(self, press: Press) -> None:
        """A call from the menu in the board's description."""
        roll, _, choice = press.values[0].partition(" ")
        await self._call(press, int(roll), choice)

    async def _call(self, press: Press, roll: int, choice: str) -> None:
        call = partial(self._referee.call, press.game_request, roll, choice, press.interaction.created_at)
        try:
            await self._access.run(press, call)
        except CallIgnored as ignored:
            await errors.explain(press, ignored, message.BRIEFLY)


async def setup(bot: Snowflick) -> None:
    await bot.add_cog(SnipSnapCog(bot))
