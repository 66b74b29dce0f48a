"""What the log, the replay and the look-back page know of the table that their reader has left."""

from typing import NamedTuple

from app.web.views.table_view import TableView


class AwayFromTable(NamedTuple):
    game_url: str
    city: str
    is_seated: bool
    # The id of the rematch, if there is one already. Only seated players get it.
    rematch_id: str | None


def away_from(view: TableView) -> AwayFromTable:
    details = view.details
    return AwayFromTable(view.game_url, details.city, bool(view.mine), details.rematch_id if view.mine else None)
