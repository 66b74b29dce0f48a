"""The conversation about the next move: suggestions, plans, a hint, marked swaps, pings and a tile in the air.

None of it is stored. A restart forgets it, and loses nothing of the game.
"""

from contextlib import suppress
from dataclasses import dataclass, field, replace

from app.bots.advice import Recommendation
from app.rules.cards import Card
from app.rules.city import Tile
from app.rules.moves import BigTile, Build, Choose, Develop, Draw, Move, Policy, Swap
from app.rules.options import other_moves
from app.rules.plans import follow, next_turn, still_holding, trying
from app.rules.refusals import IllegalMove, Refusal
from app.rules.shapes import Cell
from app.rules.state import Phase, Public
from app.rules.turn import foresee
from app.store.records import LineKind, MessageKind
from app.tables.play.history import Game
from app.tables.play.playing import log
from app.tables.play.votes import PlayerRequest, Vote
from app.tables.table import Seats, Table


@dataclass(frozen=True, slots=True)
class Suggestion:
    """One move, with any open card; or a plan of several, in turn order."""

    authors: Seats
    moves: tuple[Move, ...]

    def tiles(self, public: Public) -> tuple[Tile, ...]:
        """The tiles that it would add. Raises `IllegalMove` unless all of it can be done."""
        after = public
        match self.moves:
            case (Build() | BigTile() | Policy() as play,):
                after, _ = foresee(trying(public, play.card)[0], play)
            case (Choose() as choice,):
                foresee(public, choice)
            case (Draw() | Develop() as move,):
                if move not in other_moves(public):
                    raise IllegalMove(Refusal.WRONG_PHASE, phase=public.phase)
            case (Swap() as swap,) if public.phase is Phase.SWAP:
                foresee(public, swap)
            case (move,):
                foresee(next_turn(public), move)
            case _:
                after = follow(public, self.moves)
        return after.city.tiles[len(public.city.tiles) :]


@dataclass(frozen=True, slots=True)
class Ping:
    id: str
    authors: Seats
    cell: Cell


@dataclass(frozen=True, slots=True)
class Drag:
    """Where the active player is holding a tile."""

    authors: Seats
    card: Card
    cells: tuple[Cell, ...]


@dataclass(slots=True)
class LiveState:
    suggestions: dict[Seats, Suggestion] = field(default_factory=dict)
    # Swaps chosen ahead of their turn, by seat.
    marks: dict[int, Swap] = field(default_factory=dict)
    pings: dict[Seats, Ping] = field(default_factory=dict)
    drag: Drag | None = None
    vote: Vote | None = None
    # The planner's word on the move that is due, once somebody has asked for it.
    hint: Recommendation | None = None
    # The table has told the bot whose move it is not to end the milestone.
    play_on: bool = False

    def copy(self) -> "LiveState":
        """To go back to, if a write fails. Only marks are changed in place by one."""
        return LiveState(self.suggestions, dict(self.marks), self.pings, self.drag, self.vote, self.hint, self.play_on)

    def after_new_line(self, table: Table) -> Table:
        """What is written together with a new line of the log: that a request has lapsed, and the swaps now due."""
        if isinstance(self.vote, PlayerRequest):
            table = table.with_message(MessageKind.VOTE_LAPSED, table.signature(self.vote.proposers))
        return self.play_marked_swaps(table) if self.marks and table.stored.log[-1].move else table

    def play_marked_swaps(self, table: Table) -> Table:
        """Each is made when its seat comes round. One that can no longer be paid for is asked again."""
        while (public := table.started.public).phase is Phase.SWAP and public.active_seat in self.marks:
            with suppress(IllegalMove):
                table = log(table, LineKind.MOVE, public.active_seat, move=self.marks.pop(public.active_seat))
        return table

    def catch_up(self, game: Game) -> None:
        """Drops what the last move has made pointless."""
        self.drag = self.vote = self.hint = None
        self.play_on = False
        last = game.entries[-1].line
        if last.kind is not LineKind.MOVE:
            self.marks.clear()
        kept = (_still_open(each, last.move, game.public) for each in self.suggestions.values())
        self.suggestions = {each.authors: each for each in kept if each}


def _still_open(suggestion: Suggestion, made: Move | None, public: Public) -> Suggestion | None:
    first, *rest = suggestion.moves
    if first == made:
        suggestion = replace(suggestion, moves=tuple(rest))
    elif rest and not (public.awaits_board or public.result):
        suggestion = replace(suggestion, moves=still_holding(public, suggestion.moves).kept)
    elif isinstance(first, Draw | Develop | Swap | Choose) or not (
        rest or isinstance(first, Build | BigTile | Policy) or isinstance(made, Draw)
    ):
        # A card stays worth a look while it can be played. Any other advice was for the choice that has now been made.
        return None
    with suppress(IllegalMove):
        suggestion.tiles(public)
        return suggestion if suggestion.moves else None
    return None
