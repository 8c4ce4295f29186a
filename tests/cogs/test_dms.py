"""Playing in a DM with the bot."""

from datetime import date

import pytest

from bot.daily import month
from bot.store.audience import Viewer
from bot.store.places import NO_SERVER
from bot.store.rows import PlaceKind
from bot.tables.repository import NoSuchTable
from bot.ui.messages import daily_words
from tests.cogs import snowp_player
from tests.daily.test_daily import finish, puzzles_are_made_once, set_zone  # noqa: F401
from tests.wording import said
from tests.world import DAY, HOUR, MINUTE


class InDM:
    """A member, as the world's helpers need them in their DM."""

    def __init__(self, member):
        self.user, self.channel = member.user, member.user.dm_channel

    def __getattr__(self, name):
        return getattr(self.user, name)

    def slash(self, _channel, command, **options):
        return self.user.slash(command, **options)


@pytest.fixture
def ann(world):
    return InDM(world.ann)


@pytest.fixture
def bob(world):
    return InDM(world.bob)


async def test_a_dm_is_offered_only_the_commands_that_work_there(world, ann):
    offered = {command.split()[0] for command in ann.user.available_commands()}
    assert offered == {"help", "daily", "games", "stats", "notifications", "privacy", "replay", *world.bot.game_uis}
    for command in sorted(offered - {*world.bot.game_uis, "games", "replay"}):
        assert await world.slash(ann, command, ann.channel) == "", command
    assert (await world.slash(ann, "stats", ann.channel, player=world.bob.user)).refusal == "needs_server"
    assert (await world.slash(ann, "snowp play", ann.channel, invite=world.bob.user)).refusal == "needs_server"


@pytest.mark.parametrize("game", ["elf", "meltdown", "schnipp", "snipsnap", "snowp"])
@pytest.mark.slow
async def test_every_game_starts_at_once_in_a_dm_survives_a_restart_and_goes_with_privacy(world, ann, bob, game):
    await world.slash(ann, f"{game} play", ann.channel, level="easy")
    table = await world.stored()
    assert table.playing and table.row.place is PlaceKind.DM and not table.is_rated
    await world.restart()
    await world.wait(20)
    assert await world.press(ann, world.table(ann.channel).labels[0], channel=ann.channel) == ""
    assert (await world.slash(world.ann, "games")).refusal == "no_tables" and world.public() == []
    assert (await world.slash(bob, "games", bob.channel)).refusal == "no_tables"
    assert await world.slash(ann, "games", ann.channel) == ""
    assert len((await world.export(world.ann))["seats"]) == 1
    await world.slash(ann, "privacy", ann.channel)
    await world.tap(ann, "Delete my data", channel=ann.channel)
    await world.tap(ann, world.panel(ann, ann.channel).labels[0], channel=ann.channel)
    await world.wait(DAY)
    assert (await world.slash(ann, "replay", ann.channel, table="1")).refusal == "NoSuchTable"
    with pytest.raises(NoSuchTable):
        await world.stored()


@pytest.mark.slow
async def test_a_private_game_from_a_server_is_played_out_and_climbs_the_same_ladder(world, ann, bob):
    await world.slash(world.ann, "help")
    assert "/@me/" in await world.tap(world.ann, "Snowp", "In private")
    for _ in range(200):
        await world.wait(10)
        if not (await world.stored()).playing:
            break
        if await world.waited_on():
            is_a_flick = world.table(ann.channel).labels[0] == "Aim"
            await (snowp_player.flick_by_command if is_a_flick else snowp_player.take_turn)(world, ann, ann.channel)
    result = world.table(ann.channel)
    assert "Review" in result.labels and said("Challenge the winner") not in result.labels and world.public() == []
    assert (await world.stored()).outcome.winners == (0,)
    await world.slash(world.ann, "help")
    await world.tap(world.ann, "Snowp")
    assert "(casual)" in world.panel(world.ann).text
    assert (await world.slash(world.ann, "replay", table="1")).refusal == "NoSuchTable"
    assert (await world.slash(bob, "replay", bob.channel, table="1")).refusal == "NoSuchTable"
    assert await world.slash(ann, "replay", ann.channel, table="1") == ""
    await world.press(ann, "Rematch", channel=ann.channel)
    assert (await world.stored(2)).playing and (await world.stored(2)).in_dm


async def test_closed_dms_are_explained_and_leave_no_table(world, ann):
    world.env.inject_error("POST", f"/channels/{ann.channel.id}/messages", status=403, code=50007, times=9)
    await world.slash(world.ann, "help")
    answer = await world.tap(world.ann, "Snowp", "In private")
    assert answer.refusal == "DMsClosed" and "Privacy Settings" in answer
    assert (await world.slash(ann, "games", ann.channel)).refusal == "no_tables"


async def test_a_manager_sends_solo_games_to_dms_and_others_stay(world, ann):
    await world.slash(world.owner, "settings")
    await world.tap(world.owner, "Games and channels", "Solo games: here or in DMs")
    await world.slash(world.ann, "meltdown play", computers=2, level="hard")
    assert "/@me/" in await world.press(world.ann, "Start")
    await world.wait(MINUTE)
    assert world.public() == [] and [seat.level for seat in (await world.stored(2)).seats].count("hard") == 2
    await world.slash(world.ann, "help")
    assert "/@me/" in await world.tap(world.ann, "Snowp", "Play a computer now")
    assert not (await world.stored(await world.start("snowp", [world.ann, world.bob], computers=1))).in_dm


@pytest.mark.slow
async def test_the_daily_in_a_dm_follows_ones_own_zone_has_one_try_and_shows_nobody_else(world, ann, bob):
    await world.wait(20 * HOUR)
    await world.slash(bob, "notifications", bob.channel, timezone="Tokyo")
    for player in (ann, bob, InDM(world.cat)):
        await world.slash(player, "daily", player.channel)
        await finish(world, player, player.channel)
        result = world.panel(player, player.channel)
        assert "Share" not in result.labels and said("Watch someone else's try…") not in str(result.components)
    assert [(await world.stored(n)).row.puzzle_day for n in (1, 2)] == [date(2026, 1, 1), date(2026, 1, 2)]
    await world.slash(world.ann, "daily")
    assert "Practise" in world.panel(world.ann).labels and "first to finish" in world.panel(world.ann).text


async def test_a_reminder_has_a_button_that_plays_the_puzzle_that_it_is_for(world, ann):
    await set_zone(world, "Los Angeles")
    await world.slash(world.ann, "daily")
    await finish(world, world.ann)
    await world.tap(world.ann, "Remind me daily")
    await world.wait(DAY + 3 * HOUR)
    await world.press(ann, "Play", channel=ann.channel)
    assert (await world.stored(2)).row.puzzle_day == date(2026, 1, 1)
    assert daily_words.streak(2) in await finish(world, ann, ann.channel)


async def test_puzzles_in_dms_win_no_month_and_are_in_no_servers(world, ann):
    await world.slash(ann, "daily", ann.channel)
    await finish(world, ann, ann.channel)
    with world.env.time_context():
        for place in (NO_SERVER, world.guild.id):
            viewer = Viewer(world.ann.id, place, frozenset({world.channel.id}))
            assert (await month.table(world.bot.db, viewer, world.env.now())).lines == []
    await world.wait(32 * DAY)
    await world.slash(ann, "stats", ann.channel)
    assert world.panel(ann, ann.channel).text == ""


async def test_a_refusal_in_a_dm_speaks_of_no_server(world, ann):
    await world.slash(ann, "snowp play", ann.channel)
    await world.lose(ann, ann.channel)
    for command, options in (("replay", {"table": "9"}), ("stats", {"game": "elf"})):
        answer = await world.slash(ann, command, ann.channel, **options)
        assert answer.refusal and "server" not in answer
