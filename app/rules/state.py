"""A game at one moment: what every player knows, and what none does."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import NamedTuple

from app.rules.big_tiles.box import BigTiles
from app.rules.boards import Face
from app.rules.cards import Card, Cards, find
from app.rules.city import City
from app.rules.commissions.printed import Counts, Goals
from app.rules.events import Events, Scored
from app.rules.extensions import Extension
from app.rules.game_options import GameOptions
from app.rules.refusals import IllegalMove, Refusal
from app.rules.results import WINNING_SCORE, Result
from app.rules.specials.clauses import Point
from app.rules.specials.in_force import Figure, InForce
from app.rules.supply import Supply
from app.rules.tracks import Limits, Tracks


class Phase(StrEnum):
    DEVELOP = auto()
    TURN = auto()
    DRAW = auto()
    SWAP = auto()
    CHOOSE = auto()
    PLACE = auto()
    OVER = auto()


class Topic(StrEnum):
    """What is chosen in the phase `choose`."""

    ROLE = auto()
    PROMISE = auto()
    STAFF = auto()


class Step(NamedTuple):
    """A choice that a seat owes."""

    seat: int
    phase: Phase
    # These limit a draw. It may not take the card that was just exchanged (6), and after a milestone it may take only
    # from the stage piles (7.5).
    just_put_down: str | None = None
    after_milestone: bool = False
    # The cards to choose from, or the Big Tile to place.
    offer: Cards = ()
    topic: Topic | None = None
    # A milestone is ending, and its scoring waits for this choice.
    before_scoring: bool = False


class Public(NamedTuple):
    """All that options, previews, pages and bots may see."""

    limits: Limits
    city: City
    supply: Supply
    hands: tuple[Cards, ...]
    # What each stage pile holds, in the pack's order: anyone could work that out by counting cards.
    piles: tuple[Cards, ...]
    treasury: int
    # The steps that are due. They run up to the next turn, or are the one step that says that the game is over, so
    # there is always at least one.
    pending: tuple[Step, ...]
    exchange: Cards = ()
    tracks: Tracks = Tracks()
    skyline: int = 0
    start_seat: int = 0
    scorings: tuple[Scored, ...] = ()
    result: Result | None = None
    # The final score that wins. An extension may change it at set-up, and None means that no score is asked.
    winning_score: int | None = WINNING_SCORE
    in_force: InForce = InForce()
    # Only levels keep these: the pile that last gave a card, once for each card that it gave in a row, and the city's
    # tiles at the last scoring.
    pile_run: tuple[int, ...] = ()
    tiles_scored: int = 0
    options: GameOptions = GameOptions()
    extensions: "Extensions" = ()
    # The state of the Big Tiles. Among the rules, only those in `big_tiles/` read it.
    big: BigTiles = BigTiles()
    # A commission's goals, and what it has counted. Among the rules, only those in `commissions/` read them.
    goals: Goals | None = None
    counts: Counts = Counts()
    # The game's own `RULES_VERSION`. A rule that has changed asks this which behaviour applies.
    rules_version: int = 1

    @property
    def phase(self) -> Phase:
        return self.pending[0].phase

    @property
    def active_seat(self) -> int:
        return self.pending[0].seat

    @property
    def hand(self) -> Cards:
        """The active player's hand."""
        return self.hands[self.pending[0].seat]

    @property
    def open_cards(self) -> Cards:
        """The cards in all hands and on the exchange pile."""
        return sum(self.hands, self.exchange)

    @property
    def milestone(self) -> int:
        return max(1, sum(plot.developed for plot in self.city.plots))

    @property
    def awaits_board(self) -> bool:
        """Whether a board is bought before the next turn, so that its land is unknown.

        This also holds while a scoring waits for a choice.
        """
        return any(step.phase is Phase.DEVELOP or step.before_scoring for step in self.pending)

    @property
    def cards_to_draw(self) -> int:
        return sum(map(len, self.piles))

    def figure(self, point: Point, value: int, least: int | None = 0) -> Figure:
        """The value, as the special cards in force change it for the active player."""
        return self.in_force.figure(point, self.pending[0].seat, value, least)

    def for_seat(self, seat: int) -> "Public":
        """The same position, as if it were this seat's turn."""
        return self._replace(pending=(Step(seat, Phase.TURN),))

    def held(self, card_id: str) -> Card:
        if card := find(self.hand, card_id):
            return card
        raise IllegalMove(Refusal.CARD_NOT_HELD, card=card_id)

    def hands_with(self, hand: Cards) -> tuple[Cards, ...]:
        """All hands, with this one as the active player's."""
        seat = self.pending[0].seat
        return (*self.hands[:seat], hand, *self.hands[seat + 1 :])

    def draw_and_pass(self, just_put_down: str | None = None) -> tuple[Step, Step]:
        """The steps that close a turn. Turns go round in seat order (4)."""
        seat = self.pending[0].seat
        return Step(seat, Phase.DRAW, just_put_down), Step((seat + 1) % len(self.hands), Phase.TURN)


class Hidden(NamedTuple):
    """The only secrets: the order of the piles, top first, and the faces of undeveloped boards."""

    piles: tuple[Cards, ...]
    faces: Mapping[str, Face]
    promises: tuple[Cards, ...] = ()


class State(NamedTuple):
    public: Public
    hidden: Hidden


Change = tuple[Public, Events]
Extensions = tuple[Extension[Public, State], ...]
