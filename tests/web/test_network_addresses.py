import pytest

from app.settings import Settings
from app.web.network_addresses import Address, Machine, Reach, address_for_friends

LAPTOP = Machine(False, ("192.168.1.20",), ("172.17.0.1",))
CONTAINER = Machine(True, ("172.17.0.2",))
EVERYONE = {"host": "0.0.0.0"}


@pytest.mark.parametrize(
    ("settings", "visited", "machine", "expected"),
    [
        ({}, "http://127.0.0.1:8000", LAPTOP, (Reach.LISTENS_LOCALLY, "")),
        ({"base_url": "http://localhost:8000"}, "http://localhost:8000", LAPTOP, (Reach.LISTENS_LOCALLY, "")),
        (EVERYONE, "http://localhost:8000", LAPTOP, (Reach.SAME_NETWORK, "http://192.168.1.20:8000")),
        (EVERYONE, "http://[::1]:8000", LAPTOP, (Reach.SAME_NETWORK, "http://192.168.1.20:8000")),
        (EVERYONE, "http://0.0.0.0:8000", LAPTOP, (Reach.SAME_NETWORK, "http://192.168.1.20:8000")),
        (EVERYONE, "http://172.17.0.1:8000", LAPTOP, (Reach.SAME_NETWORK, "http://192.168.1.20:8000")),
        (EVERYONE, "http://localhost:8000", Machine(False, ()), (Reach.NO_NETWORK, "")),
        (EVERYONE, "http://localhost:8000", CONTAINER, (Reach.IN_CONTAINER, "")),
        (EVERYONE, "http://172.17.0.2:8000", CONTAINER, (Reach.IN_CONTAINER, "")),
        (EVERYONE, "http://host.docker.internal:8000", CONTAINER, (Reach.IN_CONTAINER, "")),
        (EVERYONE, "http://192.168.1.20:9000", CONTAINER, (Reach.SAME_NETWORK, "http://192.168.1.20:9000")),
        (EVERYONE, "http://attic.local:8000", CONTAINER, (Reach.SAME_NETWORK, "http://attic.local:8000")),
        ({"host": "[::0]"}, "http://[::1]:8000", LAPTOP, (Reach.SAME_NETWORK, "http://192.168.1.20:8000")),
        ({"host": "fd00::20"}, "http://localhost:8000", LAPTOP, (Reach.SAME_NETWORK, "http://[fd00::20]:8000")),
        ({}, "https://tunnel.example.org", LAPTOP, (Reach.ANYWHERE, "https://tunnel.example.org")),
        (
            {"base_url": "https://example.org/city/"},
            "http://localhost:8000",
            CONTAINER,
            (Reach.ANYWHERE, "https://example.org/city"),
        ),
    ],
)
def test_an_invite_never_carries_a_loopback_or_container_address(settings, visited, machine, expected):
    settings = Settings(**{"host": "127.0.0.1", "port": 8000, "base_url": None} | settings)
    assert address_for_friends(settings, visited, machine) == Address(*expected)
