"""The page that looks back on a finished game, with its charts, its par and the planner's review."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from app.bots.review import DECISIVE, Disagreement
from app.rules.city import Tile
from app.rules.events import Scored
from app.rules.hazards import Loses
from app.rules.moves import BigTile, Build, Draw, Move
from app.rules.previews import hazard_of
from app.rules.results import Result
from app.rules.state import Public
from app.rules.turn import foresee
from app.tables.bots.analysis import Analysis, par_of, review_of
from app.tables.errors import Problem, TableError
from app.tables.play.history import Game
from app.web.art.charts import Chart, chart_of
from app.web.network_addresses import Reach
from app.web.views.inputs import TemplateInput
from app.web.views.looking_back.away import AwayFromTable, away_from
from app.web.views.table.ending import Ending, ending_of
from app.web.views.table.hands import open_card
from app.web.views.table.management import BOARD_ORDER, figures_of
from app.web.views.table_view import TableView
from app.web.wording.hazards import warning
from app.web.wording.moves import move_name, other_move_name


@dataclass(frozen=True)
class Par(TemplateInput):
    template = "looking_back/par.html"
    game_url: str
    result: Result
    par: Result | None
    is_running: bool


def par_box(view: TableView, running: Collection[Analysis]) -> Par:
    return Par(view.game_url, view.table.finished, par_of(view.table), Analysis.PAR in running)


class Decision(NamedTuple):
    disagreement: Disagreement
    public: Public
    made: Move

    @property
    def is_decisive(self) -> bool:
        return self.disagreement.gap >= DECISIVE

    @property
    def warning(self) -> str:
        """How the move that was made lost the game on the spot. It is empty for any other move."""
        hazard = None if isinstance(self.made, Draw) else hazard_of(self.public, self.made)
        return warning(hazard, self.public.city, ()) if isinstance(hazard, Loses) else ""

    @property
    def made_name(self) -> str:
        return move_name(self.made, open_card(self.public, self.made), self.public.hand)

    @property
    def instead_name(self) -> str:
        move = self.disagreement.instead.move
        return other_move_name(move, open_card(self.public, move), self.public.hand, [self.made])

    def tile_of(self, move: Move) -> Tile | None:
        return foresee(self.public, move)[0].city.tiles[-1] if isinstance(move, Build | BigTile) else None


@dataclass(frozen=True)
class Review(TemplateInput):
    template = "looking_back/review.html"
    game_url: str
    # None until the planner has gone through the game.
    decisions: list[Decision] | None
    is_running: bool
    is_seated: bool


def review_box(view: TableView, running: Collection[Analysis]) -> Review:
    if not view.public.result:
        raise TableError(Problem.NOT_OVER)
    game, decisions = view.table.started, None
    if (disagreements := review_of(view.table)) is not None:
        decisions = [
            Decision(disagreement, game.state_after(disagreement.moves).public, made)
            for disagreement in disagreements
            if (made := game.in_force[disagreement.moves].line.move)
        ]
    return Review(view.game_url, decisions, Analysis.REVIEW in running, bool(view.mine))


@dataclass(frozen=True)
class LookBackPage(TemplateInput):
    template = "looking_back/page.html"
    table: AwayFromTable
    ending: Ending
    par: Par
    review: Review
    # Each track's course over the moves, by the key of its term.
    charts: dict[str, Chart]
    challenge_link: str
    reach: Reach
    has_password: bool


def _charts(game: Game) -> dict[str, Chart]:
    rows = [figures_of(*each) for each in game.totals]
    entries = enumerate(game.in_force, start=1)
    milestones = [at for at, entry in entries if any(isinstance(event, Scored) for event in entry.events)]
    keys = ("skyline", "money", *(track.key for track in BOARD_ORDER))
    return {key: chart_of([row[key] for row in rows], milestones) for key in keys}


def look_back_page(view: TableView, running: Collection[Analysis], has_password: bool) -> LookBackPage:
    return LookBackPage(
        table=away_from(view),
        ending=ending_of(view),
        par=par_box(view, running),
        review=review_box(view, running),
        charts=_charts(view.table.started),
        challenge_link=view.viewer.address_of(f"/challenge/{view.details.challenge}"),
        reach=view.viewer.address.reach,
        has_password=has_password,
    )
