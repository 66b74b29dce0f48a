"""Turns the rules' Markdown into HTML. Each heading, paragraph and table cell is translated as one message."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from app.web.language import Language, _, language
from app.web.manual.diagrams import diagram
from app.web.urls import prefix, url

_PACKAGE = Path(__file__).parents[2]
# The docs are inside the package when it is installed from a wheel, and beside it in a checkout.
DOCS = _PACKAGE / "docs" if (_PACKAGE / "docs").is_dir() else _PACKAGE.parent / "docs"
PAGES = {"rules.md": "/rules", "big-tiles.md": "/rules/big-tiles"}

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")


class Section(NamedTuple):
    anchor: str
    heading: str


class Chapter(NamedTuple):
    title: str
    sections: list[Section]
    html: Markup


def _tokens(name: str) -> list[Token]:
    return _MARKDOWN.parse((DOCS / name).read_text(encoding="utf-8"))


def _message(token: Token) -> str | None:
    """Returns the text to translate, or None if there are no words, as in a table cell that holds only a figure."""
    return " ".join(token.content.split()) if token.type == "inline" and re.search("[a-z]{2}", token.content) else None


def messages_in(name: str) -> Iterator[str]:
    return filter(None, map(_message, _tokens(name)))


def _inline(text: str) -> list[Token]:
    """Parses inline Markdown. A link to a page that the app does not serve becomes plain text."""
    children = _MARKDOWN.parseInline(text)[0].children or []
    served = True
    for child in children:
        if child.type == "link_open":
            page, mark, anchor = str(child.attrs["href"]).partition("#")
            served = not page or page in PAGES
            child.attrs["href"] = (url(PAGES[page]) if page in PAGES else "") + mark + anchor
        child.hidden = child.type in ("link_open", "link_close") and not served
    return children


def _label_cells(tokens: list[Token]) -> None:
    """Gives each cell its column's heading as `data-label`, which is shown if the table is too wide for the screen."""
    headings: list[str] = []
    for token, content in pairwise(tokens):
        if token.type == "thead_open":
            headings = []
        elif token.type == "th_open":
            headings.append("".join(child.content for child in content.children or []))
        elif token.type == "tr_open":
            labels = iter(headings)
        elif token.type == "td_open":
            token.attrs["data-label"] = next(labels)


def chapter(name: str) -> Chapter:
    return _chapter(name, language.get(), prefix.get())


@cache
def _chapter(name: str, _language: Language, _prefix: str) -> Chapter:
    tokens, sections = _tokens(name), []
    for before, token in zip([None, *tokens], tokens, strict=False):
        if message := _message(token):
            token.children = _inline(_(message))
            if before and before.type == "heading_open":
                # The anchor is made from the English heading, as on GitHub, so that a link works in any language.
                before.attrs["id"] = anchor = re.sub(r"[^\w -]", "", message.lower()).replace(" ", "-")
                sections += [Section(anchor, _(message))] * (before.tag != "h3")
        elif token.type == "fence":
            token.type, token.content = "html_block", diagram(token.info, token.content)
        elif token.type == "table_open":
            # A wide table scrolls, so it must be able to take the keyboard's focus.
            token.attrs["tabindex"] = "0"
    _label_cells(tokens)
    html = _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})
    return Chapter(sections[0].heading, sections[1:], Markup(html.replace("<th></th>", "<td></td>")))
