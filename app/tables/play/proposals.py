"""What has been proposed and not yet settled: suggestions, choices made ahead of their turn, and an open vote.

They are stored beside the game's log, as `proposals_json.py` writes them, and are no part of an export.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from app.bots.advice import Advice
from app.rules.city import Tile
from app.rules.moves import BigTile, Build, Choose, Develop, Draw, Move, Policy, Swap
from app.rules.options import other_moves
from app.rules.plans import choosing, follow, next_turn, trying
from app.rules.refusals import IllegalMove, Refusal
from app.rules.state import Phase, Public
from app.rules.turn import foresee
from app.store.records import Stored
from app.tables.play.history import Game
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
    opened_at: float
    # From this time on, the proposers may go on without those who are not online.
    deadline: float
    asked: Seats
    proposers: Seats
    agreed: Seats
    # The game goes back to just before the move with this version. None means that the game is abandoned.
    before: int | None
    changed_hands: tuple[int, ...]
    # A seat is answered for by whoever had it when the vote opened. These are each seat's `secret_hash` at that time,
    # and its holders as pairs of a position and a player's id.
    secret_hashes: tuple[str | None, ...]
    voters: frozenset[tuple[int, str]] = frozenset()

    @property
    def waiting_for(self) -> list[int]:
        return sorted(self.asked - self.agreed)

    def as_opened(self, stored: Stored) -> Stored:
        """The table with its seats in the hands that they were in when the vote opened."""
        seats = [
            replace(seat, secret_hash=secret, holders=frozenset(who for at, who in self.voters if at == position))
            for position, (seat, secret) in enumerate(zip(stored.seats, self.secret_hashes, strict=True))
        ]
        return replace(stored, seats=tuple(seats))

    def may_go_on(self, attendance: tuple[Attendance, ...], now: float) -> bool:
        return now >= self.deadline and all(attendance[seat] is not Attendance.HERE for seat in self.waiting_for)


@dataclass(frozen=True, slots=True)
class BotQuestion:
    """The bot whose move it is asks to end the milestone. Those who are online have to agree."""

    id: str
    opened_at: float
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
class Proposals:
    # Each player has at most one.
    suggestions: tuple[Suggestion, ...] = ()
    # The swaps and roles that seats have chosen before their turn.
    choices: Mapping[int, Swap | Choose] = field(default_factory=dict)
    vote: Vote | None = None
    # The table has told the bot whose move it is not to end the milestone.
    play_on: bool = False
    # The deadline of the last request that was given a day and not carried. No later request gets an earlier one.
    earliest_deadline: float = 0

    @property
    def holds_up_bots(self) -> bool:
        """Whether a vote is open that cannot end without a further answer."""
        return self.vote is not None and not (isinstance(self.vote, BotQuestion) and self.vote.agreed)

    def fits(self, game: Game) -> bool:
        """Whether everything here makes sense in this game. What was read from the disk need not."""
        public, vote = game.public, self.vote
        named = [seat for each in self.suggestions for seat in each.authors] + [*self.choices]
        if isinstance(vote, PlayerRequest):
            named += [*vote.asked, *vote.proposers, *vote.agreed, *vote.changed_hands]
            has_moment = vote.before is None or game.is_in_force(vote.before)
            if not (has_moment and vote.proposers and len(vote.secret_hashes) == len(public.hands)):
                return False
        try:
            for each in self.suggestions:
                each.tiles(public)
            for seat, choice in self.choices.items():
                # A swap may have become too dear by now. That is noticed when its turn comes.
                if (due := choosing(public, seat)) and isinstance(choice, Choose):
                    foresee(due, choice)
            if isinstance(vote, BotQuestion):
                foresee(public, vote.advice.move)
        except (IllegalMove, ValueError):
            return False
        has_moves = all(each.moves for each in self.suggestions)
        return bool(game.due) and has_moves and all(0 <= seat < len(public.hands) for seat in named)


NO_PROPOSALS = Proposals()
