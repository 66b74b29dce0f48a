"""Packs and games at the stated limits."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random
from string import ascii_lowercase

from app.packs.drawings import LARGEST_BOARD, LARGEST_TILE
from app.packs.fields import LARGEST_NUMBER
from app.packs.reading import standard_text
from app.packs.schema import MOST_CARDS, MOST_SHAPES
from app.rules.big_tiles.box import Module
from app.rules.cards import ZONES, Service
from app.rules.developing import frontier
from app.rules.exchanging import exchange_refusal
from app.rules.game_options import GameOptions
from app.rules.milestone import districts_short, milestone_refusal
from app.rules.moves import Build, Develop, EndMilestone, Exchange, Move, Swap
from app.rules.options import each_option, other_moves
from app.rules.shapes import Cell, Shape, neighbours, orientations, shape_of
from app.rules.state import Phase, Public
from app.store.records import LineKind
from app.tables.play.playing import MOST_LINES, MOST_MOVES, log
from app.tables.setup.create import begin, new_table
from app.tables.setup.option_checks import with_option
from app.tables.table import Table

BOARDS = "ABCDEF"
# Each layout gives the side of its square districts, and the number of cells in each shape.
LAYOUTS = {
    "open": (LARGEST_BOARD, LARGEST_TILE),
    # Most places here leave no room for a second tile.
    "tight": (6, LARGEST_TILE),
    "small": (4, 7),
}


def _shapes(rng: Random, cells: int, side: int) -> list[Shape]:
    """Makes random shapes. Two are narrow enough to share a district, and all others have eight orientations."""
    found: dict[Shape, None] = {}
    while len(found) < MOST_SHAPES:
        width = min(side, 6) // 2 if len(found) < 2 else min(side, 5)
        grown: set[Cell] = {(0, 0)}
        while len(grown) < cells:
            x, y = rng.choice(neighbours(rng.choice(sorted(grown))))
            if 0 <= x < width and 0 <= y < min(side, 6):
                grown.add((x, y))
        if len(turned := orientations(shape_of(grown))) == 8 or len(found) < 2:
            found[min(turned)] = None
    return list(found)[::-1]


def _drawing(shape: Shape) -> str:
    side = range(max(map(max, shape)) + 1)
    return "/".join("".join("#" if (x, y) in shape else "." for x in side) for y in side)


def _face(side: int) -> str:
    """Draws a board.

    It is either one district that joins its neighbours', or square districts with streets all round.
    """
    edge, cells = "." if side == LARGEST_BOARD else "#", range(LARGEST_BOARD)
    rows = ["".join(ascii_lowercase[y // side * 3 + x // side] for x in cells) for y in cells]
    frame = f"+{edge * LARGEST_BOARD}+"
    return "/".join([frame, *(edge + row + edge for row in rows), frame])


def _cards() -> Iterator[str]:
    """Yields the cards. Three in four are zones that ask for all six services, and the others are services."""
    services = list(Service)
    for number in range(MOST_CARDS):
        yield f'[[card]]\nid = "card-{number}"\nname = "Card {number}"\nstage = 1'
        if number % 4 == 3:
            yield f'kind = "service"\nservice = "{services[number // 4 % len(services)]}"\nshape = "#"'
        else:
            yield f'kind = "{ZONES[number % 4]}"\nreward = {{ money = 1 }}'
            yield f"condition = {{ services = {json.dumps(services)} }}"


def large_pack(layout: str) -> str:
    """Six boards of 12 by 12 cells, 30 shapes of each colour, 400 cards, and the standard pack's Big Tiles."""
    (side, cells), rng, standard = LAYOUTS[layout], Random(layout), standard_text()
    lines = [f'format = 1\nname = "Large, {layout}"', re.findall(r"(?s)\[limits\].*?\n\n", standard)[0]]
    for kind in ZONES:
        lines += [f"[tiles.{kind}]", *(f'"{_drawing(shape)}" = 2' for shape in _shapes(rng, cells, side))]
    lines += [f'[[board]]\nid = "{id}"\nname = "{id}"\ncost = 0\nface = "{_face(side)}"' for id in BOARDS]
    places = ", ".join(f'{{ board = "{id}", x = {at % 3}, y = {at // 3} }}' for at, id in enumerate(BOARDS))
    lines.append(f'[[scenario]]\nid = "large"\nname = "Large"\nmoney = 12\nlayout = [{places}]')
    return "\n".join([*lines, *_cards(), standard[standard.index("[big_tiles]") : standard.index("[[chapter]]")]])


def _towards_the_last_board(public: Public) -> Move:
    """Builds as little as the milestones allow."""
    if public.phase is Phase.DEVELOP:
        return Develop(frontier(public.city)[0].id)
    if public.phase is Phase.SWAP:
        return Swap(())
    if public.phase is not Phase.TURN:
        return next(each_option(public))
    if not milestone_refusal(public):
        return EndMilestone()
    city, (district, _) = public.city, districts_short(public.city)[0]
    builds = (move for move in each_option(public) if isinstance(move, Build))
    return next(move for move in builds if city.grid.area(move.cells) & district.area)


def _played(table: Table, move_in: Callable[[Public], Move], until: Callable[[Public], object]) -> Table:
    while not until(table.started.public):
        table = log(table, LineKind.MOVE, 0, move=move_in(table.started.public))
    return table


def _on_the_last_board(text: str, device: str | None, modules: tuple[str, ...]) -> Table:
    table = new_table(["Ann"], "Large", GameOptions(scenario="large"), player_id=device, deal="large", pack_text=text)
    table = begin(with_option(table, "modules", modules))
    return _played(table, _towards_the_last_board, lambda it: it.city.fully_developed and it.phase is Phase.TURN)


def large_game(layout: str, device: str | None = None) -> Table:
    """A game for one, with all modules but the expansion victory, at its first turn on the last board."""
    return _on_the_last_board(large_pack(layout), device, tuple(set(Module) - {Module.EXPANSION_VICTORY}))


def _exchanging(public: Public) -> Move:
    """It draws from the exchange pile where it can, so that the other piles last."""
    moves = other_moves(public)
    return next((move for move in moves if isinstance(move, Exchange)), moves[-1])


def without_money(table: Table) -> Table:
    """Spends the money. With no exchange to fall back on, each place must be checked for leaving another legal move."""
    return _played(table, _exchanging, lambda it: it.phase is Phase.TURN and exchange_refusal(it))


def longest_game(device: str) -> Table:
    """An abandoned game of nearly the most moves and lines. Its zones pay for its many exchanges."""
    text = re.sub(r"reward = .*\ncondition = .*", f"reward = {{ money = {LARGEST_NUMBER} }}", large_pack("small"))
    table = _on_the_last_board(text, device, ())
    while len(table.started.in_force) < MOST_MOVES - 2:
        table = log(table, LineKind.MOVE, 0, move=_exchanging(table.started.public))
    lines, head, public = list(table.stored.log), table.started.head, table.started.public
    exchange = replace(lines[-1], parent=head, move=_exchanging(public))
    while len(lines) < MOST_LINES - 2:
        lines.append(replace(exchange, version=len(lines) + 1))
        lines.append(replace(exchange, version=len(lines) + 1, kind=LineKind.UNDO, move=None))
    return log(Table.of(replace(table.stored, log=tuple(lines))), LineKind.ABANDON, 0)
