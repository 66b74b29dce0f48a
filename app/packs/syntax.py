"""Explains why a text is not valid TOML. The parser's own messages cannot be translated, and name no key."""

import re
from tomllib import TOMLDecodeError

from app.packs.cleanup import LITERAL, curly_quote, given_twice
from app.packs.faults import LONGEST_QUOTE, Fault, FileError, refused
from app.packs.line_numbers import Outline

# How the parser begins a message about a key or a table that is given twice.
_REPEATED = ("Cannot", "Duplicate")


def toml_error(error: TOMLDecodeError, text: str) -> FileError:
    if text.lstrip().startswith("{"):
        return refused(Fault("it is JSON, like an exported game, and a pack is TOML"))
    lines = text.rstrip().split("\n")
    # Before Python 3.14, the line number is only in the message. An error at the end of the text has none.
    named = re.search(r"\(at line (\d+), column \d+\)$", str(error))
    line = min(int(named[1]), len(lines)) if named else len(lines)
    outline = Outline(text)
    if quote := _unclosed_quote(text, outline, line):
        return quote
    for keys, again in outline.repeats.items():
        if again <= line and str(error).startswith(_REPEATED):
            return refused(given_twice(keys[-1]), again)
    if (bracket := outline.unclosed) and (bracket.line < line or not named) and _may_be_cut_short(error):
        closing = "]" if bracket.mark == "[" else "}"
        return refused(
            Fault("%(opening)s is not closed with %(closing)s", opening=bracket.mark, closing=closing), bracket.line
        )
    return refused(_fault(str(error), _shown(lines[line - 1])), line)


def _may_be_cut_short(error: TOMLDecodeError) -> bool:
    return str(error).startswith(("Invalid value", "Unclosed"))


def _shown(line: str) -> str:
    line = " ".join(line.split())
    return line if len(line) <= 2 * LONGEST_QUOTE else f"{line[: 2 * LONGEST_QUOTE]}…"


def _unclosed_quote(text: str, outline: Outline, last_line: int) -> FileError | None:
    """Looks for an unclosed string, which the parser reports too late: it takes the next opening quote as the end."""
    for literal in LITERAL.finditer(text):
        string, line = literal[0], outline.line_at(literal.start())
        if line > last_line:
            break
        quote = string[:3] if string.startswith(('"""', "'''")) else string[0]
        is_closed = len(string) >= 2 * len(quote) and string.endswith(quote)
        takes_next_key = "\n" in string and string.rstrip(quote).rstrip().endswith("=")
        if quote == "#" or (is_closed and not takes_next_key):
            continue
        start = text.rfind("\n", 0, literal.start()) + 1
        # A multi-line string was probably meant to end before the next header, key or comment.
        meant = text[start : literal.start()] + re.split(r"\n(?:\[|\w+ *=|# \w\w)", string)[0]
        if curly := re.search("[“”„]" if '"' in quote else "[\u2018’]", meant):
            return refused(curly_quote(curly[0]), outline.line_at(start + curly.start()))
        found = _shown(meant.partition("\n")[0])
        return refused(
            Fault("“%(found)s” opens a text that is not closed with %(quote)s", found=found, quote=quote), line
        )
    return None


def _fault(message: str, found: str) -> Fault:
    if shape := re.match(r"(\.[#./]*#[#./]*) *=", found):
        return Fault('a shape is written in quotes: "%(shape)s", not %(shape)s', shape=shape[1])
    if message.startswith(("Invalid value", "Invalid date")):
        return Fault(
            "“%(found)s” is not valid TOML. A value is a number, text in straight quotes, true, false, [ … ] or { … }",
            found=found,
        )
    if message.startswith("Expected newline"):
        return Fault("“%(found)s” is not valid TOML. A line ends after one value or [header]", found=found)
    if message.startswith("Expected ']"):
        return Fault("“%(found)s” is not valid TOML. A header is written like [limits] or [[card]]", found=found)
    if message.startswith("Unclosed array"):
        return Fault("“%(found)s” is not valid TOML. A list has commas between its items, and ends in ]", found=found)
    if message.startswith("Unclosed inline") or (
        message.startswith(("Invalid initial", "Expected '='")) and "{" in found
    ):
        return Fault(
            "“%(found)s” is not valid TOML. A table is written on one line, like { water = -1, crime = 1 }", found=found
        )
    if message.startswith(("Unescaped", "Invalid hex", "Escaped")):
        return Fault("“%(found)s” is not valid TOML. A backslash in a text is written twice", found=found)
    if message.startswith(("Illegal character", "Found invalid character")):
        return Fault("“%(found)s” holds a control character, shown here as ?. Delete it", found=found)
    if message.startswith(_REPEATED):
        return Fault(
            "“%(found)s” adds to something that is already complete. Write each table in one place", found=found
        )
    return Fault("“%(found)s” is not valid TOML. A line holds key = value, a [header] or a # comment", found=found)
