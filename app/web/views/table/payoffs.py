"""What the tile that the active player holds would do to the rewards of the open cards."""

from dataclasses import dataclass

from app.web.views.inputs import TemplateInput
from app.web.views.memo import Memo
from app.web.views.table_view import TableView


@dataclass(frozen=True)
class HeldPayoffs(TemplateInput):
    template = "parts/held_payoffs.html"


def held_payoffs(view: TableView, memo: Memo) -> TemplateInput:
    return HeldPayoffs()
