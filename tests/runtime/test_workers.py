import asyncio
import os
import time
from functools import partial

import pytest

from bot.runtime import process_pool
from bot.runtime.process_pool import ProcessPool, WorkerDied
from bot.runtime.worker import Worker


@pytest.mark.parametrize("poison", [(os._exit, 1), (time.sleep, 3600)], ids=["dies", "hangs"])
async def test_work_that_ruins_its_worker_fails_alone(poison, monkeypatch):
    monkeypatch.setattr(process_pool, "HUNG_SECONDS", 0.5)
    pool = ProcessPool(1, 0)
    ruined, *rest = await asyncio.gather(
        pool.run(*poison), pool.run(abs, -1), pool.run(abs, -2), return_exceptions=True
    )
    assert isinstance(ruined, WorkerDied) and rest == [1, 2]


async def test_a_workers_os_error_does_not_pass_for_an_outage(tmp_path):
    with pytest.raises(RuntimeError) as raised:
        await ProcessPool(1, 0).run(os.stat, tmp_path / "missing")
    assert isinstance(raised.value.__cause__, FileNotFoundError)


async def test_work_that_prints_still_gives_its_result():
    pool = ProcessPool(1, 0)
    assert [await pool.run(os.write, 1, b"stray\n"), await pool.run(abs, -1)] == [6, 1]


async def test_a_worker_at_rest_has_let_go_of_its_process_and_its_results():
    idler = Worker("idler", 1, 0)
    first = await idler.remembered(partial(os.getpid))
    assert idler.idle_for(0) and not idler.idle_for(3600)
    await idler.rest()
    with pytest.raises(ProcessLookupError):
        os.kill(first, 0)
    assert not idler.idle_for(0)
    assert await idler.remembered(partial(os.getpid)) != first


async def test_jobs_that_come_one_at_a_time_share_one_process():
    pool = ProcessPool(3, 0)
    assert len({await pool.run(os.getpid) for _ in range(6)}) == 1
