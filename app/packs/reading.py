"""From a pack's file to the rules' objects."""

import tomllib
from functools import cache, lru_cache
from importlib.resources import files
from itertools import islice

from pydantic import ValidationError

from app.packs.as_saved import decoded, folded, straightened
from app.packs.faults import MOST_FAULTS, Fault, FileError, explained, refused
from app.packs.fields import KEYWORDS
from app.packs.playability import unplayable
from app.packs.schema import PackFile
from app.rules.pack import Pack

PACK_FORMAT = 1
# As UTF-8. It leaves room for the longest game in an export.
PACK_BYTES = 256 * 1024


@lru_cache(maxsize=16)
def read_pack(text: str) -> Pack:
    """Raises `FileError`."""
    try:
        tables = folded(tomllib.loads(straightened(text)), KEYWORDS)
    except tomllib.TOMLDecodeError as error:
        raise refused(Fault("it is not valid TOML: %(cause)s", cause=error)) from None
    if isinstance(tables, dict) and isinstance(found := tables.get("format"), int) and found != PACK_FORMAT:
        sentence = Fault(
            "it has format %(found)s, and this Skyline Table reads %(known)s", found=found, known=PACK_FORMAT
        )
        raise refused(sentence)
    try:
        return PackFile.model_validate(tables).pack()
    except ValidationError as error:
        raise explained(error, tables) from None


def checked_text(data: bytes) -> str:
    """The text of a file that holds a playable pack. Raises `FileError`."""
    text = decoded(data)
    if len(text.encode(errors="replace")) > PACK_BYTES:
        raise refused(Fault("a pack holds at most %(limit)s kB of text", limit=PACK_BYTES // 1024))
    if faults := list(islice(unplayable(read_pack(text)), MOST_FAULTS)):
        raise FileError(*faults)
    return text


@cache
def standard_text() -> str:
    return files("app.packs").joinpath("standard.toml").read_text(encoding="utf-8")


def standard_pack() -> Pack:
    return read_pack(standard_text())
