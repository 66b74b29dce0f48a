"""Reading a link that a player has pasted."""

import re
from urllib.parse import urlsplit

from fastapi import Request

from app.tables.errors import Problem, TableError
from app.tables.tokens import KEY_LENGTH, Visitor
from app.web.urls import url
from app.web.views.table_view import viewer_of

PASTED_LENGTH = 2000

# A host and a path, with or without a scheme. A copied chat message may have other words around them.
_ADDRESS = re.compile(r"(?<![\w.-])(?:https?://)?((?:[\w.-]+|\[[\da-f:]+\])(?::\d+)?)(/[\w/.~%-]*)", re.I | re.A)
# Every link that the pages hand out is one word and a key, apart from a big screen's shorter key.
_LINK = re.compile(rf"/(?:[a-z]+/[a-z2-7]{{{KEY_LENGTH}}}|tv/[a-z-]+)")


def path_of_link(request: Request, text: str) -> str:
    """Returns the path of the first of this server's links in the text, so it never leads to another site."""
    viewer, base = viewer_of(request, Visitor()), url("").lower()
    our_hosts = {urlsplit(each).netloc.lower() for each in (viewer.visited, viewer.address.base)}
    problem = TableError(Problem.NOT_A_LINK)
    for host, path in _ADDRESS.findall(text[:PASTED_LENGTH].lower()):
        if link := path.startswith(base) and _LINK.match(path, len(base)):
            if host in our_hosts:
                return url(link.group())
            problem = TableError(Problem.FOREIGN_LINK, host=host, ours=urlsplit(viewer.visited).netloc)
    raise problem
