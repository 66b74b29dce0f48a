"""The boards of new land in an export. They are written, read and checked like a pack's."""

from collections.abc import Iterator, Sequence

from app.packs.drawings import write_terrain
from app.packs.faults import Fault
from app.packs.playability import board_faults, draw_faults, edge_faults
from app.packs.schema import BoardTable
from app.rules.boards import Board
from app.rules.layouts import Layout
from app.rules.pack import Pack


def exported_board(board: Board) -> BoardTable:
    return BoardTable(id=board.id, name=board.name, cost=board.cost, face=write_terrain(board))


def faults_of(boards: Sequence[Board], pack: Pack, layout: Layout) -> Iterator[Fault]:
    """Each check relies on those before it, so take only the first fault."""
    needed, found = sorted(at.board for at in layout), sorted(board.id for board in boards)
    if found != needed:
        yield Fault(
            "the game lays out the boards %(needed)s, and these are %(found)s",
            needed=", ".join(needed),
            found=", ".join(found),
        )
    for index, board in enumerate(boards):
        if board.size != (size := pack.boards[board.id].size):
            yield Fault(
                "the pack’s boards are %(size)s×%(size)s, and this one is %(found)s×%(found)s",
                size=size,
                found=board.size,
            ).at(index, "face")
        for fault in board_faults(board, pack):
            yield fault.at(index, "face")
    by_id = {board.id: board for board in boards}
    yield from (fault.at() for fault in edge_faults(by_id, layout))
    yield from draw_faults(by_id, [[at.board for at in layout]], pack)
