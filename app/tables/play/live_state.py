"""What players have said about the next move: suggestions, a hint, swaps chosen ahead and an open vote.

None of it is stored. A restart forgets it, and loses nothing of the game.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from app.bots.advice import Advice, Recommendation
from app.rules.city import Tile
from app.rules.moves import BigTile, Build, Choose, Develop, Draw, Move, Policy, Swap
from app.rules.options import other_moves
from app.rules.plans import follow, next_turn, trying
from app.rules.refusals import IllegalMove, Refusal
from app.rules.state import Phase, Public
from app.rules.turn import foresee
from app.store.records import Stored
from app.tables.play.history import Entry
from app.tables.seats.presence import Attendance
from app.tables.tokens import Seats


@dataclass(frozen=True, slots=True)
class Suggestion:
    """One move, with any open card; or a plan of several, in turn order."""

    authors: Seats
    moves: tuple[Move, ...]

    def tiles(self, public: Public) -> tuple[Tile, ...]:
        """Returns the tiles that the suggestion would add. Raises `IllegalMove` if any of its moves is illegal."""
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
class PlayerRequest:
    """A player asks to go back or to give up. Every person with a seat has to agree."""

    id: str
    # The table as it was when the vote opened. That fixes who is asked, and which players answer for them.
    opened_at: Stored
    proposers: Seats
    agreed: Seats
    # The game goes back to just before this move. None means that the game is abandoned.
    before: Entry | None = None
    changed_hands: tuple[int, ...] = ()
    # It has been open for so long that the proposers may go on without those who are not online.
    is_overdue: bool = False

    @property
    def waiting_for(self) -> list[int]:
        return [at for at, seat in enumerate(self.opened_at.seats) if not seat.is_bots_own and at not in self.agreed]

    def may_go_on(self, attendance: tuple[Attendance, ...]) -> bool:
        return self.is_overdue and all(attendance[seat] is not Attendance.HERE for seat in self.waiting_for)


@dataclass(frozen=True, slots=True)
class BotQuestion:
    """The bot whose move it is asks to end the milestone. Those who are online have to agree."""

    id: str
    advice: Advice
    # What the bot will do if it is told to play on.
    instead: Move | None
    agreed: Seats = frozenset()

    def waiting_for(self, attendance: tuple[Attendance, ...]) -> list[int]:
        return [seat for seat, each in enumerate(attendance) if each is Attendance.HERE and seat not in self.agreed]

    def is_carried(self, attendance: tuple[Attendance, ...]) -> bool:
        """At least one person must agree, so a bot's question stays open while nobody is at the table."""
        return bool(self.agreed) and not self.waiting_for(attendance)


Vote = PlayerRequest | BotQuestion


@dataclass(frozen=True, slots=True)
class LiveState:
    # Each player has at most one.
    suggestions: tuple[Suggestion, ...] = ()
    # The swaps that seats have chosen before their turn.
    swaps: Mapping[int, Swap] = field(default_factory=dict)
    vote: Vote | None = None
    # The planner's advice on the move that is due, once somebody has asked for it.
    hint: Recommendation | None = None
    # The table has told the bot whose move it is not to end the milestone.
    play_on: bool = False


NOTHING_SAID = LiveState()
