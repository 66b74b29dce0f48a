"""A card's form, the card as it looks so far, and the line that says that it was added."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from app.packs.card_forms.cards import form_of
from app.packs.card_forms.controls import faults_in
from app.packs.card_forms.ids import ids_in_use, new_id
from app.packs.card_forms.values import Values, clauses_in, fields_from, values_of
from app.packs.drafting import Contents
from app.packs.faults import Fault
from app.packs.fields import MOST_ITEMS
from app.packs.playability import FaultAt
from app.rules.cards import Card
from app.tables.workshop.drafts import Draft
from app.web.views.inputs import TemplateInput
from app.web.views.workshop.card_fields import Section, card_sections, section_title
from app.web.views.workshop.clause_sentences import ClauseRow, blank_rows, clause_row, pieces_of, sentence_of
from app.web.views.workshop.faults import PAGES_OF_ITEMS, FaultLine, fault_line, field_id, item_name
from app.web.views.workshop.frame import DraftFrame, DraftPage


class Place(NamedTuple):
    """Which card of a draft a form is for."""

    part: str
    # None for a card that has yet to be added.
    at: int | None = None

    def stored(self, draft: Draft) -> dict[str, Any]:
        return {} if self.at is None else draft.item(self.part, self.at)

    def other_ids(self, contents: Contents) -> set[str]:
        return ids_in_use(contents, None if self.at is None else (self.part, self.at))

    def read(self, draft: Draft, values: Values) -> dict[str, Any]:
        """The card that a form describes. An empty id is made from the name."""
        fields = fields_from(form_of(self.part), values, self.stored(draft))
        if "id" not in fields:
            fields["id"] = new_id(fields.get("name", ""), fields.get("kind", "card"), self.other_ids(draft.contents))
        return fields


@dataclass(frozen=True)
class CardPreview(TemplateInput):
    template = "workshop/card_preview.html"
    card: Card
    # The fields for which the card has only a stand-in.
    lacks: list[str]
    # What the script puts at the fields: the id, the ids of the empty fields, the faults, and each clause's words.
    notes: dict[str, object]


@dataclass(frozen=True)
class CardFormPage(DraftPage):
    template = "workshop/card_form.html"
    part: str
    # The address of the part's forms, below the draft's.
    path: str
    index: int | None
    count: int
    name: str
    sections: list[Section]
    clauses: list[ClauseRow]
    blank_clauses: list[ClauseRow]
    preview: CardPreview
    # The faults that saving the form would mend, because it has no place for what causes them.
    leftovers: list[FaultLine]
    most_clauses: int = MOST_ITEMS


@dataclass(frozen=True)
class CardAdded(DraftPage):
    template = "workshop/card_added.html"
    address: str
    name: str
    count: int
    faults: list[FaultLine]
    # The titles of the sections that were left empty, and may not be.
    missing: list[str]


def preview_of(draft: Draft, place: Place, fields: dict[str, Any]) -> CardPreview:
    form = form_of(place.part)
    (card, lacks), faults = form.card_so_far(fields), form.faults(fields)
    if fields["id"].lower() in place.other_ids(draft.contents):
        faults.append(FaultAt(("id",), Fault("another card has the id %(id)s", id=fields["id"])))
    # Warnings depend on the rest of the pack, so they are known once the card is saved.
    warnings = [
        FaultAt(keys[2:], fault)
        for keys, fault in draft.diagnosis.warnings
        if keys[:2] == place and fields == place.stored(draft)
    ]
    lines = [fault_line(draft.contents, each, each in warnings) for each in faults + warnings]
    notes = {
        "id": fields["id"] if "name" in fields else "",
        "missing": [field_id(*keys) for keys in form.missing(fields)],
        "faults": [
            {"field": field_id(*each.keys), "text": each.sentence, "isWarning": each.is_warning} for each in lines
        ],
        "clauses": [[piece.text for piece in pieces_of(sentence_of(each), card, each)] for each in clauses_in(fields)],
    }
    return CardPreview(card, lacks, notes)


def card_form_page(frame: DraftFrame, draft: Draft, place: Place) -> CardFormPage:
    form, stored = form_of(place.part), place.stored(draft)
    shown = stored
    if place.at is None:
        # A run goes on with the stage and the kind of the last card.
        last = fields_from(form, values_of(form, [{}, *draft.contents.items(place.part)][-1]))
        first = {each.name: each.choices[0] for each in form.controls if each.name in ("stage", "kind")}
        shown = {name: last.get(name, usual) for name, usual in first.items()}
    fields = place.read(draft, values_of(form, shown))
    preview = preview_of(draft, place, fields)
    remaining = {each.keys for each in faults_in(form.model, fields)}
    own_faults = faults_in(form.model, stored) if place.at is not None else []
    return CardFormPage(
        frame,
        part=place.part,
        path=PAGES_OF_ITEMS[place.part],
        index=place.at,
        count=len(draft.contents.items(place.part)),
        name="" if place.at is None else item_name(draft.contents, place.part, place.at),
        sections=card_sections(form, shown),
        clauses=[
            clause_row(sentence_of(each), preview.card, each, index)
            for index, each in enumerate(fields.get("clauses", ()))
        ],
        blank_clauses=blank_rows(preview.card) if form.has_clauses else [],
        preview=preview,
        leftovers=[
            fault_line(draft.contents, FaultAt((place.part, place.at or 0, *keys), fault), is_warning=False)
            for keys, fault in own_faults
            if keys not in remaining
        ],
    )


def card_added(frame: DraftFrame, contents: Contents, part: str, index: int) -> CardAdded:
    address = f"{frame.url}{PAGES_OF_ITEMS[part]}/{index}"
    name, count = item_name(contents, part, index), len(contents.items(part))
    form = form_of(part)
    missing = form.missing(fields_from(form, values_of(form, contents.items(part)[index])))
    titles = dict.fromkeys(section_title(str(keys[0])) for keys in missing)
    return CardAdded(frame, address, name, count, frame.faults_at(part, index), list(titles))
