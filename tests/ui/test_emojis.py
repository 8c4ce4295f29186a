import logging

from bot.store.shards import Shards
from bot.ui.emojis import missing_emojis
from renderers.snipsnap.emojis import UNICODE
from tests.cogs.snipsnap_player import race, right_call, until
from tests.world import DAY, MINUTE


def names(world):
    return {emoji.name for emoji in world.env.backend.application_emojis.values()}


def uploads(world, since=0):
    return sum(r.method == "POST" and r.path.endswith("/emojis") for r in world.env.http_requests[since:])


def drawn(world):
    return sum(bool(button.get("emoji", {}).get("id")) for button in world.table().buttons)


def warnings(caplog):
    return [record.getMessage() for record in caplog.records if record.levelno == logging.WARNING]


async def missing(world):
    with world.env.time_context():
        return await missing_emojis(world.bot, {name: source.renderer for name, source in world.bot.sources.items()})


async def test_a_changed_picture_is_uploaded_and_the_old_one_is_kept_for_a_week(world):
    backend, current = world.env.backend, names(world)
    await world.restart()
    assert uploads(world) == len(current) == len(UNICODE)
    await world.wait(30 * DAY)
    shark = next(emoji for emoji in backend.application_emojis.values() if emoji.name.startswith("shark_moon"))
    assert await missing(world) == []
    wanted, shark.name = shark.name, "shark_snipsnap_000000"
    backend.create_application_emoji("the_hosts_own")
    assert await missing(world) == [wanted]
    await world.restart()
    assert uploads(world) == len(UNICODE) + 1 and names(world) == current | {shark.name, "the_hosts_own"}
    await world.restart(down_for=7 * DAY + 1)
    assert names(world) == current | {"the_hosts_own"}


async def test_a_race_uses_unicode_until_the_emojis_can_be_had_and_never_changes_in_mid_game(world, caplog):
    world.env.backend.application_emojis.popitem()  # as a host can, in the Developer Portal
    world.env.inject_error("POST", "/applications/*/emojis", status=400, code=30008, message="Too many", times=2)
    await world.wait(2 * MINUTE)
    await race(world, [world.ann, world.bob])
    await world.wait(15)
    assert "<:" not in world.table().text
    (warning,) = warnings(caplog)
    assert "snipsnap uses Unicode emoji" in warning and "Too many" in warning
    await until(world, "is over")
    await until(world, "Grab a match")
    await world.wait(12)
    assert len(names(world)) == len(UNICODE)
    await world.press(world.ann, right_call(world, 0))
    await until(world, "is over")
    assert "<:" not in world.table().text
    await until(world, "Grab a match")
    assert drawn(world) == 0
    await world.resign(world.ann)
    await race(world, [world.cat, world.dan])
    assert drawn(world) == 13


async def test_an_emoji_found_to_be_deleted_is_dropped_even_in_mid_roll(world):
    await race(world, [world.ann, world.bob])
    world.env.backend.application_emojis.popitem()
    world.env.inject_error("POST", "/applications/*/emojis", status=400, code=30008)
    await world.dispatch("ready")  # which has them listed again
    await world.press(world.ann, right_call(world, 0))
    await until(world, "is over")
    assert "<:" not in world.table().text and drawn(world) == 0


async def test_another_process_uploads_nothing_and_picks_them_up(world, caplog):
    backend = world.env.backend
    uploaded = dict(backend.application_emojis)
    backend.application_emojis.clear()
    new_bot, mark = world.new_bot, world.mark()

    def without_shard_0():
        bot = new_bot()
        bot.own_shards = Shards(2, (1,))
        return bot

    world.new_bot = without_shard_0
    await world.restart()
    await world.wait(MINUTE)
    assert uploads(world, mark) == 0 and "shard 0 has not uploaded" in warnings(caplog)[0]
    backend.application_emojis.update(uploaded)
    await world.wait(MINUTE)
    await race(world, [world.ann, world.bob])
    assert drawn(world) == 13
