"""Which parts a page lacks. Each is rendered once for all viewers who see the same."""

from cachetools import LRUCache
from markupsafe import Markup

from app.web.language import Language, language
from app.web.templating import fingerprint
from app.web.views.inputs import RecurringInput, TemplateInput
from app.web.views.parts import PageParts, Parts, page_parts
from app.web.views.table.feed import Feed
from app.web.views.table.legacy import LegacyView, legacy_part, legacy_view
from app.web.views.table_view import TableView

# How many different renderings of one part are kept for the viewers of one table.
MOST_VARIANTS = 8

_UNSENT = object()


class _Round:
    """One revision of one table, in one language."""

    def __init__(self, view: TableView, before: PageParts | None) -> None:
        self.page_parts = page_parts(view, before)
        # Each part's values that have been rendered, with their markup.
        self._made: dict[str, list[tuple[object, Markup]]] = {}
        self._legacy_of = view
        self._legacy: LegacyView | None = None
        self._last_before: Parts | None = None
        self._last_changes: dict[str, Markup] = {}

    def changes(self, view: TableView, before: Parts, now: Parts) -> dict[str, Markup]:
        changed: dict[str, Markup] = {}
        for name, part in now.items():
            if (shown := before.get(name, _UNSENT)) is part or shown == part:
                continue
            if (html := self._ready(name, part, shown)) is None:
                if isinstance(part, TemplateInput):
                    html = part.html()
                else:
                    html = legacy_part(self._legacy_view(view), name, part)
                self._made[name] = [(part, html), *self._made.get(name, ())][:MOST_VARIANTS]
            changed[name] = html
        return changed

    def _legacy_view(self, view: TableView) -> LegacyView:
        if self._legacy is None or view is not self._legacy_of:
            self._legacy_of, self._legacy = view, legacy_view(view)
        return self._legacy

    def _ready(self, name: str, part: object, shown: object) -> Markup | None:
        """The part's markup, if that can be had without rendering all of it."""
        if isinstance(part, Markup):
            return part
        if isinstance(part, RecurringInput):
            return part.html()
        if isinstance(part, Feed) and isinstance(shown, Feed) and (added := part.added_to(shown)):
            return added
        for other, html in self._made.get(name, ()):
            if other == part:
                return html
        return None

    def changes_for_all(self, view: TableView, before: Parts) -> dict[str, Markup]:
        """Pages that keep up all come from the same earlier round, so they share one answer."""
        if before is not self._last_before:
            self._last_before, self._last_changes = before, self.changes(view, before, self.page_parts.for_all)
        return self._last_changes


# The viewers of a table are served one right after the other, so only a few rounds need to be kept.
_rounds: LRUCache[tuple[int, Language], _Round] = LRUCache(16)


def _round_of(view: TableView, before: PageParts | None = None) -> _Round:
    if (found := _rounds.get(key := (view.revision, language.get()))) is None:
        found = _rounds[key] = _Round(view, before)
    return found


def parts_of(view: TableView) -> dict[str, Markup]:
    now = _round_of(view)
    return now.changes(view, {}, now.page_parts.for_one(view) | now.page_parts.for_all)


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
        for name, html in (now.changes(view, self._own, own) | now.changes_for_all(view, common)).items():
            # A part's value may change while its markup stays the same.
            if marks.get(name) != (mark := hash(html)):
                marks[name] = mark
                if not (self._came_with and fingerprint(html) in self._came_with):
                    fresh.append(html)
        self._own, self._page_parts, self._came_with = own, now.page_parts, []
        return "".join(fresh)
