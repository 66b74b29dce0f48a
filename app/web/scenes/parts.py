"""The parts of a page that the server keeps up to date.

Each names all that it shows. It is rendered only when that has changed, and once for all who see the same. What grows
through a game is cut into several parts, so that a move changes few of them and a push stays small.
"""

from collections.abc import Iterator
from functools import cached_property
from html import escape
from typing import NamedTuple

from cachetools import LRUCache
from markupsafe import Markup

from app.rules.ending import must_end
from app.rules.state import Phase
from app.web.language import Language, language
from app.web.scenes import figures
from app.web.scenes.scene import Scene
from app.web.templating import fingerprint, render

STAGE = "stage"
TILES_IN_A_PART = 8
# Of one part, among the viewers of one table.
MOST_VARIANTS = 8


class Part(NamedTuple):
    template: str
    # It is compared, never hashed. The state is immutable, so what has not changed is the same object, and quick.
    shows: object
    # Which one it is, of a template that makes several.
    number: int | None = None


def _stage(scene: Scene, home: int) -> Part:
    """For the script: the version, this device's seats, the hand to show first, and where the group plays next.

    It is new for every seat at every move, and holds no words, so it does without a template.
    """
    stage, mine = "table" if scene.started else "lobby", " ".join(map(str, sorted(scene.mine)))
    return Part(
        STAGE,
        f'<div id="stage" hx-swap-oob="outerMorph" data-version="{scene.version}" data-stage="{stage}" '
        f'data-mine="{mine}" data-alone="{scene.at_one_screen:d}" data-home="{home}" '
        f'data-next="{escape(scene.next_game or "")}" hidden></div>',
    )


def _lobby(scene: Scene) -> Iterator[Part]:
    own = (scene.standing, scene.mine, scene.viewer.address)
    yield _stage(scene, home=0)
    for name in ("lobby_seats", "lobby_setup", "lobby_boards", "lobby_variants", "invite"):
        yield Part(name, own)


def _for_one_viewer(scene: Scene) -> Iterator[Part]:
    public, talk, standing, mine = scene.public, scene.talk, scene.standing, scene.mine
    version, result, is_seated, swapper = scene.version, public.result, bool(mine), figures.seat_to_swap(scene)
    whole = (standing, version, mine)
    yield _stage(scene, scene.home_seat if swapper is None else swapper)
    turn = (public.pending[0], public.milestone, must_end(public), result)
    yield Part("status", (standing, turn, scene.is_my_turn, scene.is_asked, len(mine) == 1))
    yield Part("helpers", (standing, scene.may_ask_hint, scene.may_pause, scene.bot_to_move))
    yield Part("undo", (scene.may_undo and version, is_seated, result))
    choice = (scene.may_act, public.active_seat in mine, swapper, talk.marks.get(swapper or 0), bool(talk.vote))
    yield Part("prompt", (standing, version, is_seated, choice))
    yield Part(
        "team", (standing, public.hands, public.active_seat, result, set(talk.marks), scene.at_one_screen, is_seated)
    )
    yield Part("vote", talk.vote and (talk.vote, whole))
    yield Part("seats", (standing, mine, result))
    yield Part("invite", (standing, mine, scene.viewer.address))
    advice = (*talk.suggestions.values(), *filter(None, [talk.hint]))
    yield Part("suggestions", advice and (advice, whole))
    yield Part("suggested", advice and (advice, standing, version))
    yield Part("coach", scene.is_tutorial and whole)
    yield Part("pointers", (talk.drag, tuple(talk.pings.values()), scene.names))


def _for_all(scene: Scene) -> Iterator[Part]:
    public, names, version = scene.public, scene.names, scene.version
    city, result, big, is_developing = public.city, public.result, public.big, public.phase is Phase.DEVELOP
    with_modules = bool(big.modules) and version
    yield Part("management", (public.skyline, public.treasury, public.tracks))
    tiles_left = [(kind, sum([stock.left for stock in stocks])) for kind, stocks in public.supply.items()]
    yield Part("piles", [*enumerate(map(len, public.piles), start=1), *tiles_left])
    yield Part("city", (city.plots, is_developing and version, scene.board_just_turned))
    yield Part("trees", city.free)
    yield Part("streets", (city.streets, scene.board_just_turned))
    yield Part("flags", (figures.shortfalls(city), result))
    scoring = (public.tracks, public.treasury, public.skyline, city, public.scorings, any(public.piles))
    yield Part("forecast", (scoring, is_developing, result, bool(public.in_force) and version, with_modules))
    yield Part("hand_tabs", (names, public.active_seat, len(public.exchange), result, with_modules))
    yield Part("in_force", (names, public.in_force, result, with_modules))
    yield Part("headline", (public.in_force.news and version, result))
    if big.modules:
        yield from (Part(name, version) for name in ("tray", "works"))
    # The exchange pile comes after the hands.
    for number, (seat, cards) in enumerate([*enumerate(public.hands), (public.active_seat, public.exchange)]):
        yield Part("hand", (figures.as_offered(public, cards, seat), names, result), number)
    firsts = range(0, scene.cards_in_game, TILES_IN_A_PART)
    for number, first in enumerate(firsts):
        # With Big Tiles, there may be more tiles than cards.
        some = city.tiles[first : None if first == firsts[-1] else first + TILES_IN_A_PART]
        yield Part("tiles", (some, bool(some) and not result and some[-1] is city.tiles[-1]), number)
    yield from (Part("feed", (items, names), number) for number, items in enumerate(scene.feed))


def rendered(scene: Scene, part: Part) -> Markup:
    if part.template == STAGE:
        return Markup(part.shows)
    return Markup(render(f"parts/{part.template}.html", scene=scene, this=part, figures=figures))


class _Round:
    """One revision of one table, in one language."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._made: dict[tuple[str, int | None], list[tuple[Part, Markup]]] = {}

    @cached_property
    def for_all(self) -> list[Part]:
        return list(_for_all(self._scene))

    def parts(self, scene: Scene) -> list[Part]:
        return [*_for_one_viewer(scene), *self.for_all] if scene.started else list(_lobby(scene))

    def html(self, scene: Scene, part: Part) -> Markup:
        variants = self._made.setdefault((part.template, part.number), [])
        for other, html in variants:
            if other == part:
                return html
        variants[:] = [(part, rendered(scene, part)), *variants[: MOST_VARIANTS - 1]]
        return variants[0][1]


# The viewers of a table are served one right after the other, so few need be kept.
_rounds: LRUCache[tuple[int, Language], _Round] = LRUCache(16)


def _round_of(scene: Scene) -> _Round:
    if (found := _rounds.get(key := (scene.revision, language.get()))) is None:
        found = _rounds[key] = _Round(scene)
    return found


def parts_of(scene: Scene) -> dict[str, Markup]:
    """By their template's name, with the number of those that have one."""
    now = _round_of(scene)
    return {
        part.template if part.number is None else f"{part.template}-{part.number}": now.html(scene, part)
        for part in now.parts(scene)
    }


class Shown:
    """What one page has been sent."""

    def __init__(self, fingerprints: list[str]) -> None:
        self._came_with = fingerprints
        self._parts: dict[tuple[str, int | None], tuple[Part, str]] = {}

    def news(self, scene: Scene) -> str:
        now, fresh = _round_of(scene), []
        for part in now.parts(scene):
            before = self._parts.get(key := (part.template, part.number))
            if before is None or before[0] != part:
                html = now.html(scene, part)
                self._parts[key] = part, (mark := fingerprint(html))
                if mark != before[1] if before else mark not in self._came_with:
                    fresh.append(html)
        self._came_with = []
        return "".join(fresh)
