import re

from tests.web.pages import opened


async def test_the_daily_can_be_played_on_the_page_and_its_panel_then_shows_the_result(world):
    await world.slash(world.ann, "daily")
    (link,) = (button["url"] for button in world.panel(world.ann).buttons if button["label"] == "Flick by hand")
    async with opened(link) as line:
        for _ in range(3):
            (shooter,) = line.task["shooters"]
            assert await line.do("flick", piece=shooter["piece"], **shooter["aim"]) is None
        assert re.match(r"\d+ points?\. Your result", line.board["verdict"])
        assert f"/{world.guild.id}/{world.channel.id}" in str(vars(line))
    await world.wait(1)
    assert "first to finish" in world.panel(world.ann).text
