"""Challenges and rematches."""

from tests.cogs.snowp_player import two_players
from tests.world import DAY


async def test_invited_people_are_pinged_and_not_seated_until_they_accept(world):
    await world.slash(world.ann, "snowp play", invite=world.bob, invite2=world.cat, invite3=world.dan)
    assert sorted(world.pings()) == [world.bob.id, world.cat.id, world.dan.id]
    assert (await world.press(world.ann, "Start")).refusal == "too_few"
    await world.slash(world.dan, "games")
    assert "You are invited" in world.panel(world.dan).text
    await world.press(world.bob, "Join")
    await world.press(world.cat, "Leave")
    assert "Dan · invited" in world.table().text and "Cat" not in world.table().text
    await world.press(world.ann, "Start")
    assert [seat.name for seat in (await world.stored()).seats] == ["Ann", "Bob"]


async def test_an_invitation_keeps_a_seat_and_cannot_name_a_bot_or_overfill_the_table(world):
    robot = world.guild.add_member(world.env.create_user("robot", bot=True))
    assert (await world.slash(world.ann, "snowp play", invite=robot)).refusal == "bot_invited"
    assert (await world.slash(world.ann, "snowp play", invite=world.bob, computers=5)).refusal == "table_full"
    await world.slash(world.ann, "snowp play", invite=world.bob, invite2=world.bob, invite3=world.ann, computers=4)
    assert (await world.press(world.cat, "Join")).refusal == "table_full"
    assert await world.press(world.bob, "Join") == ""


async def test_a_rematch_waits_for_an_offline_friend_and_has_the_same_options_and_another_starter(world):
    mover, other = await two_players(world, double_action=True)
    await world.lose(other)
    finished, mark = world.table(), world.mark()
    assert (await world.press(world.cat, "Rematch")).refusal == "did_not_play"
    await world.press(other, "Rematch")
    assert world.pings(mark) == [mover.id] and "Double Action" in world.table().text
    assert (await world.press(other, "Rematch", finished)).refusal == "rematch_exists"
    await world.restart(down_for=3 * DAY)
    await world.press(mover, "Rematch", finished)
    assert await world.waited_on(2) == [other]
    assert world.pings(mark) == [mover.id, other.id]
    assert (await world.stored(2)).options == (await world.stored(1)).options
    assert len(world.boards()) == 2


async def test_a_rematch_with_a_computer_starts_at_once(world):
    await world.start("snowp", [world.ann], computers=1, level="easy")
    await world.lose(world.ann)
    await world.press(world.ann, "Rematch")
    old, new = await world.stored(1), await world.stored(2)
    assert new.playing and new.seats[1].level == "easy" and new.row.starter != old.row.starter


async def test_a_rematch_that_was_called_off_can_be_asked_for_again(world):
    mover, other = await two_players(world)
    await world.lose(other)
    finished = world.table()
    await world.press(other, "Rematch")
    await world.cancel(other)
    assert await world.press(mover, "Rematch", finished) == ""
    assert "Join" in world.table().labels
