"""The base of the typed values that pages and parts are rendered from."""

from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

from fastapi.responses import HTMLResponse
from markupsafe import Markup

from app.web.language import Language, language
from app.web.templating import environment, page


@dataclass(frozen=True)
class TemplateInput:
    """A subclass names its template, and its fields are that template's only variables.

    Two equal values therefore give the same markup in one language, so a part's value is also its cache key.
    """

    template: ClassVar[str]

    def html(self) -> Markup:
        # Jinja writes a template's own variables into the dictionary, so it gets a copy.
        return Markup(environment.render(self.template, vars(self).copy()))

    def response(self, status: int = 200) -> HTMLResponse:
        return page(self.template, status, **vars(self))


@dataclass(frozen=True)
class RecurringInput(TemplateInput):
    """A part that takes only a few values in a game, so its markup is remembered. Its fields must be hashable."""

    def html(self) -> Markup:
        return _remembered(language.get(), self)


@lru_cache(maxsize=4096)
def _remembered(_language: Language, part: RecurringInput) -> Markup:
    return TemplateInput.html(part)
