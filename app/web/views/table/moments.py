"""The moments that are shown on the map: a milestone's scoring, and the ending."""

from dataclasses import dataclass

from app.web.views.inputs import TemplateInput
from app.web.views.memo import Memo
from app.web.views.table_view import TableView


@dataclass(frozen=True)
class Moment(TemplateInput):
    template = "parts/moment.html"


def moment_of(view: TableView, memo: Memo) -> TemplateInput:
    return Moment()
