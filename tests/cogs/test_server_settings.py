from itertools import product

import discord
import pytest

from bot.store import servers
from bot.tables import aim_aid
from tests.cogs.snowp_player import play_to_the_end, two_players


async def test_tables_open_only_in_allowed_channels_and_for_games_that_are_on(world):
    arcade = world.guild.create_text_channel("arcade")
    await world.settings_page("Games and channels")
    await world.choose(world.owner, "channels", arcade)
    await world.choose(world.owner, "games", "snowp")
    assert f"played in <#{arcade.id}>" in await world.slash(world.ann, "snowp play")
    assert (await world.slash(world.ann, "snipsnap play", arcade)).refusal == "game_off"
    assert await world.slash(world.ann, "snowp play", arcade) == ""
    await world.slash(world.ann, "games")
    assert (await world.choose(world.ann, "bring", "1")).refusal == "WrongChannel"
    await world.slash(world.ann, "help")
    assert world.panel(world.ann).labels == ["Snowp", "Today's one-minute puzzle", "Host a game night", "More"]


async def test_the_usual_pace_and_limit_apply_unless_the_command_says_otherwise(world):
    await world.settings_page("New tables")
    await world.choose(world.owner, "pace", "async")
    await world.choose(world.owner, "limit", "no limit")
    for command, options, pace in (
        ("snowp", {}, "Slow game, no time limit"),
        ("snowp", {"pace": "live"}, "Live"),
        ("snipsnap", {}, "Live"),
    ):
        await world.slash(world.ann, f"{command} play", **options)
        assert f"-# {pace}" in world.table().text


async def test_each_table_can_have_a_thread_and_stays_in_the_channel_if_it_cannot(world):
    await world.settings_page("New tables")
    await world.tap(world.owner, "A thread for each table: off")
    await world.slash(world.ann, "snowp play", computers=1, level="easy", rounds=1)
    (thread,) = world.channel.threads
    assert thread.name == "Snowp · Table 1" and f"/{thread.id}/" in world.panel(world.ann).text
    await world.press(world.ann, "Start", channel=thread)
    await play_to_the_end(world, channel=thread)
    world.env.inject_error("POST", "/channels/*/threads", status=400, code=160006)
    await world.slash(world.ann, "snowp play")
    assert world.table().number == 2


async def test_a_manager_can_close_any_table(world):
    await two_players(world)
    await world.press(world.owner, "Menu")
    await world.tap(world.owner, "Close this table, as a manager", "Yes, close it")
    await world.slash(world.ann, "snowp play")
    await world.slash(world.owner, "settings", close_table="2")
    await world.tap(world.owner, "Yes, close it")
    assert ["manager closed" in table.text for table in world.boards()] == [True, True]
    assert world.pings()[-1:] == [world.ann.id] and "manager closed" in world.notices()


async def test_the_permission_is_checked_on_every_press(world):
    role = world.guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
    manager = world.guild.add_member(world.env.create_user("manager"), roles=[role])
    await two_players(world)
    await world.settings_page("Games and channels", manager)
    settings = world.panel(manager)
    await world.slash(manager, "settings", close_table="1")
    world.env.backend.remove_member_role(world.guild.id, manager.id, role.id)
    assert (await world.tap(manager, "Yes, close it")).refusal == "not_manager"
    assert (await world.choose(manager, "games", on=settings)).refusal == "not_manager"
    assert (await world.press(manager, "Who creates tournaments: anyone", settings)).refusal == "not_manager"
    assert (await world.stored()).playing
    assert await world.slash(world.ann, "snowp play") == "" and world.channel.threads == []


async def test_nothing_of_one_server_can_be_seen_or_pressed_from_another(world):
    mover, other = await two_players(world)
    await world.resign(other)
    await two_players(world)
    abroad = world.env.create_guild("Elsewhere", owner=mover.user)
    channel, visitor = abroad.create_text_channel("games"), abroad.add_member(mover.user)
    await world.env.settle()
    version = (await world.stored(2)).row.version
    for command, options in (
        ("replay", {"table": "1"}),
        ("settings", {"close_table": "2"}),
        ("snowp flick", {"angle": "0", "power": "9", "table": "2"}),
    ):
        assert (await world.slash(visitor, command, channel, **options)).refusal == "NoSuchTable"
    for command, answer in (
        ("games", "no open tables"),
        ("stats", "not finished"),
        ("replay", "No game"),
    ):
        assert answer in await world.slash(visitor, command, channel)
    await world.slash(visitor, "leaderboard", channel)
    assert "Nobody has a point" in world.panel(visitor, channel).text and not world.panel(visitor, channel).menus
    for command in ("replay", "snowp flick"):
        assert await visitor.autocomplete(channel, command, "table", "") == []

    # Every control that names a table, as if its id had been copied into the other server.
    routes = [
        (scope, verb)
        for scope, verb in world.bot.router.routes
        if scope in ("table", *world.bot.game_uis) and verb != "dismiss" and (scope, verb) not in world.bot.router.forms
    ]
    for scope, verb in [
        *routes,
        ("replay", "step"),
        ("replay", "pick"),
        ("games", "bring"),
        ("settings", "close"),
        ("settings", "closed"),
    ]:
        argument = {"level": "Flurry", "call": "sun", "grab": "1 0-0", "rematch": ""}.get(verb, "2")
        view = discord.ui.View().add_item(discord.ui.Button(label="Copied", custom_id=f"{scope}:{verb}:2:0:{argument}"))
        view.stop()
        await world.bot.get_channel(channel.id).send(view=view)
        assert (await world.press(visitor, "Copied", channel=channel)).refusal == "NoSuchTable", (scope, verb)
    assert (await world.stored(2)).row.version == version


async def test_a_channel_that_is_not_allowed_is_named_as_the_cause_before_any_missing_permission(world):
    await servers.change(world.bot.db, world.guild.id, channels=[world.channel.id])
    hidden = {world.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    other = world.guild.create_text_channel("other", overwrites=hidden)
    assert f"games are played in <#{world.channel.id}>" in await world.slash(world.ann, "snowp play", other)


@pytest.mark.parametrize("while_down", [False, True])
async def test_when_the_only_allowed_channel_is_deleted_any_channel_will_do(world, while_down):
    arcade = world.guild.create_text_channel("arcade")
    await world.settings_page("Games and channels")
    await world.choose(world.owner, "channels", arcade)
    assert f"<#{arcade.id}>" in world.panel(world.owner).text
    await world.start("elf", [world.ann, world.bob], arcade)
    world.env.backend.delete_channel(arcade.id)
    await world.env.settle()
    if while_down:  # which leaves the channel in the settings
        await servers.change(world.bot.db, world.guild.id, channels=[arcade.id])
        await world.restart()
    await world.slash(world.ann, "games")
    assert await world.choose(world.ann, "bring", "1") == ""
    assert world.table().number == 1
    assert await world.slash(world.cat, "snowp play") == ""
    await world.slash(world.owner, "settings")
    assert "any channel" in world.panel(world.owner).text


async def test_a_manager_can_close_a_lobby_from_the_lobby_or_think_better_of_it(world):
    await world.slash(world.ann, "snowp play")
    for answer, still_open in (("No, keep it open", True), ("Yes, close it", False)):
        await world.options(world.owner)
        await world.tap(world.owner, "Close this table, as a manager", answer)
        assert (await world.stored()).open is still_open


async def test_close_table_lists_the_open_tables_and_says_what_it_takes(world):
    await world.slash(world.ann, "snowp play")
    (choice,) = await world.owner.autocomplete(world.channel, "settings", "close_table", "#1")
    assert choice["name"] == "Table 1, Snowp: Ann"
    assert (await world.slash(world.owner, "settings", close_table="snowp")).refusal == "not_a_table"


SWITCHES = {
    "Games and channels": ("Solo games: here or in DMs", "Who creates tournaments: anyone"),
    "New tables": ("Aim aid: only against easy", "A thread for each table: off"),
}


@pytest.mark.parametrize(
    "pressed",
    [
        pytest.param(each, marks=() if len(set(each)) == 1 else pytest.mark.slow, id="".join(map(str, each)))
        for each in product((0, 1), repeat=4)
    ],
)
async def test_what_the_switches_say_comes_true_in_every_combination(world, pressed):
    presses, shown = iter(pressed), []
    for page, switches in SWITCHES.items():
        await world.settings_page(page)
        for switch in switches:
            if next(presses):
                await world.tap(world.owner, switch)
        shown += world.panel(world.owner).labels

    def says(label, opposite):
        assert (label in shown) != (opposite in shown)
        return label in shown

    in_dms = says("Solo games: in DMs", "Solo games: here or in DMs")
    by_managers = says("Who creates tournaments: managers", "Who creates tournaments: anyone")
    is_aided = says("Aim aid: on", "Aim aid: only against easy")
    in_threads = says("A thread for each table: on", "A thread for each table: off")
    assert (in_dms, by_managers, is_aided, in_threads) == pressed

    async def play(host, *guests, **options):
        await world.slash(host, "snowp play", **options)
        place = world.channel.threads[-1] if in_threads else world.channel
        number = world.table(place).number
        for guest in guests:
            await world.press(guest, "Join", channel=place)
        await world.press(host, "Start", channel=place)
        table = await world.stored(number + (in_dms and not guests))
        assert table.playing and (table.in_dm or table.row.channel_id == place.id)
        return table.in_dm, aim_aid.is_on(table)

    assert await play(world.ann, world.bob) == (False, is_aided)
    assert await play(world.cat, computers=1, level="hard") == (in_dms, is_aided)
    assert await play(world.dan, computers=1, level="easy") == (in_dms, True)
    assert await play(world.bob, computers=1, level="easy", aim_aid=False) == (in_dms, False)
    assert bool(world.channel.threads) == in_threads
    answer = await world.slash(world.ann, "tournament create", game="elf")
    assert answer.refusal == ("managers_only" if by_managers else None)
    assert (await world.slash(world.owner, "tournament create", game="elf")).refusal is None
