"""The commands on plain values, on SQLite and on PostgreSQL."""

import asyncio
import json
import subprocess
import sys
from dataclasses import replace
from datetime import timedelta

import pytest
from sqlalchemy.exc import IntegrityError

from bot.engine.aim import Aim
from bot.engine.game import Refusal
from bot.games.snowp.model import Flick
from bot.store import queries, results
from bot.store.rows import Status
from bot.store.shards import Shards
from bot.tables.changes import play
from bot.tables.repository import NoSuchTable, Repeated
from bot.tables.table import Person
from tests.refusals import refused
from tests.tables.faceless import ANN, BOB, GAMES, PLACE, START

MISS = Flick(Aim(180, 2))


@pytest.mark.slow
def test_every_game_is_played_from_lobby_to_result_and_discord_is_never_imported(tmp_path):
    command = [sys.executable, "-m", "tests.tables.play_every_game", f"sqlite+aiosqlite:///{tmp_path / 'x.db'}"]
    printed = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True, timeout=120).stdout)
    assert "sqlalchemy" in printed["modules"] and "discord" not in printed["modules"]
    assert set(printed["results"]) == set(GAMES)
    for ending, seats in printed["results"].values():
        assert ending == "played_out"
        assert sorted(seats) in ([[1, 1069], [2, 963]], [[1, 1016], [1, 1016]])


async def test_64_bit_ids_names_and_times_come_back_as_they_went_in(host):
    robert = Person(2**63 - 1, "Robert'); DROP TABLE seats;-- 🎄", "robert")
    table = await host.start("snowp", [robert, BOB], first=0, turn_limit="12 hours")
    seat = table.seats[0]
    assert (seat.user_id, seat.name, table.row.guild_id) == (robert.id, robert.name, PLACE.guild_id)
    assert seat.deadline == START + timedelta(hours=12)


async def test_fifty_requests_at_once_for_one_decision_make_one_move(host):
    table = await host.start("snowp", [ANN, BOB], first=0)
    moves = (host.tables.turns.move(host.request(ANN, table), MISS, drawn_at=0) for _ in range(50))
    answers = await asyncio.gather(*moves, return_exceptions=True)
    assert sum(isinstance(answer, Refusal) for answer in answers) == 49
    assert [move.number for move in await queries.moves(host.db, table.id, 0, 99)] == [0, 1]


async def test_a_repeated_key_does_nothing_even_where_the_request_would_be_legal_again(host):
    lobbies, turns = host.tables.lobbies, host.tables.turns
    opening = host.lobby_request("snowp", ANN)
    table = await lobbies.open(opening)
    with refused("already_open"):
        await lobbies.open(opening)

    await lobbies.join(joining := host.request(BOB, table))
    await lobbies.leave(host.request(BOB, table))
    with pytest.raises(Repeated):
        await lobbies.join(joining)

    await lobbies.join(host.request(BOB, table))
    await lobbies.start(host.request(ANN, table), first=0)
    turn = await turns.look(drafting := host.request(ANN, table))
    await turns.save_draft(drafting, turn, "first")
    with pytest.raises(Repeated):
        await turns.save_draft(drafting, turn, "second")
    assert (await turns.look(host.request(ANN, table))).draft == "first"

    await turns.move(moving := host.request(ANN, table), MISS)
    await turns.move(host.request(BOB, table), MISS)
    with pytest.raises(Repeated):
        await turns.move(moving, MISS)
    assert (await host.latest(table)).row.moves == 2


async def test_a_table_does_not_exist_for_another_server_or_another_game(host):
    table = await host.start("snowp", [ANN, BOB], first=0)
    for wrong in ({"guild_id": 1}, {"game": "elf"}):
        with pytest.raises(NoSuchTable):
            await host.tables.turns.move(replace(host.request(ANN, table), **wrong), MISS)


async def test_a_hint_is_a_legal_move_and_only_for_someone_playing_alone(host):
    alone = await host.start("elf", [ANN], first=0, computers=1)
    turn, action = await host.tables.turns.hint(host.request(ANN, alone))
    assert (await host.tables.turns.move(host.request(ANN, alone), action, turn.decision)).row.moves == 1
    together = await host.start("elf", [ANN, BOB], first=0)
    with refused("hints_solo_only"):
        await host.tables.turns.hint(host.request(ANN, together))


async def test_a_change_that_fails_half_way_stores_nothing(host):
    before = await host.start("snowp", [ANN, BOB], first=0)

    def a_move_and_then_an_illegal_one(table):
        play.apply(table, 0, MISS)
        play.apply(table, 1, Flick(Aim(0, 0)))

    with pytest.raises(Refusal):
        await host.repository.update(before.id, a_move_and_then_an_illegal_one)
    after = await host.latest(before)
    assert (after.row.version, after.state) == (before.row.version, before.state)


async def test_a_game_ends_together_with_all_that_follows_its_end_or_not_at_all(host):
    table = await host.under_way("snowp", [ANN, BOB])

    def fails(session, table):
        raise ZeroDivisionError

    host.repository.end_steps.append(fails)
    with pytest.raises(ZeroDivisionError):
        await host.tables.controls.resign(host.request(BOB, table))
    assert (await host.latest(table)).playing
    assert await results.listed_ratings(host.db, PLACE.guild_id, "snowp") == []


async def test_games_that_end_at_once_all_count_towards_a_rating(host):
    tables = [await host.under_way("snowp", [ANN, BOB]) for _ in range(3)]
    await asyncio.gather(*(host.tables.controls.resign(host.request(BOB, table)) for table in tables))
    assert [row.games for row in await results.listed_ratings(host.db, PLACE.guild_id, "snowp")] == [3, 3]


async def test_a_stored_timer_that_is_no_tables_opens_one_after_a_restart(host):
    due = START + timedelta(hours=9)
    await host.db.write(lambda session: host.tables.timers.set(session, "friday", 42, PLACE.guild_id, due))
    await host.scheduler.close(5)
    await host.boot()

    async def open_a_table(timer):
        await host.tables.lobbies.open(host.lobby_request("elf", ANN, guests=(BOB,)))
        await host.tables.timers.clear(timer)

    host.tables.timers.handle("friday", open_a_table)
    await host.wait(10 * 3600)
    (table,) = await host.repository.open_tables_of(BOB.id)
    assert (table.row.status, table.row.created_at, host.pings) == (Status.LOBBY, due, [(BOB.id, "invited")])


async def test_a_process_fires_only_its_own_shards_timers(host):
    places = [replace(PLACE, guild_id=(shard << 22) + (6 << 50)) for shard in range(3)]
    lobbies = [await host.tables.lobbies.open(host.lobby_request("elf", ANN, place=place)) for place in places]
    await host.scheduler.close(5)
    await host.boot(Shards(3, (1,)))
    await host.wait(3600)
    assert [(await host.latest(table)).open for table in lobbies] == [True, False, True]


async def test_saving_preferences_does_not_undo_an_absence_begun_at_the_same_moment(host):
    people = host.tables.people
    _, until = await asyncio.gather(people.update(ANN.id, quiet_from=22, quiet_until=7), people.go_away(ANN.id, 3))
    person = await people.preferences(ANN.id)
    assert (person.quiet_from, person.away_until) == (22, until)


async def test_a_broken_constraint_is_not_taken_for_a_lost_race(host):
    table, tries = await host.start("elf", [ANN, BOB]), []

    def spoil(latest):
        tries.append(latest)
        latest.row.seed = None

    with pytest.raises(IntegrityError):
        await host.repository.update(table.id, spoil)
    assert len(tries) == 1
