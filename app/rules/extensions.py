"""The named points at which optional rules join the game.

An extension is a subclass of `Extension` that overrides the points that it needs. `extension_list.py` says which
extensions a game has, and `Public.extensions` holds them. The rest of the rules call each point on each of them, in
that order, and know none by name. A game without extensions has nothing to call.

The names that are stored or shown stay in the shared lists: an extension's moves are in `moves.py`, its events in
`events.py`, its refusals in `refusals.py` and its endings in `results.py`.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from app.rules.cards import Card, Cards
from app.rules.city import City
from app.rules.events import Consequences, Events, ScoringStep
from app.rules.grid import Area, Stamp
from app.rules.moves import Move
from app.rules.needs import Need
from app.rules.pack import Pack
from app.rules.results import Result
from app.rules.shapes import Shape

# These always stand for the classes of the same names in `state.py`. That module imports this one.
Public = TypeVar("Public")
State = TypeVar("State")

Shuffle = Callable[[Cards], Cards]
SiteRule = Callable[[City, Card], list[Need]]
# It splits a stamp's anchors into groups. Places with the same key are alike, whichever stamp they are for.
PlaceSorter = Callable[[Stamp, Area], dict[Hashable, Area]]


class TileToCome(NamedTuple):
    """A tile without a card that could still be built. None means that there is no limit."""

    card: Card
    left: int | None
    # The build actions that it takes, and those that this milestone has left for all such tiles.
    actions: int
    actions_left: int | None
    # It waits for something other than room, money and actions.
    waits: bool


@dataclass(frozen=True)
class Extension(Generic[Public, State]):
    """An extension never changes: whatever it counts during a game is kept in the state.

    It is copied to worker processes with `Public`, so it holds no secret and must be picklable.
    """

    # At set-up.

    def set_up(self, state: State, pack: Pack, shuffle: Shuffle) -> State:
        """Adds pieces, piles or opening steps to a game that has just been dealt."""
        return state

    # Where a tile may lie.

    def site_rules(self) -> tuple[SiteRule, ...]:
        """Plain functions that say what a card's place must meet in a city."""
        return ()

    # Further moves and choices.

    def tiles_on_offer(self, public: Public) -> Cards:
        """The tiles that the active player may build without holding a card."""
        return ()

    def affordable_tiles(self, public: Public) -> Cards:
        """Those of `tiles_on_offer` that could be built now, if there were a place for them."""
        return ()

    def tiles_to_come(self, public: Public) -> list[TileToCome]:
        """Every tile that the extension may yet offer to anyone, for the search for dead ends."""
        return []

    def build_offered(self, public: Public, card: Card, shape: Shape, area: Area) -> tuple[Public, Events] | None:
        """Builds an offered tile in a place that is known to be legal. None means that the tile is not its own."""
        return None

    def further_moves(self, public: Public) -> list[Move]:
        """The legal moves that the extension adds, apart from building a tile and choosing an offered card."""
        return []

    def make_move(self, public: Public, move: Move) -> tuple[Public, Events] | None:
        """Makes a move that the base game lacks, or raises `IllegalMove`. None means that the move is not its own."""
        return None

    # After a card, and after any move.

    def after_card(self, public: Public, events: Events) -> Public:
        """Follows a tile or a policy that did not lose the game. The events include the gains that it triggered."""
        return public

    def after_exchange(self, public: Public) -> Public:
        """Follows an exchange (6)."""
        return public

    def after_move(self, public: Public) -> tuple[Public, Events] | None:
        """Takes a step that needs no choice, which may be to end the game. None means that no such step is due."""
        return None

    def reveal(self, state: State) -> tuple[State, Events] | None:
        """Turns up something hidden, at set-up or after a real move. Previews and bots never get this far."""
        return None

    # Before and after scoring.

    def ask_before_scoring(self, public: Public) -> tuple[Public, Events] | None:
        """Puts a choice before the scoring, as a step marked `before_scoring`. Its last move must score."""
        return None

    def before_scoring(self, public: Public) -> tuple[Public, list[ScoringStep]]:
        """Acts before step 7.1. In a forecast the choice above was not made, so the extension assumes an answer."""
        return public, []

    def extra_jobs(self, public: Public) -> int:
        """How much is taken off the employment marker's figure for the bill of step 7.3."""
        return 0

    def after_scoring(self, public: Public, is_last: bool) -> tuple[Public, list[ScoringStep]]:
        """Acts after step 7.3, unless the scoring has lost the game by then."""
        return public, []

    # Whether the game can be lost or must end, and its result.

    def is_won(self, public: Public) -> bool:
        """A game that is won cannot be lost, and no player can end a milestone in it. `after_move` must end it."""
        return False

    def replaces_last_milestone(self) -> bool:
        """If so, play goes on once all boards are developed, and no district needs its second tile."""
        return False

    def turns_left(self, public: Public) -> int | None:
        """The turns until a final scoring that `after_move` begins, however the map looks. None means no limit."""
        return None

    def result(self, public: Public, result: Result) -> Result:
        """Has the last word on the result of a game that is ending."""
        return result

    # Previews of a tile's places.

    def place_sorter(self, public: Public, card: Card) -> PlaceSorter | None:
        """A preview tries one place of each group, so this must separate all that the extension treats differently."""
        return None

    def consequences(self, public: Public, card: Card, area: Area) -> Consequences | None:
        """What a tile in this place would change at every later milestone, for the preview to show."""
        return None
