"""Schnipp's commands and panels."""

from bot.ui.client import Snowflick
from cogs.schnipp.cog import SchnippCog


async def setup(bot: Snowflick) -> None:
    await bot.add_cog(SchnippCog(bot))
