import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.cogs.snowp_player import miss, play_to_the_end
from tests.wording import said
from tests.world import DAY


def dump(world):
    with closing(sqlite3.connect(world.bot.db.url.database)) as connection:
        return "\n".join(connection.iterdump())


async def leave_traces(world):
    """A finished game, a running one, one already resigned, a lobby, an invitation, a draft and preferences."""
    zed = world.member("Zebediah Quux", "zeb_the_user")
    world.players.append(zed)
    await world.start("snowp", [zed, world.ann], rounds=1)
    await play_to_the_end(world)
    await world.start("snowp", [zed, world.ann, world.bob], pace="async")
    await world.resign(zed)
    await world.slash(world.bob, "snowp play", invite=zed)
    await world.slash(zed, "snipsnap play")
    await world.start("snowp", [zed, world.cat, world.dan], pace="async", rounds=1)
    while (waited := await world.waited_on(5)) != [zed]:
        await miss(world, waited[0])
    await world.press(zed, "Aim")
    await world.tap(zed, "Fine-tune")
    await world.slash(zed, "notifications", timezone="Tokyo")
    await world.slash(zed, "away", days=1)
    await world.slash(zed, "privacy")
    return zed


async def test_the_export_has_a_persons_own_data_and_nobody_elses(world):
    zed = await leave_traces(world)
    assert "What I keep" in world.panel(zed).text
    await world.tap(zed, "Export my data")
    (answer,) = world.result.followups
    text = (await answer.attachments[0].read()).decode()
    data = json.loads(text)
    assert answer.ephemeral and data["preferences"][0]["timezone"] == "Asia/Tokyo"
    assert [len(data[part]) for part in ("seats", "ratings", "absences", "drafts")] == [5, 1, 1, 1]
    assert any("flick" in (move["action"] or "") for move in data["moves"])
    assert "Ann" not in text and str(world.ann.id) not in text


@pytest.mark.slow
async def test_deletion_resigns_and_leaves_no_trace_while_others_keep_their_history(world):
    zed = await leave_traces(world)
    await world.tap(zed, "Delete my data", "Keep it")
    assert "Zebediah" in dump(world) and str(zed.id) in dump(world)
    await world.tap(zed, "Delete my data", "Yes, delete it all")
    assert not any(trace in dump(world) for trace in (str(zed.id), "Zebediah", "zeb_the_user", "Tokyo"))
    on_disk = b"".join(file.read_bytes() for file in Path(world.bot.db.url.database).parent.glob("*.db*"))
    assert not any(trace in on_disk for trace in (zed.id.to_bytes(8), b"Zebediah", b"zeb_the_user"))
    assert "A computer plays for Former player" in world.table().text
    await play_to_the_end(world, 5)
    await world.slash(world.ann, "replay", table="1")
    await world.tap(world.ann, "Last")
    assert "Former player" in world.panel(world.ann).alts[-1]
    await world.slash(world.ann, "leaderboard", game="snowp")
    assert "Ann" in world.panel(world.ann).alts[0] and said("Former") not in world.panel(world.ann).alts[0]


async def test_a_servers_data_goes_30_days_after_the_bot_is_removed_unless_it_comes_back(world):
    await world.start("snowp", [world.ann, world.bob])
    await world.resign(world.bob)
    guild = world.bot.get_guild(world.guild.id)
    await world.dispatch("guild_remove", guild)
    await world.wait(29 * DAY)
    await world.dispatch("guild_join", guild)
    await world.wait(5 * DAY)
    await world.dispatch("guild_remove", guild)
    await world.wait(30 * DAY - 1)
    assert "Ann" in dump(world)
    await world.wait(2)
    assert not any(trace in dump(world) for trace in (str(guild.id), str(world.ann.id), "Ann", "bells"))


async def test_a_server_that_returns_after_its_erasure_has_its_own_language_again(world):
    await world.slash(world.owner, "settings", language="de")
    guild = world.bot.get_guild(world.guild.id)
    await world.dispatch("guild_remove", guild)
    await world.wait(31 * DAY)
    await world.dispatch("guild_join", guild)
    await world.slash(world.ann, "elf play")
    assert "Join" in world.table().labels


@pytest.mark.slow
async def test_a_removal_while_the_bot_was_down_is_noticed(world):
    await world.start("snowp", [world.ann, world.bob], turn_limit="no limit")
    del world.env.backend.guilds[world.guild.id]
    world.env.inject_error("*", "/channels/*", status=403, code=50001, times=None)
    await world.restart()
    await world.wait(15 * DAY)
    await world.restart()
    await world.wait(15 * DAY + 1)
    assert "Ann" not in dump(world)


@pytest.mark.slow
async def test_a_server_that_invited_the_bot_back_while_it_was_down_keeps_its_games(world):
    await world.start("snowp", [world.ann, world.bob], turn_limit="no limit")
    world.env.inject_error("*", "/channels/*", status=403, code=50001, times=None)
    await world.dispatch("guild_remove", world.bot.get_guild(world.guild.id))
    await world.wait(28 * DAY)
    world.env.backend.faults.clear()
    await world.restart(down_for=3 * DAY)
    await world.wait(DAY)
    assert (await world.stored()).playing and "'s turn: stop" in world.table().text


async def test_a_replay_that_was_drawn_before_a_deletion_does_not_show_the_name_after_it(world):
    zed = world.member("Zebediah")
    world.players.append(zed)
    await world.start("snowp", [zed, world.ann, world.bob])
    await miss(world, (await world.waited_on())[0])
    assert "Zebediah" in world.table().alts[0]
    await world.resign(zed)
    await world.wait(30)
    drawn = []
    for _ in range(2):
        table = await world.stored()
        scene = (await world.bot.tables.history.excerpt(table, None, 1, unseen=1, last=1)).scene
        drawn.append(await world.bot.painter.replay(world.bot.game_uis["snowp"].renderer, scene, table.id, 1))
        await world.slash(zed, "privacy")
        await world.tap(zed, "Delete my data", "Yes, delete it all")
    assert ["Zebediah" in picture.alt for picture in drawn] == [True, False]


async def test_a_thread_that_is_named_after_a_deleted_person_is_renamed_even_if_it_is_archived(world):
    await world.slash(world.ann, "tournament create", game="elf", pace="async")
    for player in world.ann, world.bob, world.cat, world.dan:
        await world.press(player, "Join")
    await world.press(world.ann, "Start")
    await world.wait(15)
    threads = [world.env.backend.channels[thread.id] for thread in world.channel.threads]
    [theirs] = [thread for thread in threads if "Dan" in thread.name]
    [other] = [thread.name for thread in threads if thread is not theirs]
    theirs.thread_metadata.archived = True
    await world.slash(world.dan, "privacy")
    await world.tap(world.dan, "Delete my data", "Yes, delete it all")
    await world.restart()
    await world.wait(15)
    assert (
        "Dan" not in world.notices() + theirs.name
        and "Table" in theirs.name
        and other in [thread.name for thread in threads]
    )
