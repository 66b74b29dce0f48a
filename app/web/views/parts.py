"""The parts of a page that the server keeps up to date, each with all that it shows.

A part is rendered only when what it shows has changed. That is compared, never hashed: the state is immutable, so what
has not changed is the same object, and quick. What grows through a game is cut into several parts, such as `tiles-2`,
so that a move changes few of them. One that takes few forms in a game is given as cached markup.
"""

from collections.abc import Callable
from functools import cached_property, partial
from html import escape

from markupsafe import Markup

from app.rules.cards import Cards
from app.rules.state import Phase
from app.tables.tokens import Seats
from app.web.templating import cached_macro, render
from app.web.views.table import figures
from app.web.views.table.turns import Task, TurnPrompt, task_in, turn_in
from app.web.views.table_view import TableView

TILES_IN_A_PART = 8

# By name, in the page's order.
Parts = dict[str, object]


def rendered(view: TableView, name: str, shows: object) -> Markup:
    if isinstance(shows, Markup):
        return shows
    template, _, number = name.partition("-")
    return Markup(render(f"parts/{template}.html", view=view, figures=figures, shows=shows, number=int(number or 0)))


def _stage(view: TableView, home: int) -> Markup:
    """For the script: the version, this device's seats, the hand to show first, and where the group plays next.

    It is new for every seat at every move, and holds no words, so it does without a template.
    """
    stage, mine = "table" if view.started else "lobby", " ".join(map(str, sorted(view.mine)))
    next_game = escape(view.next_game) if view.next_game else ""
    return Markup(
        f'<div id="stage" hx-swap-oob="outerMorph" data-version="{view.version}" data-stage="{stage}" '
        f'data-mine="{mine}" data-alone="{view.at_one_screen:d}" data-home="{home}" '
        f'data-next="{next_game}" hidden></div>'
    )


class PageParts:
    """The parts of one table at one moment. What its viewers have in common is worked out once."""

    def __init__(self, view: TableView, before: "PageParts | None" = None) -> None:
        self.for_all: Parts = {}
        self._view = view
        self._groups: list[tuple[object, Parts]] = []
        kept = iter(before._groups if before else ())
        for basis, parts_of in _groups(view) if view.started else ():
            group = next(kept, None)
            if group is None or group[0] != basis:
                group = basis, parts_of(view)
            self._groups.append(group)
            self.for_all |= group[1]

    @cached_property
    def _task(self) -> Task:
        return task_in(self._view)

    @cached_property
    def _turn(self) -> TurnPrompt | None:
        return turn_in(self._view)

    @cached_property
    def _undoers(self) -> Seats:
        return self._view.undoers

    def for_one(self, view: TableView) -> Parts:
        standing, mine = view.standing, view.mine
        if not view.started:
            names = ("lobby_seats", "lobby_setup", "lobby_boards", "lobby_variants", "invite")
            return {"stage": _stage(view, home=0), **dict.fromkeys(names, (standing, mine, view.viewer.address))}
        public, live, version, may_act, is_seated = view.public, view.live, view.version, view.may_act, bool(mine)
        result, active, swapper = public.result, public.active_seat, figures.seat_to_swap(view)
        is_active, whole = active in mine, (standing, version, mine)
        advice = (*live.suggestions, live.hint) if live.suggestions or live.hint else None
        # Everyone chooses their swap at once.
        is_swapping = public.phase is Phase.SWAP and swapper is not None and swapper not in live.swaps
        is_yours = is_active if may_act else is_swapping and len(mine) == 1
        if self._turn:
            prompt: object = cached_macro("prompts/turn.html", "turn", self._turn, may_act, is_active, is_seated)
        else:
            prompt = (standing, version, is_seated, may_act, is_active, swapper, live.swaps.get(swapper or 0))
        return {
            "stage": _stage(view, view.home_seat if swapper is None else swapper),
            "status": cached_macro(
                "parts/status.html", "status", self._task, is_yours, is_yours and len(mine) == 1, view.is_asked
            ),
            "helpers": (standing, is_seated, result, view.bot_to_move),
            "undo": (bool(mine & self._undoers) and version, is_seated, result),
            "prompt": prompt,
            "watching": is_seated,
            "vote": view.ballot and (view.ballot, standing, version),
            "seats": (standing, mine, result),
            "invite": (standing, mine, view.viewer.address),
            "suggestions": advice and (advice, whole),
            "suggested": advice and (advice, standing, version),
            "coach": view.details.tutorial and whole,
            "pointers": (view.held_tile, view.pings, view.names),
        }


def _groups(view: TableView) -> list[tuple[object, Callable[[TableView], Parts]]]:
    """The parts that all viewers share, in groups, each after all that it follows from. Most moves leave most alone."""
    public, names = view.public, view.names
    city, result, active = public.city, public.result, public.active_seat
    board = (public.skyline, public.treasury, public.tracks)
    offer = (board, city, public.supply, public.in_force, public.awaits_board, names, result)
    hands = [*enumerate(public.hands), (active, public.exchange)]
    return [
        (board, _management),
        ((city, result, public.phase is Phase.DEVELOP and view.version, view.board_just_turned), _map),
        ((view.standing, active, result, set(view.live.swaps)), _members),
        *[((hand, offer), partial(_hand, number, *hand)) for number, hand in enumerate(hands)],
        (view.feed_end, _others),
    ]


def _management(view: TableView) -> Parts:
    return {**figures.management(view.public)}


def _map(view: TableView) -> Parts:
    city, result, just_turned = view.public.city, view.public.result, view.board_just_turned
    parts: Parts = {
        "city": (city.plots, view.public.phase is Phase.DEVELOP and view.version, just_turned),
        "trees": city.free,
        "streets": (city.streets, just_turned),
        "flags": (figures.shortfalls(city), result),
    }
    firsts = range(0, view.cards_in_game, TILES_IN_A_PART)
    for number, first in enumerate(firsts):
        # With Big Tiles, there may be more tiles than cards.
        some = city.tiles[first : None if first == firsts[-1] else first + TILES_IN_A_PART]
        parts[f"tiles-{number}"] = (some, bool(some) and not result and some[-1] is city.tiles[-1])
    return parts


def _members(view: TableView) -> Parts:
    public, marks, paused, parts = view.public, view.live.swaps, view.details.bots_paused, Parts()
    for index, (seat, attendance) in enumerate(zip(view.seats, view.attendance, strict=True)):
        due = None if public.result else "chosen" if index in marks else (index - public.active_seat) % len(view.seats)
        shown = None if view.has_one_screen else attendance
        parts[f"member-{index}"] = cached_macro(
            "macros/sharing.html", "member", index, view.names[index], due, seat.bot, shown, paused
        )
    return parts


def _hand(number: int, seat: int, cards: Cards, view: TableView) -> Parts:
    """The exchange pile comes after the hands."""
    result = view.public.result
    parts: Parts = {f"hand-{number}": (figures.as_offered(view.public, cards, seat), view.names, result)}
    return parts | {f"minis-{number}": () if result else cards} if number < len(view.seats) else parts


def _others(view: TableView) -> Parts:
    public, names, version = view.public, view.names, view.version
    result, is_developing = public.result, public.phase is Phase.DEVELOP
    with_modules = bool(public.big.modules) and version
    tiles_left = [(kind, sum([stock.left for stock in stocks])) for kind, stocks in public.supply.items()]
    scoring = (public.tracks, public.treasury, public.skyline, public.city, public.scorings, any(public.piles))
    parts: Parts = {
        "piles": [*enumerate(map(len, public.piles), start=1), *tiles_left],
        "forecast": (scoring, is_developing, result, bool(public.in_force) and version, with_modules),
        "hand_tabs": (names, public.active_seat, len(public.exchange), result, with_modules),
        "in_force": (names, public.in_force, result, with_modules),
        "headline": (public.in_force.news and version, result),
        "feed": view.feed_end,
    }
    return parts | {"tray": version, "works": version} if public.big.modules else parts
