"""Every query, through the bot, on both databases."""

import pytest

from tests.cogs.snowp_player import play_to_the_end, two_players
from tests.world import DAY


@pytest.fixture
def database_url(either_database):
    return either_database


@pytest.mark.slow
async def test_a_game_and_all_that_follows_it(world):
    await world.settings_page("Games and channels")
    await world.choose(world.owner, "games", "snowp")
    await world.slash(world.ann, "notifications", by="mention", quiet_hours="3-4")
    await two_players(world, pace="async")
    assert "stopped until" in await world.slash(world.bob, "away", days=1)
    await world.slash(world.ann, "games")
    await world.restart(down_for=3 * DAY)
    await play_to_the_end(world)
    for command, options, words in (
        ("stats", {}, "Against Bob"),
        ("leaderboard", {"game": "snowp"}, "Ann"),
        ("replay", {"table": "1"}, "Round 1"),
    ):
        await world.slash(world.ann, command, **options)
        assert words in world.panel(world.ann).alts[0]
    await world.slash(world.bob, "privacy")
    assert "all that I keep" in await world.tap(world.bob, "Export my data")
    await world.tap(world.bob, "Delete my data", "Yes, delete it all")
    assert (await world.stored()).names == ["Ann", "Former player"]
    await world.dispatch("guild_remove", world.bot.get_guild(world.guild.id))
    await world.wait(31 * DAY)
    assert (await world.slash(world.ann, "replay")).refusal == "no_games"
