"""A plan, worked out on a scratch copy of the city and put into words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypedDict

from app.rules.cards import Card, find
from app.rules.milestone import milestone_refusal
from app.rules.moves import Move
from app.rules.plans import follow, still_holding
from app.rules.refusals import IllegalMove, Refusal
from app.rules.results import Result
from app.rules.shapes import Cell
from app.rules.state import Phase, Public
from app.store.moves_json import write_moves
from app.tables.seats.shown_names import isolated
from app.web.language import _
from app.web.templating import macro
from app.web.views.inputs import TemplateInput
from app.web.views.table.forecast import Forecast, forecast
from app.web.views.table.hands import open_card
from app.web.views.table.management import figures_of
from app.web.views.table_view import TableView
from app.web.wording.names import pack_name
from app.web.wording.refusals import why_refused


class PlanView(TypedDict):
    version: int
    # The plan as it stands now, as JSON, and why each turn that was taken out of it had to go.
    moves: str
    dropped: list[str]
    # Whose turn the plan has come to.
    seat: int
    html: str
    svg: str
    figures: dict[str, int]


class PlanStep(NamedTuple):
    move: Move
    card: Card | None


@dataclass(frozen=True)
class PlanPanel(TemplateInput):
    template = "plan.html"
    steps: list[PlanStep]
    # The name of the player whose turn the plan has come to.
    name: str
    result: Result | None
    # What ending the milestone after the plan would bring, and why it could not be ended.
    forecast: Forecast | None
    refusal: IllegalMove | None
    may_share: bool
    may_play: bool


def _panel(view: TableView, plan: Sequence[Move], after: Public) -> PlanPanel:
    goes_on = bool(plan) and not after.result
    return PlanPanel(
        steps=[PlanStep(move, open_card(view.public, move)) for move in plan],
        name=view.names[after.active_seat],
        result=after.result,
        forecast=forecast(after) if goes_on else None,
        refusal=milestone_refusal(after) if goes_on else None,
        may_share=bool(view.mine) and not view.at_one_screen,
        may_play=view.may_act and view.public.phase is Phase.TURN,
    )


class _MoveKey(NamedTuple):
    """It is equal for two moves that differ only in the order of their cells."""

    type: str
    card: str | None
    cells: frozenset[Cell]


def _key(move: Move) -> _MoveKey:
    return _MoveKey(move.type, getattr(move, "card", None), frozenset(getattr(move, "cells", ())))


def _why_dropped(view: TableView, move: Move, public: Public, refusal: IllegalMove) -> str:
    pack = view.table.pack
    card = find(pack.cards + pack.specials + pack.box.tiles, getattr(move, "card", None) or "")
    if card is None:
        raise refusal
    if refusal.code is not Refusal.CARD_NOT_HELD:
        why = why_refused(refusal)
    elif any(find(hand, card.id) for hand in view.public.hands):
        why = _("That turn is now %(name)s’s") % {"name": view.names[public.active_seat]}
    else:
        why = _("It is in nobody’s hand any more")
    return _("%(card)s is out of the plan: %(why)s.") % {"card": isolated(pack_name(card.name)), "why": why}


def plan_view(view: TableView, plan: Sequence[Move], since: int | None = None) -> PlanView:
    """A plan that was made in version `since` loses the turns that no longer hold. Without `since`, all must hold."""
    now, dropped = view.public, []
    if since is not None:
        made = {_key(line.move) for line, _events in view.table.started.in_force if line.move and line.version > since}
        plan, lost = still_holding(now, [move for move in plan if _key(move) not in made])
        dropped = [_why_dropped(view, *each) for each in lost]
    after = follow(now, plan)
    return PlanView(
        version=view.version,
        moves=write_moves(tuple(plan)),
        dropped=dropped,
        seat=after.active_seat,
        html=_panel(view, plan, after).html(),
        svg=macro("macros/tiles.html", "ghosts")(now.city.grid, after.city.tiles[len(now.city.tiles) :], True),
        figures=figures_of(after.tracks, after.treasury, after.skyline),
    )
