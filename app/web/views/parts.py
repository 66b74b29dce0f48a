"""The parts of a page that the server keeps up to date. A part is rendered only when its value has changed."""

from collections.abc import Mapping
from functools import lru_cache

from markupsafe import Markup

from app.rules.dead_ends import blocking
from app.rules.state import Phase
from app.tables.play.playing import undoers
from app.tables.tokens import Seats
from app.web.views.groups.at_table import group_parts
from app.web.views.inputs import TemplateInput
from app.web.views.memo import Memo
from app.web.views.page_state import page_state
from app.web.views.seats.absence import OverDays, absence_of
from app.web.views.seats.links import invite
from app.web.views.seats.seat_list import Watching, members, seat_list, team_of
from app.web.views.seats.seating import Seating
from app.web.views.setup.lobby import lobby_parts
from app.web.views.table.advice import suggestion_list
from app.web.views.table.coach import Coach, coach
from app.web.views.table.dead_ends import dead_end_notice
from app.web.views.table.feed import Feed
from app.web.views.table.forecast import forecast_panel
from app.web.views.table.goals import goal_parts
from app.web.views.table.hands import hand_parts, home_seat, seat_to_swap
from app.web.views.table.level_badge import level_badge
from app.web.views.table.management import management
from app.web.views.table.map import map_parts
from app.web.views.table.map_marks import pointers, shown_suggestions, suggested
from app.web.views.table.moments import moment_of
from app.web.views.table.payoffs import held_payoffs
from app.web.views.table.prompts import prompt_of
from app.web.views.table.specials import headline, in_force_list
from app.web.views.table.top_bar import RewindButton, Status, UndoButton, helpers, task_in
from app.web.views.table.votes import VoteBox, ballot_of
from app.web.views.table_view import TableView

# Each part's input, or its finished markup, by the part's name.
Parts = dict[str, TemplateInput | Markup]

# Equal values are then the same object, which is quicker both to get and to compare.
_status = lru_cache(maxsize=4096)(Status)
_NO_COACH = Coach()


class LobbyParts:
    """In the lobby, every part depends on who is looking."""

    def __init__(self) -> None:
        self.for_all: Parts = {}

    def for_one(self, view: TableView) -> Parts:
        return {"stage": page_state(view, home=0), **lobby_parts(view), **group_parts(view)}


def public_parts(view: TableView, memo: Memo) -> Mapping[str, TemplateInput | Markup]:
    """The parts that show the game itself. They are the same for all viewers, and hold no link and no chat."""
    public, names = view.public, view.names
    dead_ends = memo.of(blocking, public)
    return {
        **memo.of(management, public),
        **memo.of(goal_parts, public),
        **map_parts(view, memo),
        **hand_parts(public, memo),
        **memo.of(members, team_of(view)),
        **level_badge(public),
        "forecast": memo.of(forecast_panel, public, dead_ends),
        "dead-end": memo.of(dead_end_notice, dead_ends),
        "in-force": memo.of(in_force_list, public, names),
        "headline": memo.of(headline, public, view.table.started.in_force),
        "suggested": memo.of(suggested, public, shown_suggestions(view), names, view.room.colours),
        "pointers": pointers(view),
        "held-payoffs": held_payoffs(view, memo),
        "moment": moment_of(view, memo),
    }


class TableParts:
    """The parts of a started table at one moment. What its viewers have in common is worked out once."""

    def __init__(self, view: TableView, before: "TableParts | None" = None) -> None:
        game, self._game_url = view.table.started, view.game_url
        self._memo: Memo = Memo(before._memo if before else None)
        self._task = task_in(view)
        self._undoers = Seats() if view.is_over else undoers(game)
        self._bot_to_move = view.table.bot_to_move
        self._no_vote = VoteBox(self._game_url, None)
        self.for_all: Parts = {
            **public_parts(view, self._memo),
            "feed": Feed(game.entries, game.in_force, view.table.stored.messages, view.names),
        }

    def for_one(self, view: TableView) -> Parts:
        public, mine, game_url, memo = view.public, view.mine, self._game_url, self._memo
        seats, swapper, ballot = memo.of(_SeatParts, view.seating, slot=mine), seat_to_swap(view), ballot_of(view)
        # Everyone chooses their swap at once.
        is_swapping = swapper is not None and public.phase is Phase.SWAP and swapper not in view.proposals.choices
        is_yours = public.active_seat in mine if view.may_act else is_swapping and len(mine) == 1
        absence = absence_of(view, ballot)
        is_in_notice = isinstance(absence, OverDays) and absence.ballot
        is_taught = view.details.tutorial and mine and not view.damaged
        return {
            "stage": page_state(view, home_seat(view) if swapper is None else swapper),
            "status": _status(self._task, is_yours, is_yours and len(mine) == 1, bool(ballot and ballot.may_agree)),
            "helpers": seats.helpers[self._bot_to_move],
            "undo": UndoButton(game_url, view.version) if mine & self._undoers else seats.rewind,
            "prompt": prompt_of(view, swapper, memo),
            "absence": absence,
            "suggestions": suggestion_list(view),
            "coach": memo.of(coach, game_url, view.table.started) if is_taught else _NO_COACH,
            "vote": VoteBox(game_url, ballot) if ballot and not is_in_notice else self._no_vote,
            "watching": seats.watching,
            "seats": seats.list,
            "invite": seats.invite,
            **group_parts(view),
        }


class _SeatParts:
    """The parts that follow from a viewer's `Seating` alone, and so are kept for as long as that stays equal."""

    def __init__(self, seating: Seating) -> None:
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
