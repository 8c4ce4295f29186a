"""The teams that a lobby shows are the teams that play."""

import re

import pytest


def shown(world):
    return [(name, int(team)) for name, team in re.findall(r"\d\. (\w+).*? · team (\d)", world.table().text)]


async def played(world, number=1):
    table = await world.stored(number)
    assert table.playing
    return [(seat.name, side + 1) for seat, side in zip(table.seats, table.sides, strict=True)]


async def gather(world, game, *others, **options):
    await world.slash(world.ann, f"{game} play", **options)
    for player in others:
        await world.press(player, "Join")


async def pick(world, player, team):
    await world.options(player)
    assert await world.tap(player, team) == ""


async def test_an_unanswered_invitation_is_in_no_team(world):
    await gather(world, "schnipp", world.cat, world.dan, invite=world.bob)
    teams = shown(world)
    assert teams == [("Ann", 1), ("Cat", 2), ("Dan", 1)] and "play without Bob" in world.table().text
    await world.press(world.ann, "Start")
    assert await played(world) == teams


@pytest.mark.parametrize(("game", "options"), [("schnipp", {}), ("snowp", {"teams": True})])
async def test_a_choice_survives_comings_goings_and_a_restart_and_the_host_stays_host(world, game, options):
    await gather(world, game, world.bob, world.cat, **options)
    assert (await world.options(world.dan)).refusal == "not_seated"
    await pick(world, world.ann, "Team 2")
    await pick(world, world.cat, "Team 2")
    assert "as soon as it has a place" in world.panel(world.cat).text
    stale = world.panel(world.cat)
    await world.restart()
    for player, label in ((world.dan, "Join"), (world.bob, "Leave"), (world.bob, "Join")):
        await world.press(player, label)
    teams = shown(world)
    assert teams == [("Dan", 1), ("Ann", 2), ("Bob", 1), ("Cat", 2)] and "Ann · host" in world.table().text
    assert await world.press(world.ann, "Start") == ""
    assert await played(world) == teams
    assert (await world.press(world.cat, "Team 1", stale)).refusal == "already_started"


async def test_a_computer_makes_room_before_a_person_does(world):
    await gather(world, "schnipp", world.bob, computers=2)
    await pick(world, world.bob, "Team 1")
    assert shown(world) == [("Ann", 1), ("Flurry", 2), ("Bob", 1), ("Fjord", 2)]


async def finish_two_against_two(world):
    await world.start("schnipp", world.players[:4])
    teams = await played(world)
    await world.lose(world.ann)
    await world.lose(world.cat)
    return teams


async def test_a_rematch_keeps_the_teams_whoever_resigned_and_whoever_answers_first(world):
    teams = await finish_two_against_two(world)
    await world.press(world.dan, "Rematch")
    assert "Ann and Cat; Bob and Dan" in world.table().text
    assert (await world.press(world.players[4], "Join")).refusal == "invited_only"
    await world.press(world.cat, "Leave")
    await world.press(world.bob, "Join")
    assert "Dan · host" in world.table().text
    for player in (world.cat, world.ann):
        assert await world.press(player, "Join") == ""
    assert sorted(await played(world, 2)) == sorted(teams)


async def test_a_rematch_whose_teams_must_change_says_so_and_waits_for_the_host(world):
    await finish_two_against_two(world)
    with world.env.time_context():
        await world.bot.tables.personal_data.erase(world.ann.id)
    await world.press(world.dan, "Rematch")
    for player in (world.bob, world.cat):
        await world.press(player, "Join")
    assert "cannot be the same as last time" in world.table().text
    teams = shown(world)
    await world.press(world.dan, "Start")
    assert await played(world, 2) == teams
