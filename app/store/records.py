"""The plain, immutable values that the store takes and returns."""

from dataclasses import dataclass
from enum import StrEnum, auto

from app.rules.boards import Board
from app.rules.game_options import GameOptions
from app.rules.layouts import Layout
from app.rules.moves import Move
from app.rules.results import Result

# Lists know a tutorial by its deal, because `Details.tutorial` ends when the coach is closed.
TUTORIAL_DEAL = "first-city-32"


@dataclass(frozen=True, slots=True)
class ChallengeTerms:
    """The pack and the options with which a challenge's score was made."""

    pack_hash: str
    options: GameOptions


@dataclass(frozen=True, slots=True)
class NewLand:
    """The boards that a game got, with the pack and the layout that they were drawn for."""

    pack_hash: str
    layout: Layout
    boards: tuple[Board, ...]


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
    # A game made through the API has a token that acts for every seat. This is its hash.
    token_hash: str | None = None
    invite: str | None = None
    play_for_absent: bool = False
    # This is None while the game is in its lobby.
    started_at: float | None = None
    rematch_id: str | None = None
    # The id of the abandoned game that this one takes up again.
    resumed_from: str | None = None
    hints_allowed: bool = True
    # The number of positions in which a hint was asked for.
    hints_used: int = 0
    # The versions of those positions. An imported game, or one from an earlier release, has only the count.
    hinted: tuple[int, ...] = ()
    bots_paused: bool = False
    # The pack was uploaded by a player, so a rematch keeps it.
    own_pack: bool = False
    # The game is the tutorial, so the coach is shown.
    tutorial: bool = False
    # The game that it was copied from had been rewound.
    rewound_before: bool = False
    # `challenge` is the key of the link that challenges others to this game's deal.
    # `to_beat` is the score of the earlier game whose deal this one repeats.
    challenge: str | None = None
    to_beat: int | None = None
    # The terms under which `to_beat` was scored. They are kept only while the lobby's pack or options differ.
    to_beat_with: ChallengeTerms | None = None
    # The planner's own result on this deal, and its review of the finished game. Both are JSON.
    par: str | None = None
    review: str | None = None
    # It is stored at the start of a game on new land. A lobby has that of the game whose deal it repeats.
    new_land: NewLand | None = None
    group_id: str | None = None
    # The game began as a tutorial, a branch or an import, so it earns a group nothing.
    practice: bool = False
    # The players are not expected to be online together.
    over_days: bool = False


@dataclass(frozen=True, slots=True)
class Seat:
    id: str
    name: str
    holders: frozenset[str] = frozenset()
    host: bool = False
    secret_hash: str | None = None
    # A bot plays this seat. Players who hold the seat can still vote, and can take it back.
    bot: bool = False
    # The time at which another player last took this seat, handed it on or gave it to a bot.
    changed_hands_at: float | None = None
    # The id of the same player's seat in the previous game. That seat's link also gives this one.
    follows: str | None = None
    # The real hosts, once somebody else has got at the host's seat. Until then it is empty, and all holders are.
    owners: frozenset[str] = frozenset()

    @property
    def is_bots_own(self) -> bool:
        """Whether the seat belongs to a bot, as opposed to a person who has lent it to one."""
        return self.bot and not self.holders


class LineKind(StrEnum):
    MOVE = auto()
    UNDO = auto()
    REWIND = auto()
    ABANDON = auto()


@dataclass(frozen=True, slots=True)
class Consent:
    """Records who agreed in a vote: every person's seat did, unless it is in `without`."""

    # Seats that were not online, and gave no answer.
    without: tuple[int, ...] = ()
    # Seats that had changed hands just before the vote.
    changed_hands: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Line:
    """One line of a game's log."""

    version: int
    # The version of the move that this line follows. For an undo or a rewind, it is the move that play returns to.
    parent: int
    kind: LineKind
    seat: int
    # The seat that acted. It differs from `seat` when someone played an absent player's turn.
    by_seat: int
    at: float
    # This is None if the line is not a move, or if the stored move cannot be read.
    move: Move | None = None
    # The reasons for a bot's move, as JSON. It is None for a person's move.
    why: str | None = None
    # This is set when a vote decided to go back or to give up. It is None if the voters are not known, as in an
    # imported game.
    consent: Consent | None = None

    @property
    def by_bot(self) -> bool:
        return self.why is not None


class MessageKind(StrEnum):
    """The kinds of message. A chat message's text is what was typed. For most others, it is the name of a seat."""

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
    # The players refused the bot's only move, so the bots have paused.
    BOT_STUCK = auto()
    HINTS_ON = auto()
    HINTS_OFF = auto()
    PLAY_FOR_ABSENT_ON = auto()
    PLAY_FOR_ABSENT_OFF = auto()
    OVER_DAYS_ON = auto()
    OVER_DAYS_OFF = auto()
    VOTE_REFUSED = auto()
    VOTE_WITHDRAWN = auto()
    # A move was made before everyone had answered.
    VOTE_LAPSED = auto()
    # A running game was exported or branched, which shows its deal.
    DEAL_SHOWN = auto()
    # These three say which game this one was made from. The text is the name of that game's city.
    REMATCH = auto()
    RESUMED = auto()
    BRANCHED = auto()
    # A bot has tried several times to work out its move, and the bots have paused.
    BOT_TOO_SLOW = auto()
    SCREEN_LINKED = auto()
    SCREEN_REVOKED = auto()


# These count as unread until a player has seen them. A refusal is among them, because nothing else shows it.
MUST_BE_READ = (MessageKind.CHAT, MessageKind.VOTE_REFUSED)


@dataclass(frozen=True, slots=True)
class Message:
    number: int
    kind: MessageKind
    author: str
    text: str
    at: float

    @property
    def must_be_read(self) -> bool:
        return self.kind in MUST_BE_READ


# The seat that is to move, followed by those that can make their coming choice ahead of their turn. It is empty once
# the game is over or damaged.
Due = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class StoredProposals:
    """A game's suggestions, choices made ahead and open vote. The store does not look into them."""

    format: int
    body: str
    # Who answers for which seat in the open vote, as pairs of a position and a player's id.
    voters: frozenset[tuple[int, str]] = frozenset()


@dataclass(frozen=True, slots=True)
class GameSummary:
    """As much of a game as tells for whom it waits."""

    id: str
    seats: tuple[Seat, ...]
    is_started: bool
    has_next_game: bool
    bots_paused: bool
    due: Due | None
    # The time of the log's last line, or else that at which the game or its lobby began.
    since: float
    proposals: StoredProposals | None


@dataclass(frozen=True, slots=True)
class Member:
    id: str
    player: str
    joined_at: float


@dataclass(frozen=True, slots=True)
class Group:
    id: str
    name: str
    # The key of the link by which people join.
    link: str
    # A player's id.
    founder: str
    # The one who joined first comes first.
    members: tuple[Member, ...]
    # The players who sat at the table that the group was made from, and have not yet said whether they join.
    invited: frozenset[str] = frozenset()
    password_proof: str | None = None

    @property
    def players(self) -> list[str]:
        return [member.player for member in self.members]


@dataclass(frozen=True, slots=True)
class Stored:
    """Everything that is stored about one game, except its older messages."""

    details: Details
    pack_text: str
    seats: tuple[Seat, ...]
    log: tuple[Line, ...] = ()
    messages: tuple[Message, ...] = ()
    result: Result | None = None
    # The group that `details.group_id` names, as it was when the game was read. Saving a game does not write it.
    group: Group | None = None
    # This is None in a lobby, and in a game of an earlier release that has not been replayed yet.
    due: Due | None = None
    proposals: StoredProposals | None = None

    @property
    def summary(self) -> GameSummary:
        it = self.details
        return GameSummary(
            id=it.id,
            seats=self.seats,
            is_started=it.started_at is not None,
            has_next_game=it.rematch_id is not None,
            bots_paused=it.bots_paused,
            due=self.due,
            since=self.log[-1].at if self.log else it.started_at or it.created_at,
            proposals=self.proposals,
        )


@dataclass(frozen=True, slots=True)
class Listing:
    """A game as the home page lists it."""

    id: str
    city: str
    players: tuple[str, ...]
    started: bool
    last_played: float
    result: Result | None
    options: GameOptions
    own_pack: bool
    # The game began as the tutorial, even if its coach has been closed since.
    is_tutorial: bool


class Help(StrEnum):
    """What marks a win, and keeps it from setting a record."""

    HINTS = auto()
    BOTS = auto()
    REWIND = auto()
    KNOWN_DEAL = auto()


@dataclass(frozen=True, slots=True)
class FinishedGame:
    """A finished game of the standard pack, as far as progress depends on it."""

    scenario: str
    level: int
    commission: str | None
    result: Result
    helps: tuple[Help, ...]


@dataclass(frozen=True, slots=True)
class UploadedPack:
    """A pack that a player has uploaded."""

    hash: str
    name: str
    at: float
