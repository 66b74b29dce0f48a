import asyncio

import pytest

from app.settings import Settings
from app.store.database import open_database
from app.store.games import Store
from app.tables.registry import Registry


@pytest.fixture
def serving(tmp_path):
    """Runs an async function with a registry. Each call is like a new start of the server, on the same database."""

    def run(steps, store=Store):
        async def started():
            registry = Registry(store(engine), Settings(data_dir=tmp_path, bot_pace=0))
            try:
                return await steps(registry)
            finally:
                registry.close()

        with open_database(tmp_path) as engine:
            return asyncio.run(started())

    return run
