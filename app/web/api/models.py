"""The API's JSON. These models are public: add to them, and never take away."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, StrictInt

from app.rules.big_tiles.box import Module
from app.rules.cards import Kind, Service
from app.rules.results import Rating, Reason
from app.rules.shapes import Cell
from app.rules.state import Phase, Topic
from app.store.moves_json import SentMove, TaggedMove
from app.tables.setup.options_as_json import with_option_fields


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


@with_option_fields()
class NewGame(Body):
    players: list[str] = Field(description="One to four names, in seat order")
    deal: str | None = Field(None, description="Fixes every shuffle, and marks the result as a known deal")
    # The other options are added to the model. This one is declared here because it also accepts null.
    modules: list[str] | None = Field(None, description=f"Any of {', '.join(Module)}")


class CreatedGame(BaseModel):
    id: str
    token: str = Field(description="Acts for every seat")
    seat_tokens: list[str]


class MoveRequest(Body):
    version: StrictInt = Field(description="The version of the view that the move was chosen in")
    move: SentMove


class Options(BaseModel):
    moves: list[TaggedMove]


class AdviceView(BaseModel):
    move: TaggedMove
    reason: str


class Hint(AdviceView):
    version: int = Field(description="The version that it is for")
    others: list[AdviceView] = Field(description="Up to two other good moves")


class Error(BaseModel):
    code: str
    message: str


class ConditionView(BaseModel):
    services: list[Service]
    zones: dict[Kind, int] = Field(description="Other zones that the district must hold")
    tracks: dict[str, dict[Literal["min", "max"], int]] = Field(description="Both ends are included")


class CardView(BaseModel):
    id: str
    name: str
    stage: int
    kind: Kind
    service: Service | None
    shape: list[Cell] | None = Field(description="The card's own tile. A zone takes one from the supply")
    cost: int
    effects: dict[str, int]
    condition: ConditionView
    reward: dict[str, int]
    text: str = Field(description="A special card's rules, in words. The figures above are the printed ones")


class InForceView(BaseModel):
    roles: list[CardView] = Field(description="By seat, as far as they are chosen")
    buildings: list[CardView] = Field(description="Unique buildings with a lasting benefit")
    policies: list[CardView]
    news: CardView | None


class BoardView(BaseModel):
    id: str
    cost: int
    developed: bool
    origin: Cell
    size: tuple[int, int]
    water: list[Cell]


class StockView(BaseModel):
    shape: list[Cell]
    count: int


class TileView(BaseModel):
    card: str
    kind: Kind
    service: Service | None
    stage: int
    cells: list[Cell]


class BigTileView(BaseModel):
    id: str
    name: str
    shapes: list[list[Cell]]
    cost: int
    votes: int = Field(description="Part of its price")
    actions: int
    effects: dict[str, int]
    left: int | None = Field(description="Null for an unlimited supply")
    text: str


class PromiseView(BaseModel):
    id: str
    name: str
    text: str
    progress: list[int] = Field(description="The figure that the city has reached, for each goal in the text")
    kept: bool = Field(description="As the city stands now")
    if_kept: int
    if_broken: int


class StaffView(BaseModel):
    citizens: list[int] = Field(description="Buildings, by their index in `tiles`")
    tourist: int | None
    tram: bool


class ResultView(BaseModel):
    score: int
    rating: Rating | None = Field(description="Null for a game that was lost at once")
    reason: Reason
    stars: int | None = Field(description="0 to 3 in a commission, and otherwise null")


class GoalView(BaseModel):
    text: str
    star: int = Field(description="1 to 3. The first wins the game")
    met: bool = Field(description="If the city were judged now. Once the game is over, whether the star was earned")


class CommissionView(BaseModel):
    id: str
    name: str
    chapter: int = Field(description="Counted from 1")
    brief: str


class Commissions(BaseModel):
    commissions: list[CommissionView]


# The view shows these options only by what came of them: the treasury and the boards.
NOT_IN_THE_VIEW = ("money", "layout")


@with_option_fields(without=NOT_IN_THE_VIEW)
class View(BaseModel):
    id: str
    city: str
    version: int
    status: Literal["playing", "won", "lost"]
    phase: Phase
    players: list[str]
    start_seat: int
    active_seat: int
    milestone: int
    treasury: int
    skyline: int
    tracks: dict[str, int]
    limits: dict[str, tuple[int, int]]
    winning_score: int | None = Field(description="The final score that wins. Null if the game asks for no score")
    hands: list[list[CardView]]
    exchange: list[CardView]
    piles: dict[str, int]
    boards: list[BoardView]
    districts: list[list[Cell]] = Field(description="Every developed land cell, built on or not")
    streets: list[tuple[Cell, Cell]] = Field(description="Neighbouring developed cells that a street parts")
    edge_streets: list[tuple[Cell, Cell]] = Field(description="Streets along the edge of the developed land")
    supply: dict[Kind, list[StockView]]
    tiles: list[TileView]
    scenario: str
    specials: list[str]
    mild_news: bool
    in_force: InForceView
    offer: list[CardView] = Field(description="What the active seat may choose from, in the phase `choose`")
    choosing: Topic | None = Field(description="What is chosen, in the phase `choose`")
    modules: list[Module] = Field(description="With those that the chosen ones bring along")
    votes: int
    build_actions: int | None = Field(description="Left in this milestone. Null when they are unlimited")
    big_tiles: list[BigTileView] = Field(description="Those on offer; in the phase `place`, the one to place")
    promises: list[PromiseView]
    staff: StaffView = Field(description="Those who are sent so far, while staff are chosen")
    resting: list[int] = Field(description="Buildings that take no citizen at this milestone")
    goals: list[GoalView] = Field(description="Empty outside a commission")
    turns_left: int | None = Field(description="Until a commission's final scoring. Null if there is no limit")
    known_deal: bool
    rewound: bool
    hints_used: int = Field(description="In how many positions a hint was asked for")
    bots: list[int] = Field(description="The seats that a bot plays")
    deal: str | None = Field(description="Null until the game is over")
    result: ResultView | None
