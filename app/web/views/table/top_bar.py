"""The parts in the bar at the top of the table: the status line, the hint and pause buttons, and undo."""

from dataclasses import dataclass
from typing import NamedTuple

from app.rules.ending import must_end
from app.rules.state import Phase
from app.web.views.inputs import RecurringInput, TemplateInput
from app.web.views.seats.seating import Seating
from app.web.views.table_view import TableView


class Task(NamedTuple):
    milestone: int
    milestones: int
    name: str
    # A phase, a topic of choice, or "forced", "won", "lost" or "damaged".
    kind: str


def task_in(view: TableView) -> Task:
    public = view.public
    step = public.pending[0]
    kind: str = step.topic or step.phase
    if public.result:
        kind = "won" if public.result.won else "lost"
    elif view.damaged:
        kind = "damaged"
    elif kind is Phase.TURN and must_end(public):
        kind = "forced"
    return Task(public.milestone, len(public.city.plots), view.names[step.seat], kind)


@dataclass(frozen=True)
class Status(RecurringInput):
    template = "parts/status.html"
    task: Task
    is_yours: bool
    # The turn is this viewer's, and they have only one seat, so the line need not name it.
    is_yours_alone: bool
    is_asked: bool


@dataclass(frozen=True)
class Helpers(RecurringInput):
    template = "parts/helpers.html"
    game_url: str
    may_ask_hint: bool
    may_pause: bool
    bots_paused: bool
    bot_to_move: bool


def helpers(seating: Seating, bot_to_move: bool) -> Helpers:
    may_ask_hint = seating.may_ask_hint(bot_to_move)
    return Helpers(seating.game_url, may_ask_hint, seating.may_pause, seating.details.bots_paused, bot_to_move)


@dataclass(frozen=True)
class UndoButton(TemplateInput):
    template = "parts/undo.html"
    game_url: str
    version: int


@dataclass(frozen=True)
class RewindButton(RecurringInput):
    """It stands in the undo button's place while this viewer has nothing to undo."""

    template = "parts/rewind.html"
    game_url: str
    may_rewind: bool
