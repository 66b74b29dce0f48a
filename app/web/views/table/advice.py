"""Hints and suggestions, in words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from app.bots.advice import Advice, Recommendation
from app.rules.moves import Move
from app.rules.state import Public
from app.tables.play.proposals import Suggestion
from app.web.views.inputs import TemplateInput
from app.web.views.table.hands import open_card
from app.web.views.table.management import figures_after
from app.web.views.table.map_marks import shown_suggestions, signature
from app.web.views.table.quotes import foreseen
from app.web.views.table_view import TableView
from app.web.wording.moves import move_name, other_move_name


def _holder(public: Public, move: Move, names: Sequence[str]) -> str | None:
    """The name of the player who holds the move's card. A lone player needs no telling."""
    card = open_card(public, move)
    return next((names[seat] for seat, hand in enumerate(public.hands) if card in hand and len(names) > 1), None)


class GoodMove(NamedTuple):
    advice: Advice
    name: str
    holder: str | None
    # Where the move would leave the markers.
    figures: dict[str, int]


@dataclass(frozen=True)
class HintPanel(TemplateInput):
    template = "hint.html"
    # The best move comes first.
    good: list[GoodMove]


def hint_panel(public: Public, recommendation: Recommendation, names: Sequence[str]) -> HintPanel:
    good: list[GoodMove] = []
    for advice in recommendation.good:
        move, better = advice.move, [each.advice.move for each in good]
        name = other_move_name(move, open_card(public, move), public.hand, better)
        good.append(GoodMove(advice, name, _holder(public, move, names), figures_after(foreseen(public, move)[0])))
    return HintPanel(good)


class SuggestionLine(NamedTuple):
    # The planner's hint has no seats.
    seats: list[int]
    name: str
    moves: tuple[Move, ...]
    first_move: str
    holder: str | None
    is_own: bool


@dataclass(frozen=True)
class SuggestionList(TemplateInput):
    template = "parts/suggestions.html"
    game_url: str
    lines: list[SuggestionLine]
    may_open_hint: bool
    colours: tuple[str, ...]


def suggestion_list(view: TableView) -> SuggestionList:
    def line(each: Suggestion) -> SuggestionLine:
        words = move_name(each.moves[0], open_card(view.public, each.moves[0]))
        name = signature(each.authors, view.names)
        holder = _holder(view.public, each.moves[0], view.names)
        return SuggestionLine(sorted(each.authors), name, each.moves, words, holder, each.authors == view.mine)

    may_open_hint = bool(view.hint) and view.seating.may_ask_hint(view.table.bot_to_move)
    # What people suggest comes before the planner's hint, so that a small screen shows it first.
    lines = sorted(map(line, shown_suggestions(view)), key=lambda each: not each.seats)
    return SuggestionList(view.game_url, lines, may_open_hint, view.room.colours)
