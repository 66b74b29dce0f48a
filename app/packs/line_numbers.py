"""Finds the line of each key in a TOML or JSON text, because the parsers give only values.

This module does not decide what is accepted. It reads a faulty text as far as it can.
"""

import re
from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from app.packs.cleanup import DEEPEST_NESTING, LITERAL, folded_key
from app.packs.drawings import ROW
from app.packs.faults import Keys

_TOKEN = re.compile(rf"{LITERAL.pattern}|[][{{}}=:,.\n]|[^][{{}}=:,.\s\"'#]+", re.DOTALL)


@dataclass
class _Bracket:
    """A list or an inline table that is open."""

    mark: str
    start: int
    keys: Keys
    items: int = 0


class UnclosedBracket(NamedTuple):
    mark: str
    line: int


class Outline:
    def __init__(self, text: str) -> None:
        self._text = text
        self._breaks = [found.start() for found in re.finditer("\n", text)]
        # Where each key or item is first written, and how it is spelt there.
        self._starts: dict[Keys, tuple[int, str]] = {}
        self._defined: set[Keys] = set()
        self._long_strings: dict[Keys, re.Match[str]] = {}
        # How many times each [[header]] has appeared so far.
        self._headers: Counter[Keys] = Counter()
        self._open: list[_Bracket] = []
        # The keys that are written twice, each with the line of its second appearance.
        self.repeats: dict[Keys, int] = {}
        self._scan()

    def line_at(self, offset: int) -> int:
        return bisect_left(self._breaks, offset) + 1

    def line_of(self, keys: Keys) -> int | None:
        """Returns the line of a key. If the key is missing, it returns the line of its table."""
        found: Keys = ()
        for key in keys:
            if (*found, key) in self._starts:
                found = (*found, key)
            elif isinstance(key, int) and (string := self._long_strings.get(found)):
                rows = list(ROW.finditer(self._text, string.start() + 3, string.end() - 3))
                return self.line_at((rows[key] if key < len(rows) else string).start())
        return self.line_at(self._starts[found][0]) if found else None

    @property
    def unclosed(self) -> UnclosedBracket | None:
        """The innermost bracket that is never closed."""
        return UnclosedBracket(self._open[-1].mark, self.line_at(self._open[-1].start)) if self._open else None

    def _scan(self) -> None:
        table: Keys = ()
        # `value` is the key whose value is being read. `words` are the parts of the key that is being read.
        value: Keys | None = None
        words: list[re.Match[str]] = []
        header_brackets = 0
        for token in _TOKEN.finditer(self._text):
            mark, inner = token[0][0], self._open[-1] if self._open else None
            if len(self._open) > DEEPEST_NESTING:
                return
            if mark in "#." or (mark == "\n" and inner):
                continue
            if mark in ",\n":
                value, words, header_brackets = None, [], 0
                if inner:
                    inner.items += 1
            elif mark in "]}" and inner:
                if inner.mark + mark not in ("[]", "{}"):
                    return
                value, words = self._open.pop().keys, []
            elif value is not None or mark == "{" or (inner and inner.mark == "["):
                item = (*inner.keys, inner.items) if inner else ()
                self._read_value(item if value is None else value, token)
                value = None if mark in "[{" else value
            elif mark == "[":
                header_brackets += 1
            elif mark == "]" and words:
                table, words = self._read_header(words, is_list=header_brackets > 1), []
            elif mark in "=:" and words:
                value, words = self._define(self._read_key(inner.keys if inner else table, words), words[0]), []
            elif mark not in "]}=:" and len(words) <= DEEPEST_NESTING:
                words.append(token)

    def _read_value(self, keys: Keys, token: re.Match[str]) -> None:
        self._starts.setdefault(keys, (token.start(), ""))
        if token[0] in ("[", "{"):
            self._open.append(_Bracket(token[0], token.start(), keys))
        elif "\n" in token[0]:
            self._long_strings[keys] = token

    def _read_key(self, keys: Keys, words: list[re.Match[str]]) -> Keys:
        for word in words:
            if keys in self._headers:
                keys = (*keys, self._headers[keys] - 1)
            spelling = word[0].strip("\"'")
            keys = (*keys, folded_key(spelling))
            if self._starts.setdefault(keys, (word.start(), spelling))[1] != spelling:
                self.repeats.setdefault(keys, self.line_at(word.start()))
        return keys

    def _read_header(self, words: list[re.Match[str]], is_list: bool) -> Keys:
        keys = self._read_key((), words)
        if not (is_list and keys in self._headers):
            self._define(keys, words[0])
        if is_list:
            self._headers[keys] += 1
            keys = (*keys, self._headers[keys] - 1)
            self._starts[keys] = words[0].start(), ""
        return keys

    def _define(self, keys: Keys, word: re.Match[str]) -> Keys:
        if keys in self._defined:
            self.repeats.setdefault(keys, self.line_at(word.start()))
        self._defined.add(keys)
        return keys
