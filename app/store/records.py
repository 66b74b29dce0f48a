"""What the store is handed and hands back: plain, immutable values."""

from dataclasses import dataclass
from enum import StrEnum, auto

from app.rules.game_options import GameOptions
from app.rules.moves import Move
from app.rules.results import Result


@dataclass(frozen=True, slots=True)
class ChallengeTerms:
    """What a challenge's score was made with, apart from the deal."""

    pack_hash: str
    options: GameOptions


@dataclass(frozen=True, slots=True)
class Details:
    id: str
    city: str
    options: GameOptions
    deal: str
    # The players chose the deal, so they may know the order of the piles.
    known_deal: bool
    rules_version: int
    pack_hash: str
    created_at: float
    # The token that acts for every seat, of a game made through the API.
    token_hash: str | None = None
    invite: str | None = None
    play_for_absent: bool = False
    # None in the lobby.
    started_at: float | None = None
    rematch_id: str | None = None
    hints_allowed: bool = True
    # In how many positions a hint was asked for.
    hints_used: int = 0
    # The versions of those positions. An imported game, or one from an earlier release, has only the count.
    hinted: tuple[int, ...] = ()
    bots_paused: bool = False
    # Somebody brought the pack, so a rematch keeps it.
    own_pack: bool = False
    # A coach stands by.
    tutorial: bool = False
    # The game that it was copied from had been rewound.
    rewound_before: bool = False
    # The key of the link that challenges others to this deal; and the score of the game that this one repeats.
    challenge: str | None = None
    to_beat: int | None = None
    # What the score to beat was made with. It is kept only while the lobby's pack or options differ from that.
    to_beat_with: ChallengeTerms | None = None
    # What the planner made of the finished game, as JSON.
    par: str | None = None
    review: str | None = None


@dataclass(frozen=True, slots=True)
class Seat:
    id: str
    name: str
    devices: frozenset[str] = frozenset()
    host: bool = False
    secret_hash: str | None = None
    # The planner plays it. Devices that hold it keep their voice at the table, and can take it back.
    bot: bool = False
    # When another player last took it, handed it on or gave it to a bot.
    changed_hands_at: float | None = None
    # The id of the same player's seat in the game before, whose link also gives this seat.
    follows: str | None = None

    @property
    def is_bots_own(self) -> bool:
        """No person has lent it to the bot."""
        return self.bot and not self.devices


class LineKind(StrEnum):
    MOVE = auto()
    UNDO = auto()
    REWIND = auto()
    ABANDON = auto()


@dataclass(frozen=True, slots=True)
class Consent:
    """How a vote came to pass. Every person's seat agreed, unless it is named here."""

    # Seats that were not online, and gave no answer.
    without: tuple[int, ...] = ()
    # Seats that had changed hands just before the vote.
    changed_hands: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Line:
    """One line of a game's log."""

    version: int
    # The version of the move that it follows; for an undo or a rewind, of the one that it returns to.
    parent: int
    kind: LineKind
    seat: int
    # Another seat, when it played an absent player's turn.
    by_seat: int
    at: float
    # None also where a stored move cannot be read.
    move: Move | None = None
    # The grounds for a bot's move, as JSON. None for a person's.
    why: str | None = None
    # For going back or giving up by a vote. None where it is not known who agreed, as in an imported game.
    consent: Consent | None = None

    @property
    def by_bot(self) -> bool:
        return self.why is not None


class MessageKind(StrEnum):
    """What a message is. Its text is a chat line, or else the name of the seat that it is about."""

    CHAT = auto()
    SEAT_OFFERED = auto()
    SEAT_CLAIMED = auto()
    SEAT_RENAMED = auto()
    SEAT_TAKEN = auto()
    SEAT_REISSUED = auto()
    SEAT_TO_BOT = auto()
    SEAT_FROM_BOT = auto()
    BOTS_PAUSED = auto()
    BOTS_RESUMED = auto()
    # A bot has no move but the one that the table has refused.
    BOT_STUCK = auto()
    HINTS_ON = auto()
    HINTS_OFF = auto()
    VOTE_REFUSED = auto()
    VOTE_WITHDRAWN = auto()
    # A move was made before everyone had answered.
    VOTE_LAPSED = auto()
    # A running game was exported or branched, which shows its deal.
    DEAL_SHOWN = auto()
    # Where a game comes from. The text is the other city's name.
    REMATCH = auto()
    RESUMED = auto()
    BRANCHED = auto()
    # A bot has tried several times to work out its move, and the bots have paused.
    BOT_TOO_SLOW = auto()


@dataclass(frozen=True, slots=True)
class Message:
    number: int
    kind: MessageKind
    author: str
    text: str
    at: float


@dataclass(frozen=True, slots=True)
class Stored:
    """One game, whole but for its older messages."""

    details: Details
    pack_text: str
    seats: tuple[Seat, ...]
    log: tuple[Line, ...] = ()
    messages: tuple[Message, ...] = ()
    result: Result | None = None


@dataclass(frozen=True, slots=True)
class Listing:
    """A game as the home page lists it."""

    id: str
    city: str
    players: tuple[str, ...]
    started: bool
    last_played: float
    result: Result | None
    scenario: str
    own_pack: bool


@dataclass(frozen=True, slots=True)
class UploadedPack:
    """A pack that a device has brought."""

    hash: str
    name: str
    at: float
