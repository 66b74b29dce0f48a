"""A legal layout that the deal picks, for a scenario that has none of its own (9)."""

from collections.abc import Iterator, Mapping
from hashlib import sha256

from app.rules.boards import Board, Position, lay_out, mismatched_edge
from app.rules.shapes import neighbours

Layout = tuple[Position, ...]

# In free play.
FEWEST_BOARDS = 2


def dealt_layout(boards: Mapping[str, Board], count: int, deal: str) -> Layout:
    """So many boards, drawn and arranged by the deal. It keeps the map compact, so that it fills a screen."""
    first, *others = sorted(boards, key=lambda board: _lot(deal, board))[:count]
    start = Position(first, 0, 0, turns=_lot(deal, "turns")[0] % 4)
    layout = arrangement(boards, (start,), others, deal)
    if layout is None:
        raise ValueError(f"the boards {', '.join(sorted([first, *others]))} cannot be laid out together")
    return layout


def arrangement(boards: Mapping[str, Board], laid: Layout, left: list[str], deal: str) -> Layout | None:
    """The boards that are laid, joined by all that are left, if their edges can be made to match."""
    if not left:
        return laid
    for position in sorted(_next_to(laid, left), key=lambda at: (_sprawl((*laid, at)), _lot(deal, *_spelled(at)))):
        grown = (*laid, position)
        if not mismatched_edge([plot for plot, _ in lay_out(boards, grown)]):
            rest = [board for board in left if board != position.board]
            if whole := arrangement(boards, grown, rest, deal):
                return whole
    return None


def _next_to(laid: Layout, left: list[str]) -> Iterator[Position]:
    taken = {(at.x, at.y) for at in laid}
    for x, y in {place for each in taken for place in neighbours(each)} - taken:
        yield from (Position(board, x, y, turns) for board in left for turns in range(4))


def _sprawl(layout: Layout) -> tuple[int, int]:
    """The longer side of the map, then its height: screens are wider than they are tall."""
    columns, rows = len({at.x for at in layout}), len({at.y for at in layout})
    return max(columns, rows), rows


def _spelled(at: Position) -> tuple[str | int, ...]:
    return at.board, at.x, at.y, at.turns


def _lot(deal: str, *what: str | int) -> bytes:
    """A hash, because `random` may change between versions of Python."""
    return sha256("\n".join([deal, "layout", *map(str, what)]).encode()).digest()
