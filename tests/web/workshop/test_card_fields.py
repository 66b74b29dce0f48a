"""A card's form is made from the schema. These tests render its fields, and read them as a browser would send them."""

from itertools import product
from typing import Literal

import pytest

from app.packs.card_forms.cards import CardForm, form_of
from app.packs.card_forms.clauses import clause_forms, is_valid, trial_values
from app.packs.card_forms.controls import controls_of, with_value
from app.packs.card_forms.ids import new_id
from app.packs.card_forms.values import clauses_in, fields_from
from app.packs.editing import tables_in
from app.packs.fields import Amount
from app.packs.reading import standard_pack, standard_text
from app.packs.schema import CardTable
from app.packs.specials import ClauseTable
from app.rules.specials.clauses import LEVEL_POINTS, Point
from app.web.language import LANGUAGES, language
from app.web.templating import macro
from app.web.views.workshop.card_fields import card_sections
from app.web.views.workshop.clause_sentences import all_sentences, blank_rows, clause_row, pieces_of, sentence_of
from app.web.wording.specials import rule_line
from tests.card_forms import sent_by

STANDARD = tables_in(standard_text())
POLICY = next(card for card in standard_pack().specials if card.kind == "policy")


def sent_for_clause(clause, index=0):
    return sent_by(macro("workshop/card_fields.html", "clause")(clause_row(sentence_of(clause), POLICY, clause, index)))


def through(form, card):
    values = sent_by("".join(map(macro("workshop/card_fields.html", "section_of"), card_sections(form, card))))
    for index, clause in enumerate(clauses_in(card)):
        values |= sent_for_clause(clause, index)
    return fields_from(form, values, card)


@pytest.fixture(params=LANGUAGES)
def each_language(request):
    token = language.set(LANGUAGES[request.param])
    yield
    language.reset(token)


@pytest.mark.parametrize("part", ["card", "special"])
def test_every_card_of_the_standard_pack_goes_through_its_form_unchanged(part):
    form = form_of(part)
    for card in STANDARD[part]:
        assert through(form, card) == card
        assert form.card_so_far(card) == (form.model.model_validate(card).card(), [])
        assert (form.faults(card), form.missing(card)) == ([], [])


def test_every_point_of_a_special_card_is_offered_in_the_cards_own_words(each_language):
    assert {each.example["at"] for each in all_sentences()} == set(Point) - LEVEL_POINTS
    assert len({each.key for each in all_sentences()}) == len(all_sentences())
    for sentence in all_sentences():
        clause = sentence.example
        assert sentence_of(clause) == sentence
        assert fields_from(form_of("special"), sent_for_clause(clause))["clauses"] == [clause]
        if clause.get("gain", {}).keys() != {"cards"}:
            words = "".join(piece.text for piece in pieces_of(sentence, POLICY, clause))
            assert words == rule_line(POLICY, ClauseTable.model_validate(clause).clause())


def test_a_clauses_form_has_a_place_for_every_value_that_the_schema_takes():
    controls = [each for each in controls_of(ClauseTable) if each.name != "at"]
    for at, form in clause_forms().items():
        offered = {each.keys: each for each in form.controls}
        bare = {key: value for key, value in form.example.items() if key != "gain"}
        for control, start in product(controls, (form.example, bare, bare | {"per": "service", "most": 2})):
            for value in trial_values(control):
                if is_valid(clause := with_value(start, control.keys, value)):
                    assert {keys[0] for keys in offered} >= clause.keys() - {"at"}, clause
                    own = offered[control.keys]
                    if own.choices:
                        assert (value[0] if own.type == "choices" else value) in own.choices, (at, clause)


def test_only_what_suits_a_point_is_offered():
    def offered(at):
        return {each.name: each.choices for each in clause_forms()[at].controls}

    assert offered("closed_pile") == {"by": (1, 2, 3)}
    assert offered("reward_money")["of"] == ("residential", "commercial", "industrial")
    assert "gain.money" not in offered("on_exchange")
    assert "gain.again" not in offered("on_develop")
    assert form_of("special").kinds_by_point["once"] == ["unique", "role", "policy"]


def test_a_new_field_of_the_schema_needs_no_new_form():
    class Taxed(CardTable):
        upkeep: Amount = 0
        season: Literal["summer", "winter"] | None = None

    card = STANDARD["card"][0] | {"upkeep": 2, "season": "winter"}
    assert through(CardForm(Taxed), card) == card


def test_no_key_has_two_meanings_in_one_section():
    sections = [each for part in ("card", "special") for each in card_sections(form_of(part), {})]
    for section in sections + [each for row in blank_rows(POLICY) for each in row.sections]:
        keys = {(each.key, each.label) for field in section.fields for each in (field, *field.options) if each.key}
        assert len(dict(keys)) == len(keys), section.name


@pytest.mark.parametrize(
    ("typed", "read"),
    [("+2", 2), ("−2", -2), ("2.0", 2), (" 2,0 ", 2), ("\uff12", 2), ("0", 0), ("-", None), ("", None), ("1.5", "1.5")],
)
def test_a_number_is_read_as_in_a_spreadsheet_and_anything_else_is_kept(typed, read):
    assert fields_from(form_of("card"), {"effects.power": [typed]}).get("effects", {}).get("power") == read


@pytest.mark.parametrize(("sign", "typed", "by"), [("-1", "2", -2), ("-1", "−2", -2), ("1", "2", 2), ("1", "-2", -2)])
def test_a_sentence_gives_its_figure_its_sign(sign, typed, by):
    values = {"clauses.0.at": ["score"], "clauses.0.sign": [sign], "clauses.0.by": [typed]}
    assert fields_from(form_of("special"), values)["clauses"] == [{"at": "score", "by": by}]


def test_the_fields_that_a_kind_lacks_are_left_out():
    values = {"service": ["parks"], "shape": ["##"], "reward.money": ["2"], "condition.zones.industrial": ["1"]}
    assert fields_from(form_of("card"), values | {"kind": ["service"]}).keys() == {"kind", "service", "shape"}
    assert fields_from(form_of("card"), values | {"kind": ["commercial"]}).keys() == {"kind", "reward", "condition"}


@pytest.mark.parametrize(
    ("name", "id"),
    [
        ("Workers’ row", "workers-row"),
        ("Große Bäckerei!", "grosse-backerei"),
        ("Park", "park-3"),
        ("公園", "service"),
        ("x" * 50, "x" * 38 + "-2"),
    ],
)
def test_an_id_is_made_from_the_name(name, id):
    assert new_id(name, "service", {"park", "park-2", "x" * 40}) == id
