"""The sentences from which a clause is picked. They are the card's own wording, with its figures as blanks."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from app.packs.card_forms.cards import form_of
from app.packs.card_forms.clauses import ClauseForm, clause_forms, is_valid
from app.packs.card_forms.controls import Control
from app.packs.specials import ClauseTable
from app.rules.cards import ZONES, Card
from app.web.views.workshop.card_fields import Field, Section, field_for, sections_of
from app.web.wording.specials import rule_figures, rule_sentence

# The field that each placeholder of a sentence shows, where the two have different names.
_FIELDS = {"cards": "of", "count": "by", "pile": "by"}
_UNKNOWN = "…"


class Sentence(NamedTuple):
    """One way to word a clause at a point. A price has two, for less and for more."""

    # Such as "price-less". It is the same in every language.
    key: str
    example: dict[str, Any]
    # -1 or 1 if the words say which way the figure goes, or else 0.
    sign: int

    @property
    def form(self) -> ClauseForm:
        return clause_forms()[self.example["at"]]


class Piece(NamedTuple):
    text: str
    is_blank: bool
    # The field that stands in the sentence in place of the text. Lists and gains have theirs below the sentence.
    field: Field | None = None


class ClauseRow(NamedTuple):
    sentence: Sentence
    place: int
    pieces: list[Piece]
    sections: list[Section]
    kinds: list[str]


def _template(clause: dict[str, Any]) -> str:
    return rule_sentence(ClauseTable.model_validate(clause).clause())


def _sentences_at(at: str, form: ClauseForm) -> Iterator[Sentence]:
    usual = dict(form.example)
    if kinds := next((each.choices for each in form.controls if each.name == "of"), ()):
        usual["of"] = [kind for kind in kinds if kind in ZONES] or list(kinds)
    examples = {at: usual}
    # An optional field makes a sentence of its own if the wording has a blank for it.
    for control in form.controls:
        if control.type == "choice" and control.name not in usual:
            example = usual | {control.name: control.choices[0]}
            if is_valid(example) and f"%({control.name})s" in _template(example):
                examples[f"{at}-{control.name}"] = example
    for key, example in examples.items():
        if "by" not in example or "%(count)s" not in _template(example):
            yield Sentence(key, example, 0)
            continue
        for sign, word in ((-1, "less"), (1, "more")):
            if is_valid(signed := example | {"by": sign * abs(example["by"])}):
                yield Sentence(f"{key}-{word}", signed, sign)


def all_sentences() -> list[Sentence]:
    return [each for at, form in clause_forms().items() for each in _sentences_at(at, form)]


def sentence_of(clause: dict[str, Any]) -> Sentence:
    """The sentence that fits best. The clause need not be valid."""
    sign = -1 if str(clause.get("by")).startswith(("-", "−")) else 1
    sentences = _sentences_at(clause["at"], clause_forms()[clause["at"]])
    return min(sentences, key=lambda each: (len(each.example.keys() ^ clause.keys()), each.sign != sign))


def _parts(template: str) -> list[str]:
    """Plain text and the names of placeholders, in turn."""
    return re.split(r"%\((\w+)\)s", template)


def pieces_of(sentence: Sentence, card: Card, clause: dict[str, Any]) -> list[Piece]:
    """The sentence in the clause's own words. A blank shows dots while its field is empty or wrong."""
    parts = _parts(_template(sentence.example))
    sound = {key: value for key, value in clause.items() if is_valid(sentence.example | {key: value})}
    worded = clause if is_valid(clause) else sentence.example | sound
    worded = worded if is_valid(worded) else sentence.example
    # A figure may call for the plural.
    if (own := _parts(_template(worded)))[1::2] == parts[1::2]:
        parts = own
    figures = rule_figures(card, ClauseTable.model_validate(worded).clause())
    pieces = [
        Piece(str(figures[part]) if _FIELDS.get(part, part) in sound else _UNKNOWN, True)
        if at % 2
        else Piece(part, False)
        for at, part in enumerate(parts)
    ]
    first = next(at for at, piece in enumerate(pieces) if piece.text)
    pieces[first] = pieces[first]._replace(text=pieces[first].text[0].upper() + pieces[first].text[1:])
    return pieces


def clause_row(sentence: Sentence, card: Card, clause: dict[str, Any], index: int) -> ClauseRow:
    path = ("clauses", index)
    unsigned = clause | {"by": abs(clause["by"])} if sentence.sign and type(clause.get("by")) is int else clause
    fields = {control.name: field_for(control, unsigned, path) for control in sentence.form.controls}
    if sentence.sign:
        fields["by"] = fields["by"]._replace(control=Control(("by",), "number", low=1))
    pieces = pieces_of(sentence, card, clause)
    for at, placeholder in list(enumerate(_parts(_template(sentence.example))))[1::2]:
        name = _FIELDS.get(placeholder, placeholder)
        if name in fields and fields[name].control.type in ("number", "choice"):
            pieces[at] = pieces[at]._replace(field=fields.pop(name))
    at = sentence.example["at"]
    # A field that makes a sentence of its own is not offered below the others.
    elsewhere = {key for other in _sentences_at(at, sentence.form) for key in other.example} - sentence.example.keys()
    below = sections_of((field for name, field in fields.items() if name not in elsewhere), path)
    return ClauseRow(sentence, index, pieces, below, form_of("special").kinds_by_point[at])


def blank_rows(card: Card) -> list[ClauseRow]:
    """A row for each sentence, as it begins. A gain starts empty, since no one gain is the usual one."""
    return [
        clause_row(each, card, {key: value for key, value in each.example.items() if key != "gain"}, 0)
        for each in all_sentences()
    ]
