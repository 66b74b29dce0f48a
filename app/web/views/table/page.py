"""The frame of the table's page."""

from dataclasses import dataclass

from markupsafe import Markup

from app.rules.cards import Cards
from app.rules.setup import specials_of
from app.store.seen_marks import Seen
from app.tables.seen import everything_in
from app.web.art.terrain import Frame
from app.web.urls import url
from app.web.views.inputs import TemplateInput
from app.web.views.table.goals import Brief, brief_of
from app.web.views.table.hands import home_seat
from app.web.views.table.management import GLANCE_ORDER
from app.web.views.table.map import map_frame
from app.web.views.table_view import TableView


@dataclass(frozen=True)
class TablePage(TemplateInput):
    template = "table.html"
    game_url: str
    city: str
    frame: Frame
    # The seats in turn order, beginning with the one whose hand this viewer sees first.
    seats: list[int]
    has_landmarks: bool
    modules: tuple[str, ...]
    levels: Cards
    winning_score: int | None
    is_tutorial: bool
    has_webhook: bool
    offers_alerts: bool
    brief: Brief | None
    figures: tuple[str, ...]
    seen: Seen
    # The numbers of the chat messages that this player has not read.
    unread: list[int]
    # It leads to the next game that waits for this player.
    next_url: str
    parts: dict[str, Markup]


def table_page_of(view: TableView, parts: dict[str, Markup], seen: Seen | None) -> TablePage:
    """`seen` is None for a spectator, who has missed nothing."""
    home, count, seen = home_seat(view), len(view.seats), seen or everything_in(view.table)
    chat = (message for message in view.table.stored.messages if message.must_be_read)
    return TablePage(
        game_url=view.game_url,
        city=view.details.city,
        frame=map_frame(view.public),
        seats=[(home + offset) % count for offset in range(count)],
        has_landmarks="unique" in specials_of(view.table.pack, view.table.setup),
        modules=view.public.options.modules,
        levels=view.public.in_force.levels,
        winning_score=view.public.winning_score,
        is_tutorial=view.details.tutorial,
        has_webhook=view.viewer.has_webhook,
        offers_alerts=view.details.over_days and bool(view.mine) and not (view.is_over or view.at_one_screen),
        brief=brief_of(view.table.pack, view.table.commission),
        figures=GLANCE_ORDER,
        seen=seen,
        unread=[message.number for message in chat if message.number > seen.message],
        next_url=url(f"/next?after={view.details.id}"),
        parts=parts,
    )
