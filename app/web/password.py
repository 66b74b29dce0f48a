"""The server's password, which guards every way to make a game or upload a file."""

import hmac
import logging

from fastapi import Request
from fastapi.requests import HTTPConnection

from app.tables.errors import Problem, TableError
from app.web.dependencies import bearer_token, device_key, rate_limits_of, settings_of
from app.web.rate_limits import Rate, sender_of

logger = logging.getLogger(__name__)

# Earlier releases gave every server's cookie this one name, and browsers still hold those.
SHARED_PASS_COOKIE = "skyline_pass"


def _password(connection: HTTPConnection) -> bytes:
    password = settings_of(connection).password
    return password.get_secret_value().strip().encode(errors="replace") if password else b""


def pass_cookie(connection: HTTPConnection) -> str:
    """Browsers do not keep cookies apart by port, so each server on a machine gives its own a different name."""
    return f"{SHARED_PASS_COOKIE}_{hmac.new(connection.app.state.key, b'name', 'sha256').hexdigest()[:8]}"


def pass_for(connection: HTTPConnection, device: str) -> str:
    """What a browser keeps in place of the password. It holds for one device, until the password is changed.

    Without the server's key in it, guesses at the password could be tried as cookies, past the limit on wrong ones.
    """
    return hmac.new(connection.app.state.key + _password(connection), device.encode(), "sha256").hexdigest()


def proof_for_groups(connection: HTTPConnection) -> str:
    """What a group keeps in place of the password. It holds until the password is changed.

    The server's key is not in the database, so guesses cannot be checked against a copy of that. The text is no
    device's key, so the proof is of no use as a cookie.
    """
    return pass_for(connection, "the groups")


def check_password(connection: HTTPConnection, given: bytes) -> None:
    rates = rate_limits_of(connection)
    rates.spend(connection.scope, Rate.WRONG_PASSWORDS, 0)
    if _password(connection) and not hmac.compare_digest(given.strip(), _password(connection)):
        rates.spend(connection.scope, Rate.WRONG_PASSWORDS)
        logger.warning("A wrong password came from %s", sender_of(connection.scope))
        raise TableError(Problem.WRONG_PASSWORD)


def has_password(connection: HTTPConnection) -> bool:
    return bool(_password(connection))


def is_locked(connection: HTTPConnection) -> bool:
    """Tells whether this browser has yet to give the password."""
    if not has_password(connection):
        return False
    device = device_key(connection)
    shown = [connection.cookies.get(name, "").encode() for name in (pass_cookie(connection), SHARED_PASS_COOKIE)]
    return not (device and any(hmac.compare_digest(each, pass_for(connection, device).encode()) for each in shown))


def admit(request: Request, *rates: Rate) -> None:
    """A script sends the password as its bearer token."""
    if is_locked(request):
        if not (token := bearer_token(request)):
            raise TableError(Problem.PASSWORD_NEEDED)
        # Headers are read as Latin-1, which gives their bytes back.
        check_password(request, token.encode("latin-1"))
    for rate in rates:
        rate_limits_of(request).spend(request.scope, rate)
