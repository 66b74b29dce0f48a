"""Cuts a TOML text at its headers, so that a table can be moved or replaced without touching any other."""

import re
import tomllib
from dataclasses import dataclass

from app.packs.cleanup import LITERAL, folded_key

_BRACKET = re.compile(rf"{LITERAL.pattern}|[][]", re.DOTALL)


@dataclass(eq=False)
class Block:
    """A header and its lines, with the comments that touch them."""

    text: str
    # The empty lines above it, and the comments that stand apart. Those are headings, and no part of the table.
    lead: str = "\n"
    # The first key of the header, and whether the header is exactly [[key]].
    key: str = ""
    is_item: bool = False


def _header_starts(text: str) -> list[int]:
    starts, depth = [], 0
    for found in _BRACKET.finditer(text):
        if found[0] == "[" and not depth:
            line = text.rfind("\n", 0, found.start()) + 1
            if not text[line : found.start()].strip():
                starts.append(line)
        depth += (found[0] == "[") - (found[0] == "]")
    return starts


def _cut(text: str) -> tuple[str, str, str]:
    """Cuts the text between two headers into the first table, the lead of the next, and the next one's comments."""
    code = LITERAL.sub(lambda found: (" " if found[0][0] == "#" else "x") * len(found[0]), text).rstrip()
    end = text.index("\n", len(code)) + 1 if code else 0
    empty_lines = list(re.finditer(r"^[ \t]*\n", text[end:], re.MULTILINE))
    start, stop = (end + empty_lines[0].start(), end + empty_lines[-1].end()) if empty_lines else (end, end)
    return text[:start], text[start:stop], text[stop:]


def blocks_of(text: str) -> list[Block]:
    """The first block holds the top-level keys, and the last only what follows all tables.

    The text must be valid TOML, and end in a line break.
    """
    starts = _header_starts(text)
    table, lead, comments = _cut(text[: starts[0] if starts else None])
    blocks = [Block(table, lead="")]
    for start, stop in zip(starts, [*starts[1:], None], strict=False):
        [(key, value)] = tomllib.loads(text[start : text.index("\n", start)]).items()
        table, next_lead, next_comments = _cut(text[start:stop])
        blocks.append(Block(comments + table, lead, folded_key(key), is_item=isinstance(value, list)))
        lead, comments = next_lead, next_comments
    return [*blocks, Block("", lead + comments)]


def joined(blocks: list[Block]) -> str:
    return "".join(block.lead + block.text for block in blocks)
