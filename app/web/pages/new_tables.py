"""What every form that makes a table goes through: the password, the cookie, and being sent twice."""

from collections.abc import Awaitable, Callable

from fastapi import Request, Response

from app.tables.errors import Problem, TableError
from app.tables.table import Table
from app.tables.tokens import Visitor, digest, new_key
from app.web.dependencies import device_key, no_cookie, registry_of, with_device_cookie
from app.web.pages.forms import FORM_KEY, once
from app.web.pages.players import remember_at
from app.web.pages.responses import to_table
from app.web.password import admit
from app.web.rate_limits import Rate


async def key_for_device(request: Request) -> str:
    """A script may come without a cookie. A page has set one, so a form that comes without it would lose its seat."""
    if (key := device_key(request)) is None and FORM_KEY in await request.form():
        raise no_cookie(request)
    return key or new_key()


async def open_table(
    request: Request, make: Callable[[str], Awaitable[Table] | Table], *rates: Rate, is_named: bool = False
) -> Response:
    """Makes a table for this player, and takes them there. The same form sent again leads to the same table.

    `is_named` says that the first seat has the name which the player typed for themselves.
    """
    key = await key_for_device(request)

    async def opened() -> str:
        admit(request, Rate.GAMES, *rates)
        if (player_id := await registry_of(request).players.id_at(device := digest(key))) is None:
            raise TableError(Problem.DEVICE_REMOVED)
        made = make(player_id)
        room = await registry_of(request).open(made if isinstance(made, Table) else await made)
        await remember_at(request, Visitor(player_id, device=device), room, 0 if is_named else None)
        return room.table.details.id

    game_id = await once(request, key, opened)
    return with_device_cookie(request, to_table(game_id), key)
