"""A form's controls as they are shown: in sections, each with its label, its icon and the key that leads to it."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from app.packs.card_forms.cards import CardForm
from app.packs.card_forms.controls import Control
from app.packs.card_forms.values import shown
from app.packs.reading import standard_pack
from app.packs.writing import Fields
from app.web.language import N_, _
from app.web.templating import icon_of
from app.web.views.workshop.faults import field_id
from app.web.wording.names import STAGE_NUMERALS, TERMS, pack_name

# The sections in their order, each with its title and its key. A field of the schema that is not here gets a section
# after these, under its own name.
_SECTIONS = {
    "name": (N_("Name"), ""),
    "stage": (N_("Stage"), "l"),
    "kind": (N_("Kind"), "k"),
    "service": (N_("Service"), "v"),
    "utility": (N_("Utility"), "v"),
    "cost": (N_("Cost"), "m"),
    "effects": (N_("Effects"), "f"),
    "shape": (N_("Shape"), "s"),
    "reward": (N_("Reward"), "b"),
    "condition.services": (N_("Needs to be reached by"), "n"),
    "condition.zones": (N_("Needs zones in its district"), "z"),
    "condition.tracks": (N_("Needs the markers at"), "a"),
    "clauses": (N_("Clauses"), ""),
    "art": (N_("Picture"), ""),
    "id": (N_("Id"), ""),
    # These belong to a clause.
    "of": (N_("For these cards"), ""),
    "services": (N_("For these services"), ""),
    "gain": (N_("What it brings"), ""),
    "per": (N_("Once for each"), ""),
    "most": (N_("At most this often"), ""),
}
# The labels that are not the name of a term.
_LABELS = {
    "money": N_("Money"),
    "cards": N_("More cards"),
    "again": N_("Another turn"),
    "min": N_("at least"),
    "max": N_("at most"),
    "by": N_("Figure"),
    "track": N_("Track"),
    "colour": N_("Colour"),
}
# A word's key is its first letter, unless another word of its section, or adding a clause, has that.
_KEYS = {"pollution": "o", "parks": "k", "role": "o", "unique": "q", "cards": "d", "again": "n"}


class Option(NamedTuple):
    value: str
    label: str
    icon: str = ""
    key: str = ""
    # The kinds of card for which it is shown. If there are none, it is always shown.
    kinds: Sequence[str] = ()


class Field(NamedTuple):
    control: Control
    name: str
    id: str
    label: str
    icon: str
    key: str
    values: list[str]
    options: list[Option]
    # Which end of a range it is, such as "at least", or else empty.
    end: str


class Section(NamedTuple):
    name: str
    id: str
    title: str
    key: str
    fields: list[Field]
    kinds: Sequence[str] = ()


def _label(word: str | int) -> str:
    if isinstance(word, int):
        return STAGE_NUMERALS.get(word, str(word))
    return _(_LABELS.get(word) or (TERMS[word].name if word in TERMS else word))


def _option(word: str | int) -> Option:
    icon = TERMS[word].icon if isinstance(word, str) and word in TERMS else ""
    return Option(str(word), _label(word), icon, _KEYS.get(str(word), str(word)[0]))


def _pictures(kinds: Sequence[str], chosen: list[str]) -> list[Option]:
    """Each picture is named after the standard card that has it. A pack may also name one that is not among these."""
    options = [Option("", _("Plain"))]
    for card in standard_pack().specials:
        alike = [kind for kind in kinds if (kind == "unique") == bool(card.shape)]
        options.append(Option(card.art, pack_name(card.name), "" if card.shape else icon_of(card), kinds=alike))
    return options + [Option(each, each) for each in chosen if each not in (option.value for option in options)]


def field_for(control: Control, fields: Fields, path: tuple[str | int, ...] = ()) -> Field:
    """`path` leads from the card to the table that has these fields."""
    *outer, last = control.keys
    is_an_end = last in ("min", "max")
    word = _option(outer[-1] if is_an_end else last)
    keys = (*path, *control.keys)
    return Field(
        control,
        name=".".join(map(str, keys)),
        id=field_id(*keys),
        label=word.label,
        icon=word.icon,
        key=word.key if outer else "",
        values=shown(control, fields),
        options=[_option(each) for each in control.choices],
        end=_label(last) if is_an_end else "",
    )


def _section_name(field: Field) -> str:
    keys = field.control.keys
    return ".".join(keys[:2]) if keys[0] == "condition" else keys[0]


def section_title(name: str) -> str:
    return _(_SECTIONS[name][0]) if name in _SECTIONS else name


def sections_of(fields: Iterable[Field], path: tuple[str | int, ...] = ()) -> list[Section]:
    sections = []
    for name, members in groupby(fields, _section_name):
        key = _SECTIONS[name][1] if name in _SECTIONS else ""
        # Money is the most common reward, so a section's key leads to it. A switch follows the numbers.
        in_order = sorted(members, key=lambda each: (each.control.keys[-1] != "money", each.control.type == "switch"))
        sections.append(Section(name, field_id(*path, *name.split(".")), section_title(name), key, in_order))
    ranks = {name: rank for rank, name in enumerate(_SECTIONS)}
    return sorted(sections, key=lambda section: ranks.get(section.name, len(ranks)))


def card_sections(form: CardForm, card: Fields) -> list[Section]:
    fields = [field_for(control, card) for control in form.controls]
    fields = [
        each._replace(options=_pictures(form.kinds, each.values), values=each.values or [""])
        if each.name == "art"
        else each
        for each in fields
    ]
    return [
        section._replace(kinds=[kind for kind in form.kinds if section.fields[0].control in form.controls_for(kind)])
        for section in sections_of(fields)
    ]
