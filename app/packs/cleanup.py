"""Cleaning up packs and exports as people save and type them.

Each function either gives the same result as for a clean file, or raises an error that names the cause.
"""

import json
import re
import unicodedata
from collections.abc import Collection

from app.packs.faults import Fault, Keys, refused

FILE_BYTES = 2 * 1024 * 1024
# The limit on nested brackets, and on dots in one key. Brackets make the parsers recurse, and dots slow them down.
DEEPEST_NESTING = 16
LONGEST_NUMBER = 30

# Matches strings and comments, in TOML and in JSON. An unclosed string matches up to the end of its line, or of the
# text for triple quotes, so nothing is scanned twice.
LITERAL = re.compile(
    r"""("{3}(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)|'{3}.*?(?:'{3,5}|\Z)|"(?:\\[^\n]|[^"\\\n])*+"?|'[^'\n]*+'?|#[^\n]*+)""",
    re.DOTALL,
)
# What a word processor puts in place of a minus sign, and of a space.
_TYPOGRAPHY = str.maketrans(dict.fromkeys("−–\u2010\u2011", "-") | dict.fromkeys("\u00a0\u202f\u3000\ufeff\u200b", " "))
# The first bytes of the kinds of file that are most often picked by mistake.
_OTHER_FILES = {
    b"\x89PNG": "PNG",
    b"\xff\xd8\xff": "JPEG",
    b"%PDF": "PDF",
    b"PK\x03\x04": "ZIP",
    b"SQLite format 3": "SQLite",
    b"{\\rtf": "RTF",
}


def decoded(data: bytes) -> str:
    """Decodes UTF-8 or UTF-16, with or without a byte-order mark, and with any line ending."""
    if len(data) > FILE_BYTES:
        raise refused(Fault("the file is larger than %(limit)s MB", limit=FILE_BYTES // 2**20))
    for start, kind in _OTHER_FILES.items():
        if data.startswith(start):
            raise refused(Fault("its format is %(kind)s. A pack is TOML text, and an exported game is JSON", kind=kind))
    encoding = json.detect_encoding(data)
    if "\0" in data.decode(encoding, errors="replace"):
        raise refused(Fault("it is not text. A pack is TOML text, and an exported game is JSON"))
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise refused(Fault("line %(line)s is not UTF-8 text. Save the file as UTF-8", line=line)) from None
    if not text.strip():
        raise refused(Fault("the file is empty"))
    return unicodedata.normalize("NFC", re.sub(r"\r+\n?", "\n", text))


def curly_quote(mark: str) -> Fault:
    return Fault('it has a curly quote, %(mark)s, where a straight one (") belongs', mark=mark)


def given_twice(key: object) -> Fault:
    return Fault("“%(word)s” is given twice, and a table takes each key once", word=key)


def straightened(text: str) -> str:
    """Replaces typographic dashes and spaces outside strings, and refuses a text that is not safe to parse."""
    pieces = LITERAL.split(text)
    pieces[::2] = [code.translate(_TYPOGRAPHY) for code in pieces[::2]]
    bare = "".join("\n" * piece.count("\n") if index % 2 else piece for index, piece in enumerate(pieces))

    def line_of(found: re.Match[str]) -> int:
        return bare.count("\n", 0, found.start()) + 1

    if found := re.search("[“”„\u2018’]", bare):
        raise refused(curly_quote(found[0]), line_of(found))
    if found := re.search(rf"\w{{{10 * LONGEST_NUMBER}}}|\d{{{LONGEST_NUMBER}}}", bare):
        raise refused(Fault("“%(found)s…” is far too long for a number or a key", found=found[0][:10]), line_of(found))
    depth = dots = 0
    for found in re.finditer(r"[][{}.,=\n]", bare):
        depth += (found[0] in "[{") - (found[0] in "]}")
        dots = dots + 1 if found[0] == "." else 0
        if max(depth, dots) > DEEPEST_NESTING:
            raise refused(Fault("it nests deeper than %(limit)s", limit=DEEPEST_NESTING), line_of(found))
    return "".join(pieces)


def _keyword(word: str) -> str:
    return re.sub(r"[\s-]+", "_", word.strip().lower())


def folded_key(key: str) -> str:
    """Normalises a key's case and spacing. A key that is the drawing of a shape is left as it is."""
    return key if "#" in key else _keyword(key)


def folded(value: object, keywords: Collection[str], keys: Keys = (), key: str = "") -> object:
    """Normalises the case and spacing of all keys, and of the values of the fields in `keywords`. Raises `Fault`."""
    if isinstance(value, list):
        return [folded(each, keywords, (*keys, index), key) for index, each in enumerate(value)]
    if isinstance(value, str):
        return _keyword(value) if key in keywords else value
    if not isinstance(value, dict):
        return value
    table: dict[str, object] = {}
    for name, each in value.items():
        clean = folded_key(name)
        if clean in table and isinstance(each, list) and each and isinstance(each[0], dict):
            raise Fault("[[%(word)s]] is spelt in two ways, which mixes up its order", word=clean).at(*keys, clean)
        if clean in table:
            raise given_twice(clean).at(*keys, clean)
        table[clean] = folded(each, keywords, (*keys, clean), clean)
    return table
