"""How boards fit together, and the legal layout that the deal picks for a scenario that has none of its own (9)."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from hashlib import sha256

from app.rules.boards import Board, Position, lay_out, mismatched_edge
from app.rules.shapes import Cell, neighbours

Layout = tuple[Position, ...]

# Free play needs at least the first number of boards. No game has more than the second.
FEWEST_BOARDS = 2
MOST_BOARDS_LAID = 6
# A search tries no more places than this, because boards with much water can leave it millions.
MOST_TRIES = 3000


def dealt_layout(boards: Mapping[str, Board], count: int, deal: str) -> Layout:
    """Draws `count` boards and arranges them by the deal. The map is kept compact, so that it fills a screen."""
    return _dealt_layout(tuple(boards.values()), count, deal)


# A lobby asks for its layout many times for one page.
@lru_cache(maxsize=64)
def _dealt_layout(box: tuple[Board, ...], count: int, deal: str) -> Layout:
    boards = {board.id: board for board in box}
    first, *others = sorted(boards, key=lambda board: _lot(deal, board))[:count]
    start = Position(first, 0, 0, turns=_lot(deal, "turns")[0] % 4)
    drawn = [first, *others]
    layout = _arrangement(boards, (start,), others, deal, iter(range(MOST_TRIES))) or plain_layout(boards, drawn)
    if layout is None:
        raise ValueError(f"the boards {', '.join(sorted(drawn))} cannot be laid out together")
    return layout


def plain_layout(boards: Mapping[str, Board], drawn: Sequence[str]) -> Layout | None:
    """A layout that does not depend on the deal. A pack's check makes sure that any draw of boards has one."""
    first, *others = sorted(drawn)
    return _arrangement(boards, (Position(first, 0, 0),), others, "", iter(range(MOST_TRIES)))


def with_board(boards: Mapping[str, Board], layout: Layout, board: str) -> Layout | None:
    """The layout with one more board. None means that there is no place for it in which all edges match."""
    return _arrangement(boards, layout, [board], "", iter(range(MOST_TRIES)))


def ways_to_meet(one: Board, other: Board) -> tuple[tuple[int, int], ...]:
    """Each side of `one` at which `other` may lie, with the quarter turns that `other` then has."""
    return _ways_to_meet(one.size, one.water, other.water) if one.size == other.size else ()


@lru_cache(maxsize=256)
def _ways_to_meet(size: int, *waters: frozenset[Cell]) -> tuple[tuple[int, int], ...]:
    backs = {id: Board(id, "", 0, size, water, frozenset()) for id, water in zip("ab", waters, strict=True)}
    return tuple(
        (side, turns)
        for side, place in enumerate(neighbours((0, 0)))
        for turns in range(4)
        if not mismatched_edge(
            [plot for plot, _ in lay_out(backs, [Position("a", 0, 0), Position("b", *place, turns)])]
        )
    )


def _arrangement(
    boards: Mapping[str, Board], laid: Layout, left: list[str], deal: str, tries: Iterator[int]
) -> Layout | None:
    """Adds all the boards in `left` to those in `laid`. None means that their edges cannot be made to match."""
    if not left:
        return laid
    places = sorted(_next_to(laid, left), key=lambda at: (_sprawl((*laid, at)), _lot(deal, *_spelled(at))))
    for position, _try in zip(places, tries, strict=False):
        grown = (*laid, position)
        if not mismatched_edge([plot for plot, _ in lay_out(boards, grown)]):
            rest = [board for board in left if board != position.board]
            if whole := _arrangement(boards, grown, rest, deal, tries):
                return whole
    return None


def _next_to(laid: Layout, left: list[str]) -> Iterator[Position]:
    taken = {(at.x, at.y) for at in laid}
    for x, y in {place for each in taken for place in neighbours(each)} - taken:
        yield from (Position(board, x, y, turns) for board in left for turns in range(4))


def _sprawl(layout: Layout) -> tuple[int, int]:
    """Ranks a map by its longer side and then by its height, because screens are wider than they are tall."""
    columns, rows = len({at.x for at in layout}), len({at.y for at in layout})
    return max(columns, rows), rows


def _spelled(at: Position) -> tuple[str | int, ...]:
    return at.board, at.x, at.y, at.turns


def _lot(deal: str, *what: str | int) -> bytes:
    """A random-looking sort key. It is a hash, because `random` may change between versions of Python."""
    return sha256("\n".join([deal, "layout", *map(str, what)]).encode()).digest()
