"""What Discord's docs say that it does, and a simulation does not do by itself."""

import discord
import pytest

from tests.cogs.snowp_player import miss, take_turn, two_players
from tests.slow import slow_after_the_first
from tests.world import DAY, HOUR, MINUTE


async def test_no_move_is_shown_by_editing_a_message_over_an_hour_old(world):
    await world.start("snowp", [world.ann], computers=1, level="easy")
    first = world.table().id
    await world.wait(50 * MINUTE)
    await miss(world, world.ann)
    await world.wait(MINUTE)
    assert world.table().id == first
    await world.wait(5 * MINUTE)
    mark = world.mark()
    await take_turn(world, world.ann)
    assert not any(r.method == "PATCH" and str(first) in r.path for r in world.env.http_requests[mark:])
    assert [board.id != first for board in world.boards()] == [True]


@pytest.mark.parametrize(
    ("status", "code", "advice"),
    slow_after_the_first([(403, 50013, "Attach Files"), (400, 400001, "refusing uploads")]),
)
async def test_where_uploads_are_refused_the_table_carries_on_in_words_and_says_so_once(
    world, monkeypatch, status, code, advice
):
    mover, other = await two_players(world, pace="async")
    refused, build = [], discord.http.handle_message_parameters

    def refuse_files(*arguments, **options):
        parameters = build(*arguments, **options)
        if parameters.files:
            refused.append("nonce" in options)
            fault = {"method": "*", "status": status, "code": code, "message": "No uploads", "times": 1}
            world.env.backend.faults.append(fault | {"path": "/channels/*" if "nonce" in options else "/webhooks/*"})
        return parameters

    with monkeypatch.context() as patch:
        for module in ("abc", "interactions", "webhook.async_"):
            patch.setattr(f"discord.{module}.handle_message_parameters", refuse_files)
        await miss(world, mover)
        assert world.table().media == [] and "Snowp. Round 1" in world.table().text
        await world.press(other, "Aim")
        assert "Aiming" in world.panel(other).text
        await world.tap(other, "Flick")
        assert sum(refused) == 1  # Discord holds refusals against a bot, so the table waits before it tries again
        await world.wait(HOUR)
        await take_turn(world, (await world.waited_on())[0])
    assert world.notices().count(advice) == 1 and not (await world.stored()).paused
    await world.wait(HOUR)
    await take_turn(world, (await world.waited_on())[0])
    assert world.table().media


async def test_a_new_server_gets_one_welcome_where_people_talk_and_its_button_opens_the_games(world):
    guild = world.env.create_guild("New")
    await world.env.settle()
    rules, secret = (
        guild.create_text_channel(name, overwrites={guild.default_role: discord.PermissionOverwrite(**{denied: False})})
        for name, denied in (("rules", "send_messages"), ("secret", "view_channel"))
    )
    mine = {guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    mine[world.bot.get_guild(guild.id).me] = discord.PermissionOverwrite(view_channel=True)
    staff = guild.create_text_channel("staff", overwrites=mine)
    general = guild.create_text_channel("general")
    await world.env.settle()
    await world.dispatch("guild_join", world.bot.get_guild(guild.id))
    await world.restart(down_for=DAY)
    (welcome,) = world.public(general)
    assert world.public(rules) == world.public(secret) == world.public(staff) == world.pings() == []
    newcomer = world.member("Gil", guild=guild)
    await world.press(newcomer, "Play", welcome, general)
    await world.tap(newcomer, "Snowp", "Play a computer now", channel=general)
    assert "Gil's turn" in world.table(general).text and world.public(general)[0].text == welcome.text
