import pytest

from tests.tables.faceless import Faceless


@pytest.fixture
async def host(either_database, seeded):
    async with Faceless(either_database) as host:
        yield host
