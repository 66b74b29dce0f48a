"""The panel that opens when a district is tapped."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypedDict

from app.rules.cards import Card
from app.rules.ending import is_open_ended, is_won
from app.rules.shapes import Cell
from app.rules.state import Public
from app.web.language import _
from app.web.pacing import Steps, collected
from app.web.views.inputs import TemplateInput
from app.web.views.table.card_marks import CardMark
from app.web.views.table.districts import DistrictReport, district_report
from app.web.views.table.lighting import Reach, lit_district, reach_of
from app.web.views.table.prospects import rewarding_cards


class PayingCard(NamedTuple):
    card: Card
    # None means the exchange pile.
    holder: str | None


@dataclass(frozen=True)
class DistrictPanel(TemplateInput):
    template = "table/district_panel.html"
    report: DistrictReport
    paying: list[PayingCard]
    # The card of the tile that was tapped, if any.
    tapped: Card | None


class ShownDistrict(TypedDict):
    number: int
    html: str
    svg: str
    reach: Reach | None
    marks: list[CardMark]


def shown_district(public: Public, names: Sequence[str], number: int, cell: Cell | None) -> Steps[ShownDistrict | None]:
    """The district of the cell, or else the one with this number. Numbers go round, so 0 is the last district.

    The answer is None if there is no such district.
    """
    city = public.city
    at = city.grid.area([cell]) & city.land if cell and city.grid.holds(cell) else 0
    if not city.districts or (cell and not at):
        return None
    index = city.district_index(at) if at else (number - 1) % len(city.districts)
    report = district_report(city, index)
    if public.result or is_open_ended(public) or is_won(public):
        # No milestone is left that could wait for a tile.
        report = report._replace(tiles_needed=0)
    paying = [
        PayingCard(card, None if seat is None else names[seat])
        for card, seat, prospects in (yield from collected(rewarding_cards(public)))
        if index in prospects.paying
    ]
    tile = next((tile for tile in city.tiles if tile.area & at), None)
    note = _("Pays in District %(number)s") % {"number": report.number}
    return ShownDistrict(
        number=report.number,
        html=DistrictPanel(report, paying, tile.card if tile else None).html(),
        svg=lit_district(city, index),
        reach=reach_of(city, tile) if tile else None,
        marks=[CardMark(card=card.id, kind="pays-here", note=note) for card, _holder in paying],
    )
