"""Which parts a page lacks. Each is rendered once for all viewers who see the same."""

from collections.abc import Callable
from typing import Any, Protocol

from cachetools import LRUCache
from markupsafe import Markup

from app.web.language import Language, language
from app.web.templating import fingerprint
from app.web.views.inputs import RecurringInput, TemplateInput
from app.web.views.parts import Parts, page_parts
from app.web.views.table.feed import Feed
from app.web.views.table_view import TableView

# How many different renderings of one part are kept for the viewers of one table.
MOST_VARIANTS = 8


class PageParts(Protocol):
    """The parts of one kind of page, at one moment."""

    for_all: Parts

    def for_one(self, view: TableView) -> Parts: ...


# It works out a page's parts, and is given its own last answer to reuse, or None.
PageKind = Callable[[TableView, Any], PageParts]


class _Round:
    """One revision of one table, on one kind of page and in one language."""

    def __init__(self, parts: PageParts) -> None:
        self.page_parts = parts
        # Each part's values that have been rendered, with their markup.
        self._made: dict[str, list[tuple[object, Markup]]] = {}
        self._last_before: Parts | None = None
        self._last_changes: dict[str, Markup] = {}

    def changes(self, before: Parts, now: Parts) -> dict[str, Markup]:
        return {
            name: self._html(name, part, shown)
            for name, part in now.items()
            if (shown := before.get(name)) is not part and shown != part
        }

    def _html(self, name: str, part: TemplateInput | Markup, shown: object) -> Markup:
        if isinstance(part, Markup):
            return part
        if isinstance(part, RecurringInput):
            return part.html()
        if isinstance(part, Feed) and isinstance(shown, Feed) and (added := part.added_to(shown)):
            return added
        made = self._made.get(name, [])
        if (html := next((html for other, html in made if other == part), None)) is None:
            html = part.html()
            self._made[name] = [(part, html), *made][:MOST_VARIANTS]
        return html

    def changes_for_all(self, before: Parts) -> dict[str, Markup]:
        """Pages that keep up all come from the same earlier round, so they share one answer."""
        if before is not self._last_before:
            self._last_before, self._last_changes = before, self.changes(before, self.page_parts.for_all)
        return self._last_changes


# The viewers of a table are served one right after the other, so only a few rounds need to be kept.
_rounds: LRUCache[tuple[int, PageKind, Language], _Round] = LRUCache(16)


def _round_of(view: TableView, kind: PageKind, before: PageParts | None = None) -> _Round:
    if (found := _rounds.get(key := (view.revision, kind, language.get()))) is None:
        found = _rounds[key] = _Round(kind(view, before))
    return found


def parts_of(view: TableView, kind: PageKind = page_parts) -> dict[str, Markup]:
    now = _round_of(view, kind)
    return now.changes({}, now.page_parts.for_one(view) | now.page_parts.for_all)


class Shown:
    """What one page has been sent."""

    def __init__(self, fingerprints: list[str], kind: PageKind = page_parts) -> None:
        self._kind = kind
        self._came_with = fingerprints
        self._own: Parts = {}
        self._page_parts: PageParts | None = None
        self._marks: dict[str, int] = {}

    def news(self, view: TableView) -> str:
        now, marks, fresh = _round_of(view, self._kind, self._page_parts), self._marks, []
        own, common = now.page_parts.for_one(view), self._page_parts.for_all if self._page_parts else {}
        for name, html in (now.changes(self._own, own) | now.changes_for_all(common)).items():
            # A part's value may change while its markup stays the same.
            if marks.get(name) != (mark := hash(html)):
                marks[name] = mark
                if not (self._came_with and fingerprint(html) in self._came_with):
                    fresh.append(html)
        self._own, self._page_parts, self._came_with = own, now.page_parts, []
        return "".join(fresh)
