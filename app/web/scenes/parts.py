"""The parts of a page that the server keeps up to date. Each is rendered once for all who see the same."""

from collections.abc import Callable, Hashable

from cachetools import LRUCache
from markupsafe import Markup

from app.web.language import language
from app.web.scenes import figures
from app.web.scenes.scene import Scene, qr_code
from app.web.templating import prefix, render

Key = Callable[[Scene], Hashable]


def _game(scene: Scene) -> Hashable:
    return scene.version, scene.names


def _room(scene: Scene) -> Hashable:
    return scene.revision


def _own(scene: Scene) -> Hashable:
    return scene.revision, scene.mine, scene.viewer.address


# By its template's name, what each part depends on.
_LOBBY: dict[str, Key] = {"stage": _own, "lobby_seats": _own, "lobby_setup": _own, "invite": _own}
_TABLE: dict[str, Key] = {
    "stage": _own,
    "status": _own,
    "undo": _own,
    "prompt": _own,
    "team": _own,
    "vote": _own,
    "seats": _own,
    "invite": _own,
    "suggestions": _own,
    "management": _game,
    "piles": _game,
    "city": _game,
    "hands": _game,
    "forecast": _game,
    "feed": lambda scene: (scene.feed_key, scene.names),
    "suggested": _room,
    "pointers": lambda scene: (scene.talk.drag, tuple(scene.talk.pings.values()), scene.names),
}

# Counted in characters.
_rendered: LRUCache[Hashable, Markup] = LRUCache(8_000_000, getsizeof=len)


def parts_of(scene: Scene) -> dict[str, Markup]:
    parts = {}
    for name, depends_on in (_TABLE if scene.started else _LOBBY).items():
        key = (scene.id, name, language.get(), prefix.get(), depends_on(scene))
        if (html := _rendered.get(key)) is None:
            _rendered[key] = html = Markup(render(f"parts/{name}.html", scene=scene, figures=figures, qr_code=qr_code))
        parts[name] = html
    return parts
