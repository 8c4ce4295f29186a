import json

import pytest

from tests.cogs.snowp_player import miss, two_players


def fail(world, path, status, code, times):
    fault = {"method": "POST", "path": path, "status": status, "code": code, "message": "No", "times": times}
    world.env.backend.faults.append(fault)


@pytest.fixture
def database_url(either_database):
    return either_database


async def test_an_export_is_the_same_however_it_is_read_and_packed(world, monkeypatch):
    for number in (1, 2):
        await world.start("snowp", [world.ann, world.bob], pace="async")
        for _ in range(2):
            await miss(world, (await world.waited_on(number))[0])
        await world.lose(world.bob)
    await world.slash(world.ann, "daily")
    await world.wait(3600)
    whole = await world.export(world.ann)
    assert len(whole["moves"]) >= 2 and len(whole["seats"]) == 3 and whole["daily_attempts"]
    for name in ("export.ROWS_A_READ", "export.GAMES_A_READ", "export_files.PLAIN_BYTES"):
        monkeypatch.setattr(f"bot.tables.commands.{name}", 1)
    assert await world.export(world.ann) == whole
    assert [answer.attachments[0].filename for answer in world.result.followups] == ["snowflick.zip"]
    monkeypatch.setattr("bot.ui.delivery.attachments.MOST_BYTES", 1)
    assert await world.export(world.ann) == whole and len(world.result.followups) > 5


@pytest.mark.parametrize("either_database", ["sqlite"], indirect=True)
async def test_an_export_outlasts_a_failure_and_comes_by_dm_where_uploads_are_refused(world):
    mover, _ = await two_players(world)
    await world.slash(mover, "privacy")
    fail(world, "/webhooks/*", 503, 0, 1)
    await world.tap(mover, "Export my data")
    assert [len(answer.attachments) for answer in world.result.followups] == [1]

    fail(world, "/webhooks/*", 400, 400001, 1)
    assert (await world.tap(mover, "Export my data")).refusal is None
    (dm,) = mover.user.dm_channel.history()
    assert json.loads(world.env.backend.cdn.get(dm.attachments[0].url))["user_id"] == mover.id

    fail(world, "/webhooks/*", 400, 400001, 1)
    fail(world, "/channels/*", 403, 50007, 1)
    assert (await world.tap(mover, "Export my data")).refusal == "file_refused"
