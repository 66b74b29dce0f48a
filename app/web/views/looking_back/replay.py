"""The replay: its page, and one position of the game."""

from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup

from app.rules.cards import Cards
from app.rules.city import Tile
from app.rules.commissions.progress import StarProgress, star_progress
from app.rules.moves import BigTile, Build
from app.rules.state import Public
from app.tables.table import Table
from app.web.language import _
from app.web.views.inputs import TemplateInput
from app.web.views.log_lines import LogLine
from app.web.views.looking_back.away import AwayFromTable, away_from
from app.web.views.table.management import management
from app.web.views.table_view import TableView


class HeldCards(NamedTuple):
    heading: str
    cards: Cards


def _held(public: Public, names: tuple[str, ...]) -> list[HeldCards]:
    in_force = public.in_force.news + public.in_force.policies + public.in_force.roles + public.big.promises
    in_force += public.in_force.levels
    hands = map(HeldCards, names, public.hands)
    return [*hands, HeldCards(_("Exchange pile"), public.exchange), HeldCards(_("In force"), in_force)]


@dataclass(frozen=True)
class ReplayPosition(TemplateInput):
    template = "looking_back/moment.html"
    version: int
    public: Public
    board: dict[str, Markup]
    goals: tuple[StarProgress, ...]
    held: list[HeldCards]
    names: tuple[str, ...]
    # `at` moves of the game's `total` have been made.
    at: int
    total: int
    # The last of those moves, and the tile that it built.
    line: LogLine | None
    newest: Tile | None


def replay_position(table: Table, at: int) -> ReplayPosition:
    """A link may name a move that has since been taken back, and then leads to the last."""
    game = table.started
    at = max(0, min(at, len(game.in_force)))
    public, entry = game.state_after(at).public, game.in_force[at - 1] if at else None
    return ReplayPosition(
        version=game.version,
        public=public,
        board=management(public),
        goals=star_progress(public),
        held=_held(public, table.names),
        names=table.names,
        at=at,
        total=len(game.in_force),
        line=entry and LogLine(entry, taken_back=False),
        newest=public.city.tiles[-1] if entry and isinstance(entry.line.move, Build | BigTile) else None,
    )


@dataclass(frozen=True)
class ReplayPage(TemplateInput):
    template = "looking_back/replay.html"
    table: AwayFromTable
    position: ReplayPosition
    # The page's full address, for the link that a player copies.
    address: str
    is_over: bool
    known_deal: bool


def replay_page(view: TableView, at: int) -> ReplayPage:
    address = view.viewer.address_of(f"/g/{view.details.id}/replay")
    return ReplayPage(away_from(view), replay_position(view.table, at), address, view.is_over, view.details.known_deal)
