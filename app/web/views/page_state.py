"""The hidden part from which the script reads where the game stands."""

from dataclasses import dataclass

from app.web.views.inputs import TemplateInput
from app.web.views.table_view import TableView


@dataclass(frozen=True)
class PageState(TemplateInput):
    template = "parts/stage.html"
    version: int
    is_started: bool
    # This player's seats, with spaces between them.
    mine: str
    at_one_screen: bool
    # The seat whose hand is shown first.
    home: int
    # The link to where the group plays next.
    next_game: str | None


def page_state(view: TableView, home: int) -> PageState:
    mine = " ".join(map(str, sorted(view.mine)))
    return PageState(view.version, view.table.game is not None, mine, view.at_one_screen, home, view.next_game)
