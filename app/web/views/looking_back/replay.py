"""A game as it is looked back on: one position of its replay, or the whole of a finished one."""

from typing import NamedTuple

from app.bots.review import DECISIVE, Disagreement
from app.rules.cards import Cards
from app.rules.city import Tile
from app.rules.events import Scored
from app.rules.hazards import Loses
from app.rules.moves import BigTile, Build, Draw, Move
from app.rules.previews import hazard_of
from app.rules.setup import specials_of
from app.rules.state import Public
from app.rules.turn import foresee
from app.tables.bots.analysis import par_of, review_of
from app.tables.table import Table
from app.web.art.charts import Chart, chart_of
from app.web.views.table.figures import BOARD_ORDER
from app.web.views.table.placing import figures_of
from app.web.views.table_view import LogLine
from app.web.wording.hazards import warning


class ReplayPosition(NamedTuple):
    """The table's parts that show only the game take this in place of a `TableView`."""

    public: Public
    names: tuple[str, ...]
    # How many moves have been made, of how many; and the last of them.
    at: int
    moves: int
    line: LogLine | None
    newest: Tile | None

    @property
    def hands(self) -> list[tuple[str, Cards]]:
        return list(zip(self.names, self.public.hands, strict=True))


def replay_position(table: Table, at: int) -> ReplayPosition:
    """A link may name a move that has since been taken back, and then leads to the last."""
    game = table.started
    at = max(0, min(at, len(game.in_force)))
    public, entry = game.state_after(at).public, game.in_force[at - 1] if at else None
    newest = public.city.tiles[-1] if entry and isinstance(entry.line.move, Build | BigTile) else None
    return ReplayPosition(
        public, table.names, at, len(game.in_force), entry and LogLine(entry, taken_back=False), newest
    )


class Decision(NamedTuple):
    disagreement: Disagreement
    public: Public
    made: Move

    @property
    def is_decisive(self) -> bool:
        return self.disagreement.gap >= DECISIVE

    @property
    def warning(self) -> str:
        """If the move that was made lost the game on the spot: how."""
        hazard = None if isinstance(self.made, Draw) else hazard_of(self.public, self.made)
        return warning(hazard, self.public.city, ()) if isinstance(hazard, Loses) else ""

    def tile_of(self, move: Move) -> Tile | None:
        return foresee(self.public, move)[0].city.tiles[-1] if isinstance(move, Build | BigTile) else None


class LookBack:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.result = table.finished
        self.public = table.started.public
        self.details = table.details
        self.names = table.names
        self.scenario = table.scenario
        self.specials = specials_of(table.pack, table.setup)
        self.par = par_of(table)

    @property
    def charts(self) -> dict[str, Chart]:
        """By the key of each term, over the moves."""
        rows = [figures_of(*each) for each in self._table.started.totals]
        entries = enumerate(self._table.started.in_force, start=1)
        milestones = [at for at, entry in entries if any(isinstance(event, Scored) for event in entry.events)]
        keys = ("skyline", "money", *(track.key for track in BOARD_ORDER))
        return {key: chart_of([row[key] for row in rows], milestones) for key in keys}

    @property
    def review(self) -> list[Decision] | None:
        if (disagreements := review_of(self._table)) is None:
            return None
        game = self._table.started
        return [
            Decision(disagreement, game.state_after(disagreement.moves).public, made)
            for disagreement in disagreements
            if (made := game.in_force[disagreement.moves].line.move)
        ]
