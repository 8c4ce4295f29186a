import re

import pytest

from tests.cogs.snowp_player import two_players
from tests.web.pages import link_of, opened
from tests.world import DAY


@pytest.mark.slow
async def test_the_daily_can_be_played_on_the_page_and_its_panel_then_shows_the_result(world):
    await world.slash(world.ann, "daily")
    (link,) = (button["url"] for button in world.panel(world.ann).buttons if button["label"] == "Flick by hand")
    async with opened(link) as line:
        assert re.match(r"Only this try counts\. .+ Par, the score to match, is \d+ points\.$", line.board["brief"])
        assert (await line.ask_for_practice())["type"] == "refused"
        for _ in range(3):
            (shooter,) = line.task["shooters"]
            assert await line.do("flick", piece=shooter["piece"], **shooter["aim"]) is None
        assert re.match(r"\d+ points?\. Par is", line.board["verdict"]) and not line.board["puzzle"]["made_par"]
        assert "streak stands at 1 day" in line.board["puzzle"]["more"]
        ticket = (await line.ask_for_practice())["text"]
        assert f"/{world.guild.id}/{world.channel.id}" in str(vars(line))
    await world.wait(1)
    assert "first to finish" in world.panel(world.ann).text
    async with opened(f"{link.split('#')[0]}#{ticket}") as line:
        assert line.board["brief"].startswith("This is practice") and line.task["shooters"]
    await world.wait(DAY)
    await world.slash(world.ann, "daily")
    await world.tap(world.ann, "My result, 1 Jan")
    assert "Share" in world.panel(world.ann).labels


async def test_the_page_opens_before_a_first_turn_and_shows_an_offer_to_end(world):
    mover, other = await two_players(world)
    async with opened(await link_of(world, other)) as line:
        assert line.task["shooters"] == [] and line.board["brief"] == ""
        await world.press(mover, "Menu")
        await world.tap(mover, "Offer to end unscored")
        assert (await line.next("board"))["brief"].startswith(f"{mover.user.global_name} offers to end")


async def test_after_a_flick_by_finger_the_panel_only_waits(world):
    mover, _ = await two_players(world)
    async with opened(await link_of(world, mover)) as line:
        assert await line.do("flick", piece=line.task["shooters"][0]["piece"], angle=180.0, power=2.0) is None
    await world.wait(10)
    assert world.panel(mover).text == "-# Table 1: your next turn will appear here."
