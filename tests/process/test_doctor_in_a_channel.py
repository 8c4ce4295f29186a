"""What `doctor --channel` learns about Discord."""

import pytest

from benchmarks.standin.server import Rejected, StandIn
from benchmarks.standin.unkind import UnkindStandIn
from tests.process.test_doctor import db, doctor  # noqa: F401


@pytest.fixture
async def discord(request):
    async with request.param() as standin:
        yield standin
    assert standin.complaints == []


@pytest.mark.parametrize("discord", [StandIn], indirect=True)
async def test_a_kind_discord_and_then_one_that_refuses_the_menu(discord, doctor):  # noqa: F811
    words = (await doctor("--channel", discord.new_room().channel)).words
    assert "file is stamped, and one of components alone is stamped" in words["edit"]
    assert words["edit"].count("is accepted") == 2 and "POST /channels/messages: 5 in 5 s" in words["delete"]
    refusals = [Rejected(400, 50035), None]  # the menu is the second edit
    discord.fault = lambda request: refusals.pop() if refusals and request.method == "PATCH" else None
    assert (await doctor("--channel", discord.new_room().channel)).has_only("edit", "FAILED", "menu is refused")


@pytest.mark.slow
@pytest.mark.parametrize("discord", [UnkindStandIn], indirect=True)
async def test_an_unkind_discord(discord, doctor, monkeypatch):  # noqa: F811
    monkeypatch.setattr("benchmarks.standin.strictness.LONGEST_URL", 10)
    report = await doctor("--channel", discord.new_room().channel)
    assert report.words["edit"].count("not stamped") == 2 and "menu is accepted" in report.words["edit"]
    assert report.verdicts["edit"] == "WARNING" and "link button is refused" in report.words["edit"]
    assert "POST /channels/threads: 10 in 300 s" in report.words["delete"]
