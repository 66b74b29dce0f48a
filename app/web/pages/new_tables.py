"""What every form that makes a table goes through: the password, the cookie, and being sent twice."""

import asyncio
from collections.abc import Awaitable, Callable

from cachetools import TTLCache
from fastapi import Request, Response

from app.tables.errors import Problem, TableError
from app.tables.table import Table
from app.tables.tokens import Visitor, digest, new_key
from app.web.dependencies import device_key, no_cookie, registry_of, with_device_cookie
from app.web.pages.players import remember_at
from app.web.pages.responses import to_table
from app.web.password import admit
from app.web.rate_limits import Rate

# Each form that a page shows has a key of its own in this field. A script sends none.
FORM_KEY = "form_key"
REPEAT_SECONDS = 60

# The ids of the tables that forms have made, or are making.
_made: TTLCache[str, asyncio.Task[str]] = TTLCache(4096, REPEAT_SECONDS)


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
    key, form = await key_for_device(request), await request.form()

    async def opened() -> str:
        admit(request, Rate.GAMES, *rates)
        if (player_id := await registry_of(request).players.id_at(device := digest(key))) is None:
            raise TableError(Problem.DEVICE_REMOVED)
        made = make(player_id)
        room = await registry_of(request).open(made if isinstance(made, Table) else await made)
        await remember_at(request, Visitor(player_id, device=device), room, 0 if is_named else None)
        return room.table.details.id

    if FORM_KEY in form:
        fields = [(name, value if isinstance(value, str) else value.size) for name, value in form.multi_items()]
        sent = digest(ascii((key, request.url.path, fields)))
        if sent not in _made:
            _made[sent] = asyncio.create_task(opened())
        try:
            game_id = await _made[sent]
        except BaseException:
            _made.pop(sent, None)
            raise
    else:
        game_id = await opened()
    return with_device_cookie(request, to_table(game_id), key)
