import gc
import subprocess

import pytest
from hypothesis import HealthCheck, settings

from tests.servers import Server

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


# A test that uses one of these fixtures is slow without being marked.
SLOW_FIXTURES = {"server", "own_server", "guarded", "browser"}


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="Leave out browsers, processes and long games.")


def is_slow(item):
    return bool(item.get_closest_marker("slow") or SLOW_FIXTURES.intersection(item.fixturenames))


def pytest_collection_modifyitems(config, items):
    if config.getoption("--quick"):
        config.hook.pytest_deselected(items=list(filter(is_slow, items)))
        items[:] = [item for item in items if not is_slow(item)]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """Keeps the quick tests quick: one of them that starts a process fails, in a full run too."""

    def refuse(*_arguments, **_options):
        pytest.fail("This test starts a process, so mark it with @pytest.mark.slow.")

    with pytest.MonkeyPatch.context() as patch:
        if not is_slow(item):
            patch.setattr(subprocess.Popen, "_execute_child", refuse)
        return (yield)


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
