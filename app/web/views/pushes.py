"""Which parts a page lacks. Each is rendered once for all who see the same."""

from cachetools import LRUCache
from markupsafe import Markup

from app.web.language import Language, language
from app.web.templating import fingerprint, macro
from app.web.views.parts import Layout, Parts, rendered
from app.web.views.table_view import FeedEnd, Scene

# Of one part, among the viewers of one table.
MOST_VARIANTS = 8

_UNSENT = object()


class _Round:
    """One revision of one table, in one language."""

    def __init__(self, scene: Scene, before: Layout | None) -> None:
        self.layout = Layout(scene, before)
        self._made: dict[str, list[tuple[object, Markup]]] = {}
        self._last_asked: tuple[Parts | None, list[tuple[str, Markup]]] = None, []

    def _html(self, scene: Scene, name: str, shows: object, shown: object) -> Markup:
        if isinstance(shows, Markup):
            return shows
        # The log and chat are added to, where that is enough.
        if isinstance(shown, FeedEnd) and (items := scene.feed_since(shown)):
            return macro("pieces/log.html", "further_lines")(items, scene.names)
        variants = self._made.setdefault(name, [])
        for other, html in variants:
            if other == shows:
                return html
        variants[:] = [(shows, rendered(scene, name, shows)), *variants[: MOST_VARIANTS - 1]]
        return variants[0][1]

    def changes(self, scene: Scene, before: Parts, now: Parts) -> list[tuple[str, Markup]]:
        return [
            (name, self._html(scene, name, shows, shown))
            for name, shows in now.items()
            if (shown := before.get(name, _UNSENT)) is not shows and shown != shows
        ]

    def changes_for_all(self, scene: Scene, before: Parts) -> list[tuple[str, Markup]]:
        """Pages that keep up all come from the same round."""
        if before is not self._last_asked[0]:
            self._last_asked = before, self.changes(scene, before, self.layout.for_all)
        return self._last_asked[1]


# The viewers of a table are served one right after the other, so few need be kept.
_rounds: LRUCache[tuple[int, Language], _Round] = LRUCache(16)


def _round_of(scene: Scene, before: Layout | None = None) -> _Round:
    if (found := _rounds.get(key := (scene.revision, language.get()))) is None:
        found = _rounds[key] = _Round(scene, before)
    return found


def parts_of(scene: Scene) -> dict[str, Markup]:
    now = _round_of(scene)
    return dict(now.changes(scene, {}, now.layout.for_one(scene) | now.layout.for_all))


class Shown:
    """What one page has been sent."""

    def __init__(self, fingerprints: list[str]) -> None:
        self._came_with = fingerprints
        self._own: Parts = {}
        self._layout: Layout | None = None
        self._marks: dict[str, int] = {}

    def news(self, scene: Scene) -> str:
        now, marks, fresh = _round_of(scene, self._layout), self._marks, []
        own, common = now.layout.for_one(scene), self._layout.for_all if self._layout else {}
        for name, html in now.changes(scene, self._own, own) + now.changes_for_all(scene, common):
            # What a part shows may change, and its markup stay the same.
            if marks.get(name) != (mark := hash(html)):
                marks[name] = mark
                if not (self._came_with and fingerprint(html) in self._came_with):
                    fresh.append(html)
        self._own, self._layout, self._came_with = own, now.layout, []
        return "".join(fresh)
