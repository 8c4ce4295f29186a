import shutil

import pytest

from tests.tournaments.organiser import Organiser


@pytest.fixture
async def host(empty_database, tmp_path, seeded):
    async with Organiser(f"sqlite+aiosqlite:///{shutil.copy(empty_database, tmp_path)}") as host:
        yield host
