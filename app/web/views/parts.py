"""The parts of a page that the server keeps up to date.

A part is rendered only when its value has changed. Values are compared rather than hashed: the state is immutable, so
whatever has not changed is still the same object, and that is quick to see.
"""

from functools import lru_cache

from app.rules.state import Phase
from app.tables.play.playing import undoers
from app.tables.tokens import Seats
from app.web.views.page_state import page_state
from app.web.views.seats.links import invite
from app.web.views.seats.seat_list import Team, Watching, members, seat_list, team_of
from app.web.views.seats.seating import Seating
from app.web.views.setup.lobby import lobby_parts
from app.web.views.table.feed import Feed
from app.web.views.table.hands import home_seat, seat_to_swap
from app.web.views.table.legacy import LegacyKeys
from app.web.views.table.top_bar import RewindButton, Status, UndoButton, helpers, task_in
from app.web.views.table.votes import VoteBox, ballot_of
from app.web.views.table_view import TableView

# Each part's `TemplateInput`, or its key from `table/legacy.py`, by the part's name.
Parts = dict[str, object]

# Equal values are then the same object, which is quicker both to get and to compare.
_status = lru_cache(maxsize=4096)(Status)


class LobbyParts:
    """In the lobby, every part depends on who is looking."""

    def __init__(self) -> None:
        self.for_all: Parts = {}

    def for_one(self, view: TableView) -> Parts:
        return {"stage": page_state(view, home=0), **lobby_parts(view)}


class TableParts:
    """The parts of a started table at one moment. What its viewers have in common is worked out once."""

    def __init__(self, view: TableView, before: "TableParts | None" = None) -> None:
        game, self._game_url = view.table.started, view.game_url
        self._legacy: LegacyKeys = LegacyKeys(view, before._legacy if before else None)
        self._task = task_in(view)
        self._undoers = Seats() if view.is_over else undoers(game)
        self._bot_to_move = view.table.bot_to_move
        self._no_vote = VoteBox(self._game_url, None)
        # These hold each viewer's parts about the seats, at this moment and at the one before.
        self._seated: dict[Seats, _SeatParts] = {}
        self._seated_before: dict[Seats, _SeatParts] = before._seated if before else {}
        self._team: Team = team_of(view)
        self._members: Parts = before._members if before and before._team == self._team else {**members(self._team)}
        self.for_all: Parts = {
            **self._legacy.for_all,
            **self._members,
            "feed": Feed(game.entries, game.in_force, view.table.stored.messages, view.names),
        }

    def _about_seats(self, view: TableView) -> "_SeatParts":
        seating, kept = view.seating, self._seated.get(view.mine) or self._seated_before.get(view.mine)
        self._seated[view.mine] = kept if kept and kept.seating == seating else _SeatParts(seating)
        return self._seated[view.mine]

    def for_one(self, view: TableView) -> Parts:
        public, mine, game_url, seats = view.public, view.mine, self._game_url, self._about_seats(view)
        swapper, ballot = seat_to_swap(view), ballot_of(view)
        # Everyone chooses their swap at once.
        is_swapping = swapper is not None and public.phase is Phase.SWAP and swapper not in view.live.swaps
        is_yours = public.active_seat in mine if view.may_act else is_swapping and len(mine) == 1
        return {
            "stage": page_state(view, home_seat(view) if swapper is None else swapper),
            "status": _status(self._task, is_yours, is_yours and len(mine) == 1, bool(ballot and ballot.may_agree)),
            "helpers": seats.helpers[self._bot_to_move],
            "undo": UndoButton(game_url, view.version) if mine & self._undoers else seats.rewind,
            **self._legacy.for_one(view, swapper),
            "vote": VoteBox(game_url, ballot) if ballot else self._no_vote,
            "watching": seats.watching,
            "seats": seats.list,
            "invite": seats.invite,
        }


class _SeatParts:
    """The parts that follow from a viewer's `Seating` alone, and so are kept for as long as that stays equal."""

    def __init__(self, seating: Seating) -> None:
        self.seating = seating
        self.list = seat_list(seating)
        self.invite = invite(seating)
        self.watching = Watching(bool(seating.mine))
        self.helpers = {bot_to_move: helpers(seating, bot_to_move) for bot_to_move in (False, True)}
        self.rewind = RewindButton(seating.game_url, bool(seating.mine) and not seating.is_over)


PageParts = LobbyParts | TableParts


def page_parts(view: TableView, before: PageParts | None = None) -> PageParts:
    if view.table.game is None:
        return LobbyParts()
    return TableParts(view, before if isinstance(before, TableParts) else None)
