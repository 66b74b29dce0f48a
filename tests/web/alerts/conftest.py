import pytest

from tests.alert_receivers import WEBHOOK_SECRET, StandIn


@pytest.fixture(scope="session")
def stand_in():
    with StandIn() as running:
        yield running


@pytest.fixture(scope="session")
def alerting(stand_in, tmp_path_factory):
    """A server whose alerts are due at once."""
    with stand_in.server(tmp_path_factory.mktemp("alerting")) as server:
        yield server
    assert WEBHOOK_SECRET not in server.log
    assert "/send/" not in server.log
