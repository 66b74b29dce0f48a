"""Reads a pack's file, and turns it into the rules' objects."""

import math
import tomllib
from functools import cache, lru_cache
from importlib.resources import files
from itertools import islice
from threading import Lock
from typing import NamedTuple
from weakref import WeakValueDictionary

from app.packs.cleanup import decoded, straightened
from app.packs.document import Document
from app.packs.examples import EXAMPLES
from app.packs.faults import MOST_FAULTS, Fault, FileError, Placed, refused
from app.packs.fields import KEYWORDS
from app.packs.playability import unplayable
from app.packs.schema import PACK_FORMATS, PackFile
from app.packs.syntax import toml_error
from app.packs.warnings import warnings_about
from app.rules.pack import Pack

# The most text in a pack, in bytes of UTF-8. It is small enough that an export of the longest game still fits a file.
PACK_BYTES = 256 * 1024
# This many packs stay in memory even when no table uses them.
RECENT_PACKS = 16

_in_use: WeakValueDictionary[str, Pack] = WeakValueDictionary()
_in_use_lock = Lock()


class CheckedPack(NamedTuple):
    text: str
    name: str
    warnings: tuple[Placed, ...]


def document_of(text: str) -> Document:
    """Parses a pack without checking its content. Raises `FileError`."""
    text = straightened(text)
    try:
        return Document(text, tomllib.loads(text), KEYWORDS)
    except tomllib.TOMLDecodeError as error:
        raise toml_error(error, text) from None


def check_format(document: Document) -> None:
    """Raises `FileError` if the pack is of a format that this release does not know."""
    if (
        isinstance(tables := document.tables, dict)
        and isinstance(found := tables.get("format"), int)
        and found not in PACK_FORMATS
    ):
        known = ", ".join(map(str, PACK_FORMATS))
        fault = Fault("it has format %(found)s, and this Skyline Table reads %(known)s", found=found, known=known)
        raise FileError(document.placed((), fault.at("format")))


def _parsed(text: str) -> tuple[Document, Pack]:
    check_format(document := document_of(text))
    try:
        return document, document.validated(PackFile, EXAMPLES).pack()
    except Fault as fault:
        keys = fault.keys
        raise FileError(document.placed(keys, fault.at())) from None


def _shared(text: str) -> Pack:
    """Returns the one `Pack` that all users of this text share.

    Parsing happens outside the lock, so that it holds up no other pack. If two threads parse the same text, both get
    the pack that was stored first.
    """
    with _in_use_lock:
        pack = _in_use.get(text)
    if pack is None:
        _, parsed = _parsed(text)
        with _in_use_lock:
            pack = _in_use.setdefault(text, parsed)
    return pack


@lru_cache(maxsize=RECENT_PACKS)
def read_pack(text: str) -> Pack:
    """The same text gives the same `Pack` object for as long as that is in use. Raises `FileError`."""
    return standard_pack() if text == standard_text() else _shared(text)


def check_size(text: str) -> None:
    """Raises `FileError` if the text is too long for a pack."""
    if (size := len(text.encode(errors="replace"))) > PACK_BYTES:
        raise refused(
            Fault(
                "a pack holds at most %(limit)s kB of text, and this one has %(found)s kB",
                limit=PACK_BYTES // 1024,
                found=math.ceil(size / 1024),
            )
        )


def checked(data: bytes) -> CheckedPack:
    """Checks that a file holds a playable pack, and collects its warnings. Raises `FileError`."""
    check_size(text := decoded(data))
    document, pack = _parsed(text)
    if faults := [document.placed(keys, fault) for keys, fault in islice(unplayable(pack), MOST_FAULTS)]:
        raise FileError(*faults)
    return CheckedPack(text, pack.name, warnings_about(document, pack))


@cache
def standard_text() -> str:
    return files("app.packs").joinpath("standard.toml").read_text(encoding="utf-8")


@cache
def standard_pack() -> Pack:
    return _shared(standard_text())
