"""Which parts a page lacks. Each is rendered once for all who see the same."""

from cachetools import LRUCache
from markupsafe import Markup

from app.web.language import Language, language
from app.web.templating import fingerprint, macro
from app.web.views.parts import PageParts, Parts, rendered
from app.web.views.table_view import FeedEnd, TableView

# Of one part, among the viewers of one table.
MOST_VARIANTS = 8

_UNSENT = object()


class _Round:
    """One revision of one table, in one language."""

    def __init__(self, view: TableView, before: PageParts | None) -> None:
        self.page_parts = PageParts(view, before)
        self._made: dict[str, list[tuple[object, Markup]]] = {}
        self._last_asked: tuple[Parts | None, list[tuple[str, Markup]]] = None, []

    def _html(self, view: TableView, name: str, shows: object, shown: object) -> Markup:
        if isinstance(shows, Markup):
            return shows
        # The log and chat are added to, where that is enough.
        if isinstance(shown, FeedEnd) and (items := view.feed_since(shown)):
            return macro("macros/log.html", "further_lines")(items, view.names)
        variants = self._made.setdefault(name, [])
        for other, html in variants:
            if other == shows:
                return html
        variants[:] = [(shows, rendered(view, name, shows)), *variants[: MOST_VARIANTS - 1]]
        return variants[0][1]

    def changes(self, view: TableView, before: Parts, now: Parts) -> list[tuple[str, Markup]]:
        return [
            (name, self._html(view, name, shows, shown))
            for name, shows in now.items()
            if (shown := before.get(name, _UNSENT)) is not shows and shown != shows
        ]

    def changes_for_all(self, view: TableView, before: Parts) -> list[tuple[str, Markup]]:
        """Pages that keep up all come from the same round."""
        if before is not self._last_asked[0]:
            self._last_asked = before, self.changes(view, before, self.page_parts.for_all)
        return self._last_asked[1]


# The viewers of a table are served one right after the other, so few need be kept.
_rounds: LRUCache[tuple[int, Language], _Round] = LRUCache(16)


def _round_of(view: TableView, before: PageParts | None = None) -> _Round:
    if (found := _rounds.get(key := (view.revision, language.get()))) is None:
        found = _rounds[key] = _Round(view, before)
    return found


def parts_of(view: TableView) -> dict[str, Markup]:
    now = _round_of(view)
    return dict(now.changes(view, {}, now.page_parts.for_one(view) | now.page_parts.for_all))


class Shown:
    """What one page has been sent."""

    def __init__(self, fingerprints: list[str]) -> None:
        self._came_with = fingerprints
        self._own: Parts = {}
        self._page_parts: PageParts | None = None
        self._marks: dict[str, int] = {}

    def news(self, view: TableView) -> str:
        now, marks, fresh = _round_of(view, self._page_parts), self._marks, []
        own, common = now.page_parts.for_one(view), self._page_parts.for_all if self._page_parts else {}
        for name, html in now.changes(view, self._own, own) + now.changes_for_all(view, common):
            # What a part shows may change, and its markup stay the same.
            if marks.get(name) != (mark := hash(html)):
                marks[name] = mark
                if not (self._came_with and fingerprint(html) in self._came_with):
                    fresh.append(html)
        self._own, self._page_parts, self._came_with = own, now.page_parts, []
        return "".join(fresh)
