"""What the tile that the active player holds would do to the rewards of the open cards."""

from dataclasses import dataclass

from app.rules.moves import BigTile, Build
from app.rules.payoff_changes import payoff_changes
from app.rules.refusals import IllegalMove
from app.rules.state import Public
from app.rules.turn import foresee
from app.tables.play.pointers import HeldTile
from app.web.views.inputs import TemplateInput
from app.web.views.memo import Memo
from app.web.views.table.lighting import Reach, reach_of
from app.web.views.table_view import TableView


@dataclass(frozen=True)
class HeldPayoffs(TemplateInput):
    template = "parts/held_payoffs.html"
    # The seat that holds the tile. It is None while no tile is held over a legal place.
    seat: int | None = None
    name: str = ""
    # The id of each card that would change, and whether it would be unlocked.
    changes: tuple[tuple[str, bool], ...] = ()
    reach: Reach | None = None


_NOTHING = HeldPayoffs()


def held_payoffs(view: TableView, memo: Memo) -> HeldPayoffs:
    held = view.room.pointers.held_at(view.version)
    return memo.of(payoffs_of, view.public, held, view.names) if held else _NOTHING


def payoffs_of(public: Public, held: HeldTile, names: tuple[str, ...]) -> HeldPayoffs:
    try:
        after, _ = foresee(public, (BigTile if held.card.blueprint else Build)(held.card.id, held.cells))
    except IllegalMove:
        return _NOTHING
    changes = tuple([(each.card.id, each.unlocked) for each in payoff_changes(public, after)])
    reach, seat = reach_of(after.city, after.city.tiles[-1]), public.active_seat
    return HeldPayoffs(seat, names[seat], changes, reach) if changes or reach else _NOTHING
