"""A table as one viewer sees it. Templates are given this, and so never the hidden half of the state."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from fastapi.requests import HTTPConnection

from app.rules.big_tiles.box import Module, implied_by
from app.rules.events import NewsDrawn
from app.rules.moves import Develop, Move
from app.rules.pack import Pack, Scenario
from app.rules.setup import cards_of, layout_of, specials_of
from app.rules.state import Public
from app.store.records import Message
from app.tables.play.history import Entry
from app.tables.play.live_state import Suggestion
from app.tables.play.playing import rewind_points, undoers
from app.tables.play.tutorial import Lesson, lesson_in
from app.tables.room import Room
from app.tables.setup.create import next_scenario
from app.tables.setup.options import board_counts
from app.tables.tokens import Seats, Visitor
from app.web.addresses import Address, address_for_friends, this_machine
from app.web.dependencies import is_secure, settings_of
from app.web.language import _
from app.web.templating import url
from app.web.views.setup.scenarios import Arrangement, arrangement_of
from app.web.views.table.votes import ballot_of

# How many lines of log and chat the table shows. The log's own page has all moves.
FEED_LENGTH = 24


@dataclass(frozen=True, slots=True)
class Viewer:
    visitor: Visitor
    # The scheme and host that this viewer typed, and the address to give to others.
    visited: str
    address: Address


def viewer_of(connection: HTTPConnection, visitor: Visitor) -> Viewer:
    visited = f"{'https' if is_secure(connection) else 'http'}://{connection.url.netloc}"
    return Viewer(visitor, visited, address_for_friends(settings_of(connection), visited, this_machine()))


class LogLine(NamedTuple):
    entry: Entry
    taken_back: bool


class FeedEnd(NamedTuple):
    """How far the log and the chat go."""

    version: int
    message: int
    names: tuple[str, ...]


def _in_order(lines: list[LogLine], messages: Sequence[Message]) -> list[LogLine | Message]:
    items: list[LogLine | Message] = [*lines, *messages]
    return sorted(items, key=lambda item: item.at if isinstance(item, Message) else item.entry.line.at)


class TableView:
    def __init__(self, room: Room, viewer: Viewer) -> None:
        self._table = table = room.table
        self._actor = actor = room.actor_or_spectator(viewer.visitor)
        details, game = table.details, table.game
        self.revision = room.revision
        self.viewer = viewer
        self.live = table.live
        self.pings = room.pointers.pings
        self.held_tile = room.pointers.held_at(game.version) if game else None
        self.ballot = ballot_of(room, viewer.visitor)
        self.details = details
        self.options = details.options
        self.seats = table.seats
        self.names = table.names
        self.mine = actor.seats
        self.attendance = actor.attendance
        # All that changes seldom, as one value to compare.
        self.standing = (details, self.seats, self.attendance)
        self.started = game is not None
        self.version = game.version if game else 0
        self.damaged = game is not None and game.damaged
        self.bot_to_move = table.bot_to_move
        self.messages = table.stored.messages
        self.signature = table.signature
        self.may_reassign = actor.may_reassign
        self.may_act = False
        if game:
            self.public: Public = game.public
            self.may_act = not self.public.result and not game.damaged and actor.may_play(self.public.active_seat)

    @property
    def has_bots(self) -> bool:
        return any(seat.bot for seat in self.seats)

    @property
    def has_one_screen(self) -> bool:
        """All seats are played on the same devices."""
        devices = self.seats[0].devices
        return bool(devices) and all(seat.devices == devices and not seat.bot for seat in self.seats)

    @property
    def at_one_screen(self) -> bool:
        """Nobody else has a device, so there is nobody to suggest a move to."""
        return len(self.mine) == len(self.seats) and self.has_one_screen

    def link(self, path: str = "") -> str:
        return url(f"/g/{self.details.id}{path}")

    @property
    def may_host(self) -> bool:
        return self._actor.may_host

    @property
    def may_allow_play_for_absent(self) -> bool:
        return self._actor.may_allow_play_for_absent

    @property
    def host_name(self) -> str:
        return next(name for name, seat in zip(self.names, self.seats, strict=True) if seat.host)

    @property
    def pack(self) -> Pack:
        return self._table.pack

    @property
    def scenario(self) -> Scenario:
        return self._table.scenario

    @property
    def next_scenario(self) -> tuple[str, Scenario] | None:
        return next_scenario(self._table)

    @property
    def next_game(self) -> str | None:
        """The link to the rematch. Only seated players see it."""
        rematch = self.details.rematch_id
        return url(f"/g/{rematch}") if rematch and self.mine else None

    @property
    def lesson(self) -> Lesson | None:
        return lesson_in(self._table.started) if self.details.tutorial and self.mine and not self.damaged else None

    def address_of(self, path: str) -> str:
        """In full, to be sent to someone else."""
        return self.viewer.address.base + path if self.viewer.address.base else self.viewer.visited + url(path)

    @property
    def specials(self) -> tuple[str, ...]:
        return specials_of(self.pack, self._table.setup)

    @property
    def board_counts(self) -> range:
        return board_counts(self.pack, self.scenario)

    @cached_property
    def arrangement(self) -> Arrangement:
        return arrangement_of(self.pack, layout_of(self.pack, self._table.setup))

    @property
    def headline(self) -> Entry | None:
        """The draw that brought the news in force."""
        news = () if self.public.result else self.public.in_force.news
        entries = reversed(self._table.started.in_force) if news else ()
        return next(
            (each for each in entries if isinstance(drawn := each.events[0], NewsDrawn) and drawn.in_force), None
        )

    @property
    def news_just_drawn(self) -> bool:
        last = self._table.started.in_force[-1:]
        return any(isinstance(event, NewsDrawn) for entry in last for event in entry.events)

    def player(self, seat: int) -> str:
        """A bot that has a person's seat does not speak in that person's name."""
        name = self.names[seat]
        return _("%(name)s’s bot") % {"name": name} if self.seats[seat].bot and self.seats[seat].devices else name

    @property
    def invite_is_open(self) -> bool:
        return self.details.invite is not None

    @property
    def invite(self) -> str | None:
        """For seated players only, and never with an address that a friend could not open."""
        secret, base = self.details.invite, self.viewer.address.base
        return f"{base}/join/{secret}" if secret and base and self.mine else None

    @property
    def deal(self) -> str | None:
        return self.details.deal if self.public.result else None

    @property
    def rewound(self) -> bool:
        return self._table.rewound

    @property
    def is_asked(self) -> bool:
        return bool(self.ballot and self.ballot.may_agree)

    @property
    def undoers(self) -> Seats:
        return Seats() if self.public.result else undoers(self._table.started)

    @property
    def may_pause(self) -> bool:
        return self.has_bots and bool(self.mine) and not self.public.result and not self.damaged

    @property
    def bot_is_playing(self) -> bool:
        return self.bot_to_move and not self.details.bots_paused

    @property
    def may_ask_hint(self) -> bool:
        running = not self.public.result and not self.damaged
        return running and self.details.hints_allowed and bool(self.mine) and not self.bot_is_playing

    @property
    def hint(self) -> Suggestion | None:
        """The planner's move, once somebody has asked for it."""
        recommendation = self.live.hint
        return (
            Suggestion(frozenset(), (recommendation.good[0].move,))
            if recommendation and self.details.hints_allowed
            else None
        )

    @property
    def bot_moves(self) -> int:
        return sum(entry.line.by_bot for entry in self._table.started.in_force)

    @property
    def home_seat(self) -> int:
        """Whose hand this viewer sees first: the one they play next, or else the active player's."""
        active, count = self.public.active_seat, len(self.seats)
        if self.may_act or not self.mine:
            return active
        return (active + min([(seat - active) % count for seat in self.mine])) % count

    @property
    def rewind_points(self) -> list[Entry]:
        return rewind_points(self._table.started)

    def moves_since(self, version: int) -> list[Move]:
        """Those that have not been taken back."""
        return [line.move for line, _events in self._table.started.in_force if line.move and line.version > version]

    def log(self, last: int | None = None) -> list[LogLine]:
        game = self._table.started
        standing = {entry.line.version for entry in game.in_force[-last if last else 0 :]}
        entries = game.entries[-last:] if last else game.entries
        return [LogLine(entry, bool(entry.events) and entry.line.version not in standing) for entry in entries]

    @property
    def feed(self) -> list[LogLine | Message]:
        """The latest moves and messages, oldest first."""
        return _in_order(self.log(FEED_LENGTH), self.messages[-FEED_LENGTH:])

    @property
    def feed_end(self) -> FeedEnd:
        return FeedEnd(self.version, self.messages[-1].number if self.messages else 0, self.names)

    def feed_since(self, end: FeedEnd) -> list[LogLine | Message] | None:
        """None if the earlier lines read differently now, or are all out of view."""
        entries = self._table.started.entries[end.version :]
        if end.names != self.names or len(entries) > FEED_LENGTH or not all(entry.events for entry in entries):
            return None
        messages = [message for message in self.messages[-FEED_LENGTH:] if message.number > end.message]
        return _in_order([LogLine(entry, taken_back=False) for entry in entries], messages)

    @property
    def board_just_turned(self) -> str | None:
        move = self._table.stored.log[self.version - 1].move if self.version else None
        return move.board if isinstance(move, Develop) else None

    @property
    def cards_in_game(self) -> int:
        return len(cards_of(self.pack, self._table.setup))

    @property
    def modules_on(self) -> frozenset[Module]:
        return implied_by(self.options.modules)
