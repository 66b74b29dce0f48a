"""One page of a game's whole log, with its chat and notices."""

from dataclasses import dataclass
from math import ceil, inf

from markupsafe import Markup

from app.store.records import Message
from app.web.pacing import Steps, collected
from app.web.templating import cached_macro
from app.web.views.inputs import TemplateInput
from app.web.views.log_lines import LogLine, in_order, last_lines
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


def _rendered(item: LogLine | Message, names: tuple[str, ...]) -> Markup:
    if isinstance(item, Message):
        return cached_macro("macros/log.html", "message_line", item)
    return cached_macro("macros/log.html", "log_line", item, names)


def log_page(view: TableView, number: int, messages: list[Message]) -> Steps[LogPage]:
    """A number that is too low leads to the first page, and one that is too high to the last."""
    game, names, pages = view.table.started, view.names, max(1, ceil(view.version / LINES_ON_A_PAGE))
    number = max(1, min(number, pages))
    shown = last_lines(game.entries, game.in_force, view.version - (number - 1) * LINES_ON_A_PAGE)[:LINES_ON_A_PAGE]
    # A message is on the page of the last move before it.
    start = game.entries[(number - 1) * LINES_ON_A_PAGE].line.at if number > 1 else -inf
    end = game.entries[number * LINES_ON_A_PAGE].line.at if number < pages else inf
    items = in_order(shown, [message for message in messages if start <= message.at < end])
    lines = yield from collected(_rendered(item, names) for item in items)
    return LogPage(away_from(view), lines, number, pages)
