"""The parts of a page that the server keeps up to date. Each is rendered once for all who see the same.

What grows through a game is cut into several parts, so that a move changes few of them and a push stays small.
"""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from cachetools import LRUCache
from markupsafe import Markup

from app.web.language import language
from app.web.scenes import figures
from app.web.scenes.scene import Scene
from app.web.templating import prefix, render

TILES_IN_A_PART = 8


class Part(NamedTuple):
    template: str
    # All that it shows follows from this.
    depends_on: Hashable
    # Which one it is, of a template that makes several.
    number: int | None = None


def _lobby(scene: Scene) -> Iterator[Part]:
    own = (scene.revision, scene.mine, scene.viewer.address)
    yield from (
        Part(name, own) for name in ("stage", "lobby_seats", "lobby_setup", "lobby_boards", "lobby_variants", "invite")
    )


def _table(scene: Scene) -> Iterator[Part]:
    public, talk = scene.public, scene.talk
    own = (scene.revision, scene.mine, scene.viewer.address)
    game = (scene.version, scene.names)
    for name in ("stage", "status", "helpers", "undo", "prompt", "team", "vote", "seats", "invite", "suggestions"):
        yield Part(name, own)
    for name in (
        "management",
        "piles",
        "city",
        "trees",
        "streets",
        "flags",
        "forecast",
        "hand_tabs",
        "in_force",
        "headline",
    ):
        yield Part(name, game)
    if public.big.modules:
        yield from (Part(name, game) for name in ("tray", "works"))
    # The exchange pile comes after the hands.
    yield from (Part("hand", game, number) for number in range(len(public.hands) + 1))
    tiles = public.city.tiles
    firsts = range(0, scene.cards_in_game, TILES_IN_A_PART)
    for number, first in enumerate(firsts):
        # With Big Tiles, there may be more tiles than cards.
        some = tiles[first : None if first == firsts[-1] else first + TILES_IN_A_PART]
        yield Part("tiles", (some, not public.result and some[-1:] == tiles[-1:]), number)
    yield from (Part("feed", (scene.feed_key, scene.names), number) for number in range(2))
    yield Part("coach", (scene.version, scene.is_tutorial, scene.mine) if scene.is_tutorial else None)
    yield Part("suggested", scene.revision)
    yield Part("pointers", (talk.drag, tuple(talk.pings.values()), scene.names))


# Counted in characters.
_rendered: LRUCache[Hashable, Markup] = LRUCache(8_000_000, getsizeof=len)


def parts_of(scene: Scene) -> dict[str, Markup]:
    """By their template's name, with the number of those that have one."""
    parts = {}
    for part in _table(scene) if scene.started else _lobby(scene):
        key = (scene.id, language.get(), prefix.get(), part)
        if (html := _rendered.get(key)) is None:
            context = {"scene": scene, "this": part, "figures": figures}
            _rendered[key] = html = Markup(render(f"parts/{part.template}.html", **context))
        parts[part.template if part.number is None else f"{part.template}-{part.number}"] = html
    return parts
