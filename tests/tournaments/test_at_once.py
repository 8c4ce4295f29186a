import asyncio

import pytest

from bot.engine.game import Refusal
from tests.tournaments.organiser import CROWD, MANAGER, Organiser


async def test_of_two_resignations_at_once_in_a_match_one_is_refused(either_database):
    async with Organiser(either_database) as host:
        for _ in range(4):
            await host.begin(4)
            table = await host.both_move(await host.match_of(0))
            presses = [host.tables.controls.resign(host.request(p, table)) for p in CROWD if table.own_seat(p.id)]
            errors = [
                each for each in await asyncio.gather(*presses, return_exceptions=True) if isinstance(each, Exception)
            ]
            assert [isinstance(error, Refusal) for error in errors] == [True]
            await host.commands.cancel(MANAGER, host.id)


@pytest.mark.slow
async def test_someone_in_a_match_can_be_deleted(either_database):
    async with Organiser(either_database) as host:
        for _ in range(8):
            await host.begin(4)
            table = await host.both_move(await host.match_of(0))
            erasing = asyncio.ensure_future(host.tables.personal_data.erase(CROWD[0].id))
            while not (await asyncio.wait([erasing], timeout=0.001))[0]:  # timers run meanwhile, as in the bot
                await host.wait()
            await erasing
            assert CROWD[0].id not in [seat.user_id for seat in (await host.latest(table)).seats]
            await host.commands.cancel(MANAGER, host.id)


async def test_a_match_that_a_deletion_ends_before_its_seat_is_blanked_is_shown_again(either_database):
    async with Organiser(either_database) as host:
        await host.begin(4)
        table, ended = await host.match_of(0), []

        async def let_the_director_act(_):
            await host.wait()
            ended.append(await host.latest(table))

        host.tables.personal_data.before_erasing.append(let_the_director_act)
        await host.tables.personal_data.erase(CROWD[0].id)
        assert not ended[0].open and (await host.latest(table)).row.revision > ended[0].row.revision
