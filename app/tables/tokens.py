"""Ids and secrets, and who is asking."""

import re
import secrets
from base64 import b32encode
from dataclasses import dataclass
from hashlib import sha256

from app.store.records import Stored

# Positions at the table, counted from 0.
Seats = frozenset[int]

# A key has 130 bits. It uses only lower-case letters and digits, which no chat app takes for markup or for the end of a
# link.
KEY_LENGTH = 26
_KEY = re.compile(f"[a-z2-7]{{{KEY_LENGTH}}}")

# A big screen's key is typed with a remote control, so it is short and needs only the keyboard's first page. It has no
# vowel, so that it spells nothing, and no "l", which looks like "1" and "I". That leaves 51 bits, which is enough only
# because wrong keys are rate-limited.
SCREEN_KEY_LETTERS = "bcdfghjkmnpqrstvwxz"
SCREEN_KEY_LENGTH = 12


def new_key() -> str:
    return b32encode(secrets.token_bytes(20)).decode().lower()[:KEY_LENGTH]


def new_deal() -> str:
    return secrets.token_hex(16)


def key_in(text: str) -> str | None:
    """Returns the key that the text starts with.

    Chat apps may add a full stop, a bracket or the next word to a link.
    """
    found = _KEY.match(text.lower())
    return found.group() if found else None


def new_screen_key() -> str:
    return "".join(secrets.choice(SCREEN_KEY_LETTERS) for _ in range(SCREEN_KEY_LENGTH))


def screen_key_in(text: str) -> str:
    """Reads a key as it may have been typed: in either case, with or without its dashes, and with anything after it."""
    return re.sub(r"[-\s]", "", text.lower())[:SCREEN_KEY_LENGTH]


def grouped(screen_key: str) -> str:
    return "-".join(screen_key[at : at + 4] for at in range(0, SCREEN_KEY_LENGTH, 4))


def short(game_id: str) -> str:
    """Returns the start of an id, which is enough for the host to find a game but not to open it."""
    return game_id[:6]


def digest(text: str) -> str:
    """Keys are random and long, so a fast hash is enough."""
    return sha256(text.encode()).hexdigest()


@dataclass(frozen=True, slots=True)
class Visitor:
    """Who sent a request: a player on one of their devices, a script with a bearer token, or neither."""

    player: str | None = None
    # These are the hashes of the token and of the device's cookie.
    token: str | None = None
    device: str | None = None

    def seats_in(self, stored: Stored) -> Seats:
        """If there is a token, it alone counts, whatever cookie comes with it."""
        seats = enumerate(stored.seats)
        if self.token is None:
            return frozenset([i for i, seat in seats if self.player in seat.holders])
        is_tables = self.token == stored.details.token_hash
        return frozenset([i for i, seat in seats if is_tables or self.token == seat.secret_hash])
