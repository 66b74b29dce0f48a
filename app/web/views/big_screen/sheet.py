"""The sheet in which a player makes, sees and revokes the link for a big screen."""

from dataclasses import dataclass
from typing import NamedTuple

from app.web.network_addresses import Reach
from app.web.urls import url
from app.web.views.big_screen.page import screen_path
from app.web.views.inputs import TemplateInput
from app.web.views.table_view import TableView


class ScreenLink(NamedTuple):
    # The address for another device, and the path for this one.
    address: str
    path: str

    @property
    def is_secure(self) -> bool:
        return self.address.startswith("https://")


@dataclass(frozen=True)
class ScreenSheet(TemplateInput):
    template = "sheets/big_screen.html"
    game_url: str
    is_seated: bool
    link: ScreenLink | None
    reach: Reach


def screen_sheet(view: TableView, key: str | None) -> ScreenSheet:
    """Only seated players get the link."""
    link = None
    if key and view.mine:
        link = ScreenLink(view.viewer.address_of(screen_path(key)), url(screen_path(key)))
    return ScreenSheet(view.game_url, bool(view.mine), link, view.viewer.address.reach)
