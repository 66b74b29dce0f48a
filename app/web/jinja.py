"""Jinja, tuned for rendering many small templates: as it comes, its bookkeeping takes most of the time of a push."""

from collections.abc import Callable, MutableMapping
from functools import lru_cache
from types import FunctionType
from typing import Any

from jinja2 import Environment, Undefined
from jinja2.runtime import Context, Macro
from markupsafe import Markup, escape

from app.tables.seats.shown_names import isolated
from app.web.language import Language, language

_CACHED_FUNCTION = type(lru_cache(len))


class QuickContext(Context):
    def call(self, callee: Callable[..., Any], /, *arguments: object, **keywords: object) -> Any | Undefined:  # noqa: ANN401
        """None of our macros and functions asks for the context, so they are called as they are."""
        if type(callee) not in (Macro, FunctionType, _CACHED_FUNCTION):
            return super().call(callee, *arguments, **keywords)
        keywords.pop("_block_vars", None)
        keywords.pop("_loop_vars", None)
        return callee(*arguments, **keywords)


class QuickEnvironment(Environment):
    context_class = QuickContext

    def make_globals(self, _own: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """No template has globals of its own, so each shares the one dictionary."""
        return self.globals

    def render(self, name: str, values: dict[str, object]) -> str:
        """`Template.render` would copy all globals first, and compare their names again at each import."""
        template = self.get_template(name)
        context = QuickContext(self, self.globals, name, template.blocks)
        context.vars = values
        try:
            return "".join(template.root_render_func(context))
        except Exception:
            self.handle_exception()


def _filled(sentence: str, figures: dict[str, object]) -> Markup:
    """A catalogue's sentence is text, and so is each figure, unless it is markup already."""
    return Markup(str.__mod__(sentence, {name: isolated(escape(value)) for name, value in figures.items()}))


@lru_cache(maxsize=4096)
def _sentence(words: Language, message: str) -> Markup:
    return escape(words.catalogue.gettext(message))


def gettext(message: str, /, **figures: object) -> Markup:
    sentence = _sentence(language.get(), message)
    return _filled(sentence, figures) if figures else sentence


def ngettext(one: str, many: str, num: int, /, **figures: object) -> Markup:
    return _filled(escape(language.get().catalogue.ngettext(one, many, num)), {"num": num, **figures})


def remembered(macro: Callable[..., Markup]) -> Callable[..., Markup]:
    """For a macro whose output follows from its arguments and the language alone."""

    @lru_cache(maxsize=512, typed=True)
    def in_language(_language: Language, *arguments: object) -> Markup:
        return macro(*arguments)

    return lambda *arguments: in_language(language.get(), *arguments)
