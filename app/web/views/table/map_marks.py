"""What players put on the map for each other: suggested tiles, the held tile and pings."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from app.rules.city import Tile
from app.rules.grid import Grid
from app.rules.moves import Move
from app.rules.state import Public
from app.tables.play.pointers import HeldTile, Ping
from app.tables.play.proposals import Suggestion
from app.web.views.inputs import TemplateInput
from app.web.views.table_view import TableView


def signature(seats: Collection[int], names: Sequence[str]) -> str:
    return " & ".join(names[seat] for seat in sorted(seats))


def shown_suggestions(view: TableView) -> tuple[Suggestion, ...]:
    """The planner's move comes first, as a suggestion without authors, once somebody has asked for it."""
    hint = view.hint if view.details.hints_allowed else None
    return (
        (Suggestion(frozenset(), (hint.good[0].move,)), *view.proposals.suggestions)
        if hint
        else view.proposals.suggestions
    )


class SuggestedTiles(NamedTuple):
    # None means the planner.
    seat: int | None
    name: str
    moves: tuple[Move, ...]
    tiles: tuple[Tile, ...]


@dataclass(frozen=True)
class Suggested(TemplateInput):
    template = "parts/suggested.html"
    grid: Grid
    suggestions: list[SuggestedTiles]
    colours: tuple[str, ...]


def suggested(
    public: Public, suggestions: tuple[Suggestion, ...], names: Sequence[str], colours: tuple[str, ...]
) -> Suggested:
    shown = [
        SuggestedTiles(min(each.authors, default=None), signature(each.authors, names), each.moves, tiles)
        for each in suggestions
        if (tiles := each.tiles(public))
    ]
    return Suggested(public.city.grid, shown, colours)


@dataclass(frozen=True)
class Pointers(TemplateInput):
    template = "parts/pointers.html"
    # Each comes with the names of its authors.
    held: tuple[HeldTile, str] | None
    pings: list[tuple[Ping, str]]
    colours: tuple[str, ...]


def pointers(view: TableView) -> Pointers:
    held, names = view.room.pointers.held_at(view.version), view.names
    pings = [(ping, signature(ping.authors, names)) for ping in view.room.pointers.pings]
    return Pointers((held, signature(held.authors, names)) if held else None, pings, view.room.colours)
