"""Snowman Meltdown's commands, and what its buttons and menus do."""

from collections.abc import Sequence

from bot.engine.language import N_, tr
from bot.games.meltdown.model import Action, Answer, Options, Shield, State
from bot.ui.address import Button, Controls
from bot.ui.client import Snowflick
from bot.ui.desk import move, step
from bot.ui.game_cog import GameCog
from bot.ui.game_ui import Length
from bot.ui.panel import Layout
from cogs.meltdown import advice, panels, plans
from cogs.meltdown.plans import MeltdownDesk, Plan

TURNS_EACH = {2: 15, 3: 21, 4: 22}

RULES = "\n".join(
    (
        N_(
            "**Your turn.** Move one snowman. Its tile gives the line (either way) and the number of steps; a 0 is a "
            "trap. Walk off an edge and you come back on the opposite one. On a tile of your own suit you may go one "
            "step more or less."
        ),
        N_(
            "**Attack.** Land on rivals and you must pick one. **Melt** it by a ball, or **hold it up**: its owner "
            "pays you a coin, or else it melts by a ball. A snowman has three balls, and is gone with the last."
        ),
        N_(
            "**Coins.** You start with six. One buys a step more or less on another suit's tile, or a single step in "
            "any direction instead of your move. At the end of your turn, one buys a **force field** on a tile where "
            "you stand: nobody else may land there until your next turn."
        ),
        N_("**Stuck.** If you cannot or will not move, melt one of your own by a ball."),
        N_(
            "**The thaw.** After three turns in a row without landing on a rival, your next turn is spent melting one "
            "of your own."
        ),
        N_("**Winning.** Be the last player with a snowman."),
        N_(
            "-# Our rulings, not the designers': six coins each; one coin a turn at most on moving; the free and paid "
            "changes do not add up; four steps bring you back to your own tile, and zero is no move; any number may "
            "share a tile; holding up a player with no coins just melts. House rule: when nothing has melted for 24 "
            "turns, the next attack must melt."
        ),
        N_("-# Snowman Meltdown is by Ron and Marty Hale-Evans, under CC BY-SA. This is our retelling."),
    )
)


class MeltdownCog(GameCog[State, Plan], group_name="meltdown"):
    emoji = "⛄"
    tagline = N_("Chase rival snowmen round a comet and melt them down.")
    suits = N_("For planners: no luck, and no hurry")
    effort = 5
    rules_text = RULES
    draft_type = Plan

    def options(self) -> Options:
        return Options()

    def length(self, options: Options) -> Length:
        return Length(turns=2 * TURNS_EACH[2], minutes=10)

    def describe(self, options: Options, seats: int) -> str:
        return tr("No dice and no secrets · about {turns} turns each", turns=TURNS_EACH[seats])

    def table_buttons(self, view: State, controls: Controls) -> Sequence[Button]:
        return panels.table_buttons(view, controls)

    def panel(self, desk: MeltdownDesk) -> Layout:
        return panels.private(desk)

    def hint(self, desk: MeltdownDesk, action: Action) -> tuple[Plan, str]:
        return Shield() if isinstance(action, Answer) else action, advice.why(desk, action)

    @step("snowman")
    def choose_snowman(self, desk: MeltdownDesk) -> Plan:
        return plans.with_snowman(desk.view, plans.of(desk), plans.read_snowman(desk.values[0]))

    @step("to")
    def choose_destination(self, desk: MeltdownDesk) -> Plan:
        return plans.with_destination(desk.view, plans.of(desk), plans.read_square(desk.values[0]))

    @step("victim")
    def choose_victim(self, desk: MeltdownDesk) -> Plan:
        return plans.with_victim(desk.view, plans.of(desk), plans.read_snowman(desk.values[0]))

    @step("field")
    def choose_field(self, desk: MeltdownDesk) -> Plan:
        return plans.with_field(desk.view, plans.of(desk), plans.read_square(desk.values[0]))

    @move("confirm")
    def confirm(self, desk: MeltdownDesk) -> Action:
        return plans.of(desk)

    @move("hold_up")
    def hold_up(self, desk: MeltdownDesk) -> Action:
        return plans.as_hold_up(plans.of(desk))

    @move("pay")
    def pay(self, desk: MeltdownDesk) -> Action:
        return Answer(pay=True)

    @move("refuse")
    def refuse(self, desk: MeltdownDesk) -> Action:
        return Answer(pay=False)

    @move("no_field")
    def raise_no_field(self, desk: MeltdownDesk) -> Action:
        return Shield()


async def setup(bot: Snowflick) -> None:
    await bot.add_cog(MeltdownCog(bot))
