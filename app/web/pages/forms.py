"""Recognising a form that is sent twice, and showing a form's page again with what was wrong with it."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import NamedTuple

from cachetools import TTLCache
from fastapi import Request

from app.tables.errors import Problem, TableError
from app.tables.tokens import digest
from app.web.wording.errors import status_of, what_is_wrong

# Each form that a page shows has a key of its own in this field. A script sends none.
FORM_KEY = "form_key"
REPEAT_SECONDS = 60

# The ids of the things that forms have made, or are making.
_made: TTLCache[str, asyncio.Task[str]] = TTLCache(4096, REPEAT_SECONDS)


async def once(request: Request, sender: str | None, make: Callable[[], Coroutine[None, None, str]]) -> str:
    """Returns the id of what the form makes. The same form sent again by the same sender gets the same id."""
    if FORM_KEY not in (form := await request.form()):
        return await make()
    fields = [(name, value if isinstance(value, str) else value.size) for name, value in form.multi_items()]
    sent = digest(ascii((sender, request.url.path, fields)))
    if sent not in _made:
        _made[sent] = asyncio.create_task(make())
    try:
        return await _made[sent]
    except BaseException:
        _made.pop(sent, None)
        raise


class FormOutcome(NamedTuple):
    status: int
    problem: str | None


def outcome_of(error: TableError | None) -> FormOutcome:
    """A missing password is raised again, because it is asked for on a page of its own."""
    if error is None:
        return FormOutcome(200, None)
    if error.code is Problem.PASSWORD_NEEDED:
        raise error
    return FormOutcome(status_of(error), what_is_wrong(error))
