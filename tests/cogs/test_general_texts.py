import re

from bot.store.rows import ServerRow
from tests.database import store
from tests.wording import said


async def test_help_says_when_every_game_is_switched_off(world):
    await store(world.bot.db, ServerRow(guild_id=world.guild.id, games_off=list(world.bot.game_uis)))
    await world.slash(world.ann, "help")
    text = world.panel(world.ann).text
    assert "Every game is switched off" in text and "settings" in text and said("Pick a game") not in text


async def test_no_paragraph_runs_into_the_bullet_before_it(world):
    for command in ("privacy", *(f"{game} rules" for game in world.bot.game_uis)):
        await world.slash(world.ann, command)
        for part in world.panel(world.ann).components:
            assert not re.search(r"^- .*\n[^-#\n]", part.get("content", ""), re.MULTILINE), command
