"""A table at one moment: what is stored of it, the game that follows from that, and what has been proposed."""

import time
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Self

from app.bots.advice import Recommendation
from app.packs.faults import FileError
from app.packs.reading import read_pack
from app.rules.cards import Card
from app.rules.commissions.printed import Commission
from app.rules.game_options import GameOptions
from app.rules.pack import Pack, Scenario
from app.rules.results import Result
from app.rules.setup import RULES_VERSION, Setup, layout_of, new_game, options_in_effect
from app.store.games import RECENT_MESSAGES
from app.store.records import ChallengeTerms, Details, Line, Message, MessageKind, Seat, Stored
from app.tables.errors import Problem, TableError
from app.tables.play.history import Game, replay
from app.tables.play.proposals import NO_PROPOSALS, Proposals
from app.tables.play.proposals_json import as_stored, from_stored
from app.tables.seats.shown_names import shown_names
from app.tables.tokens import Seats, Visitor, short


@dataclass(frozen=True, slots=True)
class Table:
    stored: Stored
    # This is None in the lobby.
    game: Game | None = None
    # This is `stored.proposals`, read.
    proposals: Proposals = NO_PROPOSALS
    # The planner's advice on the move that is due, once somebody has asked for it. It is not stored.
    hint: Recommendation | None = None

    @classmethod
    def of(cls, stored: Stored) -> Self:
        details = stored.details
        lobby = cls(stored)
        # Parsing the pack takes a while, so it is done here, in the caller's thread, even for a lobby.
        pack = lobby.pack
        if details.started_at is None:
            return lobby
        if details.rules_version > RULES_VERSION:
            raise TableError(Problem.DAMAGED)
        game, proposals = (
            replay(new_game(pack, lobby.setup), stored.log, short(details.id)),
            from_stored(stored.proposals),
        )
        return cls(replace(stored, due=game.due), game, proposals if proposals.fits(game) else NO_PROPOSALS)

    @property
    def setup(self) -> Setup:
        details, land = self.details, self.details.new_land
        setup = Setup(self.options, len(self.seats), details.deal, details.rules_version)
        if land is None:
            return setup
        # A lobby may have changed the pack or the layout that the boards were drawn for.
        fits = details.started_at or (land.pack_hash, land.layout) == (details.pack_hash, layout_of(self.pack, setup))
        return replace(setup, boards=land.boards) if fits else setup

    @property
    def options(self) -> GameOptions:
        """The options as they were chosen. The scenario decides those that are None."""
        return self.details.options

    @property
    def terms(self) -> ChallengeTerms:
        return ChallengeTerms(self.details.pack_hash, options_in_effect(self.pack, self.setup))

    @property
    def scenario(self) -> Scenario:
        return self.pack.scenario_of(self.options)

    @property
    def commission(self) -> Commission | None:
        return self.pack.commission_of(self.options)

    @property
    def level(self) -> Card | None:
        """The highest level in force, or None in the boxed game."""
        return self.pack.levels[self.options.level - 1] if self.options.level else None

    @property
    def details(self) -> Details:
        return self.stored.details

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.stored.seats

    @property
    def holders(self) -> frozenset[str]:
        """The ids of all players who hold a seat."""
        return frozenset[str]().union(*(seat.holders for seat in self.seats))

    @property
    def typed_names(self) -> tuple[str, ...]:
        return tuple([seat.name for seat in self.seats])

    @property
    def names(self) -> tuple[str, ...]:
        """The players' names as pages show them."""
        return shown_names(self.typed_names)

    def name_of(self, seat: Seat) -> str:
        return self.names[self.position_of(seat.id)]

    @property
    def pack(self) -> Pack:
        try:
            return read_pack(self.stored.pack_text)
        except FileError as error:
            raise TableError(Problem.DAMAGED) from error

    @property
    def waiting(self) -> Self:
        if self.game:
            raise TableError(Problem.ALREADY_STARTED)
        return self

    @property
    def started(self) -> Game:
        if self.game is None:
            raise TableError(Problem.NOT_STARTED)
        return self.game

    @property
    def finished(self) -> Result:
        if result := self.started.public.result:
            return result
        raise TableError(Problem.NOT_OVER)

    @property
    def rewound(self) -> bool:
        return self.details.rewound_before or self.started.rewound

    @property
    def bot_to_move(self) -> bool:
        """Whether the game is running and waits for a bot, even if the bots are paused."""
        game = self.game
        return game is not None and not (game.damaged or game.public.result) and self.seats[game.public.active_seat].bot

    def seats_of(self, visitor: Visitor) -> Seats:
        return visitor.seats_in(self.stored)

    def seated(self, visitor: Visitor) -> Seats:
        """Returns the visitor's seats. Raises if they have none."""
        if seats := self.seats_of(visitor):
            return seats
        raise TableError(Problem.NOT_SEATED if visitor.player or visitor.token else Problem.UNIDENTIFIED)

    def position_of(self, seat_id: str) -> int:
        for position, seat in enumerate(self.seats):
            if seat.id == seat_id:
                return position
        raise TableError(Problem.NO_SUCH_SEAT)

    def signature(self, seats: Collection[int]) -> str:
        """Returns the names to sign a message with. Seats that one player holds sign together."""
        return " & ".join(self.names[seat] for seat in sorted(seats))

    def _with_stored(self, stored: Stored) -> "Table":
        return Table(stored, self.game, self.proposals, self.hint)

    def with_details(self, details: Details) -> "Table":
        return self._with_stored(replace(self.stored, details=details))

    def set_up_with(self, details: Details, pack_text: str | None = None) -> "Table":
        """Changes a lobby's options. A challenge's score to beat holds only under the options that it was made with."""
        table = Table(replace(self.waiting.stored, details=details, pack_text=pack_text or self.stored.pack_text))
        if details.to_beat is None:
            return table
        original = details.to_beat_with or self.terms
        return table.with_details(replace(details, to_beat_with=None if table.terms == original else original))

    def with_options(self, options: GameOptions) -> "Table":
        """The options are not checked here: see `setup/option_checks.py`."""
        return self.set_up_with(replace(self.details, options=options))

    def with_proposals(self, proposals: Proposals) -> "Table":
        if proposals == self.proposals:
            return self
        return Table(replace(self.stored, proposals=as_stored(proposals)), self.game, proposals, self.hint)

    def with_seats(self, seats: Collection[Seat]) -> "Table":
        return self._with_stored(replace(self.stored, seats=tuple(seats)))

    def with_seat(self, changed: Seat) -> "Table":
        return self.with_seats([changed if seat.id == changed.id else seat for seat in self.seats])

    def with_line(self, line: Line) -> "Table":
        game = self.started.after(line)
        stored = replace(self.stored, log=(*self.stored.log, line), result=game.public.result, due=game.due)
        # The hint was for the position before this line.
        return Table(stored, game, self.proposals)

    def with_message(self, kind: MessageKind, author: str, text: str = "") -> "Table":
        messages = self.stored.messages
        message = Message(messages[-1].number + 1 if messages else 1, kind, author, text, time.time())
        return self._with_stored(replace(self.stored, messages=(*messages, message)[-RECENT_MESSAGES:]))
