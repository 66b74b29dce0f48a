"""Ids and secrets, and who is asking."""

import re
import secrets
from base64 import b32encode
from dataclasses import dataclass
from hashlib import sha256

from app.store.records import Stored

# Positions at the table, counted from 0.
Seats = frozenset[int]

# 130 bits, in lower-case letters and digits alone, which no chat app takes for markup or for the end of a link.
KEY_LENGTH = 26
_KEY = re.compile(f"[a-z2-7]{{{KEY_LENGTH}}}")


def new_key() -> str:
    return b32encode(secrets.token_bytes(20)).decode().lower()[:KEY_LENGTH]


def key_in(text: str) -> str | None:
    """The key that the text starts with. Chat apps add to links: a full stop, a bracket, the next word."""
    found = _KEY.match(text.lower())
    return found.group() if found else None


def short(game_id: str) -> str:
    """Enough for the host to find a game by, and too little to open it with."""
    return game_id[:6]


def digest(text: str) -> str:
    """Keys are random and long, so a fast hash is enough."""
    return sha256(text.encode()).hexdigest()


@dataclass(frozen=True, slots=True)
class Visitor:
    """The hashes of what a request carried: a device's cookie, a bearer token, or neither."""

    device: str | None = None
    token: str | None = None

    def seats_in(self, stored: Stored) -> Seats:
        """If there is a token, it alone counts, whatever cookie comes with it."""
        seats = enumerate(stored.seats)
        if self.token is None:
            return frozenset([i for i, seat in seats if self.device in seat.devices])
        is_tables = self.token == stored.details.token_hash
        return frozenset([i for i, seat in seats if is_tables or self.token == seat.secret_hash])
