"""A draft's boards, and which of them fit together."""

from dataclasses import dataclass
from typing import NamedTuple

from app.packs.drafting import Contents
from app.packs.drawings import LARGEST_BOARD
from app.packs.edits.boards import boards_in, usual_size
from app.packs.schema import MOST_BOARDS
from app.rules.boards import Board
from app.rules.city import City
from app.rules.layouts import ways_to_meet
from app.web.language import N_, _
from app.web.views.workshop.frame import DraftFrame, DraftPage

# In the order of a cell's neighbours.
EDGES = (N_("Top edge"), N_("Right edge"), N_("Bottom edge"), N_("Left edge"))
# The list of sizes starts here, since a smaller board has hardly any room.
_SMALLEST_OFFERED = 4


class ListedBoard(NamedTuple):
    board: Board
    city: City
    # For each of the draft's boards, the number of ways in which it fits with this one. None for the board itself.
    ways: list[int | None]

    @property
    def fits_with_none(self) -> bool:
        return len(self.ways) > 1 and not any(self.ways)


class PairedEdge(NamedTuple):
    name: str
    # The other board in each way that it fits there, by its quarter turns.
    turned: dict[int, City]


class Pair(NamedTuple):
    one: int
    other: int
    edges: list[PairedEdge]


@dataclass(frozen=True)
class BoardsTab(DraftPage):
    template = "workshop/boards.html"
    boards: list[ListedBoard]
    pair: Pair | None
    size: int
    sizes: range
    most_boards: int = MOST_BOARDS


def _pair(boards: list[Board], one: int, other: int) -> Pair:
    ways = ways_to_meet(boards[one], boards[other])
    turned = [City.of_board(boards[other].turned(turns)) for turns in range(4)]
    edges = [
        PairedEdge(_(name), {turns: turned[turns] for at, turns in ways if at == side})
        for side, name in enumerate(EDGES)
    ]
    return Pair(one, other, edges)


def boards_tab(frame: DraftFrame, contents: Contents, one: int, other: int) -> BoardsTab:
    boards, size = [each.board for each in boards_in(contents)], usual_size(contents)
    listed = [
        ListedBoard(
            board, City.of_board(board), [None if each is board else len(ways_to_meet(board, each)) for each in boards]
        )
        for board in boards
    ]
    if one == other or not {one, other} <= set(range(len(boards))):
        one, other = 0, 1
    pair = _pair(boards, one, other) if len(boards) > 1 else None
    return BoardsTab(frame, listed, pair, size, range(min(size, _SMALLEST_OFFERED), LARGEST_BOARD + 1))
