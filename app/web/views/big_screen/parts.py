"""The parts of a big screen. None of them is given the game's id, its chat, its invite or its deal."""

from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from typing import NamedTuple

from app.rules.boards import Plot
from app.rules.cards import Card
from app.rules.game_options import NEW_LAND
from app.rules.moves import BigTile, Build
from app.rules.pack import Scenario
from app.rules.refusals import IllegalMove
from app.rules.state import Public
from app.rules.turn import foresee
from app.tables.play.pointers import HeldTile
from app.tables.seats.presence import Attendance
from app.tables.tokens import digest
from app.web.templating import assets_path
from app.web.views.inputs import TemplateInput
from app.web.views.memo import Memo
from app.web.views.parts import Parts, public_parts
from app.web.views.setup.land import backs_of
from app.web.views.table.management import figures_after
from app.web.views.table.top_bar import Status, task_in
from app.web.views.table_view import TableView


@dataclass(frozen=True)
class ScreenState(TemplateInput):
    """The hidden part from which the script reads where the game stands."""

    template = "big_screen/stage.html"
    version: int
    # The page loads again when this changes: at the start of the game, at the next game, and after an upgrade.
    frame_mark: str
    is_over: bool


@cache
def _release() -> str:
    return f"{version('skyline-table')} {assets_path()}"


def _screen_state(view: TableView) -> ScreenState:
    frame = f"{view.details.id} {view.table.game is None} {_release()}"
    return ScreenState(view.version, digest(frame)[:12], view.is_over)


class WaitingSeat(NamedTuple):
    name: str
    colour: str
    is_bot: bool
    attendance: Attendance


@dataclass(frozen=True)
class Waiting(TemplateInput):
    template = "big_screen/waiting.html"
    city: str
    scenario_id: str
    scenario: Scenario
    plots: tuple[Plot, ...]
    level: Card | None
    is_new_land: bool
    modules: tuple[str, ...]
    brief: str
    seats: tuple[WaitingSeat, ...]


def _waiting(view: TableView) -> Waiting:
    table = view.table
    seats = zip(view.names, view.room.colours, view.seats, view.actor.attendance, strict=True)
    return Waiting(
        city=view.details.city,
        scenario_id=table.options.scenario,
        scenario=table.scenario,
        plots=backs_of(table),
        level=table.level,
        is_new_land=table.options.land == NEW_LAND,
        modules=table.options.modules,
        brief=table.commission.brief if table.commission else "",
        seats=tuple(WaitingSeat(name, colour, seat.bot, attendance) for name, colour, seat, attendance in seats),
    )


@dataclass(frozen=True)
class HeldFigures(TemplateInput):
    """Where the held tile would put the markers. There are none unless it is held over a legal place."""

    template = "big_screen/held_figures.html"
    figures: dict[str, int] | None


def _held_figures(public: Public, held: HeldTile | None) -> HeldFigures:
    if held is None:
        return HeldFigures(None)
    try:
        after, _events = foresee(public, (BigTile if held.card.blueprint else Build)(held.card.id, held.cells))
    except IllegalMove:
        return HeldFigures(None)
    return HeldFigures(figures_after(after))


class ScreenParts:
    """The parts at one moment of a table. All screens see the same."""

    def __init__(self, view: TableView, before: "ScreenParts | None") -> None:
        self._memo: Memo = Memo(before._memo if before else None)
        self.for_all: Parts
        if view.table.game is None:
            self.for_all = {"waiting": _waiting(view)}
        else:
            status = Status(task_in(view), is_yours=False, is_yours_alone=False, is_asked=False)
            held = view.room.pointers.held_at(view.version)
            self.for_all = {
                "status": status,
                "held-figures": self._memo.of(_held_figures, view.public, held),
                **public_parts(view, self._memo),
            }
            # The strip is for a small screen.
            self.for_all.pop("goal-strip", None)

    def for_one(self, view: TableView) -> Parts:
        return {"stage": _screen_state(view)}
