import asyncio

import pytest

from bot.engine.game import Refusal
from tests.tournaments.organiser import CROWD, MANAGER, Organiser


async def test_of_two_resignations_at_once_in_a_match_one_is_refused(postgres_url):
    async with Organiser(postgres_url) as host:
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
async def test_someone_in_a_match_can_be_deleted(postgres_url):
    async with Organiser(postgres_url) as host:
        for _ in range(8):
            await host.begin(4)
            table = await host.both_move(await host.match_of(0))
            erasing = asyncio.ensure_future(host.tables.personal_data.erase(CROWD[0].id))
            while not (await asyncio.wait([erasing], timeout=0.001))[0]:  # timers run meanwhile, as in the bot
                await host.wait()
            await erasing
            assert CROWD[0].id not in [seat.user_id for seat in (await host.latest(table)).seats]
            await host.commands.cancel(MANAGER, host.id)
