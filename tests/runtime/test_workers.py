import asyncio
import os
import time
from concurrent.futures.process import BrokenProcessPool

import pytest

from bot.runtime import workers
from bot.runtime.workers import Workers


@pytest.mark.parametrize("poison", [(os._exit, 1), (time.sleep, 3600)], ids=["dies", "hangs"])
async def test_work_that_ruins_its_worker_fails_alone(poison, monkeypatch):
    monkeypatch.setattr(workers, "HUNG_SECONDS", 0.5)
    pool = Workers(1, 0)
    ruined, *rest = await asyncio.gather(
        pool.run(*poison), pool.run(abs, -1), pool.run(abs, -2), return_exceptions=True
    )
    assert isinstance(ruined, BrokenProcessPool) and rest == [1, 2]


async def test_a_workers_os_error_does_not_pass_for_an_outage(tmp_path):
    with pytest.raises(RuntimeError) as raised:
        await Workers(1, 0).run(os.stat, tmp_path / "missing")
    assert isinstance(raised.value.__cause__, FileNotFoundError)
