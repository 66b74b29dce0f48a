"""One page of a game's whole log."""

from math import ceil
from typing import NamedTuple

from markupsafe import Markup

from app.web.pacing import Steps, collected
from app.web.templating import cached_macro
from app.web.views.table_view import TableView

# The longest real game has about 300 moves.
LINES_ON_A_PAGE = 500


class LogPage(NamedTuple):
    lines: list[Markup]
    # Counted from 1, of so many pages.
    number: int
    pages: int


def log_page(view: TableView, number: int) -> Steps[LogPage]:
    """A number that is too low leads to the first page, and one that is too high to the last."""
    pages = max(1, ceil(view.version / LINES_ON_A_PAGE))
    number = max(1, min(number, pages))
    shown = view.log(last=view.version - (number - 1) * LINES_ON_A_PAGE)[:LINES_ON_A_PAGE]
    lines = yield from collected(cached_macro("macros/log.html", "log_line", line, view.names) for line in shown)
    return LogPage(lines, number, pages)
