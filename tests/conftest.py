import gc

import pytest
from hypothesis import HealthCheck, settings

from tests.servers import Server

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_collection_finish():
    # What is loaded by now lives for good, and whole games make many objects but few cycles.
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session", autouse=True)
def compiled_templates(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("COMPILED_TEMPLATES", str(tmp_path_factory.mktemp("templates")))
        yield


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One real server for all tests that leave it running."""
    with Server(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path / "data") as running:
        yield running
