"""Everything the script needs to move a tile about: for each shape, orientation and cell, a worded outcome."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import NotRequired, TypedDict

from app.rules.big_tiles.building import on_offer, tile_refusal
from app.rules.building import card_refusal
from app.rules.cards import Card, Kind, find
from app.rules.grid import Area, Grid, Stamp, indexes, stamps
from app.rules.moves import Move
from app.rules.payoff_changes import PayoffChanges, PayoffSorter
from app.rules.placement import about_site, about_tile, refused_anchors
from app.rules.plans import follow, trying
from app.rules.previews import Places, previewed
from app.rules.refusals import IllegalMove, Refusal
from app.rules.shapes import Cell, Shape, flipped, orientations, rotated
from app.rules.specials.as_played import as_played
from app.rules.state import Phase, Public
from app.rules.supply import shapes_for
from app.web.art.outlines import middle
from app.web.language import _, ngettext
from app.web.pacing import Steps, collected
from app.web.templating import cached_macro, macro
from app.web.views.table.card_marks import CardMark, marks_of
from app.web.views.table.forecast_preview import ForecastPreviews
from app.web.views.table.goals import GoalChanges, goal_changes
from app.web.views.table.level_marks import with_level_marks
from app.web.views.table.lighting import HeldReach, held_reach
from app.web.views.table.management import figures_after
from app.web.views.table.modules import influence_on
from app.web.views.table_view import TableView
from app.web.wording.cards import colour_of, unmet_lines
from app.web.wording.hazards import warning
from app.web.wording.names import pack_name
from app.web.wording.payoffs import Notes, change_lines, own_move_notes, tried_move_notes
from app.web.wording.refusals import why_refused


class Outcome(TypedDict):
    legal: bool
    rewarded: bool
    risky: bool
    html: str
    summary: str
    figures: dict[str, int]
    # The cards in the hands that the move would unlock or spoil.
    marks: list[CardMark]
    # Only a legal place has these: its district, counted from 0, and its entry in `Placing.forecasts`.
    district: NotRequired[int]
    forecast: NotRequired[int]


class Orientation(TypedDict):
    cells: Shape
    # The cell that the pointer holds.
    grip: Cell
    svg: str
    rotated: int
    flipped: int
    # One character for each cell of the map, in reading order. Counted from "0", it is the number of the outcome of
    # putting the grip there. Outcome 0 is that of a place outside the developed boards.
    outcomes: str


class ShapeChoice(TypedDict):
    label: str
    html: str
    orientations: list[Orientation]


class Placing(TypedDict):
    version: int
    card: str
    # The move without its cells, which the script adds.
    move: dict[str, str]
    name: str
    # What the modules and levels ask of the tile's place, drawn on the map.
    influence: str
    # Why the card can only be tried. It is empty if the card can be played.
    note: str
    # Why the card cannot be played, as HTML.
    refusal: str | None
    may_build: bool
    may_exchange: bool
    may_suggest: bool
    width: int
    height: int
    shapes: list[ShapeChoice]
    outcomes: list[Outcome]
    # Each different forecast that a place would lead to, as HTML.
    forecasts: list[str]
    reach: HeldReach | None


def placing(view: TableView, card_id: str, plan: Sequence[Move] | None) -> Steps[Placing | None]:
    """Any open card can be placed as if it were its holder's turn. After a plan, only the next seat's cards can.

    The answer is None if the card has been played, or the game has ended, while the request was on its way.
    """
    now = view.public
    if now.result or not find(now.open_cards + on_offer(now), card_id):
        return None
    before = now if plan is None else follow(now, plan)
    public, card = trying(before, card_id)
    is_big = card.blueprint is not None
    is_next = is_big or card in before.hands[before.pending[-1].seat]
    note = _only_trying(view, card)
    card = as_played(public, card)
    refused = (tile_refusal if is_big else card_refusal)(public, card)
    if card.kind is Kind.POLICY:
        refused = about_tile(card, Refusal.POLICY_BUILDS_NOTHING)
    worded = macro("macros/outcomes.html", "refused")
    refusal = worded(why_refused(refused), _rule_behind(refused)) if refused else None
    if plan is not None and not is_next:
        refusal = worded(_("The next turn of the plan is %(name)s’s") % {"name": view.names[before.active_seat]}, "")
    is_due = now.phase is Phase.TURN or (is_big and now.phase is Phase.PLACE)
    may_act = is_next and (plan is not None or (is_due and view.may_act))
    may_suggest = plan is None and bool(view.mine) and not view.at_one_screen
    is_own = may_act and plan is None
    outcomes = _Outcomes(view, public, card, own_move_notes() if is_own else tried_move_notes())
    shapes = [] if refusal else (yield from _shape_choices(public, card, outcomes))
    influence = with_level_marks(influence_on(public.city, card), public, card)
    return Placing(
        version=view.version,
        card=card.id,
        move={"type": "big_tile", "tile": card.id} if is_big else {"type": "build", "card": card.id},
        name=pack_name(card.name),
        influence=macro("macros/modules.html", "influence")(public.city.grid, influence),
        note=note if not may_act else _("free") if now.phase is Phase.PLACE and plan is None else "",
        refusal=refusal,
        may_build=may_act,
        may_exchange=not is_big and (may_act or (is_next and may_suggest)),
        may_suggest=may_suggest,
        width=public.city.grid.width,
        height=public.city.grid.height,
        shapes=shapes,
        outcomes=outcomes.worded,
        forecasts=outcomes.forecasts.rendered,
        reach=None if refusal else held_reach(public.city, card),
    )


def _rule_behind(refusal: IllegalMove) -> Refusal:
    """If no place suits a tile, the link leads to the rule about the first need that is not met."""
    return Refusal(str(refusal.figures["needs"]).split()[0]) if refusal.code is Refusal.NO_PLACE_SUITS else refusal.code


def _only_trying(view: TableView, card: Card) -> str:
    for seat, hand in enumerate(view.public.hands):
        if card in hand:
            if view.mine == {seat} and seat == view.public.active_seat:
                return _("only trying")
            return _("not your turn yet") if view.mine == {seat} else _("%(name)s’s card") % {"name": view.names[seat]}
    return _("only trying") if card.blueprint else _("on the exchange pile")


class _Outcomes:
    """Words each different outcome once, and numbers it."""

    def __init__(self, view: TableView, public: Public, card: Card, notes: Notes) -> None:
        self._view, self._city, self._card, self._notes = view, public.city, card, notes
        self.forecasts = ForecastPreviews(public)
        self._public = public
        self._goals: dict[Area, GoalChanges] = {}
        self._numbers: dict[Hashable, int] = {}
        self.worded: list[Outcome] = []
        self.refused(Refusal.NOT_DEVELOPED)

    def refused(self, refusal: Refusal) -> int:
        if refusal not in self._numbers:
            why = why_refused(about_site(self._city, self._card, refusal))
            html = macro("macros/outcomes.html", "refused")(why, refusal)
            outcome = Outcome(legal=False, rewarded=False, risky=False, html=html, summary=why, figures={}, marks=[])
            self._add(refusal, outcome)
        return self._numbers[refusal]

    def allowed(self, places: Places, changes: PayoffChanges) -> int:
        number, preview, forecast = places.district + 1, places.preview, self.forecasts.number_of(places)
        goals = self._goal_changes(places.after)
        if (key := (number, preview, changes, forecast, goals)) not in self._numbers:
            lines = change_lines(changes, self._view.names)
            unmet = unmet_lines(self._card.condition, preview.reading)
            warnings = [warning(hazard, self._city, self._view.names) for hazard in preview.hazards]
            summary = _("District %(number)s, earns the reward") if preview.rewarded else _("District %(number)s")
            outcome = Outcome(
                legal=True,
                rewarded=preview.rewarded,
                risky=bool(warnings or goals.lost),
                html=macro("macros/outcomes.html", "allowed")(self._card, preview, unmet, lines, warnings, goals),
                summary=" · ".join([summary % {"number": number}, *(line.words for line in lines)]),
                figures=figures_after(places.after),
                marks=marks_of(changes, self._notes),
                district=places.district,
                forecast=forecast,
            )
            self._add(key, outcome)
        return self._numbers[key]

    def _goal_changes(self, after: Public) -> GoalChanges:
        """Many groups of places share one trial move, which its tile's cells identify."""
        if (area := after.city.tiles[-1].area) not in self._goals:
            self._goals[area] = goal_changes(self._public, after)
        return self._goals[area]

    def _add(self, key: Hashable, outcome: Outcome) -> None:
        self._numbers[key] = len(self.worded)
        self.worded.append(outcome)


class _OutcomeMap:
    """For each cell of the map in reading order, the outcome of putting a stamp's grip there."""

    def __init__(self, grid: Grid, stamp: Stamp) -> None:
        self._grid, self.grip = grid, middle(stamp.shape)
        self._offset = stamp.offsets[stamp.shape.index(self.grip)]
        # For each binary digit of an outcome's number, the cells where that digit is 1.
        self._digits: defaultdict[int, Area] = defaultdict(int)

    def mark(self, anchors: Area, outcome: int) -> None:
        for digit in indexes(outcome):
            self._digits[digit] |= anchors << self._offset

    def __str__(self) -> str:
        """Text in UTF-32 is a long number with a field for each character, so all cells are added up at once."""
        grid, size = self._grid, self._grid.stride * self._grid.height

        def as_text(cells: Area) -> int:
            return int.from_bytes(f"{cells:0{size}b}".encode("utf-32-be"))

        zeros = as_text(0)
        total = zeros + sum((as_text(cells) - zeros) << digit for digit, cells in self._digits.items())
        codes = total.to_bytes(4 * size, "little").decode("utf-32-le")
        return "".join([codes[row : row + grid.width] for row in range(0, size, grid.stride)])


def _shape_choices(public: Public, card: Card, outcomes: _Outcomes) -> Steps[list[ShapeChoice]]:
    city, shapes = public.city, shapes_for(card, public.supply)
    maps: dict[Stamp, _OutcomeMap] = {}
    for shape in shapes:
        for stamp in stamps(shape, city.grid.stride):
            maps[stamp] = _OutcomeMap(city.grid, stamp)
            for refusal, anchors in refused_anchors(city, card, stamp):
                maps[stamp].mark(anchors, outcomes.refused(refusal))
            yield
    sorter = PayoffSorter(public, card)
    for places in previewed(public, card):
        if places:
            for changes, anchors in (yield from sorter.split(places)).items():
                maps[places.stamp].mark(anchors, outcomes.allowed(places, changes))
        yield
    left = {} if card.shape else dict(public.supply[card.kind])
    choices = []
    for number, shape in enumerate(shapes, start=1):
        ways = orientations(shape)
        label = ngettext("Shape %(number)s: %(cells)s cell", "Shape %(number)s: %(cells)s cells", len(shape))
        turned = yield from collected(
            Orientation(
                cells=stamp.shape,
                grip=maps[stamp].grip,
                svg=cached_macro("macros/tiles.html", "tile", card, stamp.shape),
                rotated=ways.index(rotated(stamp.shape)),
                flipped=ways.index(flipped(stamp.shape)),
                outcomes=str(maps[stamp]),
            )
            for stamp in stamps(shape, city.grid.stride)
        )
        html = cached_macro("macros/tiles.html", "swatch", colour_of(card), shape, left.get(shape))
        choices.append(
            ShapeChoice(label=label % {"number": number, "cells": len(shape)}, html=html, orientations=turned)
        )
    return choices
