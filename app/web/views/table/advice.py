"""Hints and suggestions, in words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from app.bots.advice import Advice, Recommendation
from app.rules.moves import Move
from app.rules.state import Public
from app.tables.play.live_state import Suggestion
from app.web.views.inputs import TemplateInput
from app.web.views.table.hands import open_card
from app.web.views.table.map_marks import shown_suggestions, signature
from app.web.views.table_view import TableView
from app.web.wording.moves import move_name, other_move_name


@dataclass(frozen=True)
class HintPanel(TemplateInput):
    template = "hint.html"
    # Each good move with its name, the best one first.
    good: list[tuple[Advice, str]]


def hint_panel(public: Public, recommendation: Recommendation, names: Sequence[str]) -> HintPanel:
    moves = [advice.move for advice in recommendation.good]
    named = [other_move_name(move, open_card(public, move), public.hand, moves[:at]) for at, move in enumerate(moves)]
    return HintPanel(list(zip(recommendation.good, named, strict=True)))


class SuggestionLine(NamedTuple):
    # The planner's hint has no seats.
    seats: list[int]
    name: str
    moves: tuple[Move, ...]
    first_move: str
    is_own: bool


@dataclass(frozen=True)
class SuggestionList(TemplateInput):
    template = "parts/suggestions.html"
    game_url: str
    lines: list[SuggestionLine]
    may_open_hint: bool


def suggestion_list(view: TableView) -> SuggestionList:
    def line(each: Suggestion) -> SuggestionLine:
        words = move_name(each.moves[0], open_card(view.public, each.moves[0]))
        name = signature(each.authors, view.names)
        return SuggestionLine(sorted(each.authors), name, each.moves, words, each.authors == view.mine)

    may_open_hint = bool(view.live.hint) and view.seating.may_ask_hint(view.table.bot_to_move)
    return SuggestionList(view.game_url, [line(each) for each in shown_suggestions(view)], may_open_hint)
