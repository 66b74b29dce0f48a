"""The table's own templates that have no typed input yet: the map, hands, prompts, forecast and tracks.

They share one `LegacyView`, which holds nothing secret, and call the rules through `figures.py`. Each of their parts
has a tuple for its key, which must name all that the template shows; `test_pushes.py` checks that. Add no template
here. This file and `figures.py` go when the last of these templates has a `TemplateInput`.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import NamedTuple

from markupsafe import Markup, escape

from app.rules.cards import Cards
from app.rules.events import NewsDrawn
from app.rules.moves import Develop, Move, Swap
from app.rules.setup import cards_of
from app.rules.state import Phase, Public
from app.store.moves_json import write_move
from app.tables.play.history import Entry
from app.tables.play.live_state import Suggestion
from app.tables.play.pointers import HeldTile, Ping
from app.tables.play.tutorial import Lesson, lesson_in
from app.tables.tokens import Seats
from app.web.art.terrain import Frame
from app.web.templating import cached_macro, posting, render
from app.web.views.inputs import TemplateInput
from app.web.views.table import figures
from app.web.views.table.districts import shortfalls
from app.web.views.table.ending import Ending, ending_of
from app.web.views.table.hands import as_offered, hand_tabs, seat_to_swap
from app.web.views.table.management import management
from app.web.views.table.turns import turn_in
from app.web.views.table_view import TableView
from app.web.wording.hazards import warning_about

TILES_IN_A_PART = 8

# Each part's key, typed input or finished markup, by the part's name. The tiles are cut into parts such as
# `tiles-2`, so that a move changes only one of them.
Keys = dict[str, object]

# A draw or a board is the same move in every game.
_written = lru_cache(maxsize=256)(write_move)


class LegacyView(NamedTuple):
    game_url: str
    city: str
    public: Public
    version: int
    moves_in_force: tuple[Entry, ...]
    names: tuple[str, ...]
    mine: Seats
    damaged: bool
    bot_to_move: bool
    at_one_screen: bool
    may_act: bool
    # This viewer may open the hint that is shown.
    may_open_hint: bool
    swapper: int | None
    swaps: Mapping[int, Swap]
    suggestions: tuple[Suggestion, ...]
    # The planner's move, once somebody has asked for it.
    hint: Suggestion | None
    pings: tuple[Ping, ...]
    held_tile: HeldTile | None
    board_just_turned: str | None
    lesson: Lesson | None
    ending: Ending | None

    def link(self, path: str = "") -> str:
        return self.game_url + path

    def signature(self, seats: Collection[int]) -> str:
        return " & ".join(self.names[seat] for seat in sorted(seats))

    def warning_for(self, move: Move) -> str | None:
        return warning_about(self.public, move, self.names)

    def playing(self, move: Move) -> Markup:
        """The attributes of a button that makes the move."""
        return Markup(f"{posting(self.link('/moves'), version=self.version, move=_written(move))} data-move")

    def choosing(self, move: Move) -> Markup:
        """The active player's button makes the move. Anyone else's shows the move first, so they can suggest it."""
        if self.may_act:
            return self.playing(move)
        return Markup(f'data-quote="{escape(_written(move))}"' if self.mine else "disabled")

    @property
    def headline(self) -> Entry | None:
        """The draw that brought the news in force."""
        entries = reversed(self.moves_in_force) if self.public.in_force.news and not self.public.result else ()
        return next(
            (each for each in entries if isinstance(drawn := each.events[0], NewsDrawn) and drawn.in_force), None
        )

    @property
    def news_just_drawn(self) -> bool:
        return any(isinstance(event, NewsDrawn) for entry in self.moves_in_force[-1:] for event in entry.events)


def _board_just_turned(view: TableView) -> str | None:
    move = view.table.stored.log[view.version - 1].move if view.version else None
    return move.board if isinstance(move, Develop) else None


def legacy_view(view: TableView) -> LegacyView:
    game, live, pointers = view.table.started, view.live, view.room.pointers
    hint = live.hint if view.details.hints_allowed else None
    return LegacyView(
        game_url=view.game_url,
        city=view.details.city,
        public=game.public,
        version=view.version,
        moves_in_force=game.in_force,
        names=view.names,
        mine=view.mine,
        damaged=view.damaged,
        bot_to_move=view.table.bot_to_move,
        at_one_screen=view.at_one_screen,
        may_act=view.may_act,
        may_open_hint=hint is not None and view.seating.may_ask_hint(view.table.bot_to_move),
        swapper=seat_to_swap(view),
        swaps=live.swaps,
        suggestions=live.suggestions,
        hint=Suggestion(frozenset(), (hint.good[0].move,)) if hint else None,
        pings=pointers.pings,
        held_tile=pointers.held_at(view.version),
        board_just_turned=_board_just_turned(view),
        lesson=lesson_in(game) if view.details.tutorial and view.mine and not view.damaged else None,
        ending=ending_of(view) if view.is_over else None,
    )


def render_legacy(template: str, view: LegacyView, **context: object) -> Markup:
    return Markup(render(template, view=view, figures=figures, **context))


def legacy_part(view: LegacyView, name: str, key: object) -> Markup:
    template, _, number = name.partition("-")
    return render_legacy(f"parts/{template}.html", view, shows=key, number=int(number or 0))


@dataclass(frozen=True)
class TablePage(TemplateInput):
    template = "table.html"
    view: LegacyView
    game_url: str
    frame: Frame
    specials: tuple[str, ...]
    is_tutorial: bool
    parts: dict[str, Markup]


class _Group(NamedTuple):
    """Parts that all viewers share. Their keys are worked out again only when the basis changes."""

    basis: object
    keys: Keys


class LegacyKeys:
    """The keys of one table at one moment."""

    def __init__(self, view: TableView, before: "LegacyKeys | None") -> None:
        self._turn = turn_in(view)
        self._names = names = view.names
        details, public = view.details, view.public
        # A key is given to its template as `shows`, so it must hold nothing secret either.
        self._standing = (names, details.city, details.hints_allowed, details.bots_paused, view.table.bot_to_move)
        city, result, board = public.city, public.result, (public.skyline, public.treasury, public.tracks)
        offer = (board, city, public.supply, public.in_force, public.awaits_board, names, result)
        turned = public.phase is Phase.DEVELOP and view.version, _board_just_turned(view)
        self.for_all: Keys = {}
        self._groups: list[_Group] = []
        kept = iter(before._groups if before else ())

        def add(basis: object, keys_of: Callable[[], Keys]) -> None:
            group = next(kept, None)
            if group is None or group.basis != basis:
                group = _Group(basis, keys_of())
            self._groups.append(group)
            self.for_all |= group.keys

        add(board, lambda: {**management(public)})
        add((city, result, turned), partial(_map, view))
        for number, hand in enumerate([*enumerate(public.hands), (public.active_seat, public.exchange)]):
            add((hand, offer), partial(_hand, view, number, *hand))
        add((view.version, names), partial(_others, view))

    def for_one(self, view: TableView, swapper: int | None) -> Keys:
        live, version, mine, standing, pointers = view.live, view.version, view.mine, self._standing, view.room.pointers
        may_act, is_seated = view.may_act, bool(mine)
        advice = (*live.suggestions, live.hint) if live.suggestions or live.hint else None
        if self._turn:
            is_active = view.public.active_seat in mine
            prompt: object = cached_macro("prompts/turn.html", "turn", self._turn, may_act, is_active, is_seated)
        else:
            ending = view.is_over and ending_of(view)
            prompt = (standing, version, is_seated, may_act, swapper, live.swaps.get(swapper or 0), ending)
        return {
            "prompt": prompt,
            "suggestions": advice and (advice, standing, version, mine),
            "suggested": advice and (advice, standing, version),
            "coach": view.details.tutorial and (standing, version, mine),
            "pointers": (pointers.held_at(version), pointers.pings, self._names),
        }


def _map(view: TableView) -> Keys:
    public, just_turned = view.public, _board_just_turned(view)
    city, result = public.city, public.result
    keys: Keys = {
        "city": (city.plots, public.phase is Phase.DEVELOP and view.version, just_turned),
        "trees": city.free,
        "streets": (city.streets, just_turned),
        "flags": (shortfalls(city), result),
    }
    firsts = range(0, len(cards_of(view.table.pack, view.table.setup)), TILES_IN_A_PART)
    for number, first in enumerate(firsts):
        # With Big Tiles, there may be more tiles than cards.
        some = city.tiles[first : None if first == firsts[-1] else first + TILES_IN_A_PART]
        keys[f"tiles-{number}"] = (some, bool(some) and not result and some[-1] is city.tiles[-1])
    return keys


def _hand(view: TableView, number: int, seat: int, cards: Cards) -> Keys:
    """The exchange pile has the number after the last hand's."""
    public = view.public
    result = public.result
    keys: Keys = {f"hand-{number}": (as_offered(public, cards, seat), view.names, result)}
    return keys | {f"minis-{number}": () if result else cards} if number < len(view.seats) else keys


def _others(view: TableView) -> Keys:
    public, names, version = view.public, view.names, view.version
    result, is_developing = public.result, public.phase is Phase.DEVELOP
    with_modules = bool(public.big.modules) and version
    tiles_left = [(kind, sum([stock.left for stock in stocks])) for kind, stocks in public.supply.items()]
    scoring = (public.tracks, public.treasury, public.skyline, public.city, public.scorings, any(public.piles))
    keys: Keys = {
        "piles": [*enumerate(map(len, public.piles), start=1), *tiles_left],
        "forecast": (scoring, is_developing, result, bool(public.in_force) and version, with_modules),
        "hand_tabs": hand_tabs(view),
        "in_force": (names, public.in_force, result, with_modules),
        "headline": (public.in_force.news and version, result),
    }
    return keys | {"tray": version, "works": version} if public.big.modules else keys
