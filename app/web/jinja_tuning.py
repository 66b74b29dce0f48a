"""Jinja, tuned for rendering many small templates: with its defaults, bookkeeping takes most of the time of a push."""

from collections.abc import Callable, MutableMapping
from functools import cached_property, lru_cache
from types import FunctionType, MethodType
from typing import Any

from jinja2 import Environment, Template, Undefined
from jinja2.runtime import Context, Macro
from markupsafe import Markup, escape

from app.tables.seats.shown_names import isolated
from app.web.language import Language, language

_PLAIN_CALLABLES = frozenset([Macro, FunctionType, MethodType, type, type(lru_cache(len))])


class QuickContext(Context):
    def call(self, callee: Callable[..., Any], /, *arguments: object, **keywords: object) -> Any | Undefined:  # noqa: ANN401
        """None of our macros and functions asks for the context, so they are called as they are."""
        if type(callee) not in _PLAIN_CALLABLES:
            return super().call(callee, *arguments, **keywords)
        keywords.pop("_block_vars", None)
        keywords.pop("_loop_vars", None)
        return callee(*arguments, **keywords)


def _output(value: object) -> str:
    """What `{{ value }}` writes. `escape` would copy markup and search a number, though neither needs escaping."""
    if type(value) is Markup:
        return value
    return str(value) if type(value) is int else escape(value)


class QuickTemplate(Template):
    @classmethod
    def _from_namespace(
        cls, environment: Environment, namespace: MutableMapping[str, Any], globals: MutableMapping[str, Any]
    ) -> Template:
        namespace["escape"] = _output
        return super()._from_namespace(environment, namespace, globals)


class QuickEnvironment(Environment):
    context_class = QuickContext
    template_class = QuickTemplate

    def make_globals(self, _own: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """No template has globals of its own, so each shares the one dictionary."""
        return self.globals

    def get_template(
        self, name: str | Template, parent: str | None = None, globals: MutableMapping[str, Any] | None = None
    ) -> Template:
        """Each import in a template asks for this at every rendering, and no template is ever loaded again."""
        if (found := self._loaded.get(name)) is None:
            found = self._loaded[name] = super().get_template(name, parent, globals)
        return found

    @cached_property
    def _loaded(self) -> dict[str | Template, Template]:
        return {}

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
    """Fills in a sentence that is escaped already. Each figure is escaped too, unless it is markup."""
    return Markup(str.__mod__(sentence, {name: isolated(_output(value)) for name, value in figures.items()}))


@lru_cache(maxsize=4096)
def _sentence(words: Language, message: str) -> Markup:
    return escape(words.catalogue.gettext(message))


def gettext(message: str, /, **figures: object) -> Markup:
    sentence = _sentence(language.get(), message)
    return _filled(sentence, figures) if figures else sentence


def ngettext(one: str, many: str, num: int, /, **figures: object) -> Markup:
    return _filled(escape(language.get().catalogue.ngettext(one, many, num)), {"num": num, **figures})


def remembered(macro: Callable[..., Markup]) -> Callable[..., Markup]:
    """Caches a macro. Its output must follow from its arguments and the language alone."""

    @lru_cache(maxsize=512, typed=True)
    def in_language(_language: Language, *arguments: object) -> Markup:
        return macro(*arguments)

    return lambda *arguments: in_language(language.get(), *arguments)
