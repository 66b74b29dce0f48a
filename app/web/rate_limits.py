"""Limits how much one address may ask for. The figures allow for several groups of friends behind one router."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, unique
from functools import lru_cache
from ipaddress import IPv6Address, ip_address, ip_network
from math import ceil

from cachetools import LRUCache
from starlette.types import Scope

from app.tables.errors import Problem, TableError

MOST_ALLOWANCES_KEPT = 20_000
# The limits on open sockets. A page that is refused a socket polls instead.
SOCKETS_OF_AN_ADDRESS = 200
SOCKETS_OF_A_SERVER = 10_000
# A table's sockets are open to anyone up to `SOCKETS_FOR_WATCHING`. The rest are kept for its players.
SOCKETS_FOR_WATCHING = 100
SOCKETS_OF_A_TABLE = 150
# Big screens count among those who watch. They also get no socket once an address or the server has used half of its.
SCREENS_OF_A_TABLE = 10
# The limits on request bodies that are still arriving. Each body counts as the largest size that it is allowed.
BODY_BYTES_OF_AN_ADDRESS = 16 * 2**20
BODY_BYTES_OF_A_SERVER = 128 * 2**20


# Two rates with equal values would be one member, and share an allowance.
@unique
class Rate(Enum):
    """Each value is the number that is allowed at once, and the number that is allowed per minute after that."""

    REQUESTS = 2000, 6000
    HINTS = 300, 120
    CHAT = 100, 120
    GAMES = 100, 2
    FILES = 40, 2
    DRAFT_CHANGES = 600, 120
    BATCHES = 90, 1
    # Subscriptions to alerts, and tests of them.
    ALERTS = 30, 2
    WRONG_PASSWORDS = 10, 1
    WRONG_OPERATOR_KEYS = 12, 1
    WRONG_SCREEN_KEYS = 20, 2
    WRONG_GROUP_LINKS = 25, 2
    GROUP_CHANGES = 120, 4
    WRONG_DEVICE_LINKS = 15, 2
    NEW_PLAYERS = 200, 4
    PLAYER_CHANGES = 60, 2


@lru_cache(maxsize=4096)
def _sender(host: str) -> str:
    """Returns the address that the limits count. For IPv6 it is the /64, because one home can use any address in it."""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return host


def sender_of(scope: Scope) -> str:
    return _sender(scope["client"][0]) if scope.get("client") else ""


class RateLimits:
    def __init__(self, is_on: bool) -> None:
        self._is_on = is_on
        # For each address and rate, the time at which its whole allowance is available again.
        self._refilled_at: LRUCache[tuple[str, Rate], float] = LRUCache(MOST_ALLOWANCES_KEPT)
        self._sockets: Counter[str] = Counter()
        self._all_sockets = 0
        self._bodies: dict[str, int] = {}
        self._all_bodies = 0

    def spend(self, scope: Scope, rate: Rate, amount: int = 1) -> None:
        """Takes `amount` from the sender's allowance. Raises `TableError` if less than one is left."""
        if not self._is_on:
            return
        (burst, in_a_minute), key, now = rate.value, (sender_of(scope), rate), time.monotonic()
        each = 60 / in_a_minute
        refilled_at = max(now, self._refilled_at.get(key, now))
        if (wait := refilled_at - now - (burst - 1) * each) > 0:
            raise TableError(Problem.TOO_FAST, seconds=ceil(wait))
        self._refilled_at[key] = refilled_at + amount * each

    def has_socket_for(self, scope: Scope, at_the_table: int, is_seated: bool) -> bool:
        return (
            at_the_table < (SOCKETS_OF_A_TABLE if is_seated else SOCKETS_FOR_WATCHING)
            and self._all_sockets < SOCKETS_OF_A_SERVER
            and not (self._is_on and self._sockets[sender_of(scope)] >= SOCKETS_OF_AN_ADDRESS)
        )

    def has_socket_for_a_screen(self, scope: Scope, at_the_table: int, screens: int) -> bool:
        return (
            screens < SCREENS_OF_A_TABLE
            and at_the_table < SOCKETS_FOR_WATCHING
            and self._all_sockets < SOCKETS_OF_A_SERVER // 2
            and not (self._is_on and self._sockets[sender_of(scope)] >= SOCKETS_OF_AN_ADDRESS // 2)
        )

    @contextmanager
    def socket(self, scope: Scope) -> Iterator[None]:
        sender = sender_of(scope)
        self._sockets[sender] += 1
        self._all_sockets += 1
        try:
            yield
        finally:
            self._all_sockets -= 1
            self._sockets[sender] -= 1
            if not self._sockets[sender]:
                del self._sockets[sender]

    @contextmanager
    def body(self, scope: Scope, limit: int) -> Iterator[None]:
        """Counts a request's body while it arrives.

        Raises `TableError` if so many are arriving that they could fill the memory. An address may always send one.
        """
        sender = sender_of(scope)
        own = self._bodies.get(sender, 0)
        if own >= BODY_BYTES_OF_AN_ADDRESS or (own and self._all_bodies >= BODY_BYTES_OF_A_SERVER):
            raise TableError(Problem.TOO_FAST, seconds=10)
        self._bodies[sender] = own + limit
        self._all_bodies += limit
        try:
            yield
        finally:
            self._all_bodies -= limit
            if left := self._bodies.pop(sender) - limit:
                self._bodies[sender] = left
