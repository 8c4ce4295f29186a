import asyncio
from datetime import timedelta

from bot.store.timers import AT_ONCE
from tests.tables.faceless import Faceless


async def test_a_slow_kind_of_timer_does_not_hold_up_another(either_database):
    async with Faceless(either_database) as host:
        timers, started, released, rung = host.tables.timers, [], asyncio.Event(), asyncio.Event()

        async def slow(timer):
            started.append(timer.subject)
            await released.wait()
            await timers.clear(timer)

        async def quick(timer):
            await timers.clear(timer)
            rung.set()

        def set_all(session):
            for subject in range(3 * AT_ONCE):
                timers.set(session, "slow", subject, 1, host.now - timedelta(minutes=1))
            timers.set(session, "quick", 1, 1, host.now)

        timers.handle("slow", slow)
        timers.handle("quick", quick)
        await host.db.write(set_all)
        for _ in range(1000):
            host.wake_those_due()
            if rung.is_set():
                break
            await asyncio.sleep(0.01)
        assert rung.is_set() and len(started) == AT_ONCE
        released.set()
        await host.wait()
        assert sorted(started) == [*range(3 * AT_ONCE)]
