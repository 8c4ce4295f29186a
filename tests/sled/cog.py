from functools import partial

from discord import app_commands

from bot.ui.address import Row
from bot.ui.desk import move, step
from bot.ui.game_cog import GameCog
from tests.sled.rules import Options, Push


class SledCog(GameCog, group_name="sled"):
    emoji, tagline, rules_text, draft_type = "🛷", "Push the sled home.", "Push by one or two.", int

    @app_commands.describe(head_start="Where the sled starts")
    def options(self, head_start: app_commands.Range[int, 0, 3] = 0):
        return Options(head_start)

    def describe(self, options, seats):
        return f"From {options.head_start}"

    def table_buttons(self, view, controls):
        return [controls.button("open", "Push")]

    def panel(self, desk):
        choices = (desk.controls.button("by", str(by), by) for by in (1, 2))
        return [
            partial(self.renderer.board, desk.scene),
            Row(*choices, desk.controls.button("push", f"Push by {desk.saved or 1}")),
        ]

    @step("by")
    def choose(self, desk):
        return int(desk.values[0])

    @move("push")
    def push(self, desk):
        return Push(desk.saved or 1)

    def hint(self, desk, action):
        return action.by, "Leave a multiple of three."


async def setup(bot):
    await bot.add_cog(SledCog(bot))
