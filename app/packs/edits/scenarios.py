"""A draft's scenarios."""

from collections.abc import Iterable, Mapping
from itertools import count
from typing import Any, NamedTuple

from app.packs.drafting import Contents
from app.packs.edits.values import folded_id, unused_id, valid
from app.packs.fields import Count, Id, Name
from app.packs.schema import Money, PositionTable
from app.rules.boards import Board, Position
from app.rules.cards import SPECIALS
from app.rules.layouts import MOST_BOARDS_LAID, Layout, with_board
from app.rules.setup import STARTING_MONEY


class DraftScenario(NamedTuple):
    """A [[scenario]], with a usable value in place of each faulty one."""

    id: str
    name: str
    money: int
    specials: tuple[str, ...]
    # It is empty if the deal draws the boards. `boards` is their number in either case.
    layout: Layout
    boards: int
    free: bool

    @property
    def fields(self) -> dict[str, Any]:
        layout = [{"board": at.board, "x": at.x, "y": at.y, "turns": at.turns or None} for at in self.layout]
        land = {"layout": layout} if layout else {"boards": self.boards, "free": self.free or None}
        return {"id": self.id, "name": self.name, "money": self.money, "specials": self.specials} | land


def most_boards(boards: Mapping[str, Board]) -> int:
    return max(1, min(len(boards), MOST_BOARDS_LAID))


def _layout_in(written: object, boards: Mapping[str, Board]) -> Layout:
    """Leaves out a board that the pack lacks, that comes a second time, or whose place is taken."""
    ids = {folded_id(id): id for id in boards}
    laid: dict[tuple[int, int], Position] = {}
    for fields in written if isinstance(written, list) else ():
        at = valid(PositionTable, fields)
        if at and (at.x, at.y) not in laid and (id := ids.pop(folded_id(at.board), None)):
            laid[at.x, at.y] = Position(id, at.x, at.y, at.turns % 4)
    return tuple(laid.values())


def unused_scenario_id(contents: Contents) -> str:
    """A bare number would pass for one of the standard pack's scenarios."""
    return unused_id((f"own-{number}" for number in count(1)), [each.get("id") for each in contents.items("scenario")])


def scenarios_in(contents: Contents, boards: Mapping[str, Board]) -> list[DraftScenario]:
    scenarios: list[DraftScenario] = []
    for fields in contents.items("scenario"):
        id, layout = valid(Id, fields.get("id")), _layout_in(fields.get("layout"), boards)
        if id is None or folded_id(id) in [folded_id(each.id) for each in scenarios]:
            id = unused_scenario_id(contents)
        specials = valid(list[Any], fields.get("specials"), [])
        scenario = DraftScenario(
            id,
            valid(Name, fields.get("name"), id),
            valid(Money, fields.get("money"), max(STARTING_MONEY)),
            tuple(name for name in SPECIALS if name in specials),
            layout,
            boards=min(len(layout) or valid(Count, fields.get("boards"), MOST_BOARDS_LAID), most_boards(boards)),
            free=not layout and valid(bool, fields.get("free"), False),
        )
        scenarios.append(scenario)
    return scenarios


def laid_out(boards: Mapping[str, Board], ids: Iterable[str], layout: Layout = ()) -> Layout:
    """Adds each board where its edges match. If there is no such place, it lies to the right of all the others."""
    for id in ids:
        last = max(layout, key=lambda at: at.x, default=Position(id, -1, 0))
        layout = (layout and with_board(boards, layout, id)) or (*layout, Position(id, last.x + 1, last.y))
    return layout


def new_scenario(contents: Contents, boards: Mapping[str, Board], name: str) -> DraftScenario:
    layout = laid_out(boards, list(boards)[:2])
    return DraftScenario(unused_scenario_id(contents), name, max(STARTING_MONEY), (), layout, len(layout) or 1, False)
