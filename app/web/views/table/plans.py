"""A plan, worked out on a scratch copy of the city and put into words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypedDict

from app.rules.cards import Card, find
from app.rules.dead_ends import blocking, worse_than
from app.rules.ending import is_open_ended, is_won, turns_left
from app.rules.moves import BigTile, Build, Exchange, Move, Policy
from app.rules.plans import follow, still_holding
from app.rules.refusals import IllegalMove, Refusal
from app.rules.results import Result
from app.rules.shapes import Cell
from app.rules.state import Phase, Public
from app.store.moves_json import write_moves
from app.tables.play.history import Entry
from app.tables.seats.shown_names import isolated
from app.web.language import _
from app.web.templating import macro
from app.web.views.inputs import TemplateInput
from app.web.views.table.forecast import Forecast, forecast
from app.web.views.table.hands import open_card
from app.web.views.table.management import figures_after
from app.web.views.table.outlook import Outlook, outlook
from app.web.views.table_view import TableView
from app.web.wording.hazards import dead_end_words
from app.web.wording.moves import done_instead
from app.web.wording.names import pack_name
from app.web.wording.refusals import why_refused

_TURNS = Build | BigTile | Exchange | Policy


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
    # The turns that a commission would have left after the plan, if it has a limit.
    turns_left: int | None
    # The dead ends that the plan would bring, in words.
    warnings: list[str]
    # What ending the milestone after the plan would bring, in short and in full.
    forecast: Forecast | None
    found: Outlook | None
    may_share: bool
    may_play: bool


def _panel(view: TableView, plan: Sequence[Move], after: Public) -> PlanPanel:
    is_scored = bool(plan) and not after.result and not (is_open_ended(after) and not is_won(after))
    dead_ends = blocking(after)
    return PlanPanel(
        steps=[PlanStep(move, open_card(view.public, move)) for move in plan],
        name=view.names[after.active_seat],
        result=after.result,
        turns_left=turns_left(after) if plan and not after.result else None,
        warnings=dead_end_words(worse_than(blocking(view.public), dead_ends), has_come=False),
        forecast=forecast(after) if is_scored else None,
        found=outlook(after, dead_ends) if is_scored else None,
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


def _done_instead(view: TableView, card: Card, turns: Sequence[Entry]) -> str | None:
    """What became of a planned card, or else what its holder did in its place. `turns` were not in the plan."""
    holder = next((seat for seat, hand in enumerate(view.public.hands) if card in hand), None)
    with_it = [entry for entry in turns if getattr(entry.line.move, "card", None) == card.id]
    for line, events in with_it or [entry for entry in turns if entry.line.seat == holder]:
        if line.move and (played := getattr(events[0], "card", None)):
            return done_instead(line.move, played, bool(with_it), view.names[line.seat])
    return None


def _why_dropped(view: TableView, turns: Sequence[Entry], move: Move, public: Public, refusal: IllegalMove) -> str:
    pack = view.table.pack
    card = find(pack.cards + pack.specials + pack.box.tiles, getattr(move, "card", None) or "")
    if card is None:
        raise refusal
    if refusal.code is not Refusal.CARD_NOT_HELD:
        why = why_refused(refusal)
    elif instead := _done_instead(view, card, turns):
        why = instead
    elif any(find(hand, card.id) for hand in view.public.hands):
        why = _("That turn is now %(name)s’s") % {"name": view.names[public.active_seat]}
    else:
        why = _("It is in nobody’s hand any more")
    return _("%(card)s is out of the plan: %(why)s.") % {"card": isolated(pack_name(card.name)), "why": why}


def plan_view(view: TableView, plan: Sequence[Move], since: int | None = None) -> PlanView:
    """A plan that was made in version `since` loses the turns that no longer hold. Without `since`, all must hold."""
    now, dropped = view.public, []
    if since is not None:
        entries = [entry for entry in view.table.started.in_force if entry.line.version > since]
        turns = {_key(move): entry for entry in entries if isinstance(move := entry.line.move, _TURNS)}
        unplanned = [entry for key, entry in turns.items() if key not in map(_key, plan)]
        plan, lost = still_holding(now, [move for move in plan if _key(move) not in turns])
        dropped = [_why_dropped(view, unplanned, *each) for each in lost]
    after = follow(now, plan)
    return PlanView(
        version=view.version,
        moves=write_moves(tuple(plan)),
        dropped=dropped,
        seat=after.active_seat,
        html=_panel(view, plan, after).html(),
        svg=macro("macros/tiles.html", "ghosts")(now.city.grid, after.city.tiles[len(now.city.tiles) :], True),
        figures=figures_after(after),
    )
