"""A draft's text: what it can start from, the little that it must keep to, and reading it whatever its faults."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from pydantic import TypeAdapter, ValidationError

from app.packs.cleanup import decoded
from app.packs.diagnosis import LISTS, Diagnosis, diagnose
from app.packs.document import Document
from app.packs.editing import PackEditor, items_in
from app.packs.faults import Fault, FileError, refused
from app.packs.fields import Name
from app.packs.reading import check_format, check_size, document_of, standard_text
from app.packs.schema import CardTable, PackFile
from app.packs.specials import SpecialTable
from app.rules.cards import Card

_NAME = TypeAdapter(Name)


@dataclass(frozen=True)
class Contents:
    """A draft's raw data. It is shared between requests, so nothing in it may be changed."""

    tables: dict[str, Any]

    @property
    def name(self) -> str:
        """It is empty if the draft has no valid name."""
        with suppress(ValidationError):
            return _NAME.validate_python(self.tables.get("name"))
        return ""

    def items(self, part: str) -> list[dict[str, Any]]:
        """The [[part]]s. There are none if that key holds anything else."""
        return self._lists.get(part, [])

    @cached_property
    def _lists(self) -> dict[str, list[dict[str, Any]]]:
        lists = {}
        for part in LISTS:
            with suppress(FileError):
                lists[part] = items_in(self.tables, part)
        return lists


class Reading(NamedTuple):
    contents: Contents
    diagnosis: Diagnosis


def read_draft(text: str) -> Reading:
    """Raises `FileError` for what not even a draft may be: not TOML, of an unknown format, or larger than a pack."""
    check_size(text)
    return Reading(_contents(document := document_of(text)), diagnose(document))


def contents_of(text: str) -> Contents:
    """Like `read_draft`, without the search for faults."""
    check_size(text)
    return _contents(document_of(text))


def _contents(document: Document) -> Contents:
    check_format(document)
    assert isinstance(document.tables, dict)
    contents = Contents(document.tables)
    for part in LISTS:
        limit = next(each.max_length for each in PackFile.model_fields[part].metadata if hasattr(each, "max_length"))
        if (found := len(contents.items(part))) > limit:
            raise refused(
                Fault(
                    "a pack has at most %(limit)s of [[%(table)s]], not %(found)s", limit=limit, table=part, found=found
                )
            )
    return contents


def card_from(part: str, fields: dict[str, Any]) -> Card | None:
    """Returns None if the table of a "card" or a "special" has a fault of its own."""
    with suppress(ValidationError):
        return (CardTable if part == "card" else SpecialTable).model_validate(fields).card()
    return None


def uploaded_text(data: bytes) -> str:
    """Raises `FileError`. Any TOML is taken that has at least one of a pack's tables."""
    text = decoded(data)
    if not set(contents_of(text).tables) & {"limits", "tiles", *LISTS}:
        raise refused(Fault("it has no cards, boards or other tables of a pack"))
    return text


def renamed(text: str, name: str) -> str:
    editor = PackEditor(text)
    editor.set_name(name)
    return editor.text


def empty_deck() -> str:
    """The standard pack without its cards, and without the scenarios and commissions that need some of them."""
    text = standard_text()
    editor = PackEditor(text[text.index("format = ") :])
    for part in ("card", "special", "commission", "chapter"):
        editor.clear(part)
    editor.arrange("scenario", [0])
    return editor.text
