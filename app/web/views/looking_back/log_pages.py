"""One page of a game's whole log."""

from dataclasses import dataclass
from math import ceil

from markupsafe import Markup

from app.web.pacing import Steps, collected
from app.web.templating import cached_macro
from app.web.views.inputs import TemplateInput
from app.web.views.log_lines import last_lines
from app.web.views.looking_back.away import AwayFromTable, away_from
from app.web.views.table_view import TableView

# The longest real game has about 300 moves.
LINES_ON_A_PAGE = 500


@dataclass(frozen=True)
class LogPage(TemplateInput):
    template = "log.html"
    table: AwayFromTable
    lines: list[Markup]
    # Pages are counted from 1.
    number: int
    pages: int


def log_page(view: TableView, number: int) -> Steps[LogPage]:
    """A number that is too low leads to the first page, and one that is too high to the last."""
    game, names, pages = view.table.started, view.names, max(1, ceil(view.version / LINES_ON_A_PAGE))
    number = max(1, min(number, pages))
    shown = last_lines(game.entries, game.in_force, view.version - (number - 1) * LINES_ON_A_PAGE)[:LINES_ON_A_PAGE]
    lines = yield from collected(cached_macro("macros/log.html", "log_line", line, names) for line in shown)
    return LogPage(away_from(view), lines, number, pages)
